"""Properties of sample values that chance would not explain."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from math import factorial, prod

Edges = Sequence[tuple[int, int]]
Lists = Sequence[Sequence[int]]
"""One list from each example."""

_MIN_PAIRS = 4
_MIN_ORDERS = 12


def has_enough(lists: Iterable[Sequence[object]], pairs: int = _MIN_PAIRS) -> bool:
    return sum(len(items) * (len(items) - 1) // 2 for items in lists) >= pairs


def are_distinct(lists: Sequence[Sequence[object]]) -> bool:
    return all(len(set(items)) == len(items) for items in lists) and has_enough(lists)


def are_permutations(lists: Lists, first: int) -> bool:
    return all(sorted(it) == list(range(first, first + len(it))) for it in lists) and has_enough(lists, 3)


def are_sorted(lists: Lists) -> bool:
    orders = prod(factorial(min(len(set(items)), 5)) for items in lists)
    return all(a <= b for items in lists for a, b in pairwise(items)) and orders >= _MIN_ORDERS


def are_parents(lists: Lists, first: int) -> bool:
    """Whether each list gives the parents of the vertices after the first."""
    trees = (is_tree(len(it) + 1, [(parent - first, child) for child, parent in enumerate(it, 1)]) for it in lists)
    return all(trees) and has_enough(lists, 3)


def is_tree(vertices: int, edges: Edges) -> bool:
    """Vertices count from 0, here and below."""
    return len(edges) == vertices - 1 and is_connected(vertices, edges)


def is_connected(vertices: int, edges: Edges) -> bool:
    if len(edges) < vertices - 1 or not all(0 <= end < vertices for edge in edges for end in edge):
        return False
    neighbours: list[list[int]] = [[] for _ in range(max(vertices, 1))]
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    reached, seen = [0], {0}
    for u in reached:
        reached += (new := set(neighbours[u]) - seen)
        seen |= new
    return len(seen) == vertices


def is_simple(edges: Edges) -> bool:
    """No loops, and no edge twice in one direction."""
    return len(set(edges)) == len(edges) and all(u != v for u, v in edges)


def is_acyclic(edges: Edges) -> bool:
    order: TopologicalSorter[int] = TopologicalSorter()
    for u, v in edges:
        order.add(v, u)
    try:
        order.prepare()
    except CycleError:
        return False
    return True
