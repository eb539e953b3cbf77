import random

from vertex_partition import GraphComponents


def test_against_brute_force():
    for count in range(1, 20):
        ids = [*range(count), *random.choices(range(count), k=10)]
        random.shuffle(ids)
        expected = [[v for v, own in enumerate(ids) if own == i] for i in range(count)]
        assert GraphComponents(count, ids).groups() == expected
