"""The rules for trees and graphs. A statement seldom says which values are the edges, so these rules look for them."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from kyopro.formats.constraints import Constraints
from kyopro.formats.statement.layouts.fields import Field, Layout, Rows
from kyopro.formats.statement.rules.bounds import bounds_of
from kyopro.formats.statement.text.formulas import NotUnderstoodError

GRAPH_MEANINGS = frozenset({"tree", "simple", "connected", "no loops", "no repeats", "acyclic"})


def graph_rules(meanings: Collection[str], is_directed: bool, layout: Layout, known: Constraints) -> Iterator[str]:
    edges = list(_edge_lists(layout, known))
    if "tree" in meanings:
        trees = [f"tree({u.name}, {v.name}, {span})" for u, v, span in edges if _is_one_less(layout.rows_of(u), span)]
        if not (rules := trees or list(_parents(layout, known))):
            raise NotUnderstoodError
        yield from rules
        return
    if not edges:
        raise NotUnderstoodError
    # The sentence speaks of the last edges before it.
    earlier = [it for it in edges if 0 <= it[0].place <= layout.anchor]
    u, v, span = earlier[-1] if earlier and layout.anchor <= earlier[-1][0].place + 1 else edges[0]
    ends = f"{u.name}, {v.name}"
    if "no loops" in meanings or ("simple" in meanings and is_directed):
        yield f"{u.name} != {v.name}"
    if "simple" in meanings or "no repeats" in meanings:
        yield f"{'distinct' if is_directed else 'simple'}({ends})"
    if "connected" in meanings:
        yield f"connected({ends}, {span})"
    if "acyclic" in meanings and is_directed:
        yield f"acyclic({ends})"
    # The notation has neither a strongly connected graph nor a forest.
    if ("connected" if is_directed else "acyclic") in meanings:
        raise NotUnderstoodError


def _edge_lists(layout: Layout, known: Constraints) -> Iterator[tuple[Field, Field, str]]:
    """Two neighbours in a row that range over the same vertices, with that range."""
    for rows in layout.walk():
        if isinstance(rows, Rows) and isinstance(row := rows.body[0], list):
            for u, v in pairwise(row):
                if u.count or v.count or u.suffix or v.suffix:
                    continue
                if span := _span(u, v, rows.count, known):
                    yield u, v, span
                    break


def _span(u: Field, v: Field, count: str, known: Constraints) -> str:
    (lows, highs), (other_lows, other_highs) = bounds_of(u.name, known), bounds_of(v.name, known)
    if not highs and not other_highs and count.endswith("-1"):
        return f"1..{count.removesuffix('-1')}"
    if not highs and not other_highs and u.base + v.base == "uv" and known.format:
        # The first value of a graph's input is its number of vertices.
        return f"1..{next(it for it in known.format.value.values if it != known.format.value.test_count)}"
    first = "0" if "0" in lows + other_lows else "1"
    shared = [it for it in other_highs if it in highs]
    last = next((it for it in shared if not re.fullmatch(r"[\d^*]+", it) or u.base + v.base == "uv"), "")
    return f"{first}..{last}{'-1' if first == '0' and not last.endswith('-1') else ''}" if last else ""


def _is_one_less(count: str, span: str) -> bool:
    return span in (f"1..{count.removesuffix('-1')}", f"0..{count}") and count.endswith("-1")


def _parents(layout: Layout, known: Constraints) -> Iterator[str]:
    for field in layout.fields:
        count, (lows, highs) = field.count or layout.rows_of(field), bounds_of(field.name, known)
        vertices = count.removesuffix("-1")
        is_vertex = not highs or any(it in (vertices, count) or "index" in it for it in highs)
        if vertices != count and not field.suffix and "0" not in lows and is_vertex:
            yield f"parents({field.name}, 1..{vertices})"
