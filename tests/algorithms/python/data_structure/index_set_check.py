from random import Random, randrange

from index_set import IndexSet


def test_against_a_set():
    indices, expected, random = IndexSet(8), set(), Random(1)
    for _ in range(1000):
        i, kind = randrange(8), randrange(41)
        if kind == 0:
            indices.clear()
            expected.clear()
        elif kind % 2:
            assert indices.insert(i) == (i not in expected)
            expected.add(i)
        else:
            assert indices.erase(i) == (i in expected)
            expected.discard(i)
        assert sorted(indices) == sorted(expected) == [k for k in range(-1, 9) if k in indices]
        assert not indices or {indices.choice(random) for _ in range(150)} == expected
