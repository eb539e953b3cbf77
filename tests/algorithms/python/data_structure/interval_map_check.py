import random
from itertools import groupby

from interval_map import IntervalMap


def test_against_a_list():
    for _ in range(20):
        values, model = IntervalMap(), [0] * 20
        for value in random.choices(range(3), k=30):
            l, r = sorted(random.choices(range(21), k=2))
            parts = [list(run) for _, run in groupby(range(l, r), model.__getitem__)]
            expected = [(run[0], run[-1] + 1, model[run[0]]) for run in parts]
            assert values.runs(l, r) == expected
            assert all(values.run_at(run[1] - 1) == run for run in expected[1:-1])
            values.assign(l, r, value)
            model[l:r] = [value] * (r - l)
        values.assign(values.LOW, values.HIGH, 7)
        assert values.run_at(0) == (values.LOW, values.HIGH, 7)
