# Compares any two substrings, and finds patterns, over a suffix array.
# Also: lcp_query, lce, longest_common_extension, substring_compare, substring_search
# Complexity: O(n log n) to build, O(1) per comparison, O(m log n) per pattern
#
# SuffixIndex(s): for a string, or a list of integers or strings.
#   order, rank: the suffixes' starts in lexicographic order, and the place of each start in that order.
#   common_prefix(i, j): the length of the common prefix of s[i:] and s[j:], for i, j <= n.
#   compare(l, r, other_l, other_r): -1, 0 or 1 as s[l:r] is less than, equal to or greater than the other.
#   find(pattern): the range (l, r) for which order[l:r] are the starts of the pattern, which has the type of s.
#   count(pattern): how often it occurs, overlaps included.
#
# Example:
#   index = SuffixIndex("banana")
#   assert index.common_prefix(1, 3) == 3 and index.compare(0, 2, 2, 4) < 0 and index.count("ana") == 2
from typing import Any

from bisection import first_true
from sparse_table import SparseTable
from suffix_array import sorted_suffixes, suffix_lcp


class SuffixIndex:
    def __init__(self, s: Any) -> None:
        self.text, self.order, self.rank = s[:], sorted_suffixes(s), [0] * len(s)
        for k, start in enumerate(self.order):
            self.rank[start] = k
        self.neighbours = SparseTable(suffix_lcp(s, self.order))

    def common_prefix(self, i: int, j: int) -> int:
        n = len(self.order)
        assert 0 <= i <= n and 0 <= j <= n
        if i == j or max(i, j) == n:
            return n - max(i, j)
        a, b = self.rank[i], self.rank[j]
        return int(self.neighbours.prod(min(a, b), max(a, b)))

    def compare(self, l: int, r: int, other_l: int, other_r: int) -> int:
        assert l <= r <= len(self.order) and other_l <= other_r <= len(self.order)
        length, other_length = r - l, other_r - other_l
        if self.common_prefix(l, other_l) < min(length, other_length):
            return -1 if self.rank[l] < self.rank[other_l] else 1
        return (length > other_length) - (length < other_length)

    def find(self, pattern: Any) -> tuple[int, int]:
        def head(k: int) -> Any:
            return self.text[self.order[k] : self.order[k] + len(pattern)]

        l = first_true(0, len(self.order), lambda k: head(k) >= pattern)
        return l, first_true(l, len(self.order), lambda k: head(k) > pattern)

    def count(self, pattern: Any) -> int:
        l, r = self.find(pattern)
        return r - l
