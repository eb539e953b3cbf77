from support.judge_text import point_sets, rows


def validate(given, actual, expected):
    (points,) = point_sets(given)
    (total,), *edges = rows(actual)
    assert (total,) == rows(expected)[0] and len(edges) == len(points) - 1
    assert total == sum(abs(a - b) for u, v in edges for a, b in zip(points[u], points[v], strict=True))
    group = list(range(len(points)))
    for u, v in edges:
        assert min(u, v) >= 0 and group[u] != group[v]
        group = [group[u] if label == group[v] else label for label in group]
