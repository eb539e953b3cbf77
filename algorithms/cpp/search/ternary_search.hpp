// Where a function that falls and then rises is least, on integers or reals.
// Also: golden_section_search, unimodal, convex_minimum, sanbun
// Complexity: O(log(high - low)) calls of f
//
// ternary_search_integer(low, high, f): the first integer x in [low, high) with the least f(x). f falls strictly,
//   then never falls again. For the maximum, negate f.
// ternary_search_real(low, high, f, steps = 100): the same for a long double in [low, high], by golden sections.
//   f may be flat only at its minimum. A step calls f once, and five of them gain a digit.
//
// Example:
//   assert(ternary_search_integer(-100, 100, [](long long x) { return (x - 7) * (x - 7); }) == 7);
//   assert(std::abs(ternary_search_real(0, 9, [](long double x) { return x + 4 / x; }) - 2) < 1e-6);
#pragma once
#include <cassert>
#include <cmath>

#include "bisection.hpp"

template <class Function> long long ternary_search_integer(long long low, long long high, Function f) {
  assert(low < high);
  return first_true(low, high - 1, [&](long long x) { return !(f(x + 1) < f(x)); });
}

template <class Function>
long double ternary_search_real(long double low, long double high, Function f, int steps = 100) {
  assert(low <= high);
  const long double ratio = (3 - std::sqrt(5.0L)) / 2;
  long double best = low + (high - low) * ratio;
  auto least = f(best);
  while (steps-- > 0) {
    bool rightward = high - best > best - low;  // Tries the longer side.
    long double x = best + ((rightward ? high : low) - best) * ratio;
    auto y = f(x);
    if (y < least) {
      (rightward ? low : high) = best;
      best = x;
      least = y;
    } else {
      (rightward ? high : low) = x;
    }
  }
  return best;
}
