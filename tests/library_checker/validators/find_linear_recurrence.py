MODULUS = 998244353


def validate(given, actual, expected):
    _, *a = map(int, given.split())
    order, *c = map(int, actual.split())
    assert order == len(c) == int(expected.split()[0]) and all(0 <= x < MODULUS for x in c)
    for i in range(order, len(a)):
        assert a[i] == sum(x * a[i - 1 - j] for j, x in enumerate(c)) % MODULUS
