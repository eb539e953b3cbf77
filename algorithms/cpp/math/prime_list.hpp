// Lists the primes of a range quickly and in little memory, by a segmented sieve.
// Also: primes, enumerate_primes, segmented_sieve, range_sieve, fast_eratosthenes, prime_sieve
// Complexity: O((r - l + sqrt r) log log r) time and O(sqrt r) memory
//
// for_each_prime(l, r, visit): calls visit(p) for each prime in [l, r), ascending. r <= 10^16 is practical.
// primes_below(n): the primes in [0, n).
// primes_between(l, r): the primes in [l, r).
//
// Example:
//   assert(primes_below(11) == std::vector<int>({2, 3, 5, 7}));
//   assert(primes_between(90, 102) == std::vector<long long>({97, 101}));
//   long long last = 0;
//   for_each_prime(1000000000, 1000000009, [&](long long p) { last = p; });
//   assert(last == 1000000007);
#pragma once
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "integer_sqrt.hpp"

inline std::vector<int> primes_below(int n);

template <class Visit> void for_each_prime(long long l, long long r, Visit visit) {
  if (l <= 2 && 2 < r) visit(2LL);
  long long begin = std::max(l, 3LL) / 2, end = r / 2;  // Index i stands for 2i + 1.
  if (begin >= end) return;
  long long root = integer_sqrt(r - 1), width = std::max(root / 8, 1LL << 15);
  std::vector<int> small = primes_below((int)root + 1);
  std::vector<long long> next;  // the index of each small prime's next odd multiple
  for (long long p : small) next.push_back(std::max(p, (2 * begin + p) / p | 1) * p / 2);
  std::vector<uint8_t> alive;
  std::vector<int32_t> found(std::min(width, end - begin));
  for (; begin < end; begin += width) {
    long long size = std::min(width, end - begin), count = 0;
    alive.assign(size, 1);
    uint8_t* flags = alive.data();
    for (size_t k = 1; k < small.size(); ++k) {
      long long i = next[k] - begin;
      for (long long p = small[k]; i < size; i += p) flags[i] = 0;
      next[k] = begin + i;
    }
    for (int32_t i = 0; i < size; ++i) found[count] = i, count += flags[i];
    for (long long k = 0; k < count; ++k) visit(2 * (begin + found[k]) + 1);
  }
}

inline std::vector<int> primes_below(int n) {
  std::vector<int> primes;
  for_each_prime(0, n, [&](long long p) { primes.push_back((int)p); });
  return primes;
}

inline std::vector<long long> primes_between(long long l, long long r) {
  std::vector<long long> primes;
  for_each_prime(l, r, [&](long long p) { primes.push_back(p); });
  return primes;
}
