import random

from rolling_hash import RollingHash


def test_against_slices():
    for alphabet in [[0], [0, -1], [-(10**18), 10**18], [5, 5 + 2**61 - 1], "a\0", "a\u3042"] * 20:
        a, b = (random.choices(alphabet, k=random.randint(0, 10)) for _ in range(2))
        first, second = RollingHash(a), RollingHash(b)
        for _ in range(20):
            l, cut, r = sorted(random.choices(range(len(a) + 1), k=3))
            i, j = sorted(random.choices(range(len(b) + 1), k=2))
            assert (first.get(l, r) == second.get(i, j)) == (a[l:r] == b[i:j])
            assert first.common_prefix(l, second, i) == sum(
                a[l : k + 1] == b[i:][: k + 1 - l] for k in range(l, len(a))
            )
            assert RollingHash.concat(first.get(l, cut), first.get(cut, r), r - cut) == first.get(l, r)


def test_concat_beyond_the_longest_text():
    doubled = RollingHash("ab").get(0, 2)
    for power in range(1, 11):
        doubled = RollingHash.concat(doubled, doubled, 1 << power)
    assert doubled == RollingHash("ab" * 1024).get(0, 2048)


def test_a_string_hashes_as_its_items_do():
    for text in "abc", "a\0", "a\u3042":
        assert RollingHash(text).prefix == RollingHash(list(text)).prefix == RollingHash(map(ord, text)).prefix
