# Random test data that is the same for a seed on every interpreter and platform, and in C++.
# Also: random, rng, generator, testgen, random_tree, random_graph, splitmix
# Complexity: linear in what is returned, expected; split sorts
#
# RandomGen(seed): a SplitMix64 stream. Give no seed in a solution: it then changes from run to run, so no test can
#   be prepared against it.
#   next(): 64 random bits.
#   range(low, high): an integer in [low, high), uniformly. The range may be of any size.
#   real(): a float in [0, 1).
#   values(n, low, high): n integers in [low, high).
#   distinct(n, low, high): the same, all different.
#   interval(n): a pair l, r with 0 <= l < r <= n.
#   split(total, n): n positive integers that add up to total.
#   choice(items): one of them.
#   shuffle(items): shuffles in place.
#   permutation(n): 0..n-1, shuffled.
#   string(n, alphabet): n characters, by default lower-case letters.
#   tree(n): the edges of a uniformly random tree on 0..n-1. Its depth is about sqrt(n).
#   deep_tree(n, reach): each vertex hangs from one of the `reach` made before it. 1 gives a path.
#   graph(n, m): m undirected edges, with no loop and no repeat.
#   connected_graph(n, m): the same, and connected.
#   digraph(n, m): m directed edges, with no loop and no repeat.
#   dag(n, m): the same, with no cycle.
#
# Example:
#   gen = RandomGen(123456)
#   n = gen.range(2, 10)
#   assert len(gen.tree(n)) == n - 1
from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Optional, TypeVar

_random_gen_Item = TypeVar("_random_gen_Item")


class RandomGen:
    def __init__(self, seed: Optional[int] = None) -> None:
        self._state = Random().getrandbits(64) if seed is None else seed

    def next(self) -> int:
        x = self._state = (self._state + 0x9E3779B97F4A7C15) & 0xFFFFFFFFFFFFFFFF
        x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 & 0xFFFFFFFFFFFFFFFF
        x = (x ^ x >> 27) * 0x94D049BB133111EB & 0xFFFFFFFFFFFFFFFF
        return x ^ x >> 31

    def range(self, low: int, high: int) -> int:
        assert low < high
        width = high - low
        while True:
            bits, span = self.next(), 1 << 64
            while span < width:
                bits, span = bits << 64 | self.next(), span << 64
            if bits >= span % width:
                return low + bits % width

    def real(self) -> float:
        return (self.next() >> 11) / (1 << 53)

    def values(self, n: int, low: int, high: int) -> list[int]:
        assert n >= 0
        return [self.range(low, high) for _ in range(n)]

    def distinct(self, n: int, low: int, high: int) -> list[int]:
        assert n >= 0
        moved: dict[int, int] = {}  # a shuffle that stores only what has moved
        result = []
        for first in range(low, low + n):
            picked = self.range(first, high)
            result.append(moved.get(picked, picked))
            moved[picked] = moved.get(first, first)
        return result

    def interval(self, n: int) -> tuple[int, int]:
        ends = self.distinct(2, 0, n + 1)
        return min(ends), max(ends)

    def split(self, total: int, n: int) -> list[int]:
        assert 1 <= n <= total
        cuts = [0, *sorted(self.distinct(n - 1, 1, total)), total]
        return [right - left for left, right in zip(cuts, cuts[1:])]

    def choice(self, items: Sequence[_random_gen_Item]) -> _random_gen_Item:
        return items[self.range(0, len(items))]

    def shuffle(self, items: MutableSequence[_random_gen_Item]) -> None:
        for i in range(1, len(items)):
            j = self.range(0, i + 1)
            items[i], items[j] = items[j], items[i]

    def permutation(self, n: int) -> list[int]:
        assert n >= 0
        order = list(range(n))
        self.shuffle(order)
        return order

    def string(self, n: int, alphabet: str = "abcdefghijklmnopqrstuvwxyz") -> str:
        assert n >= 0
        return "".join(self.choice(alphabet) for _ in range(n))

    def _scrambled(self, edges: list[tuple[int, int]]) -> list[tuple[int, int]]:
        # Hides the order in which the edges were made, and which end came first.
        edges = [(v, u) if self.range(0, 2) else (u, v) for u, v in edges]
        self.shuffle(edges)
        return edges

    def _pairs(self, n: int, m: int, available: int) -> list[tuple[int, int]]:
        # Numbers the ordered pairs by their distance round a circle, so the first half holds each unordered pair once.
        return [(i % n, (i + i // n + 1) % n) for i in self.distinct(m, 0, available)]

    def tree(self, n: int) -> list[tuple[int, int]]:
        assert n >= 1
        # Aldous's construction: after the labels are shuffled, every tree is as likely as any other.
        label = self.permutation(n)
        return self._scrambled([(label[min(self.range(0, n), v - 1)], label[v]) for v in range(1, n)])

    def deep_tree(self, n: int, reach: int) -> list[tuple[int, int]]:
        assert n >= 1 and reach >= 1
        label = self.permutation(n)
        return self._scrambled([(label[self.range(max(v - reach, 0), v)], label[v]) for v in range(1, n)])

    def graph(self, n: int, m: int) -> list[tuple[int, int]]:
        return self._scrambled(self._pairs(n, m, n * (n - 1) // 2))

    def digraph(self, n: int, m: int) -> list[tuple[int, int]]:
        return self._pairs(n, m, n * (n - 1))

    def connected_graph(self, n: int, m: int) -> list[tuple[int, int]]:
        assert m >= n - 1
        edges = self.tree(n)
        in_tree = set(edges)
        edges += [(u, v) for u, v in self.graph(n, m) if (u, v) not in in_tree and (v, u) not in in_tree]
        return self._scrambled(edges[:m])

    def dag(self, n: int, m: int) -> list[tuple[int, int]]:
        label = self.permutation(n)
        return [(label[min(edge)], label[max(edge)]) for edge in self.graph(n, m)]
