// Sums over the primes up to n, and the sum of a multiplicative function up to n (Min_25's sieve).
// Also: min25, min_25_sieve, prime_sum, sum_of_multiplicative_function
// Complexity: about O(n^(3/4) / log n) time for n up to 10^13, and O(sqrt n) memory
// Rare: yes
//
// sums_over_primes<T>(n, prefix): the QuotientSums of g(p) over the primes alone, where g is completely
//   multiplicative, such as x^k, and prefix(v) = g(1) + ... + g(v). T is a ModInt, or long long by default.
// multiplicative_sum(prime_sums, f): f(1) + ... + f(n), where f(p, e) is the value at p^e, and prime_sums holds the
//   sums of f(p, 1). Combine the values of several sums_over_primes to get those.
//
// Example:
//   auto sums = sums_over_primes(100, [](long long v) { return v; });
//   assert(sums(100) == 25);
//   for (long long& sum : sums.values) sum *= 2;  // A prime has two divisors.
//   assert(multiplicative_sum(sums, [](long long, int e) { return e + 1; }) == 482);
#pragma once
#include <vector>

#include "dirichlet_sums.hpp"
#include "prime_list.hpp"

template <class T = long long, class Prefix> QuotientSums<T> sums_over_primes(long long n, Prefix prefix) {
  QuotientSums<T> sums(n, prefix);
  for (T& sum : sums.values) sum -= T(1);
  for (long long p : primes_below((int)sums.root + 1)) {
    // Strikes out the numbers whose smallest prime factor is p.
    T smaller = sums(p - 1), at_p = sums(p) - smaller;
    for (auto k = sums.values.size() - 1; sums.quotients[k] >= p * p; --k)
      sums.values[k] -= at_p * (sums(sums.quotients[k] / p) - smaller);
  }
  return sums;
}

template <class T, class Function> T multiplicative_sum(const QuotientSums<T>& prime_sums, Function f) {
  std::vector<int> primes = primes_below((int)prime_sums.root + 1);
  // The sum over 2..v of the numbers with no prime factor before primes[first].
  auto rough = [&](auto& self, long long v, std::size_t first) -> T {
    T sum = prime_sums(v) - prime_sums(first ? primes[first - 1] : 1);
    for (std::size_t k = first; k < primes.size() && 1LL * primes[k] * primes[k] <= v; ++k) {
      long long p = primes[k];
      int e = 1;
      for (long long rest = v / p; rest >= p; rest /= p, ++e)
        sum += T(f(p, e)) * self(self, rest, k + 1) + T(f(p, e + 1));
    }
    return sum;
  };
  return rough(rough, prime_sums.n, 0) + T(1);
}
