# Borders, periods and pattern search in any sequence (Knuth-Morris-Pratt).
# Also: prefix_function, failure_function, string_search, border, period, pattern_matching
# Complexity: O(n)
#
# kmp_table(s): for each i, the length of the longest proper border of s[0..i].
# kmp_search(text, pattern): every start position, ascending, overlaps included.
#   An empty pattern matches at 0..n.
# kmp_periods(s): for each i, the shortest period of s[0..i].
#
# Example:
#   assert kmp_search("abababc", "aba") == [0, 2]
#   assert kmp_periods("abababcaa") == [1, 2, 2, 2, 2, 2, 7, 7, 8]
from collections.abc import Sequence


def kmp_table(s: Sequence[object]) -> list[int]:
    border = [0] * len(s)
    k = 0
    for i in range(1, len(s)):
        while k and s[i] != s[k]:
            k = border[k - 1]
        if s[i] == s[k]:
            k += 1
        border[i] = k
    return border


def kmp_search(text: Sequence[object], pattern: Sequence[object]) -> list[int]:
    m = len(pattern)
    if m == 0:
        return list(range(len(text) + 1))
    border = kmp_table(pattern)
    starts = []
    k = 0
    for i, item in enumerate(text):
        while k == m or (k and item != pattern[k]):
            k = border[k - 1]
        if item == pattern[k]:
            k += 1
        if k == m:
            starts.append(i + 1 - m)
    return starts


def kmp_periods(s: Sequence[object]) -> list[int]:
    return [i + 1 - border for i, border in enumerate(kmp_table(s))]
