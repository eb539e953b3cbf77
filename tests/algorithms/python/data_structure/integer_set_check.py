import random

from integer_set import IntegerSet


def test_against_a_set():
    for n in 0, 1, 31, 32, 33, 1023, 1024, 40000:
        members, model = IntegerSet(n), set()
        pool = [-5, 0, n - 1, n, n + 99, *(random.randint(0, n) for _ in range(8))]
        for x in random.choices(pool, k=150):
            y = random.choice(pool) + random.randint(-1, 1)
            assert (y in members) == (y in model)
            assert members.next(y) == min((z for z in model if z >= y), default=n)
            assert members.prev(y) == max((z for z in model if z <= y), default=-1)
            if 0 <= x < n:
                members.erase(x) if x in model else members.insert(x)
                model ^= {x}
