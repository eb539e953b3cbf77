# The next position of each letter in a text, for questions about its subsequences.
# Also: next_occurrence, next_array, is_subsequence, smallest_subsequence
# Complexity: O(n) to build, O(log n) per step
#
# SubsequenceAutomaton(text): for any string.
#   next(i, c): the first position from i on that holds c, or n. i may be past the end.
#   contains(pattern): whether it is a subsequence.
#   smallest(k): the lexicographically smallest subsequence of length k <= n, in O(n).
#
# Example:
#   text = SubsequenceAutomaton("banana")
#   assert text.next(2, "a") == 3 and text.contains("bnn") and text.smallest(4) == "aana"
from bisect import bisect_left


class SubsequenceAutomaton:
    def __init__(self, text: str) -> None:
        self.text = text
        self.positions: dict[str, list[int]] = {}
        for i, c in enumerate(text):
            self.positions.setdefault(c, []).append(i)

    def next(self, i: int, c: str) -> int:
        positions = self.positions.get(c)
        return positions[bisect_left(positions, i)] if positions and i <= positions[-1] else len(self.text)

    def contains(self, pattern: str) -> bool:
        used = 0
        for c in pattern:
            used = self.next(used, c) + 1
        return used <= len(self.text)

    def smallest(self, k: int) -> str:
        assert 0 <= k <= len(self.text)
        kept: list[str] = []
        spare = len(self.text) - k
        for c in self.text:
            while spare and kept and kept[-1] > c:
                kept.pop()
                spare -= 1
            kept.append(c)
        return "".join(kept[:k])
