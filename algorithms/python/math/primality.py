# Tells whether a number is prime, with no chance of error below 3 * 10^24 (Miller-Rabin).
# Also: is_prime, isprime, miller_rabin, primality_test, prime_test
# Complexity: O(log n) products
#
# miller_rabin(n): whether n is prime. From 3 * 10^24 up, a composite built for the purpose can pass.
#
# Example:
#   assert miller_rabin(998244353) and not miller_rabin(561) and not miller_rabin(1)
def miller_rabin(n: int) -> bool:
    bases: tuple[int, ...] = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
    if n < 43 or not all(n % p for p in bases):
        return n in bases
    if n < 4759123141:
        bases = (2, 7, 61)
    elif n < 1 << 64:
        bases = (2, 325, 9375, 28178, 450775, 9780504, 1795265022)  # Jim Sinclair's bases
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    for base in bases:
        x = pow(base, (n - 1) >> twos, n)
        if x == 1 or base == n:
            continue
        for _ in range(twos):
            if x == n - 1:
                break
            x = x * x % n
        else:
            return False
    return True
