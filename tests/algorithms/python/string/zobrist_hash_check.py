import random

from zobrist_hash import ZobristHash


def test_against_sorting():
    for _ in range(300):
        a, b = (random.choices(range(-1, 3), k=6) for _ in range(2))
        first, second = ZobristHash(a), ZobristHash(b)
        l, length, k = random.randint(0, 3), random.randint(0, 3), random.randint(0, 6)
        same = sorted(a[l : l + length]) == sorted(b[:length])
        assert (first.multiset(l, l + length) == second.multiset(0, length)) == same
        assert (first.prefix_set(l) == second.prefix_set(k)) == (set(a[:l]) == set(b[:k]))
