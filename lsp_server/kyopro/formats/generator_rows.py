"""What a written generator must draw for all rows at once: graphs, distinct points, sorted columns, mazes."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kyopro.formats import traits
from kyopro.formats.generator_bounds import LENGTH
from kyopro.formats.generator_values import Drawer, code_of, is_integer, literal, names_in
from kyopro.formats.model import Expression, Line, Value


class Source(NamedTuple):
    """An expression for a list with an item for each row."""

    names: tuple[str, ...]
    code: str


def graph_source(drawer: Drawer, row: Line, count: Expression, may_be_queries: bool) -> Source | None:
    ends = row.values[:2]
    if len(ends) < 2 or not row.has_only_scalars or not all(map(is_integer, ends)):
        return None
    numbers = drawer.numbers(*ends)
    first = min((min(items) for items in numbers if items), default=1)
    if first < 0:
        return None
    first = min(first, 1)
    names = (ends[0].name, ends[1].name)
    graphs = [
        [(int(u) - first, int(v) - first) for u, v in zip(*(scope[it] for it in names), strict=True)]
        for scope in drawer.scopes
    ]
    if count.form == "{0}-1" and all(traits.is_tree(len(edges) + 1, edges) for edges in graphs):
        return Source(names, f'tree({count.names[0]}, {first}, "{_order(graphs, True)}")')
    bounds = drawer.bounds
    candidates = [
        name.removesuffix(" - 1") for name in drawer.ceilings([[n + 1 - first for n in it] for it in numbers])
    ]
    order = list(bounds.ranges)
    if count.name not in order or sum(map(len, graphs)) < 2:
        return None
    n = next((name for name in order[: order.index(count.name) + 1] if name in candidates), "")
    if not n:
        return None
    sizes = [int(scope[n]) for scope in drawer.scopes]
    is_connected = all(map(traits.is_connected, sizes, graphs))
    is_simple = all(map(traits.is_simple, graphs))
    are_ranges = not is_simple and all(u <= v for edges in graphs for u, v in edges)
    if are_ranges or not ((is_simple and is_connected) if n == count.name else (is_simple or is_connected)):
        return None
    if may_be_queries and not (is_simple and (is_connected or _order(graphs, False) == "sorted")):
        return None
    bounds.sizes.setdefault(n, LENGTH)
    bounds.at_least(n, 3 if n == count.name else 2)
    if n != count.name:
        limits = bounds.ranges[count.name]
        limits.highs, limits.lows = [f"{n} * ({n} - 1) // 2"], [f"{n} - 1"] * is_connected
    return Source(names, f'graph({n}, {count.name}, {first}, "{_order(graphs, False)}", connected={is_connected})')


def _order(graphs: list[list[tuple[int, int]]], is_tree: bool) -> str:
    if all(u < v for edges in graphs for u, v in edges):
        return "sorted"
    if is_tree:
        are_rooted = all(sorted(v for _, v in edges) == list(range(1, len(edges) + 1)) for edges in graphs)
        return "rooted" if are_rooted and traits.has_enough(graphs, 10) else "any"
    # Only an edge that closes a ring could have made a cycle.
    rings = sum(max(len(edges) + 1 - len({end for edge in edges for end in edge}), 0) for edges in graphs)
    return "kept" if rings > 1 and all(map(traits.is_acyclic, graphs)) else "any"


def column_sources(drawer: Drawer, values: list[Value], count: Expression, width: int) -> Iterator[Source]:
    """`values` are those of a row, `width` wide, that are not the ends of a range."""
    if len(values) == width == 1 and values[0].count:
        yield from _symmetric(drawer, values[0], count)
        return
    values = [value for value in values if not value.count and value.name not in drawer.bounds.sizes]
    lists = [scope[values[0].name] for scope in drawer.scopes] if values else []
    found = [
        Source((value.name,), code)
        for value in values
        if traits.has_enough(lists, 6) and (code := _maze(drawer, value, count) or drawer.column(value, count))
    ]
    yield from found
    if not found and len(values) == width == 1 and (code := _maze(drawer, values[0], count)):
        yield Source((values[0].name,), code)
    elif not found and len(values) > 1:
        yield from _points(drawer, values[0], values[1], count)


def _points(drawer: Drawer, x: Value, y: Value, count: Expression) -> Iterator[Source]:
    pairs = [list(zip(scope[x.name], scope[y.name], strict=True)) for scope in drawer.scopes]
    if (x.suffix, y.suffix) not in ((a, b) for a in ("", "l") for b in ("", "l")) or not traits.are_distinct(pairs):
        return
    if max(abs(number) for items in drawer.numbers(x, y) for number in items) > 10**9 or not count.name:
        return
    limits = [drawer.limits(value.name, drawer.numbers(value)) for value in (x, y)]
    order = list(drawer.bounds.ranges)
    earlier = order[: order.index(count.name)] if count.name in order else []
    highs = [high for _, high in limits]
    sides = [name for high in highs for name in names_in(high)]
    if not sides and any(drawer.bounds.bounds[value.name].small < 4 for value in (x, y)):
        return
    if sides and [count.name] not in map(names_in, highs):
        if not set(sides) <= set(earlier) or any(high.startswith("min(") for high in highs):
            return
        # Cells of a grid.
        drawer.bounds.ranges[count.name].highs.append(" * ".join(sides))
    ranges = ", ".join(f"range({low}, {high} + 1)" for low, high in limits)
    yield Source((x.name, y.name), f"points({count.name}, {ranges})")


def _maze(drawer: Drawer, value: Value, count: Expression) -> str | None:
    """A grid in which some letters, such as S and G, stand exactly once."""
    if not value.length or not count.name or not value.length.name:
        return None
    letters = drawer.bounds.alphabets[value.name]
    grids = [Counter("".join(scope[value.name])) for scope in drawer.scopes]
    once = "".join(it for it in letters if all(grid[it] == 1 for grid in grids) and (it.isalpha() or len(grids) > 1))
    others = "".join(letter for letter in letters if letter not in once)
    if not others or not 0 < len(once) <= 4 or others.isalpha():
        return None
    drawer.bounds.at_least(value.length.name, len(once))
    drawer.bounds.at_least(count.name, 1)
    return f"grid({count.name}, {value.length.name}, {literal(others)}, {literal(once)})"


def _symmetric(drawer: Drawer, value: Value, count: Expression) -> Iterator[Source]:
    """A table of distances."""
    tables = [scope[value.name] for scope in drawer.scopes]
    if value.count != count or not is_integer(value) or not traits.has_enough(tables, 3):
        return
    if all(row[i] == "0" and row == [other[i] for other in table] for table in tables for i, row in enumerate(table)):
        apart = [[int(word) for i, row in enumerate(table) for word in row[:i]] for table in tables]
        yield Source((value.name,), "symmetric({}, {}, {})".format(code_of(count), *drawer.limits(value.name, apart)))
