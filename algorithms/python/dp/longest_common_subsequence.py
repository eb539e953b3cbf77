# A longest common subsequence of two strings or lists.
# Also: lcs, common_subsequence, diff
# Complexity: O(n m) time; O(m) memory for the length, n m bytes for the pairs
#
# lcs_length(a, b): its length.
# lcs_pairs(a, b): the positions (i, j) of its items in a and in b, ascending.
# lcs_items(a, b): the subsequence itself: a string if a is one, otherwise a list.
#
# Example:
#   assert lcs_length("axyb", "abyxb") == 3 and lcs_items("stone", "longest") == "one"
from collections.abc import Iterator, Sequence
from typing import Any


def _longest_common_subsequence_rows(a: Sequence[object], b: Sequence[object]) -> Iterator[list[int]]:
    # For i = 1..n, row[j] is the length for a[:i] and b[:j].
    row = [0] * (len(b) + 1)
    for item in a:
        above, row = row, row[:]
        for j in range(len(b)):
            if item == b[j]:
                row[j + 1] = above[j] + 1
            elif row[j] > row[j + 1]:
                row[j + 1] = row[j]
        yield row


def lcs_length(a: Sequence[object], b: Sequence[object]) -> int:
    return max((row[-1] for row in _longest_common_subsequence_rows(a, b)), default=0)


def lcs_pairs(a: Sequence[object], b: Sequence[object]) -> list[tuple[int, int]]:
    # needed[i][j]: whether a[: i + 1] and b[: j + 1] have less in common without b[j].
    needed = [bytes([row[j + 1] - row[j] for j in range(len(b))]) for row in _longest_common_subsequence_rows(a, b)]
    pairs = []
    i, j = len(a) - 1, len(b) - 1
    while i >= 0 and j >= 0:
        if a[i] == b[j]:
            pairs.append((i, j))
            i, j = i - 1, j - 1
        elif needed[i][j]:
            i -= 1
        else:
            j -= 1
    return pairs[::-1]


def lcs_items(a: Sequence[Any], b: Sequence[Any]) -> Sequence[Any]:
    items = [a[i] for i, _ in lcs_pairs(a, b)]
    return "".join(items) if isinstance(a, str) else items
