# Binomial and multinomial coefficients of huge numbers modulo a small prime (Lucas's theorem).
# Also: lucas_theorem, binomial_small_prime, multinomial
# Complexity: O(log n) a coefficient, and O(min(p, n)) in all for the table
# Rare: yes
#
# Lucas(p): p is a prime.
#   choose(n, k): C(n, k) modulo p; 0 unless 0 <= k <= n.
#   multinomial(counts): (sum of counts)! / (product of each count!) modulo p. Counts are non-negative.
#
# Example:
#   lucas = Lucas(7)
#   assert lucas.choose(10, 3) == 120 % 7 and lucas.multinomial([1, 2, 2]) == 30 % 7
from collections.abc import Sequence

from primality import miller_rabin


class Lucas:
    def __init__(self, p: int) -> None:
        assert miller_rabin(p), "p must be a prime"
        self._p = p
        self._factorials = [1]

    def choose(self, n: int, k: int) -> int:
        return self.multinomial((k, n - k)) if 0 <= k <= n else 0

    def multinomial(self, counts: Sequence[int]) -> int:
        assert min(counts, default=0) >= 0
        p, factorials = self._p, self._factorials
        above = below = 1
        while counts:
            digit_sum = sum(count % p for count in counts)
            if digit_sum >= p:  # a carry brings a factor p
                return 0
            while len(factorials) <= digit_sum:
                factorials.append(factorials[-1] * len(factorials) % p)
            above = above * factorials[digit_sum] % p
            for count in counts:
                below = below * factorials[count % p] % p
            counts = [count // p for count in counts if count >= p]
        return above * pow(below, -1, p) % p
