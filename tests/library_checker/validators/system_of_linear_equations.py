import operator

MODULUS = 998244353


def are_independent(vectors):
    while vectors:
        first, *rest = vectors
        column = next((j for j, x in enumerate(first) if x), None)
        if column is None:
            return False
        vectors = [[(x * first[column] - y * v[column]) % MODULUS for x, y in zip(v, first, strict=True)] for v in rest]
    return True


def validate(given, actual, expected):
    n, m, *items = map(int, given.split())
    freedom, *answer = map(int, actual.split())
    assert freedom == int(expected.split()[0]) and len(answer) == (freedom + 1) * m
    assert all(0 <= x < MODULUS for x in answer)
    vectors = [answer[i : i + m] for i in range(0, len(answer), m)]
    for k, x in enumerate(vectors):
        image = [sum(map(operator.mul, items[i * m : (i + 1) * m], x)) % MODULUS for i in range(n)]
        assert image == ([0] * n if k else items[n * m :])
    assert are_independent(vectors[1:])
