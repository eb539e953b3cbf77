from math import gcd

from support.judge_text import rows


def direction(point):
    divisor = gcd(*point)
    return (point[0] // divisor, point[1] // divisor) if divisor else (1, 0)


def validate(given, actual, expected):
    assert sorted(rows(actual)) == sorted(rows(given)[1:])
    assert list(map(direction, rows(actual))) == list(map(direction, rows(expected)))
