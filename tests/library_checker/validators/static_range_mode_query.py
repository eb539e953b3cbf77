from support.judge_text import rows


def validate(given, actual, expected):
    _, values, *ranges = rows(given)
    for (start, end), (mode, count), (_, most) in zip(ranges, rows(actual), rows(expected), strict=True):
        assert values[start:end].count(mode) == count == most
