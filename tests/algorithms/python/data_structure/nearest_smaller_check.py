import operator
import random

from nearest_smaller import next_smaller, previous_smaller


def test_against_a_scan():
    for n in range(30):
        a = random.choices(range(5), k=n)
        for less in operator.lt, operator.le, operator.gt:
            beat = [[j for j in range(n) if less(a[j], x)] for x in a]
            assert previous_smaller(a, less) == [max([-1] + [j for j in beat[i] if j < i]) for i in range(n)]
            assert next_smaller(a, less) == [min([n] + [j for j in beat[i] if j > i]) for i in range(n)]
