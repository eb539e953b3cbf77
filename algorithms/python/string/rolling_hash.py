# Hashes of substrings, modulo 2^61 - 1 with a random base, so that no prepared test can break them.
# Also: string_hash, hashing, polynomial_hash, rabin_karp, rolling, roriha, substring_hash
# Complexity: O(n) to build, O(1) per hash, O(log n) for common_prefix
#
# RollingHash(s): for a string, or a sequence of integers. Hashes can be compared between objects,
#   but not between runs. Two different sequences of length n collide with a chance of about n / 2^61.
#   get(l, r): the hash of s[l:r].
#   common_prefix(i, other, j): the length of the common prefix of s[i:] and the other's s[j:].
#   concat(left, right, right_length): the hash of two sequences joined, from their hashes (static).
#   of_item(x): the hash of the sequence that holds just x (static).
#
# Example:
#   text, word = RollingHash("abcab"), RollingHash("abab")
#   assert text.get(0, 2) == text.get(3, 5) and text.common_prefix(0, word, 0) == 2
#   assert RollingHash.concat(text.get(0, 2), text.get(3, 5), 2) == word.get(0, 4)
import operator
import sys
from collections.abc import Iterable
from random import Random
from typing import Union

_rolling_hash_modulus = (1 << 61) - 1
# Not SystemRandom: on PyPy, half of its results are stored as big integers, which are five times as slow.
_rolling_hash_base = Random().randrange(1, _rolling_hash_modulus)
_rolling_hash_salt = Random().randrange(1 << 59, 1 << 60)
_rolling_hash_powers = [1]


def _rolling_hash_split_product(a: int, b: int) -> int:
    # By halves, using 2^61 = 1, so that nothing passes 63 bits.
    a_high, a_low, b_high, b_low = a >> 31, a & 0x7FFFFFFF, b >> 31, b & 0x7FFFFFFF
    middle = a_high * b_low + a_low * b_high
    x = 2 * a_high * b_high + (middle >> 30) + ((middle & 0x3FFFFFFF) << 31) + a_low * b_low
    return (x >> 61) + (x & 0x1FFFFFFFFFFFFFFF)


# Congruent to the product. PyPy is fast only within a machine word, and CPython only with few operations.
_rolling_hash_product = _rolling_hash_split_product if sys.implementation.name == "pypy" else operator.mul


class RollingHash:
    def __init__(self, s: Union[str, Iterable[int]]) -> None:
        base, powers = _rolling_hash_base, _rolling_hash_powers
        plain = isinstance(s, str) and s.isascii() and "\0" not in s
        codes = str(s).encode() if plain else list(map(self.of_item, s))
        self.prefix = prefix = [0] * (len(codes) + 1)
        total = 0
        for i, code in enumerate(codes):
            prefix[i + 1] = total = (_rolling_hash_product(total, base) + code) % _rolling_hash_modulus
        known = len(powers)
        powers += [0] * (len(prefix) - known)
        for i in range(known, len(prefix)):
            powers[i] = _rolling_hash_product(powers[i - 1], base) % _rolling_hash_modulus

    @staticmethod
    def of_item(x: Union[str, int]) -> int:
        # No item may count as zero, so that lengths differ too. The salt is secret, so no two can be made to agree.
        value = ord(x) if isinstance(x, str) else int(x)
        return value if 0 < value < 1 << 32 else (1 << 32) + value % _rolling_hash_salt

    def get(self, l: int, r: int) -> int:
        assert 0 <= l <= r
        shifted: int = _rolling_hash_product(self.prefix[l], _rolling_hash_powers[r - l])
        return (self.prefix[r] - shifted) % _rolling_hash_modulus

    def common_prefix(self, i: int, other: "RollingHash", j: int) -> int:
        assert 0 <= i < len(self.prefix) and 0 <= j < len(other.prefix)
        low, high = 0, min(len(self.prefix) - i, len(other.prefix) - j) - 1
        while low < high:
            length = (low + high + 1) // 2
            if self.get(i, i + length) == other.get(j, j + length):
                low = length
            else:
                high = length - 1
        return low

    @staticmethod
    def concat(left: int, right: int, right_length: int) -> int:
        assert right_length >= 0
        modulus, powers = _rolling_hash_modulus, _rolling_hash_powers
        shift = powers[right_length] if right_length < len(powers) else pow(_rolling_hash_base, right_length, modulus)
        shifted: int = _rolling_hash_product(left, shift)
        return (shifted + right) % modulus
