from support.judge_text import point_sets


def from_least(hull):
    start = hull.index(min(hull)) if hull else 0
    return hull[start:] + hull[:start]


def validate(given, actual, expected):
    assert list(map(from_least, point_sets(actual))) == list(map(from_least, point_sets(expected)))
