import random

from suffix_array import sorted_suffixes, suffix_lcp


def compare_with_sorting(s):
    order = sorted(range(len(s)), key=lambda i: s[i:])
    assert sorted_suffixes(s) == order
    lcp = suffix_lcp(s, order)
    assert len(lcp) == len(order[1:])
    for i, j, length in zip(order, order[1:], lcp):
        assert s[i:][:length] == s[j:][:length] and s[i:][: length + 1] != s[j:][: length + 1]


def test_random_sequences():
    for alphabet in ["a", "ab", "a\0\x7f", "a\xe9\u3042"] * 60:
        compare_with_sorting("".join(random.choices(alphabet, k=random.randint(0, 20))) * random.randint(1, 2))
    for _ in range(50):
        compare_with_sorting(random.choices([-(10**30), 0, 5], k=random.randint(0, 20)))


def test_deeply_repetitive_strings():
    shorter, fibonacci = "b", "a"
    while len(fibonacci) < 200:
        shorter, fibonacci = fibonacci, fibonacci + shorter
        compare_with_sorting(fibonacci)


def test_integers_are_never_hashed():
    class Unhashable(int):
        __hash__ = None

    compare_with_sorting([Unhashable(x) for x in (3, 1, 3, 1, 2)])
