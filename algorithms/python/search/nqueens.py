# Places n queens on an n x n board so that none attacks another: all ways, their number, or one.
# Also: n_queens, queens, eight_queens, backtracking
# Complexity: O(n!) to list or count; O(n) for one solution
# Rare: yes
#
# nqueens_solve(n): every solution in lexicographic order, by bit masks. A solution is a column for each row.
# nqueens_iterative(n): the same list, by backtracking with no recursion.
# nqueens_count(n): the number of solutions.
# nqueens_one(n): one solution, for any n. Empty for n = 2 and n = 3, which have none.
# nqueens_board(solution): its rows, like ".Q..".
#
# Example:
#   assert nqueens_count(8) == 92
#   assert nqueens_solve(4)[0] == [1, 3, 0, 2]
#   assert nqueens_board(nqueens_one(4))[0] == ".Q.."
from collections.abc import Sequence


def nqueens_solve(n: int) -> list[list[int]]:
    assert n >= 0
    solutions = []
    placed: list[int] = []

    def extend(columns: int, left: int, right: int) -> None:
        if not columns:
            solutions.append(placed[:])
        untried = columns & ~(left | right)
        while untried:
            queen = untried & -untried
            untried ^= queen
            placed.append(queen.bit_length() - 1)
            extend(columns ^ queen, (left | queen) >> 1, (right | queen) << 1)
            placed.pop()

    extend((1 << n) - 1, 0, 0)
    return solutions


def nqueens_iterative(n: int) -> list[list[int]]:
    assert n >= 0
    solutions = []
    placed = [0] * n
    full = (1 << n) - 1
    stack = [(0, full, 0, 0, full)]
    while stack:
        row, columns, left, right, untried = stack.pop()
        if row == n:
            solutions.append(placed[:])
        elif untried:
            queen = untried & -untried
            stack.append((row, columns, left, right, untried ^ queen))
            placed[row] = queen.bit_length() - 1
            columns, left, right = columns ^ queen, (left | queen) >> 1, (right | queen) << 1
            stack.append((row + 1, columns, left, right, columns & ~(left | right)))
    return solutions


def _nqueens_completions(columns: int, left: int, right: int, untried: int) -> int:
    total = 0
    while untried:
        queen = untried & -untried
        untried ^= queen
        rest, next_left, next_right = columns ^ queen, (left | queen) >> 1, (right | queen) << 1
        safe = rest & ~(next_left | next_right)
        if safe:
            total += _nqueens_completions(rest, next_left, next_right, safe)
        elif not rest:
            total += 1
    return total


def nqueens_count(n: int) -> int:
    assert n >= 0
    if n <= 1:
        return 1
    # Of a solution and its mirror image, count the one whose first queen off the middle column is on the left.
    full, left_half = (1 << n) - 1, (1 << n // 2) - 1
    total = _nqueens_completions(full, 0, 0, left_half)
    if n % 2:
        middle = left_half + 1
        total += _nqueens_completions(full ^ middle, middle >> 1, middle << 1, left_half >> 1)
    return 2 * total


def nqueens_one(n: int) -> list[int]:
    assert n >= 0
    if n in (2, 3):
        return []
    # Two staircases of knight's moves. They share a diagonal only where n % 6 is 2 or 3.
    odd, even = list(range(1, n, 2)), list(range(0, n, 2))
    if n % 6 == 2:
        return [*odd, 2, 0, *even[3:], 4]
    if n % 6 == 3:
        return [*odd[1:], 1, *even[2:], 0, 2]
    return odd + even


def nqueens_board(solution: Sequence[int]) -> list[str]:
    n = len(solution)
    assert all(0 <= column < n for column in solution)
    return ["." * column + "Q" + "." * (n - 1 - column) for column in solution]
