// Discrete logarithms for any modulus (baby-step giant-step).
// Also: mod_log, modlog, bsgs, exbsgs, baby_step_giant_step
// Complexity: O(sqrt m) time and memory
// Rare: yes
//
// discrete_log(x, y, m): the least k >= 0 with x^k = y modulo m >= 1, or -1. 0^0 is 1.
//   discrete_log(x, y, m, order) takes only O(sqrt order), if x has at most that many different powers.
//
// Example:
//   assert(discrete_log(2, 3, 5) == 3 && discrete_log(2, 0, 8) == 3 && discrete_log(2, 3, 8) == -1);
#pragma once
#include <algorithm>
#include <cassert>
#include <chrono>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "integer_sqrt.hpp"
#include "power_mod.hpp"

inline long long discrete_log(long long x, long long y, long long m, long long order = LLONG_MAX) {
  assert(m >= 1 && order >= 1);
  x = (x % m + m) % m, y = (y % m + m) % m;
  long long k = 0, factor = 1 % m;  // What is left to solve is factor * x^(answer - k) = y.
  for (long long g; factor != y && (g = std::gcd(x, m)) > 1; ++k) {
    if (y % g) return -1;
    m /= g, y /= g, factor = multiply_mod(factor % m, x / g % m, m);
  }
  if (factor == y) return k;
  x %= m;
  long long steps = integer_sqrt(std::min(m, order)) + 1, stride = power_mod(x, steps, m);
  int32_t bits = 65 - __builtin_clzll(steps);
  // The hash changes from run to run, so that no prepared input can make the keys collide.
  uint64_t multiplier = (uint64_t)std::chrono::steady_clock::now().time_since_epoch().count() * 0x9e3779b97f4a7c15 | 1;
  std::vector<std::pair<long long, long long>> table((size_t)1 << bits, {-1, 0});  // y * x^j and the largest such j
  auto slot = [&](long long key) -> auto& {
    size_t i = ((uint64_t)key ^ (uint64_t)key * multiplier >> 32) * multiplier >> (64 - bits);
    while (table[i].first != -1 && table[i].first != key) i = (i + 1) & (table.size() - 1);
    return table[i];
  };
  for (long long j = 0; j < steps; ++j, y = multiply_mod(y, x, m)) slot(y) = {y, j};
  for (long long i = 1; i <= steps; ++i) {
    factor = multiply_mod(factor, stride, m);
    if (auto [key, j] = slot(factor); key == factor) return k + i * steps - j;
  }
  return -1;
}
