# The lowest of some lines that come in the order of their slopes (convex hull trick).
# Also: monotone_convex_hull_trick, deque_cht, lower_envelope, cht, convex_hull_trick
# Complexity: O(1) amortized per line and per ordered query, O(log n) for any other query
#
# MonotoneCht(): no lines yet. For the maximum, negate a, b and the answer.
#   add_line(a, b): adds y = a * x + b. The slope a is the least or the greatest so far; for any order, see
#     li_chao_tree.
#   lowest(x): the least y at x. There must be a line.
#   lowest_rising(x), lowest_falling(x): the same, if no later query has a smaller x, or a larger x.
#   empty(): whether there is no line.
#
# Example:
#   lines = MonotoneCht()
#   lines.add_line(2, 0)
#   lines.add_line(-1, 6)
#   assert lines.lowest(5) == 1 and lines.lowest_rising(1) == 2


class MonotoneCht:
    def __init__(self) -> None:
        # The lines first..last, by falling slope. The lists wrap round, because a deque is slow in its middle.
        self.a, self.b = [0] * 4, [0] * 4
        self.first, self.last = 0, -1

    def empty(self) -> bool:
        return self.first > self.last

    def _at(self, i: int, x: int) -> int:
        i %= len(self.a)
        return self.a[i] * x + self.b[i]

    def add_line(self, a: int, b: int) -> None:
        size = len(self.a)
        if self.last - self.first + 1 == size:
            self.a, self.b, size = self.a * 2, self.b * 2, size * 2
        slopes, heights = self.a, self.b
        at_end = self.empty() or a <= slopes[self.last % size]
        assert at_end or a >= slopes[self.first % size]
        near, far, outward = (self.last, self.first, 1) if at_end else (self.first, self.last, -1)
        if not self.empty() and slopes[near % size] == a:
            if heights[near % size] <= b:
                return
            near -= outward
        while (near - far) * outward > 0:
            i, j = near % size, (near - outward) % size
            turn = (heights[i] - heights[j]) * (slopes[i] - a) - (b - heights[i]) * (slopes[j] - slopes[i])
            if turn * outward < 0:
                break
            near -= outward
        near += outward
        slopes[near % size], heights[near % size] = a, b
        self.first, self.last = (far, near) if at_end else (near, far)

    def lowest(self, x: int) -> int:
        assert not self.empty()
        low, high = self.first, self.last
        while low < high:
            middle = (low + high) // 2
            if self._at(middle, x) > self._at(middle + 1, x):
                low = middle + 1
            else:
                high = middle
        return self._at(low, x)

    def lowest_rising(self, x: int) -> int:
        assert not self.empty()
        while self.first < self.last and self._at(self.first, x) >= self._at(self.first + 1, x):
            self.first += 1
        return self._at(self.first, x)

    def lowest_falling(self, x: int) -> int:
        assert not self.empty()
        while self.first < self.last and self._at(self.last, x) >= self._at(self.last - 1, x):
            self.last -= 1
        return self._at(self.last, x)
