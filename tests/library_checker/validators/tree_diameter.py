from itertools import pairwise

from support.judge_text import rows


def validate(given, actual, expected):
    (n,), *edges = rows(given)
    weights = {frozenset((a, b)): weight for a, b, weight in edges}
    length, count, *path = map(int, actual.split())
    assert count == len(path) == len(set(path)) and 0 <= path[0] < n
    assert length == sum(weights[frozenset(step)] for step in pairwise(path)) == int(expected.split()[0])
