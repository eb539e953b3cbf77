from prime_list import primes_below, primes_between


def test_against_brute_force():
    primes = [x for x in range(2, 200) if all(x % d for d in range(2, x))]
    for n in range(-1, 200):
        assert primes_below(n) == [p for p in primes if p < n]
    assert len(primes_below(10**6)) == 78498


def test_ranges():
    primes = primes_below(600000)
    assert primes_between(-5, 600000) == primes
    for start in range(-1, 30):
        for end in range(-1, 52):
            assert primes_between(start, end) == [p for p in primes[:20] if start <= p < end]
    assert primes_between(10**12, 10**12 + 62) == [10**12 + 39, 10**12 + 61]
