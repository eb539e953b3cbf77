# The cheapest tour or path through all of up to about 18 vertices, by a DP over subsets.
# Also: tsp, bitmask_dp, bit_dp, held_karp, hamiltonian_path, hamiltonian_cycle
# Complexity: O(2^n n^2) time and O(2^n n) memory
#
# tsp_tour(cost): the pair of the least total and the order of the vertices, from 0 and back to it. cost[u][v] is
#   the cost from u to v. Give a missing edge a huge cost: the total is then huge if there is no way without one.
# tsp_path(cost, start=-1): the same without the way back, from start or, by default, from anywhere.
#
# Example:
#   cost = [[0, 1, 9], [9, 0, 2], [3, 9, 0]]
#   assert tsp_tour(cost)[0] == 6 and tsp_path(cost, 1) == (5, [1, 2, 0])
from collections.abc import Sequence


def _traveling_salesman_solve(cost: Sequence[Sequence[float]], start: int, closed: bool) -> tuple[float, list[int]]:
    n = len(cost)
    assert n >= 1 and start < n
    full = (1 << n) - 1
    # rest[seen * n + v]: the least cost of going on from v, after the vertices in `seen`.
    rest = [0] * (full * n) + [cost[v][start] if closed and n > 1 else 0 for v in range(n)]
    best_next = bytearray(len(rest))
    for seen in range(full - 1, 0, -1):
        if start >= 0 and not seen >> start & 1:
            continue
        unseen = [u for u in range(n) if not seen >> u & 1]
        after = [rest[(seen | 1 << u) * n + u] for u in unseen]
        for v in range(n):
            if seen >> v & 1:
                row, best = cost[v], 0
                least = row[unseen[0]] + after[0]
                for k in range(1, len(unseen)):
                    if row[unseen[k]] + after[k] < least:
                        least, best = row[unseen[k]] + after[k], k
                rest[seen * n + v], best_next[seen * n + v] = least, unseen[best]
    first = start if start >= 0 else min(range(n), key=lambda v: rest[(1 << v) * n + v])
    order, seen = [first], 1 << first
    while seen != full:
        order.append(best_next[seen * n + order[-1]])
        seen |= 1 << order[-1]
    return rest[(1 << first) * n + first], order


def tsp_tour(cost: Sequence[Sequence[float]]) -> tuple[float, list[int]]:
    return _traveling_salesman_solve(cost, 0, True)


def tsp_path(cost: Sequence[Sequence[float]], start: int = -1) -> tuple[float, list[int]]:
    return _traveling_salesman_solve(cost, start, False)
