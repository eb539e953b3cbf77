from support.judge_text import rows, vertex_groups


def validate(given, actual, expected):
    groups = vertex_groups(actual)
    assert sorted(groups) == sorted(vertex_groups(expected))
    place = {v: i for i, group in enumerate(groups) for v in group}
    assert all(place[a] <= place[b] for a, b in rows(given)[1:])
