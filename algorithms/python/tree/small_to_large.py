# Merges two containers by moving the items of the smaller one.
# Also: merge_technique, weighted_union_heuristic, merge_sets
# Complexity: O(n log n) moves over all merges of n items
#
# merge_small_to_large(into, from_, combine=add): leaves all items in the larger one, empties the other, and
#   returns the larger: write `a = merge_small_to_large(a, b)`. For sets, lists (whose order is lost) and dicts.
#   A key of both dicts gets combine(into's, from_'s).
#
# Example:
#   assert merge_small_to_large({1: 1}, {1: 2, 5: 1}) == {1: 3, 5: 1}
from collections.abc import Callable
from typing import Any


def merge_small_to_large(into: Any, from_: Any, combine: Callable[[Any, Any], Any] = lambda a, b: a + b) -> Any:
    if into is from_:
        return into
    large, small = (from_, into) if len(into) < len(from_) else (into, from_)
    if hasattr(large, "items"):
        for key, value in small.items():
            large[key] = combine(into[key], from_[key]) if key in large else value
    elif hasattr(large, "extend"):
        large.extend(small)
    else:
        for item in small:
            large.add(item)
    small.clear()
    return large
