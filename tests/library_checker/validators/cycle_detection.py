from support.judge_text import rows


def validate(given, actual, expected):
    if expected.split() == ["-1"]:
        assert actual.split() == ["-1"]
        return
    edges = dict(enumerate(rows(given)[1:]))
    length, *cycle = map(int, actual.split())
    assert 0 < length == len(cycle) == len(set(cycle) & edges.keys())
    assert all(edges[cycle[i - 1]][1] == edges[e][0] for i, e in enumerate(cycle))
