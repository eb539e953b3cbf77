from support.judge_text import rows


def validate(given, actual, expected):
    assert actual.split()[0] == expected.split()[0]
    if expected.split() == ["infeasible"]:
        return
    (n, _), *lines = rows(given)
    total, *numbers = map(int, actual.split())
    excess, potential = [supply for (supply,) in lines[:n]], numbers[:n]
    for (a, b, lower, upper, cost), flow in zip(lines[n:], numbers[n:], strict=True):
        reduced = cost + potential[a] - potential[b]
        assert lower <= flow <= upper and (flow == lower or reduced <= 0) and (flow == upper or reduced >= 0)
        excess[a] -= flow
        excess[b] += flow
        total -= flow * cost
    assert total == 0 and not any(excess) and all(abs(own) <= 10**15 for own in potential)
