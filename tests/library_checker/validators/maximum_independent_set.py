from support.judge_text import rows


def validate(given, actual, expected):
    (n, _), *edges = rows(given)
    (count,), chosen = rows(actual)
    assert count == len(chosen) == len(set(chosen) & set(range(n))) == int(expected.split()[0])
    assert not any(a in chosen and b in chosen for a, b in edges)
