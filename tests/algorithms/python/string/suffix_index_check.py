import random

from suffix_index import SuffixIndex


def test_against_slices():
    for n in [*range(14)] * 4:
        s = "".join(random.choices("ab", k=n))
        index = SuffixIndex(s)
        for _ in range(15):
            (i, r), (j, q) = (sorted(random.choices(range(n + 1), k=2)) for _ in range(2))
            assert index.common_prefix(i, j) == sum(s.startswith(s[i : k + 1], j) for k in range(i, n))
            assert index.compare(i, r, j, q) == (s[i:r] > s[j:q]) - (s[i:r] < s[j:q])
            pattern = s[i:r] + random.choice("abc")
            starts = [k for k in range(n) if s.startswith(pattern, k)]
            assert sorted(index.order[slice(*index.find(pattern))]) == starts and index.count(pattern) == len(starts)
