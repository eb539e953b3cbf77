// The smallest prime factor of each number up to n, and the tables that follow from it.
// Also: spf, smallest_prime_factor, linear_sieve, eratosthenes, osa_k, phi_table, mobius_table, minfactor, lpf
// Complexity: O(n) to build; O(log x) to factor x
//
// FactorSieve(n): covers 0..n, n included.
//   primes: the primes, ascending.
//   is_prime(x): whether x is one.
//   smallest_factor(x): the smallest prime factor of x >= 2.
//   prime_powers(x): the {prime, exponent} pairs of x >= 1, ascending.
//   divisors(x): the divisors of x >= 1, ascending.
//   phi_table(), moebius_table(): Euler's phi and Moebius's mu for 0..n; 0 at index 0.
//
// Example:
//   FactorSieve sieve(100);
//   assert(sieve.primes.size() == 25 && sieve.is_prime(97) && sieve.smallest_factor(91) == 7);
//   assert(sieve.divisors(12) == std::vector<int>({1, 2, 3, 4, 6, 12}) && sieve.phi_table()[12] == 4);
#pragma once
#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

class FactorSieve {
  std::vector<uint16_t> smallest;  // A prime has 0, so 16 bits are enough, and n = 10^8 takes only 200 MB.

 public:
  std::vector<int> primes;

  explicit FactorSieve(long long n) {
    assert(0 <= n && n <= INT32_MAX);
    smallest.resize((size_t)n + 1);
    for (long long x = 2; x <= n; ++x) {
      if (!smallest[x]) primes.push_back((int)x);
      for (int p : primes) {
        if (x * p > n) break;
        smallest[x * p] = (uint16_t)p;
        if (p == smallest[x]) break;
      }
    }
  }

  bool is_prime(long long x) const { return x >= 2 && smallest_factor(x) == x; }
  int smallest_factor(long long x) const {
    assert(2 <= x && x < (long long)smallest.size());
    return smallest[x] ? smallest[x] : (int)x;
  }
  std::vector<std::pair<int, int>> prime_powers(long long x) const {
    assert(x >= 1);
    std::vector<std::pair<int, int>> powers;
    for (int32_t p; x > 1; x = (int32_t)x / p) {
      p = smallest_factor(x);
      if (powers.empty() || powers.back().first != p) powers.emplace_back(p, 0);
      ++powers.back().second;
    }
    return powers;
  }
  std::vector<int> divisors(long long x) const {
    std::vector<int> found{1};
    for (auto [p, exponent] : prime_powers(x))
      for (size_t i = 0, count = found.size() * exponent; i < count; ++i) found.push_back(found[i] * p);
    std::sort(found.begin(), found.end());
    return found;
  }
  std::vector<int> phi_table() const {
    return multiplicative([](int p, bool repeated) { return repeated ? p : p - 1; });
  }
  std::vector<int> moebius_table() const {
    return multiplicative([](int, bool repeated) { return repeated ? 0 : -1; });
  }

 private:
  // The table of f(x) = f(x / p) * factor(p, whether p also divides x / p), where p is the smallest factor of x.
  template <class Factor> std::vector<int> multiplicative(Factor factor) const {
    std::vector<int> f(smallest.size(), 1);
    f[0] = 0;
    for (uint32_t x = 2; x < f.size(); ++x) {
      int32_t p = smallest_factor(x), rest = x / p;
      f[x] = f[rest] * factor(p, rest % p == 0);
    }
    return f;
  }
};
