# The volume of a union of boxes that all have the origin as a corner.
# Also: union_of_boxes, hypervolume, dominated_volume, staircase
# Complexity: O(n log n)
# Rare: yes
#
# box_union(corners): the volume of the union of [0, x] * [0, y] * [0, z] over the non-negative corners (x, y, z).
#
# Example:
#   assert box_union([(2, 2, 1), (1, 1, 3)]) == 6
from collections.abc import Iterable, Sequence


def box_union(corners: Iterable[Sequence[int]]) -> int:
    boxes = sorted(corners, key=lambda corner: -corner[0])
    assert all(min(corner) >= 0 for corner in boxes)
    n = len(boxes)
    # The outline of a slice is a linked list of corners, from the end mark 0 leftwards to the end mark n + 1.
    xs, ys, zs = ([0, *(corner[axis] for corner in boxes), 0] for axis in range(3))
    left_of = [n + 1] * (n + 1)
    highest = [0] * (n + 1)  # a Fenwick tree: the outline's highest corner among the first i
    volume = 0
    for new in sorted(range(1, n + 1), key=zs.__getitem__, reverse=True):
        y, right, i = ys[new], 0, new
        while i:
            if ys[highest[i]] and ys[highest[i]] >= ys[right]:
                right = highest[i]
            i &= i - 1
        if ys[right] >= y:
            continue
        # Add the new strips from right to left. What no taller box covers is new all the way down.
        edge, covered, left = xs[new], ys[right], left_of[right]
        while True:
            volume += (edge - xs[left]) * (y - covered) * zs[new]
            if left > n or ys[left] > y:
                break
            edge, covered, left = xs[left], ys[left], left_of[left]
        left_of[right], left_of[new] = new, left
        i = new
        while i <= n and ys[highest[i]] <= y:
            if ys[highest[i]] < y or new < highest[i]:
                highest[i] = new
            i += i & -i
    return volume
