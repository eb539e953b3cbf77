# Grundy numbers of impartial games, and winning moves in nim.
# Also: nim, sprague_grundy, grundy_number, nimber, game_theory, impartial_game
# Complexity: O(positions + moves)
#
# mex_of(values): the least integer >= 0 that is not among the values.
# grundy_numbers(n, options): the Grundy numbers g of positions 0..n-1, where moves lead to lower positions.
#   options(s, g) gives the Grundy number after each move from s: g[t] for a move to t, and g[t] ^ g[u] for one
#   that splits the game in two. Whoever cannot move loses.
#   The player to move in several games at once wins just when the XOR of their numbers is not 0.
# dag_grundy(moves): the same, where moves[s] lists the positions that s leads to, in any order but with no cycle.
# nim_move(heaps): (i, size), where taking heap i down to that size wins; (-1, 0) if every move loses.
#
# Example:
#   assert grundy_numbers(5, lambda s, g: [g[s - k] for k in (1, 2) if k <= s]) == [0, 1, 2, 0, 1]
#   assert mex_of([0, 1, 3]) == 2 and nim_move([1, 2, 3]) == (-1, 0) and nim_move([1, 5]) == (1, 1)
from collections.abc import Callable, Iterable, Sequence


def mex_of(values: Iterable[int]) -> int:
    values = list(values)
    seen = [False] * (len(values) + 1)
    for x in values:
        if 0 <= x < len(seen):
            seen[x] = True
    return seen.index(False)


def grundy_numbers(n: int, options: Callable[[int, list[int]], Iterable[int]]) -> list[int]:
    g: list[int] = []
    for s in range(n):
        g.append(mex_of(options(s, g)))
    return g


def dag_grundy(moves: Sequence[Sequence[int]]) -> list[int]:
    entering = [0] * len(moves)
    for targets in moves:
        for t in targets:
            entering[t] += 1
    order = [s for s in range(len(moves)) if entering[s] == 0]
    for s in order:
        for t in moves[s]:
            entering[t] -= 1
            if entering[t] == 0:
                order.append(t)
    assert len(order) == len(moves), "the game has a cycle"
    g = [0] * len(moves)
    for s in reversed(order):
        g[s] = mex_of([g[t] for t in moves[s]])
    return g


def nim_move(heaps: Sequence[int]) -> tuple[int, int]:
    total = 0
    for heap in heaps:
        total ^= heap
    for i, heap in enumerate(heaps):
        if heap ^ total < heap:
            return i, heap ^ total
    return -1, 0
