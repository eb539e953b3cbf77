from support.judge_text import point_sets, rows


def squared_distance(points, i, j):
    assert i != j and min(i, j) >= 0
    return sum((a - b) ** 2 for a, b in zip(points[i], points[j], strict=True))


def validate(given, actual, expected):
    for points, found, best in zip(point_sets(given.partition("\n")[2]), rows(actual), rows(expected), strict=True):
        assert squared_distance(points, *found) == squared_distance(points, *best)
