# Solves Akari (Light Up) with a SAT solver.
# Also: light_up, bijutsukan
# Complexity: O(cells) variables; exponential at worst
# Rare: yes
#
# Bulbs on free cells light their row and column up to a wall. Every free cell is lit, no bulb lights another, and
# a numbered wall has that many bulbs beside it.
#
# akari_parse(text): the rows, from "height width" and lines of . (free), # (wall) and 0-4 (numbered wall).
#   A malformed grid raises ValueError, here and below.
# akari_solve(puzzle): for each cell whether it has a bulb, or None if there is no solution.
# akari_check(puzzle, bulbs): whether it is a solution, straight from the rules.
# akari_render(puzzle, bulbs): a picture, with * for a bulb.
# akari_cnf(puzzle): the formula. Variable y * width + x says that cell y, x has a bulb.
#
# Example:
#   puzzle = akari_parse("2 3\n.2.\n#0#\n")
#   assert akari_render(puzzle, akari_solve(puzzle)) == "*2*\n#0#\n"
from collections.abc import Sequence
from typing import Optional

from cnf import Cnf
from puzzle_grid import puzzle_grid, puzzle_has_shape

_akari_directions = (0, 1), (1, 0), (0, -1), (-1, 0)


def _akari_shape(grid: Sequence[str]) -> tuple[int, int]:
    if not (grid and grid[0] and puzzle_has_shape(grid, len(grid), len(grid[0]))):
        raise ValueError("the grid must be a rectangle")
    if any(cell not in ".#01234" for row in grid for cell in row):
        raise ValueError("a cell must be one of .#01234")
    return len(grid), len(grid[0])


def _akari_is_free(grid: Sequence[str], y: int, x: int) -> bool:
    return 0 <= y < len(grid) and 0 <= x < len(grid[y]) and grid[y][x] == "."


def _akari_ray(grid: Sequence[str], y: int, x: int, dy: int, dx: int) -> list[tuple[int, int]]:
    cells = []
    while _akari_is_free(grid, y, x):
        cells.append((y, x))
        y, x = y + dy, x + dx
    return cells


def akari_parse(text: str) -> list[str]:
    grid = ["".join(cell if len(cell) == 1 else "?" for cell in row) for row in puzzle_grid(text)]
    _akari_shape(grid)
    return grid


def akari_cnf(puzzle: Sequence[str]) -> Cnf:
    height, width = _akari_shape(puzzle)
    formula = Cnf(height * width)
    runs_through: list[list[int]] = [[] for _ in range(height * width)]
    for v, cell in enumerate("".join(puzzle)):
        y, x = divmod(v, width)
        for dy, dx in (0, 1), (1, 0):
            if cell == "." and not _akari_is_free(puzzle, y - dy, x - dx):
                # A run of free cells starts here. It has exactly one bulb, or else it is dark.
                dark, run = formula.add_variable(), [i * width + j for i, j in _akari_ray(puzzle, y, x, dy, dx)]
                formula.exactly_one([dark, *run])
                for member in run:
                    runs_through[member].append(~dark)
        formula.add_clause(runs_through[v] if cell == "." else [~v])
        if cell.isdigit():
            beside = [v + dy * width + dx for dy, dx in _akari_directions if _akari_is_free(puzzle, y + dy, x + dx)]
            formula.exactly_k(beside, int(cell))
    return formula


def akari_solve(puzzle: Sequence[str]) -> Optional[list[list[bool]]]:
    formula = akari_cnf(puzzle)
    if not formula.solve():
        return None
    return [[formula.value(y * len(row) + x) for x in range(len(row))] for y, row in enumerate(puzzle)]


def akari_check(puzzle: Sequence[str], bulbs: Sequence[Sequence[bool]]) -> bool:
    if not puzzle_has_shape(bulbs, *_akari_shape(puzzle)):
        return False
    for y, row in enumerate(puzzle):
        for x, cell in enumerate(row):
            in_sight = (_akari_ray(puzzle, y + dy, x + dx, dy, dx) for dy, dx in _akari_directions)
            rays = [[bulbs[i][j] for i, j in ray] for ray in in_sight]
            if bulbs[y][x] != (cell == "." and not any(map(any, rays))):
                return False
            if cell.isdigit() and sum(ray[0] for ray in rays if ray) != int(cell):
                return False
    return True


def akari_render(puzzle: Sequence[str], bulbs: Sequence[Sequence[bool]]) -> str:
    height, width = _akari_shape(puzzle)
    assert puzzle_has_shape(bulbs, height, width)
    return "".join("".join("*" if bulbs[y][x] else puzzle[y][x] for x in range(width)) + "\n" for y in range(height))
