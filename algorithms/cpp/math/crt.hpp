// Solves simultaneous congruences, whose moduli need not be coprime.
// Also: chinese_remainder, excrt, congruences, garner
// Complexity: O(n log lcm)
//
// chinese_remainder(remainders, moduli): {x, lcm}, where x in [0, lcm) leaves every remainder; {0, 0} if no x does.
//   Remainders have any sign, moduli are at least 1, and their lcm fits in a long long.
//
// Example:
//   auto [x, lcm] = chinese_remainder({2, 4}, {6, 10});
//   assert(x == 14 && lcm == 30);
//   assert(chinese_remainder({0, 1}, {2, 4}).second == 0);
#pragma once
#include <cassert>
#include <climits>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

#include "extended_gcd.hpp"
#include "power_mod.hpp"

template <class T = long long, class U = T>
std::pair<long long, long long> chinese_remainder(const std::vector<T>& remainders, const std::vector<U>& moduli) {
  assert(remainders.size() == moduli.size());
  long long x = 0, period = 1;
  for (size_t i = 0; i < moduli.size(); ++i) {
    long long m = moduli[i];
    assert(m >= 1);
    long long wanted = remainders[i] % m, g = std::gcd(period, m), growth = m / g;
    long long gap = (wanted < 0 ? wanted + m : wanted) - x % m;
    if (gap % g) return {0, 0};
    assert(period <= LLONG_MAX / growth && "the lcm overflows");
    x += period * multiply_mod((gap < 0 ? gap + m : gap) / g, inverse_mod(period / g, growth), growth);
    period *= growth;
  }
  return {x, period};
}
