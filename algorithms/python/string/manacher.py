# The longest palindrome around every centre of a sequence (Manacher's algorithm).
# Also: palindrome, palindromes, enumerate_palindromes, longest_palindrome, is_palindrome
# Complexity: O(n) to build, O(1) for is_palindrome
#
# Manacher(s): for any sequence.
#   lengths: for each of the 2n - 1 centres, the length of the longest palindrome. Centre 2i is
#     item i, and centre 2i + 1 is the gap after it.
#   is_palindrome(l, r): whether s[l:r] is one.
#   longest(): the range (l, r) of the first longest palindrome. O(n).
#
# Example:
#   palindromes = Manacher("abaa")
#   assert palindromes.lengths == [1, 0, 3, 0, 1, 2, 1]
#   assert palindromes.is_palindrome(2, 4) and palindromes.longest() == (0, 3)
from collections.abc import Sequence


class Manacher:
    def __init__(self, s: Sequence[object]) -> None:
        self.n = n = len(s)
        self.lengths = lengths = [0] * (2 * n - 1)
        # The palindrome s[l:r] has the centre l + r - 1. The one around `best` reaches furthest, to `reach`.
        best = reach = 0
        for centre in range(2 * n - 1):
            r = centre // 2 + 1
            if r < reach:
                r = min(reach, (centre + 1 + lengths[2 * best - centre]) // 2)
            l = centre + 1 - r
            while l and r < n and s[l - 1] == s[r]:
                l, r = l - 1, r + 1
            lengths[centre] = r - l
            if r > reach:
                best, reach = centre, r

    def is_palindrome(self, l: int, r: int) -> bool:
        assert 0 <= l <= r <= self.n
        return l == r or self.lengths[l + r - 1] >= r - l

    def longest(self) -> tuple[int, int]:
        length = max(self.lengths, default=0)
        l = (self.lengths.index(length) + 1 - length) // 2 if length else 0
        return l, l + length
