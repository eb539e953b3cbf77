import math
import operator
import random

from semiring_matrix import max_plus_power, min_plus_power, semiring_product


def test_against_all_walks():
    for none in (4, None, math.inf) * 15:
        n = random.randint(1, 4)
        a = [[random.choice((none, none, -2, 0, 2)) for _ in range(n)] for _ in range(n)]
        walks = {(v, v, 0) for v in range(n)}
        for e in range(7):
            weights = [[[w for s, t, w in walks if (s, t) == (i, j)] for j in range(n)] for i in range(n)]
            for power, best in ((min_plus_power, min), (max_plus_power, max)):
                assert power(a, e, none) == [[best(found, default=none) for found in row] for row in weights]
            walks = {(s, v, w + x) for s, t, w in walks for v, x in enumerate(a[t]) if x != none}
    assert semiring_product([[1, 2]], [[3], [4]], 0, operator.add, operator.mul) == [[11]]
