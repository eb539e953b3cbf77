# Answers range queries offline by moving the ends of one window (Mo's algorithm).
# Also: mo, mos_algorithm, mo_queries, offline_range_queries
# Complexity: O(n sqrt q) calls, and O(q log q) to sort
#
# mo_sweep(ranges, add, remove, answer): ranges holds pairs (l, r) with 0 <= l <= r. From an empty window,
#   it calls add(i) and remove(i) until the window is [l, r), then answer(k) with that range's index.
# mo_sweep(ranges, add_left, add_right, remove_left, remove_right, answer): where the end matters.
#
# Example:
#   window, sizes = set(), {}
#   mo_sweep([(0, 3), (2, 4)], window.add, window.remove, lambda k: sizes.update({k: len(window)}))
#   assert sizes == {0: 3, 1: 2}
from collections.abc import Callable, Sequence


def mo_sweep(ranges: Sequence[Sequence[int]], *calls: Callable[[int], object]) -> None:
    assert len(calls) in (3, 5) and all(0 <= l <= r for l, r in ranges)
    if len(calls) == 3:
        calls = calls[0], calls[0], calls[1], calls[1], calls[2]
    add_left, add_right, remove_left, remove_right, answer = calls
    n = max((r for _, r in ranges), default=0)
    width = 1 + int(1.2 * n / (len(ranges) + 1) ** 0.5)
    # By the block of l, then by r: rising in one block and falling in the next.
    keys = [l // width * (n + 1) + (n - r if l // width % 2 else r) for l, r in ranges]
    low = high = 0
    for k in sorted(range(len(ranges)), key=keys.__getitem__):
        l, r = ranges[k]
        for i in range(low - 1, l - 1, -1):
            add_left(i)
        for i in range(high, r):
            add_right(i)
        for i in range(low, l):
            remove_left(i)
        for i in range(high - 1, r - 1, -1):
            remove_right(i)
        low, high = l, r
        answer(k)
