import random

from interval_set import IntervalSet


def test_against_a_set():
    taken, model = IntervalSet(), set()
    for _ in range(500):
        l, r = sorted(random.choices(range(-12, 12), k=2))
        if random.getrandbits(1):
            taken.insert(l, r)
            model |= set(range(l, r))
        else:
            taken.erase(l, r)
            model -= set(range(l, r))
        x = random.randint(-13, 13)
        assert (x in taken, taken.size()) == (x in model, len(model))
        assert taken.mex(x) == min(set(range(x, 15)) - model)
        assert taken.ranges() == [(y, taken.mex(y)) for y in sorted(model) if y - 1 not in model]
