import random

from run_length import run_length_decode, run_length_encode


def test_round_trip_with_the_fewest_runs():
    for _ in range(100):
        values = random.choices(range(3), k=random.randint(0, 10))
        runs = run_length_encode(values)
        assert run_length_decode(runs) == values
        assert len(runs) == sum(a != b for a, b in zip([None, *values], values))
