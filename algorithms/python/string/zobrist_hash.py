# Hashes of sets and multisets, in which the order of the items does not matter.
# Also: zobrist, set_hash, multiset_hash, xor_hash, anagram_hash
# Complexity: O(n) to build, O(1) per hash
# Rare: yes
#
# zobrist_key(x): 60 random bits for the integer or string x, the same throughout a run. Add or xor the keys of a
#   set's items.
# ZobristHash(values): hashes can be compared between objects.
#   multiset(l, r): the sum of the keys of values[l:r], modulo 2^60.
#   prefix_set(r): the same for the different items in values[:r].
#
# Example:
#   text = ZobristHash("abbab")
#   assert text.multiset(0, 2) == text.multiset(2, 4) and text.prefix_set(2) == text.prefix_set(5)
from collections.abc import Iterable
from random import Random

_zobrist_hash_random = Random()
_zobrist_hash_keys: dict[str, int] = {}  # by text, because a prepared test can make a dict of integers slow


def zobrist_key(x: object) -> int:
    name = repr(x)
    if name not in _zobrist_hash_keys:
        _zobrist_hash_keys[name] = _zobrist_hash_random.getrandbits(60)
    return _zobrist_hash_keys[name]


class ZobristHash:
    def __init__(self, values: Iterable[object]) -> None:
        self.every, self.distinct = [0], [0]
        seen = set()
        for key in map(zobrist_key, values):
            self.every.append((self.every[-1] + key) % (1 << 60))
            self.distinct.append((self.distinct[-1] + (0 if key in seen else key)) % (1 << 60))
            seen.add(key)

    def multiset(self, l: int, r: int) -> int:
        assert 0 <= l <= r
        return (self.every[r] - self.every[l]) % (1 << 60)

    def prefix_set(self, r: int) -> int:
        assert r >= 0
        return self.distinct[r]
