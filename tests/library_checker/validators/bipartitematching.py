from support.judge_text import rows


def validate(given, actual, expected):
    (size,), *pairs = rows(actual)
    assert size == len(pairs) == int(expected.split()[0])
    assert set(pairs) <= set(rows(given)[1:])
    assert len({a for a, _ in pairs}) == len({b for _, b in pairs}) == size
