import random

from subset_transform import subset_moebius, subset_zeta, superset_moebius, superset_zeta, walsh_hadamard


def applied(transform, a, *more):
    a = a[:]
    transform(a, *more)
    return a


def test_against_the_definitions():
    for n in (0, 1, 2, 4, 64):
        a = [random.randint(-99, 99) for _ in range(n)]
        below = [[x for t, x in enumerate(a) if s & t == t] for s in range(n)]
        above = [sum(x for t, x in enumerate(a) if s & t == s) for s in range(n)]
        assert applied(subset_zeta, a) == [*map(sum, below)] and applied(subset_zeta, a, max) == [*map(max, below)]
        assert applied(superset_zeta, a) == above
        assert applied(subset_moebius, [*map(sum, below)]) == a == applied(superset_moebius, above)
        signed = [sum(x * (-1) ** bin(s & t).count("1") for t, x in enumerate(a)) for s in range(n)]
        assert applied(walsh_hadamard, a) == signed
