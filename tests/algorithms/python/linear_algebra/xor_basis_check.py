import random

from xor_basis import XorBasis


def test_against_the_whole_span():
    for shift in (0, 100) * 40:
        basis, span = XorBasis(), {0}
        for _ in range(7):
            x = random.randrange(64) << shift
            assert [basis.kth(k) for k in range(1 << basis.rank())] == sorted(span)
            assert basis.vectors() == [basis.kth(1 << i) for i in range(basis.rank())]
            assert basis.min_xor(x) == min(x ^ y for y in span) and basis.max_xor(x) == max(x ^ y for y in span)
            assert basis.contains(x) == (x in span) != basis.insert(x)
            span |= {x ^ y for y in span}


def test_intersection():
    for _ in range(60):
        a, b = XorBasis(), XorBasis()
        for _ in range(random.randint(0, 6)):
            a.insert(random.randrange(64))
            b.insert(random.randrange(64))
        common = a.intersection(b)
        assert all(common.contains(x) == (a.contains(x) and b.contains(x)) for x in range(64))
