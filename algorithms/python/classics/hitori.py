# Solves Hitori with a SAT solver, adding connectivity clauses only as they prove needed.
# Also: hitori_solver, lazy_cuts
# Complexity: O(cells) variables; exponential at worst
# Rare: yes
#
# Cells are shaded so that no unshaded number repeats in a row or column, no two shaded cells share a side, and the
# unshaded cells are connected.
#
# hitori_parse(text): the grid, from "height width" and rows of positive numbers.
#   A malformed grid raises ValueError, here and below.
# hitori_solve(puzzle): for each cell whether it is shaded, or None if there is no solution.
# hitori_check(puzzle, shaded): whether it is a solution, straight from the rules.
# hitori_render(puzzle, shaded): a picture, with # for a shaded cell.
# hitori_cnf(puzzle): the whole formula, with connectivity by layers in O(cells^2) variables, for other solvers.
#   Variable y * width + x says that cell y, x is shaded.
#
# Example:
#   puzzle = hitori_parse("2 2\n1 1\n1 2\n")
#   assert hitori_render(puzzle, hitori_solve(puzzle)) == "# 1\n1 2\n"
from collections.abc import Sequence
from typing import Optional

from cnf import Cnf
from puzzle_grid import puzzle_grid, puzzle_has_shape, puzzle_number


def _hitori_shape(grid: Sequence[Sequence[int]]) -> tuple[int, int]:
    if not (grid and grid[0] and puzzle_has_shape(grid, len(grid), len(grid[0]))):
        raise ValueError("the grid must be a rectangle")
    if min(map(min, grid)) < 1:
        raise ValueError("a cell must be a positive number")
    return len(grid), len(grid[0])


def _hitori_local_rules(puzzle: Sequence[Sequence[int]]) -> Cnf:
    # Every rule but connectivity.
    height, width = _hitori_shape(puzzle)
    formula = Cnf(height * width)
    equal: dict[tuple[int, int], list[int]] = {}  # by row or column, and number
    for v in range(height * width):
        y, x = divmod(v, width)
        for line in y, height + x:
            equal.setdefault((line, puzzle[y][x]), []).append(~v)
        if x:
            formula.implies(v, ~(v - 1))
        if y:
            formula.implies(v, ~(v - width))
    for unshaded in equal.values():
        formula.at_most_one(unshaded)
    return formula


def _hitori_rings(shaded: set[int], height: int, width: int) -> list[set[int]]:
    # Shaded cells split the board just where they form a ring, corner to corner, with the outside as one more cell.
    # These are the rings that a breadth-first search closes.
    outside = height * width
    touching: dict[int, list[int]] = {outside: []}
    for v in sorted(shaded):
        y, x = divmod(v, width)
        touching[v] = [u for u in (v - width - 1, v - width + 1) if u in shaded and u // width == y - 1]
        if y in (0, height - 1) or x in (0, width - 1):
            touching[v].append(outside)
        for u in touching[v]:
            touching[u].append(v)
    rings = []
    parent, depth = {}, {}
    for root in touching:
        if root in depth:
            continue
        depth[root], order = 0, [root]
        for u in order:
            for v in touching[u]:
                if v not in depth:
                    parent[v], depth[v] = u, depth[u] + 1
                    order.append(v)
                elif (depth[v], v) > (depth[u], u):
                    ring, a, b = {u, v}, u, v
                    while a != b:
                        a, b = (parent[a], b) if depth[a] > depth[b] else (a, parent[b])
                        ring |= {a, b}
                    rings.append(ring - {outside})
    return rings


def hitori_parse(text: str) -> list[list[int]]:
    grid = [list(map(puzzle_number, row)) for row in puzzle_grid(text)]
    _hitori_shape(grid)
    return grid


def hitori_cnf(puzzle: Sequence[Sequence[int]]) -> Cnf:
    formula = _hitori_local_rules(puzzle)
    height, width = _hitori_shape(puzzle)
    adjacency = []
    for y in range(height):
        for x in range(width):
            beside = (y, x - 1), (y - 1, x), (y, x + 1), (y + 1, x)
            adjacency.append([i * width + j for i, j in beside if 0 <= i < height and 0 <= j < width])
    formula.connected([~v for v in range(height * width)], adjacency)
    return formula


def hitori_solve(puzzle: Sequence[Sequence[int]]) -> Optional[list[list[bool]]]:
    formula = _hitori_local_rules(puzzle)
    height, width = _hitori_shape(puzzle)
    if height == 1 or width == 1:  # a single line is split by any inner cell
        for v in range(1, height * width - 1):
            formula.add_clause([~v])
    while formula.solve():
        shaded = set(filter(formula.value, range(height * width)))
        rings = _hitori_rings(shaded, height, width)
        if not rings:
            return [[y * width + x in shaded for x in range(width)] for y in range(height)]
        for ring in rings:
            formula.add_clause(~v for v in ring)
    return None


def hitori_check(puzzle: Sequence[Sequence[int]], shaded: Sequence[Sequence[bool]]) -> bool:
    height, width = _hitori_shape(puzzle)
    if not puzzle_has_shape(shaded, height, width):
        return False
    if any(a and b for line in [*shaded, *zip(*shaded)] for a, b in zip(line, line[1:])):
        return False
    unreached = {(y, x) for y in range(height) for x in range(width) if not shaded[y][x]}
    if any(len({(cell[axis], puzzle[cell[0]][cell[1]]) for cell in unreached}) < len(unreached) for axis in (0, 1)):
        return False
    reached = [unreached.pop()] if unreached else []
    for y, x in reached:
        beside = {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)} & unreached
        unreached -= beside
        reached += beside
    return not unreached


def hitori_render(puzzle: Sequence[Sequence[int]], shaded: Sequence[Sequence[bool]]) -> str:
    height, width = _hitori_shape(puzzle)
    assert puzzle_has_shape(shaded, height, width)
    digits = len(str(max(map(max, puzzle))))
    rows = [["#" * digits if dark else f"{cell:{digits}}" for cell, dark in zip(*pair)] for pair in zip(puzzle, shaded)]
    return "".join(" ".join(row) + "\n" for row in rows)
