def validate(given, actual, expected):
    numbers = list(map(int, given.split()))
    answers = zip(map(int, actual.split()), expected.split(), strict=True)
    for k, a, p, (x, known) in zip(numbers[1::3], numbers[2::3], numbers[3::3], answers, strict=True):
        assert x == -1 if known == "-1" else 0 <= x < p and pow(x, k, p) == a
