# The binary tree of an array in which each subtree is a range and its root is the range's minimum.
# Also: cartesian, min_tree
# Complexity: O(n)
#
# cartesian_tree(values, less=operator.lt): the parent of each index, and -1 for the root. Of equal
#   items the leftmost is on top. Pass operator.gt to put the maximum on top.
#
# Example:
#   assert cartesian_tree([3, 1, 4, 2]) == [1, -1, 3, 1]
import operator
from collections.abc import Callable, Sequence
from typing import Any


def cartesian_tree(values: Sequence[Any], less: Callable[[Any, Any], bool] = operator.lt) -> list[int]:
    parent = [0] * len(values)
    for i, x in enumerate(values):
        above, below = i - 1, -1
        while above >= 0 and less(x, values[above]):
            above, below = parent[above], above
        parent[i] = above
        if below >= 0:
            parent[below] = i
    return parent
