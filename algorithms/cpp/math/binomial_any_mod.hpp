// Binomial coefficients of huge numbers, modulo a number that need not be prime.
// Also: exlucas, extended_lucas, binomial_composite_mod, binomial_prime_power
// Complexity: time and memory to build are the sum of the modulus's prime powers; O(log n) a call for each prime
// Rare: yes
//
// BinomialAnyMod(m): 1 <= m < 2^31, and a table as long as each prime power in m fits in memory.
//   choose(n, k): C(n, k) modulo m; 0 unless 0 <= k <= n.
//
// Example:
//   BinomialAnyMod binomial(1000);
//   assert(binomial.choose(20, 10) == 184756 % 1000);
#pragma once
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

#include "extended_gcd.hpp"

class BinomialAnyMod {
  struct PrimePower {
    uint64_t p, power, weight;       // weight is 1 modulo this power, and 0 modulo the others
    std::vector<uint32_t> products;  // of the numbers up to i that p does not divide

    uint64_t choose(uint64_t n, uint64_t k) const {
      // n! = p^(n / p) * (n / p)! * the other factors, whose full periods multiply to 1 or -1.
      uint64_t rest = n - k, above = 1, below = 1, periods = 0;
      while (n > 0 && above != 0) {
        above = above * products[n % power] % power;
        below = below * products[k % power] % power * products[rest % power] % power;
        periods += n / power + k / power + rest / power;
        n /= p;
        k /= p;
        rest /= p;
        if (n > k + rest) above = above * p % power;  // Each carry brings a factor p.
      }
      if (periods % 2) above = above * products.back() % power;
      return above * inverse_mod(below, power) % power;
    }
  };
  uint64_t m;
  std::vector<PrimePower> parts;

 public:
  explicit BinomialAnyMod(long long modulus) : m(modulus) {
    assert(1 <= modulus && modulus < (1LL << 31));
    for (uint64_t rest = m, p = 2; rest > 1; ++p) {
      if (p * p > rest) p = rest;
      uint64_t power = 1;
      for (; rest % p == 0; rest /= p) power *= p;
      if (power == 1) continue;
      std::vector<uint32_t> products(power, 1);
      for (uint64_t i = 1; i < power; ++i) products[i] = (uint32_t)(products[i - 1] * (i % p ? i : 1) % power);
      parts.push_back({p, power, m / power * inverse_mod(m / power, power), std::move(products)});
    }
  }

  int choose(long long n, long long k) const {
    if (k < 0 || k > n) return 0;
    uint64_t sum = 0;
    for (auto& part : parts) sum = (sum + part.choose(n, k) * part.weight) % m;
    return (int)sum;
  }
};
