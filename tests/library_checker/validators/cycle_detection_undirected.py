from support.judge_text import rows


def validate(given, actual, expected):
    if expected.split() == ["-1"]:
        assert actual.split() == ["-1"]
        return
    edges = dict(enumerate(rows(given)[1:]))
    (length,), vertices, used = rows(actual)
    assert length == len(vertices) == len(set(vertices)) == len(used) == len(set(used))
    assert all({vertices[i], vertices[(i + 1) % length]} == set(edges[e]) for i, e in enumerate(used))
