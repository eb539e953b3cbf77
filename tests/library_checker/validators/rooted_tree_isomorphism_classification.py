from support.judge_text import rows


def validate(given, actual, expected):
    ((count,), shapes), ((right_count,), right) = rows(actual), rows(expected)
    assert count == right_count == len(set(zip(shapes, right, strict=True))) and set(shapes) == set(range(count))
