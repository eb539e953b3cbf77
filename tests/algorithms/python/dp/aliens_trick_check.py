import random
from functools import partial
from itertools import accumulate

from aliens_trick import aliens_trick


def solve(f, price):
    total, _, count = min((cost + price * count, random.random(), count) for count, cost in enumerate(f))
    return total, count


def test_convex_sequences_with_ties():
    for _ in range(200):
        f = list(accumulate(sorted(random.choices(range(-3, 4), k=random.randint(1, 8)))))
        assert [aliens_trick(k, 3, partial(solve, f)) for k in range(len(f))] == f
