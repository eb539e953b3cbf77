# Binomial coefficients and factorials modulo a prime, from tables that grow on demand.
# Also: combination, comb, ncr, choose, factorial, catalan, combinatorics, binom, nck, npr, nhr, inverse_factorial
# Complexity: amortised O(1) a call, and O(n) in all for the largest n; O(k) where n is too large for a table
#
# Binomial(modulus=998244353, n=0): tables filled up to n. The modulus is a prime above every factorial's argument.
#   choose(n, k): the ways to pick k of n things; 0 unless 0 <= k <= n. n may be huge if k or n - k is small.
#   arrange(n, k): the ways to line up k of n things; 0 unless 0 <= k <= n. n may be huge if k is small.
#   multichoose(n, k): the ways to pick k things of n kinds, with repeats.
#   catalan(n): the number of balanced strings of n bracket pairs.
#   factorial(n), inverse_factorial(n): n! and 1 / n!, for n >= 0.
#   inverse(n): 1 / n, for n >= 1.
#
# Example:
#   binomial = Binomial(998244353)
#   assert binomial.choose(5, 2) == 10 and binomial.choose(2, 5) == 0
#   assert binomial.factorial(5) == 120
class Binomial:
    def __init__(self, modulus: int = 998244353, n: int = 0) -> None:
        self.modulus = modulus
        self._products = [1]
        self._inverses = [1]
        self._untabled = 0  # the factors that arrange has multiplied one by one
        self.factorial(n)

    def _grow(self, n: int) -> None:
        modulus, products, inverses = self.modulus, self._products, self._inverses
        assert 0 <= n < modulus
        old = len(products)
        size = min(max(2 * old, n + 1), modulus)
        products += [0] * (size - old)
        inverses += [0] * (size - old)
        for i in range(old, size):
            products[i] = products[i - 1] * i % modulus
        inverses[-1] = pow(products[-1], -1, modulus)
        for i in range(size - 1, old, -1):
            inverses[i - 1] = inverses[i] * i % modulus

    def factorial(self, n: int) -> int:
        if not 0 <= n < len(self._products):
            self._grow(n)
        return self._products[n]

    def inverse_factorial(self, n: int) -> int:
        if not 0 <= n < len(self._products):
            self._grow(n)
        return self._inverses[n]

    def inverse(self, n: int) -> int:
        return self.inverse_factorial(n) * self.factorial(n - 1) % self.modulus

    def arrange(self, n: int, k: int) -> int:
        if not 0 <= k <= n:
            return 0
        # The tables grow only once doing without them has cost as much.
        if n < len(self._products) or n < min(self.modulus, 1 << 25, self._untabled + k):
            return self.factorial(n) * self._inverses[n - k] % self.modulus
        self._untabled += k
        product = 1
        for i in range(min(k, self.modulus)):
            product = product * ((n - i) % self.modulus) % self.modulus
        return product

    def choose(self, n: int, k: int) -> int:
        if not 0 <= k <= n:
            return 0
        if n >= len(self._products):
            k = min(k, n - k)
            return self.inverse_factorial(k) * self.arrange(n, k) % self.modulus
        return self._products[n] * self._inverses[k] % self.modulus * self._inverses[n - k] % self.modulus

    def multichoose(self, n: int, k: int) -> int:
        return 1 if n == k == 0 else self.choose(n + k - 1, k)

    def catalan(self, n: int) -> int:
        return (self.choose(2 * n, n) - self.choose(2 * n, n + 1)) % self.modulus
