"""Whether lists of values have a property: distinct, in order, a tree and so on."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate
from typing import Any

from kyopro.formats.constraints import Kind

Edges = Sequence[tuple[int, int]]
_BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


def first_fault(kind: Kind, rows: Sequence[tuple[Any, ...]], span: range) -> int | None:
    """The index of the first row that breaks the property, 0 if no single row is to blame, or None if it holds.

    A row has one item of each list that the property names.
    """
    items = [row[0] for row in rows]
    is_in_span = kind in (Kind.PERMUTATION, Kind.TREE, Kind.CONNECTED, Kind.COVERS)
    if is_in_span and (stray := _first(not all(item in span for item in row) for row in rows)) is not None:
        return stray
    match kind:
        case Kind.DISTINCT | Kind.ALL_DISTINCT:
            return _first_repeat(rows)
        case Kind.ASCENDING:
            return _first(item < items[max(place - 1, 0)] for place, item in enumerate(items))
        case Kind.DESCENDING:
            return _first(item > items[max(place - 1, 0)] for place, item in enumerate(items))
        case Kind.NEIGHBOURS_DIFFER:
            return _first(place > 0 and item == items[place - 1] for place, item in enumerate(items))
        case Kind.COVERS:
            holds = len(set(items)) == span.stop - span.start
        case Kind.SIMPLE:
            faults = [_first(u == v for u, v in rows), _first_repeat(map(frozenset, rows))]
            return min((fault for fault in faults if fault is not None), default=None)
        case Kind.PERMUTATION:
            return _first_repeat(rows) if len(rows) == span.stop - span.start else 0
        case Kind.SYMMETRIC:
            columns = list(zip(*items, strict=False))
            return _first(columns[i : i + 1] != [tuple(row)] or row[i] not in (0, "0") for i, row in enumerate(items))
        case Kind.PARENTS:
            # The list may leave out the first vertex, which is then the root.
            children = range(span.stop - len(items), span.stop)
            edges = [(parent, child) for parent, child in zip(items, children, strict=True) if parent in span]
            holds = children.start - span.start in (0, 1) and is_tree(span, edges)
        case Kind.TREE:
            holds = is_tree(span, rows)
        case Kind.CONNECTED:
            holds = _is_connected(span, rows)
        case _:
            assert kind is Kind.ACYCLIC
            holds = _is_acyclic(rows)
    return None if holds else 0


def _first(faults: Iterable[bool]) -> int | None:
    return next((place for place, is_fault in enumerate(faults) if is_fault), None)


def _first_repeat(items: Iterable[object]) -> int | None:
    seen = set()
    for place, item in enumerate(items):
        if item in seen:
            return place
        seen.add(item)
    return None


def is_prime(number: int) -> bool:
    """Miller and Rabin's test, which is exact below 3 * 10^23 with these bases."""
    if number < 2 or any(number % base == 0 for base in _BASES):
        return number in _BASES
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(base, odd, number) == 1 or any(pow(base, odd << shift, number) == number - 1 for shift in range(twos))
        for base in _BASES
    )


def is_balanced(word: str) -> bool:
    depths = list(accumulate(1 if letter == "(" else -1 for letter in word))
    return not word.strip("()") and min(depths) == depths[-1] == 0


def is_tree(vertices: range, edges: Edges) -> bool:
    return len(edges) == vertices.stop - vertices.start - 1 and _is_connected(vertices, edges)


def _is_connected(vertices: range, edges: Edges) -> bool:
    if len(edges) < vertices.stop - vertices.start - 1 or not all(end in vertices for edge in edges for end in edge):
        return False
    neighbours: dict[int, list[int]] = {vertex: [] for vertex in vertices}
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    reached = list(vertices[:1])
    seen = set(reached)
    for u in reached:
        new = set(neighbours[u]) - seen
        reached += new
        seen |= new
    return len(seen) == len(vertices)


def _is_acyclic(edges: Edges) -> bool:
    order: TopologicalSorter[int] = TopologicalSorter()
    for u, v in edges:
        order.add(v, u)
    try:
        order.prepare()
    except CycleError:
        return False
    return True
