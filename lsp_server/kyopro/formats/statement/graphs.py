"""The rules for trees and graphs. A statement seldom says which values are the edges, so these rules look for them."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from kyopro.formats.constraints import Constraints
from kyopro.formats.statement.bounds import bounds_of
from kyopro.formats.statement.fields import Field, Layout, Rows
from kyopro.formats.statement.formulas import NotUnderstoodError

GRAPH_MEANINGS = frozenset({"tree", "simple", "connected", "no loops", "no repeats", "acyclic"})


def graph_rules(meanings: Collection[str], is_directed: bool, layout: Layout, known: Constraints) -> list[str]:
    edges = list(_edge_lists(layout, known))
    if "tree" in meanings:
        edges = [(u, v, span) for u, v, span in edges if _is_one_less(layout.rows_of(u), span)] or edges
        if not edges:
            return [_parents(layout, known)]
    if not edges:
        raise NotUnderstoodError
    u, v, span = next((it for it in edges if it[0].place == layout.anchor), edges[0])
    ends = f"{u.name}, {v.name}"
    if "tree" in meanings:
        return [f"tree({ends}, {span})"]
    rules = []
    if "no loops" in meanings or ("simple" in meanings and is_directed):
        rules.append(f"{u.name} != {v.name}")
    if "simple" in meanings or "no repeats" in meanings:
        rules.append(f"{'distinct' if is_directed else 'simple'}({ends})")
    if "connected" in meanings:
        rules.append(f"connected({ends}, {span})")
    if "acyclic" in meanings:
        if not is_directed:
            raise NotUnderstoodError
        rules.append(f"acyclic({ends})")
    return rules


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
    first = "0" if "0" in lows + other_lows else "1"
    last = next((it for it in other_highs if it in highs and not re.fullmatch(r"[\d^*]+", it)), "")
    if first == "0" and last and not last.endswith("-1") and f"{last}-1" != count:
        return ""
    return f"{first}..{last}{'-1' if first == '0' and not last.endswith('-1') else ''}" if last else ""


def _is_one_less(count: str, span: str) -> bool:
    return span in (f"1..{count.removesuffix('-1')}", f"0..{count}") and count.endswith("-1")


def _parents(layout: Layout, known: Constraints) -> str:
    for field in layout.fields:
        count = field.count or layout.rows_of(field)
        if count.endswith("-1") and not field.suffix and "0" not in bounds_of(field.name, known)[0]:
            return f"parents({field.name}, 1..{count.removesuffix('-1')})"
    raise NotUnderstoodError
