# The least cost with exactly k items, from a solver that only charges a price for each item.
# Also: aliens, alien_dp, lagrangian_relaxation, wqs_binary_search
# Complexity: O(log bound) calls of solve
# Rare: yes
#
# aliens_trick(k, bound, solve): f(k), where f(count) is an integer, convex in count, and changes by at most bound
#   from one count to the next. solve(price) returns the pair of the least f(count) + price * count and a count
#   that gives it; any such count will do. The price is an integer in [-bound, bound].
#
# Example:
#   def solve(price):  # Picks any number of these costs.
#       picked = [cost + price for cost in (5, 1, 3) if cost + price < 0]
#       return sum(picked), len(picked)
#   assert aliens_trick(2, 5, solve) == 4
from collections.abc import Callable


def aliens_trick(k: int, bound: int, solve: Callable[[int], tuple[int, int]]) -> int:
    # Every price gives a lower bound on f(k), and the search passes the one where it is exact.
    lower_bounds = []
    low, high = -bound, bound
    while low <= high:
        price = (low + high) // 2
        total, count = solve(price)
        lower_bounds.append(total - price * k)
        low, high = (price + 1, high) if count > k else (low, price - 1)
    return max(lower_bounds)
