# Solves Sudoku from 4 x 4 to 25 x 25 with a SAT solver.
# Also: number_place, sudoku_solver
# Complexity: O(n^3) variables for n x n; exponential at worst
# Rare: yes
#
# sudoku_parse(text): the grid of numbers, with 0 for a blank. A cell is 1-9, a letter (A is 10), or 0 or . for a
#   blank. White space and the rules | - + are skipped. A malformed grid raises ValueError, here and below.
# sudoku_solve(puzzle): the filled grid, or None if there is no solution.
# sudoku_check(puzzle, filled): whether it is a solution, straight from the rules.
# sudoku_render(grid): a picture, which sudoku_parse reads back.
# sudoku_cnf(puzzle): the formula. Variable (y * n + x) * n + d says that cell y, x holds d + 1.
#
# Example:
#   puzzle = sudoku_parse("1... ..2. .3.. ...4")
#   assert sudoku_check(puzzle, sudoku_solve(puzzle))
from collections.abc import Sequence
from typing import Optional

from cnf import Cnf
from puzzle_grid import puzzle_has_shape

_sudoku_symbols = ".123456789ABCDEFGHIJKLMNOP"


def _sudoku_box_side(grid: Sequence[Sequence[int]]) -> int:
    n = len(grid)
    if n not in (4, 9, 16, 25) or not puzzle_has_shape(grid, n, n):
        raise ValueError("a Sudoku has 4, 9, 16 or 25 rows, and as many columns")
    if not all(0 <= cell <= n for row in grid for cell in row):
        raise ValueError(f"a cell must be blank or from 1 to {n}")
    return round(float(n**0.5))


def sudoku_parse(text: str) -> list[list[int]]:
    symbols = "".join(text.lstrip("\ufeff").replace("0", ".").split())
    cells = [_sudoku_symbols.find(c.upper()) if c.isascii() else -1 for c in symbols if c not in "|-+"]
    n = max(1, int(len(cells) ** 0.5))
    grid = [cells[i : i + n] for i in range(0, len(cells), n)]
    _sudoku_box_side(grid)
    return grid


def sudoku_cnf(puzzle: Sequence[Sequence[int]]) -> Cnf:
    side, n = _sudoku_box_side(puzzle), len(puzzle)
    holds = [[range((y * n + x) * n, (y * n + x + 1) * n) for x in range(n)] for y in range(n)]
    formula = Cnf(n**3)
    for a in range(n):
        box = [holds[a // side * side + i // side][a % side * side + i % side] for i in range(n)]
        for b in range(n):  # cell a, b; and the number b in row, column and box a
            if puzzle[a][b]:
                formula.add_clause([holds[a][b][puzzle[a][b] - 1]])
            formula.exactly_one(holds[a][b])
            for group in holds[a], [row[a] for row in holds], box:
                formula.exactly_one([cell[b] for cell in group])
    return formula


def sudoku_solve(puzzle: Sequence[Sequence[int]]) -> Optional[list[list[int]]]:
    formula, n = sudoku_cnf(puzzle), len(puzzle)
    if not formula.solve():
        return None
    cells = [v % n + 1 for v in range(n**3) if formula.value(v)]
    return [cells[y * n : y * n + n] for y in range(n)]


def sudoku_check(puzzle: Sequence[Sequence[int]], filled: Sequence[Sequence[int]]) -> bool:
    side, n = _sudoku_box_side(puzzle), len(puzzle)
    if not puzzle_has_shape(filled, n, n):
        return False
    starts = range(0, n, side)
    boxes = [[cell for row in filled[y : y + side] for cell in row[x : x + side]] for y in starts for x in starts]
    return all(sorted(group) == list(range(1, n + 1)) for group in [*filled, *zip(*filled), *boxes]) and all(
        puzzle[y][x] in (0, filled[y][x]) for y in range(n) for x in range(n)
    )


def sudoku_render(grid: Sequence[Sequence[int]]) -> str:
    side = _sudoku_box_side(grid)
    starts = range(0, len(grid), side)
    lines = [" | ".join(" ".join(_sudoku_symbols[d] for d in row[x : x + side]) for x in starts) + "\n" for row in grid]
    rule = "-+-".join(["-" * (2 * side - 1)] * side) + "\n"
    return rule.join("".join(lines[y : y + side]) for y in starts)
