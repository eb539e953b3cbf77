import math
import random
from itertools import product

from divisor_transform import convolve_gcd, convolve_lcm


def test_against_the_definition():
    for n in range(30):
        a, b = ([random.randint(-(10**12), 10**12) for _ in range(n)] for _ in range(2))
        for convolve, index in ((convolve_gcd, math.gcd), (convolve_lcm, math.lcm)):
            c = [0] * n
            for i, j in product(range(1, n), repeat=2):
                if index(i, j) < n:
                    c[index(i, j)] += a[i] * b[j]
            assert convolve(a, b) == c and convolve(a, b, 1000) == [x % 1000 for x in c]
