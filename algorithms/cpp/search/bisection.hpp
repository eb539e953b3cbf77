// Binary search for the point where a condition changes, on integers or reals.
// Also: binary_search, bisect, binary_search_on_answer, nibutan, meguru
// Complexity: O(log(high - low)) calls of ok
//
// first_true(low, high, ok): the least integer x in [low, high) with ok(x), or high. ok is false, then true.
// last_true(low, high, ok): the greatest integer x in [low, high) with ok(x), or low - 1. ok is true, then false.
// first_true_real(low, high, ok, steps = 100), last_true_real(low, high, ok, steps = 100): the same for a long
//   double in [low, high]; the far end if there is none. Each step halves the error.
//
// Example:
//   assert(first_true(0, 100, [](long long x) { return x * x >= 50; }) == 8);
//   assert(last_true(0, 100, [](long long x) { return x * x <= 50; }) == 7);
//   assert(std::abs(first_true_real(0, 9, [](long double x) { return x * x >= 2.25; }) - 1.5) < 1e-12);
#pragma once
#include <cassert>
#include <cmath>
#include <cstdint>

template <class Ok> long long first_true(long long low, long long high, Ok ok) {
  assert(low <= high);
  while (low < high) {
    long long middle = low + (long long)(((uint64_t)high - (uint64_t)low) / 2);
    if (ok(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

template <class Ok> long long last_true(long long low, long long high, Ok ok) {
  return first_true(low, high, [&](long long x) { return !ok(x); }) - 1;
}

template <class Ok> long double first_true_real(long double low, long double high, Ok ok, int steps = 100) {
  while (steps-- > 0) {
    long double middle = (low + high) / 2;
    if (ok(middle)) high = middle;
    else low = middle;
  }
  return high;
}

template <class Ok> long double last_true_real(long double low, long double high, Ok ok, int steps = 100) {
  return first_true_real(high, low, ok, steps);
}
