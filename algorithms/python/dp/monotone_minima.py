# Divide-and-conquer DP: row minima that move right, and the best split into k parts.
# Also: divide_and_conquer_dp, dc_dp, dnc_dp, monge_dp, divide_and_conquer_optimization
# Complexity: O((rows + columns) log rows) calls of cost; O(k n log n) for a partition
#
# monotone_minima(rows, columns, cost, triangle=False): for each row, the first column with the least
#   cost(row, column). That column must not decrease from one row to the next. In a triangle, column <= row.
# best_partition(n, k, cost): splits [0, n) into 1 <= k <= n non-empty ranges with the least sum of cost(l, r).
#   Returns the sum and the k + 1 borders. For a <= b < c <= d it needs
#   cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c).
#
# Example:
#   assert best_partition(6, 3, lambda l, r: (r - l) ** 2) == (12, [0, 2, 4, 6])
from collections.abc import Callable


def monotone_minima(rows: int, columns: int, cost: Callable[[int, int], float], triangle: bool = False) -> list[int]:
    assert rows == 0 or columns > 0
    best = [0] * rows
    step = 1 << rows.bit_length()
    while step := step // 2:  # Each round fills in the rows halfway between the known ones.
        for row in range(step - 1, rows, 2 * step):
            left = best[row - step] if row >= step else 0
            right = best[row + step] if row + step < rows else columns - 1
            least, best[row] = cost(row, left), left
            for column in range(left + 1, (min(right, row) if triangle else right) + 1):
                here = cost(row, column)
                if here < least:
                    least, best[row] = here, column
    return best


def best_partition(n: int, k: int, cost: Callable[[int, int], float]) -> tuple[float, list[int]]:
    assert 1 <= k <= n
    width = n - k + 1
    least = [cost(0, 1 + i) for i in range(width)]  # [i]: for the first `parts` ranges, if they end at parts + i

    def extended(i: int, j: int) -> float:
        return least[j] + cost(parts + j, parts + 1 + i)

    sources: list[list[int]] = [[]] * k
    for parts in range(1, k):
        sources[parts] = monotone_minima(width, width, extended, triangle=True)
        least = [extended(i, j) for i, j in enumerate(sources[parts])]
    borders = [0] * k + [n]
    for parts in range(k - 1, 0, -1):
        borders[parts] = parts + sources[parts][borders[parts + 1] - parts - 1]
    return least[-1], borders
