from support.judge_text import rows


def validate(given, actual, expected):
    (size,), *pairs = rows(actual)
    assert size == len(pairs) == int(expected.split()[0])
    assert set(map(frozenset, pairs)) <= set(map(frozenset, rows(given)[1:]))
    assert len({v for pair in pairs for v in pair}) == 2 * size
