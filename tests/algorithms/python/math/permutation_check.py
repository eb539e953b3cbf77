from itertools import combinations, permutations

from permutation import (
    permutation_cycles,
    permutation_inverse,
    permutation_power,
    permutation_product,
    permutation_sign,
)


def test_against_the_definitions():
    for n in range(6):
        identity = list(range(n))
        for p in permutations(identity):
            power = identity
            for e in range(7):
                assert permutation_power(p, e) == power and permutation_power(p, -e) == permutation_inverse(power)
                power = [p[i] for i in power]
            assert permutation_product(p, permutation_inverse(p)) == identity
            assert permutation_sign(p) == (-1) ** sum(x > y for x, y in combinations(p, 2))
            steps = [pair for cycle in permutation_cycles(p) for pair in zip(cycle, cycle[1:] + cycle[:1])]
            assert sorted(steps) == list(enumerate(p))
    assert permutation_product([1, 0, 2], [0, 2, 1]) == [1, 2, 0]
