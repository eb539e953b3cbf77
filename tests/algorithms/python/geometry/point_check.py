import cmath
import random

from point import Point2D, dot_sign, turn_direction


def test_against_complex_numbers():
    for _ in range(300):
        a, b = (Point2D(random.randint(-4, 4), random.randint(-4, 4)) for _ in range(2))
        z, w = complex(*a), complex(*b)
        product = z.conjugate() * w
        assert (a.dot(b), a.cross(b)) == (product.real, product.imag)
        assert turn_direction((0, 0), a, b) == (product.imag > 0) - (product.imag < 0)
        assert dot_sign((0, 0), a, (0, 0), b) == (product.real > 0) - (product.real < 0)
        assert complex(*(tuple(a) + 2 * b - -a * 3 / 2)) == z + 2 * w + z * 1.5
        assert abs(complex(*a.rotated(1)) - z * cmath.exp(1j)) < 1e-9
        assert a == (0, 0) or (Point2D(1, 0).rotated(a.angle()) - a.unit()).length() < 1e-9


def test_tolerance():
    assert turn_direction((0, 0), (10**18, 10**18 - 1), (10**18 + 1, 10**18)) == 1
    assert turn_direction((0.0, 0.0), (3e7, 3e7 - 1), (3e7 + 1, 3e7)) == 1
    assert turn_direction((0, 0), (0.1, 0.2), (0.3, 0.6)) == 0
    assert turn_direction((0, 0), (1e-7, 0), (0, 1e-7)) == 1
