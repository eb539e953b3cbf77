// Factors a 64-bit number (Pollard's rho), and gives its divisors, Euler's phi and Moebius's mu.
// Also: factor, prime_factorization, pollard_rho, divisors, euler_phi, totient, moebius, mobius, pollard, phi
// Complexity: O(n^(1/4)) expected
//
// prime_factors(n): the prime factors of n >= 1, ascending, with repeats.
// prime_powers(n): its {prime, exponent} pairs, ascending.
// divisors_of(n): its divisors, ascending.
// euler_phi(n): how many of 1..n are coprime to n.
// moebius_mu(n): 0 if a square divides n, else -1 to the number of its primes.
//
// Example:
//   assert(prime_factors(12) == std::vector<long long>({2, 2, 3}));
//   assert(divisors_of(12).size() == 6 && euler_phi(12) == 4 && moebius_mu(6) == 1);
#pragma once
#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "primality.hpp"

namespace factorize_detail {
// A proper divisor of an odd composite n < 2^63. Brent's variant, with one gcd for a batch of steps.
inline long long find_divisor(uint64_t n) {
  Montgomery ring(n);
  // The start changes from run to run, so that no prepared number is sure to have a long walk.
  uint64_t start = (uint64_t)std::chrono::steady_clock::now().time_since_epoch().count() % n;
  for (uint64_t shift = 1;; ++shift) {
    uint64_t anchor = 0, x = start, batch_start = 0, g = 1;
    auto step = [&] {
      x = ring.multiply(x, x) + shift;
      return x > anchor ? x - anchor : anchor - x;
    };
    for (uint64_t length = 64; g == 1; length *= 2) {
      anchor = x;
      for (uint64_t done = 0; done < length && g == 1; done += 256) {
        uint64_t product = 1;
        batch_start = x;
        for (uint64_t i = 0; i < 256 && i < length; ++i) product = ring.multiply(product, step());
        g = std::gcd(product, n);
      }
    }
    if (g == n)  // The batch met every factor: repeat it step by step.
      for (x = batch_start, g = 1; g == 1;) g = std::gcd(step(), n);
    if (g != n) return g;
  }
}
}  // namespace factorize_detail

inline std::vector<long long> prime_factors(long long n) {
  assert(n >= 1);
  std::vector<long long> factors;
  for (long long p = 2; p < 100 && p * p <= n; p += 1 + p % 2)
    for (; n % p == 0; n /= p) factors.push_back(p);
  if (n == 1) return factors;
  factors.push_back(n);
  for (size_t i = factors.size() - 1; i < factors.size(); ++i) {
    while (factors[i] >= 100 * 100 && !miller_rabin(factors[i])) {
      factors.push_back(factorize_detail::find_divisor(factors[i]));
      factors[i] /= factors.back();
    }
  }
  std::sort(factors.begin(), factors.end());
  return factors;
}

inline std::vector<std::pair<long long, int>> prime_powers(long long n) {
  std::vector<std::pair<long long, int>> powers;
  for (long long p : prime_factors(n)) {
    if (!powers.empty() && powers.back().first == p) ++powers.back().second;
    else powers.emplace_back(p, 1);
  }
  return powers;
}

inline std::vector<long long> divisors_of(long long n) {
  std::vector<long long> divisors{1};
  for (auto [p, exponent] : prime_powers(n))
    for (size_t i = 0, count = divisors.size() * exponent; i < count; ++i) divisors.push_back(divisors[i] * p);
  std::sort(divisors.begin(), divisors.end());
  return divisors;
}

inline long long euler_phi(long long n) {
  for (auto power : prime_powers(n)) n -= n / power.first;
  return n;
}

inline int moebius_mu(long long n) {
  int mu = 1;
  for (auto power : prime_powers(n)) mu = power.second > 1 ? 0 : -mu;
  return mu;
}
