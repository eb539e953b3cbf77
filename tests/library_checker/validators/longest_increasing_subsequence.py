from itertools import pairwise


def validate(given, actual, expected):
    n, *values = map(int, given.split())
    length, *indices = map(int, actual.split())
    assert length == len(indices) == int(expected.split()[0])
    assert all(0 <= i < n for i in indices)
    assert all(i < j and values[i] < values[j] for i, j in pairwise(indices))
