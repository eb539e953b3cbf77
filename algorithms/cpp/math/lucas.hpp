// Binomial and multinomial coefficients of huge numbers modulo a small prime (Lucas's theorem).
// Also: lucas_theorem, binomial_small_prime, multinomial
// Complexity: O(log n) a coefficient, and O(min(p, n)) in all for the table
// Rare: yes
//
// Lucas(p): p is a prime below 2^31.
//   choose(n, k): C(n, k) modulo p; 0 unless 0 <= k <= n.
//   multinomial(counts): (sum of counts)! / (product of each count!) modulo p. Counts are non-negative.
//
// Example:
//   Lucas lucas(7);
//   assert(lucas.choose(10, 3) == 120 % 7 && lucas.multinomial({1, 2, 2}) == 30 % 7);
#pragma once
#include <cassert>
#include <cstdint>
#include <vector>

class Lucas {
  uint64_t p;
  std::vector<uint32_t> factorials = {1};

  uint64_t factorial(uint64_t digit) {
    for (uint64_t i = factorials.size(); i <= digit; ++i) factorials.push_back((uint32_t)(factorials.back() * i % p));
    return factorials[digit];
  }
  template <class Counts> int by_digits(Counts& counts) {
    uint64_t above = 1, below = 1;
    for (bool more = true; more;) {
      uint64_t digit_sum = 0;
      more = false;
      for (auto& count : counts) {
        assert(count >= 0);
        digit_sum += count % p, below = below * factorial(count % p) % p;
        count /= p, more |= count > 0;
      }
      if (digit_sum >= p) return 0;  // a carry brings a factor p
      above = above * factorial(digit_sum) % p;
    }
    for (uint64_t e = p - 2; e; e /= 2, below = below * below % p)
      if (e % 2) above = above * below % p;
    return (int)above;
  }

 public:
  explicit Lucas(long long prime) : p(prime) {
    assert(2 <= p && p < (1u << 31));
    for (uint64_t d = 2; d * d <= p; ++d) assert(p % d != 0);
  }
  int choose(long long n, long long k) {
    if (k < 0 || k > n) return 0;
    long long counts[] = {k, n - k};
    return by_digits(counts);
  }
  template <class Count = long long> int multinomial(std::vector<Count> counts) { return by_digits(counts); }
};
