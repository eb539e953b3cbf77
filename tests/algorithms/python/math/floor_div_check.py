import math
import random
from fractions import Fraction

from floor_div import ceil_div


def test_against_fractions():
    for limit in (9, 10**30) * 200:
        a, b = random.randint(-limit, limit), random.choice((-1, 1)) * random.randint(1, 9)
        assert ceil_div(a, b) == math.ceil(Fraction(a, b))
