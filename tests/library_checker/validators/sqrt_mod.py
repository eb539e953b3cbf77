def validate(given, actual, expected):
    numbers = list(map(int, given.split()))
    for a, p, x, known in zip(numbers[1::2], numbers[2::2], map(int, actual.split()), expected.split(), strict=True):
        assert x == -1 if known == "-1" else 0 <= x < p and x * x % p == a
