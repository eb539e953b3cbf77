# The most value that fits in a capacity: 0/1, unbounded, bounded and grouped knapsacks.
# Also: zero_one_knapsack, unbounded_knapsack, bounded_knapsack, group_knapsack, multiple_choice_knapsack
# Complexity: O(n capacity); times log(count) if bounded; O(n total value) by value
#
# knapsack_01(weights, values, capacity): for each c from 0 to capacity, the most value of items that weigh at most
#   c together. Weights are non-negative integers.
# knapsack_unbounded(weights, values, capacity): the same, with any number of each item. Weights are positive.
# knapsack_bounded(weights, values, counts, capacity): the same, with up to counts[i] of item i.
# knapsack_groups(groups, capacity): the same, with at most one pair (weight, value) of each group.
# knapsack_choice(weights, values, capacity): the indices of a best 0/1 choice, ascending. Needs n capacity bytes.
# knapsack_by_value(weights, values, capacity): the best 0/1 value alone, for a huge capacity and small,
#   non-negative integer values.
#
# Example:
#   assert knapsack_01([3, 4, 5], [30, 50, 60], 8)[-1] == 90
#   assert knapsack_unbounded([3, 4, 5], [30, 50, 60], 8)[-1] == 100
#   assert knapsack_choice([3, 4, 5], [30, 50, 60], 8) == [0, 2]
from collections.abc import Iterable, Sequence


def _knapsack_offer(best: list[int], before: list[int], weight: int, value: int) -> None:
    assert weight >= 0
    for c in range(weight, len(best)):
        if before[c - weight] + value > best[c]:
            best[c] = before[c - weight] + value


def knapsack_groups(groups: Iterable[Iterable[Sequence[int]]], capacity: int) -> list[int]:
    assert capacity >= 0
    best = [0] * (capacity + 1)
    for group in groups:
        before = best[:]
        for weight, value in group:
            _knapsack_offer(best, before, weight, value)
    return best


def knapsack_01(weights: Sequence[int], values: Sequence[int], capacity: int) -> list[int]:
    assert len(weights) == len(values)
    return knapsack_groups(([item] for item in zip(weights, values)), capacity)


def knapsack_unbounded(weights: Sequence[int], values: Sequence[int], capacity: int) -> list[int]:
    assert len(weights) == len(values) and capacity >= 0 and 0 not in weights
    best = [0] * (capacity + 1)
    for weight, value in zip(weights, values):
        _knapsack_offer(best, best, weight, value)
    return best


def knapsack_bounded(weights: Sequence[int], values: Sequence[int], counts: Sequence[int], capacity: int) -> list[int]:
    assert len(weights) == len(values) == len(counts)
    bundles = []
    for weight, value, count in zip(weights, values, counts):
        left, bundle = min(count, capacity // weight) if weight else count, 1
        while left > 0:  # Bundles of 1, 2, 4, ... and the rest can make every count.
            bundles.append([(bundle * weight, bundle * value)])
            left -= bundle
            bundle = min(2 * bundle, left)
    return knapsack_groups(bundles, capacity)


def knapsack_choice(weights: Sequence[int], values: Sequence[int], capacity: int) -> list[int]:
    assert len(weights) == len(values) and capacity >= 0
    best, taken = [0] * (capacity + 1), []
    for weight, value in zip(weights, values):
        before = best[:]
        _knapsack_offer(best, before, weight, value)
        taken.append(bytes([new > old for new, old in zip(best, before)]))
    chosen = []
    for i in reversed(range(len(weights))):
        if taken[i][capacity]:
            chosen.append(i)
            capacity -= weights[i]
    return chosen[::-1]


def knapsack_by_value(weights: Sequence[int], values: Sequence[int], capacity: int) -> int:
    assert len(weights) == len(values) and capacity >= 0
    room = [capacity] + [-1] * sum(values)  # the most capacity that is left at each value
    for weight, value in zip(weights, values):
        assert weight >= 0
        _knapsack_offer(room, room[:], value, -weight)
    return max(value for value, left in enumerate(room) if left >= 0)
