import random
from itertools import combinations

from longest_common_subsequence import lcs_items, lcs_length, lcs_pairs


def subsequences(s):
    return {part for k in range(len(s) + 1) for part in combinations(s, k)}


def test_against_every_subsequence():
    for _ in range(200):
        a, b = (random.choices("abc", k=random.randint(0, 7)) for _ in range(2))
        common, pairs = subsequences(a) & subsequences(b), lcs_pairs(a, b)
        assert lcs_length(a, b) == len(pairs) == max(map(len, common))
        assert tuple(lcs_items(a, b)) in common and all(a[i] == b[j] for i, j in pairs)
        assert all(i < k and j < l for (i, j), (k, l) in zip(pairs, pairs[1:]))
