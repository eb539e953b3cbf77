from itertools import islice, pairwise

from support.judge_text import rows


def validate(given, actual, expected):
    lines, words = iter(rows(given)[1:]), iter(actual.split())
    for verdict in filter(str.isalpha, expected.split()):
        n, m = next(lines)
        edges = list(islice(lines, m))
        assert next(words) == verdict
        if verdict == "Yes":
            vertices, used = list(map(int, islice(words, m + 1))), list(map(int, islice(words, m)))
            assert 0 <= vertices[0] < n and sorted(used) == list(range(m))
            assert list(map(set, pairwise(vertices))) == [set(edges[e]) for e in used]
    assert not list(words)
