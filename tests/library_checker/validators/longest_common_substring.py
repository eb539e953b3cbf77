def validate(given, actual, expected):
    s, t = given.split()
    a, b, c, d = map(int, actual.split())
    start, end = map(int, expected.split()[:2])
    assert 0 <= a <= b <= len(s) and 0 <= c <= d <= len(t)
    assert s[a:b] == t[c:d] and b - a == end - start
