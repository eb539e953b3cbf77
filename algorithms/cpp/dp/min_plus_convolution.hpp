// c[k] = the least a[i] + b[k - i], where a is convex or concave and b is anything.
// Also: min_plus, max_plus_convolution, tropical_convolution
// Complexity: O((n + m) log(n + m))
// Rare: yes
//
// min_plus_convex(a, b): c, where the differences of a never fall. Integers are added in 64 bits. Empty if a or b
//   is. For the maximum, negate a, b and c.
// min_plus_concave(a, b): c, where the differences of a never rise.
//
// Example:
//   assert(min_plus_convex({3, 1, 2}, {0, 5}) == std::vector<long long>({3, 1, 2, 7}));
//   assert(min_plus_concave({0, 4, 5}, {2, 0}) == std::vector<long long>({2, 0, 4, 5}));
#pragma once
#include <algorithm>
#include <limits>
#include <vector>

#include "../search/bisection.hpp"
#include "monotone_minima.hpp"

template <class A = long long, class B = long long>
auto min_plus_convex(const std::vector<A>& a, const std::vector<B>& b) {
  using Sum = decltype(A() + B() + 0LL);
  int n = (int)a.size(), m = (int)b.size();
  std::vector<Sum> c(n && m ? n + m - 1 : 0);
  auto sum = [&](int k, int j) { return j <= k && k < j + n ? Sum(a[k - j]) + b[j] : std::numeric_limits<Sum>::max(); };
  std::vector<int> best = monotone_minima((int)c.size(), m, sum);
  for (int k = 0; k < (int)c.size(); ++k) c[k] = sum(k, best[k]);
  return c;
}

namespace min_plus_convolution_detail {
// Lowers c[0..n) by the m <= n items of b. A later item is better than an earlier one only for a while.
template <class A, class B, class C> void lower_first(A a, int n, B b, int m, C c) {
  using Sum = decltype(+*c);
  auto sum = [&](int k, int j) { return Sum(a[k - j]) + b[j]; };
  struct Leader {
    int j, until;
  };
  std::vector<Leader> stack;
  for (int k = 0; k < n; ++k) {
    if (!stack.empty() && stack.back().until == k) stack.pop_back();
    if (k < m) {
      auto loses = [&](int at) { return sum(at, k) > sum(at, stack.back().j); };
      while (!stack.empty() && !loses(stack.back().until - 1)) stack.pop_back();
      int until = stack.empty() ? n : (int)first_true(k, stack.back().until, loses);
      if (until > k) stack.push_back({k, until});
    }
    c[k] = std::min(c[k], sum(k, stack.back().j));
  }
}
}  // namespace min_plus_convolution_detail

template <class A = long long, class B = long long>
auto min_plus_concave(const std::vector<A>& a, const std::vector<B>& b) {
  using Sum = decltype(A() + B() + 0LL);
  int n = (int)a.size(), m = (int)b.size();
  std::vector<Sum> c(n && m ? n + m - 1 : 0, std::numeric_limits<Sum>::max());
  // A block of at most n items of b reaches at most 2n - 1 sums: n from the front, and n from the back.
  for (int l = 0; n > 0 && l < m; l += n) {
    int r = std::min(l + n, m);
    min_plus_convolution_detail::lower_first(a.begin(), n, b.begin() + l, r - l, c.begin() + l);
    min_plus_convolution_detail::lower_first(a.rbegin(), n, b.rbegin() + (m - r), r - l, c.rbegin() + (m - r));
  }
  return c;
}
