# The sorted order of all suffixes of a sequence, and their common prefixes (SA-IS).
# Also: sais, sa_is, lcp, lcp_array, suffix_sort, distinct_substrings
# Complexity: O(n) for an ASCII string; other items are sorted first, in O(n log n)
#
# sorted_suffixes(s): the starts of the n non-empty suffixes, in lexicographic order. s is a string,
#   or a sequence of integers or strings.
# suffix_lcp(s, order): for each i < n - 1, the length of the common prefix of the suffixes at
#   order[i] and order[i + 1].
#
# Example:
#   order = sorted_suffixes("banana")
#   assert order == [5, 3, 1, 0, 4, 2] and suffix_lcp("banana", order) == [1, 3, 0, 0, 2]
from bisect import bisect_left
from collections.abc import Sequence


# A suffix is rising if it is smaller than the next one, and a valley if it is the first of a run of rising ones.
# Given the valleys in order, sorts all suffixes. Given them in any order, sorts them as far as the next valley.
# Returns the suffixes and the valleys, both sorted.
def _suffix_array_induce(s: list[int], bucket: list[int], valleys: list[int]) -> tuple[list[int], list[int]]:
    order = [0] * len(s)
    edge = bucket[1:]
    for p in reversed(valleys):
        c = s[p]
        edge[c] = at = edge[c] - 1
        order[at] = p
    edge = bucket[:]
    order[edge[s[-1]]] = len(s) - 1
    edge[s[-1]] += 1
    for p in order:  # Both scans see what they write ahead of themselves.
        if p and (c := s[p - 1]) >= s[p]:
            at = edge[c]
            order[at] = p - 1
            edge[c] = at + 1
    edge = bucket[1:]
    valleys = []
    for i in range(len(s) - 1, -1, -1):
        if p := order[i]:
            c, following = s[p - 1], s[p]
            if c < following or (c == following and i >= edge[c]):
                edge[c] = at = edge[c] - 1
                order[at] = p - 1
            elif i >= edge[following]:
                valleys.append(p)
    valleys.reverse()
    return order, valleys


# Items lie in [0, alphabet). The depth of the recursion is at most log n.
def _suffix_array_sort(s: list[int], alphabet: int) -> list[int]:
    bucket = [0] * (alphabet + 1)
    valleys = []
    previous, bottom = -1, 0  # `bottom` is where the latest fall ended, or 0 if a rise came after it.
    for i, c in enumerate(s):
        bucket[c + 1] += 1
        if c < previous:
            bottom = i
        elif bottom and c > previous:
            valleys.append(bottom)
            bottom = 0
        previous = c
    for c in range(alphabet):
        bucket[c + 1] += bucket[c]
    if len(valleys) > 1:
        # Each piece from one valley to the next gets a name, which makes a shorter problem.
        place, roughly_sorted = _suffix_array_induce(s, bucket, valleys)
        for k, start in enumerate(valleys):
            place[start] = k
        ends, names = [*valleys[1:], -1], [0] * len(valleys)  # The last piece is like no other: it counts as empty.
        name, last_piece = -1, [-1]
        for start in roughly_sorted:
            k = place[start]
            if (piece := s[start : ends[k] + 1]) != last_piece:
                name, last_piece = name + 1, piece
            names[k] = name
        unique = name + 1 == len(valleys)
        valleys = roughly_sorted if unique else [valleys[k] for k in _suffix_array_sort(names, name + 1)]
    return _suffix_array_induce(s, bucket, valleys)[0]


def sorted_suffixes(s: "Sequence[str | int]") -> list[int]:
    if len(s) == 0:
        return []
    if isinstance(s, str) and s.isascii():
        return _suffix_array_sort(list(s.encode()), 128)
    items = sorted(s)  # A set or a dict of integers could be made slow by a prepared test.
    return _suffix_array_sort([bisect_left(items, x) for x in s], len(s))


def suffix_lcp(s: Sequence[object], order: Sequence[int]) -> list[int]:
    n = len(order)
    assert len(s) == n
    common = [n] * n  # At first, the suffix that follows each one in the order.
    for i in range(1, n):
        common[order[i - 1]] = order[i]
    length = 0
    for i, j in enumerate(common):
        limit = n - (i if i > j else j)
        while length < limit and s[i + length] == s[j + length]:
            length += 1
        common[i] = length
        if length:
            length -= 1
    return [common[start] for start in order[:-1]]
