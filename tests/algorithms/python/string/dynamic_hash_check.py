import random

from dynamic_hash import DynamicHash
from rolling_hash import RollingHash


def test_against_rolling_hash():
    for n in range(1, 15):
        values = random.choices([0, -1], k=n)
        hashes = DynamicHash(values)
        for i in random.choices(range(n), k=20):
            values[i] = random.choice([0, -1])
            hashes.set(i, values[i])
            l, r = sorted(random.choices(range(n + 1), k=2))
            part = values[l:r]
            assert hashes.get(l, r) == RollingHash(part).get(0, r - l)
            assert hashes.get_reversed(l, r) == RollingHash(part[::-1]).get(0, r - l)
            assert hashes.is_palindrome(l, r) == (part == part[::-1])
