from support.judge_text import rows


def validate(given, actual, expected):
    if expected.split() == ["-1"]:
        assert actual.split() == ["-1"]
        return
    (_, _, source, target), *edges = rows(given)
    weights = {(a, b): weight for a, b, weight in edges}
    (length, count), *steps = rows(actual)
    assert length == sum(weights[step] for step in steps) == int(expected.split()[0])
    path = [a for a, _ in steps] + [target]
    assert path == [source] + [b for _, b in steps] and len(set(path)) == len(path) == count + 1
