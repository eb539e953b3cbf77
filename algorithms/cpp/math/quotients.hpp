// Groups 1..n into the ranges on which n / i is constant.
// Also: enumerate_quotients, floor_ranges, harmonic_lemma, divisor_blocks, floor_blocks
// Complexity: O(sqrt n)
//
// for_each_quotient(n, visit): calls visit(q, l, r), where n / i == q exactly for i in [l, r).
//   The ranges ascend, so q descends. 0 <= n < LLONG_MAX.
//
// Example:
//   long long sum = 0;
//   for_each_quotient(5, [&](long long q, long long l, long long r) { sum += q * (r - l); });
//   assert(sum == 5 + 2 + 1 + 1 + 1);
#pragma once
#include <cassert>

template <class Visit> void for_each_quotient(long long n, Visit visit) {
  assert(n >= 0);
  for (long long l = 1, r; l <= n; l = r) {
    long long q = n / l;
    r = n / q + 1;
    visit(q, l, r);
  }
}
