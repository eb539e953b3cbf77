# Matrix products and powers with other operations, such as min and plus for walks of k edges.
# Also: min_plus_matrix, max_plus_matrix, tropical_matrix, semiring, min_plus_power, shortest_walk_k_edges
# Complexity: O(n^3) for a product; O(n^3 log e) for a power
#
# min_plus_power(a, e, none): r[i][j] is the least weight of a walk of exactly e >= 0 edges from i to j.
#   a[i][j] is an edge's weight, or `none` for no edge, and r holds `none` where there is no walk.
#   For at most e edges, set each a[i][i] to 0.
# max_plus_power(a, e, none): likewise the greatest weight.
# semiring_product(a, b, zero, add, multiply): a * b, with those operations. `zero` changes nothing under add, and
#   makes every product zero: multiply never sees it.
# semiring_power(a, e, zero, one, add, multiply): a^e, for a square a. `one` changes nothing under multiply.
#
# Example:
#   weights = [[-1, 5], [7, 20]]
#   assert min_plus_power(weights, 10**9, -1)[0][0] == 6 * 10**9
#   assert semiring_power(weights, 2, -1, 99, max, min)[0][1] == 5  # the widest walk of 2 edges
import operator
from collections.abc import Callable, Sequence
from typing import Any


def semiring_product(
    a: Sequence[Sequence[Any]],
    b: Sequence[Sequence[Any]],
    zero: Any,
    add: Callable[[Any, Any], Any],
    multiply: Callable[[Any, Any], Any],
) -> list[list[Any]]:
    c = [[zero] * (len(b[0]) if b else 0) for _ in a]
    for row, sums in zip(a, c):
        assert len(row) == len(b)
        for x, other in zip(row, b):
            if x != zero:
                for j in range(len(sums)):
                    if other[j] != zero:
                        sums[j] = add(sums[j], multiply(x, other[j]))
    return c


def semiring_power(
    a: Sequence[Sequence[Any]],
    e: int,
    zero: Any,
    one: Any,
    add: Callable[[Any, Any], Any],
    multiply: Callable[[Any, Any], Any],
) -> list[list[Any]]:
    assert e >= 0 and all(len(row) == len(a) for row in a)
    result = [[one if i == j else zero for j in range(len(a))] for i in range(len(a))]
    for bit in f"{e:b}":
        result = semiring_product(result, result, zero, add, multiply)
        if bit == "1":
            result = semiring_product(result, a, zero, add, multiply)
    return result


def _semiring_matrix_walks(a: Sequence[Sequence[Any]], e: int, none: Any, sign: int) -> list[list[Any]]:
    # A walk may happen to weigh as much as `none`. This infinity is beyond them all, and of the weights' own type,
    # which keeps PyPy fast.
    zero = 2 * max((abs(x) for row in a for x in row if x != none), default=0) * max(e, 1) + 1
    signed = [[zero if x == none else sign * x for x in row] for row in a]
    least = semiring_power(signed, e, zero, 0, min, operator.add)
    return [[none if x == zero else sign * x for x in row] for row in least]


def min_plus_power(a: Sequence[Sequence[Any]], e: int, none: Any) -> list[list[Any]]:
    return _semiring_matrix_walks(a, e, none, 1)


def max_plus_power(a: Sequence[Sequence[Any]], e: int, none: Any) -> list[list[Any]]:
    return _semiring_matrix_walks(a, e, none, -1)
