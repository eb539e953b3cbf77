# The lowest of a growing set of lines and segments at an integer x (Li Chao tree).
# Also: lichao, line_container, line_add_get_min
# Complexity: O(log w) per line or query and O(log^2 w) per segment, where w = high - low
#
# LiChaoTree(low, high): no lines yet, for x in [low, high). For the maximum, negate a, b and the answer.
#   add_line(a, b): adds y = a * x + b.
#   add_segment(l, r, a, b): adds it for x in [l, r) only.
#   lowest(x): the least y at x; `none` if no line is there.
#   none: infinity.
#
# Example:
#   lines = LiChaoTree(-100, 100)
#   lines.add_line(2, 0)
#   lines.add_line(-1, 6)
#   assert lines.lowest(1) == 2 and lines.lowest(5) == 1


class LiChaoTree:
    none = float("inf")

    def __init__(self, low: int, high: int) -> None:
        assert low < high
        self.low, self.high = low, high
        # Node 1 is the root and 0 means none. Node k's children are at 2k and 2k + 1.
        self.child = [0] * 4
        self.has_line = [False] * 2
        self.slopes: list[float] = [0] * 2
        self.intercepts: list[float] = [0] * 2

    def add_line(self, a: float, b: float) -> None:
        self._insert(1, self.low, self.high, a, b)

    def add_segment(self, l: int, r: int, a: float, b: float) -> None:
        assert l <= r
        l, r = max(l, self.low), min(r, self.high)
        stack = [(1, self.low, self.high)] if l < r else []
        while stack:
            at, low, high = stack.pop()
            if l <= low and high <= r:
                self._insert(at, low, high, a, b)
                continue
            middle = (low + high) >> 1
            if l < middle:
                stack.append((self._child(at, 0), low, middle))
            if middle < r:
                stack.append((self._child(at, 1), middle, high))

    def lowest(self, x: int) -> float:
        assert self.low <= x < self.high
        at, low, high = 1, self.low, self.high
        best: float = 0
        found = False  # Comparing integers with infinity would be slow on PyPy.
        while at:
            if self.has_line[at]:
                y = self.slopes[at] * x + self.intercepts[at]
                if not found or y < best:
                    best, found = y, True
            middle = (low + high) >> 1
            if x < middle:
                at, high = self.child[2 * at], middle
            else:
                at, low = self.child[2 * at + 1], middle
        return best if found else self.none

    def _child(self, at: int, side: int) -> int:
        if not self.child[2 * at + side]:
            self.child[2 * at + side] = len(self.slopes)
            self.child += [0, 0]
            self.has_line.append(False)
            self.slopes.append(0)
            self.intercepts.append(0)
        return self.child[2 * at + side]

    def _insert(self, at: int, low: int, high: int, a: float, b: float) -> None:
        slopes, intercepts = self.slopes, self.intercepts
        while self.has_line[at]:
            # The line that loses in the middle can still win on one side at most.
            middle = (low + high) >> 1
            if a * middle + b < slopes[at] * middle + intercepts[at]:
                a, b, slopes[at], intercepts[at] = slopes[at], intercepts[at], a, b
            if a * low + b < slopes[at] * low + intercepts[at]:
                at, high = self._child(at, 0), middle
            elif a * (high - 1) + b < slopes[at] * (high - 1) + intercepts[at]:
                at, low = self._child(at, 1), middle
            else:
                return
        self.has_line[at], slopes[at], intercepts[at] = True, a, b
