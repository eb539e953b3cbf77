from itertools import permutations

from permutation_rank import kth_permutation, permutation_rank


def test_against_listing_them():
    for n in range(6):
        for rank, p in enumerate(permutations(range(n))):
            assert permutation_rank(p) == rank and permutation_rank(p, 7) == rank % 7
            assert kth_permutation(n, rank) == list(p)
    assert permutation_rank(kth_permutation(100, 10**100)) == 10**100
