import operator
import random

from cartesian_tree import cartesian_tree


def parents(values, l, r, above, best):
    if l == r:
        return []
    top = best(range(l, r), key=values.__getitem__)
    return [*parents(values, l, top, top, best), above, *parents(values, top + 1, r, top, best)]


def test_against_the_definition():
    for n in range(40):
        values = random.choices(range(6), k=n)
        assert cartesian_tree(values) == parents(values, 0, n, -1, min)
        assert cartesian_tree(values, operator.gt) == parents(values, 0, n, -1, max)
