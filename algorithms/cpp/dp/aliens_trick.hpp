// The least cost with exactly k items, from a solver that only charges a price for each item.
// Also: aliens, alien_dp, lagrangian_relaxation, wqs_binary_search
// Complexity: O(log bound) calls of solve
// Rare: yes
//
// aliens_trick(k, bound, solve): f(k), where f(count) is an integer, convex in count, and changes by at most bound
//   from one count to the next. solve(price) returns the pair of the least f(count) + price * count and a count
//   that gives it; any such count will do. The price is a long long in [-bound, bound].
//
// Example:
//   auto solve = [](long long price) {  // Picks any number of these costs.
//     std::pair<long long, int> best;
//     for (int cost : {5, 1, 3})
//       if (cost + price < 0) best = {best.first + cost + price, best.second + 1};
//     return best;
//   };
//   assert(aliens_trick(2, 5, solve) == 4);
#pragma once
#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>

template <class Solve> auto aliens_trick(long long k, long long bound, Solve solve) {
  assert(bound >= 0);
  using Sum = decltype(solve(bound).first + 0LL);
  Sum best = std::numeric_limits<Sum>::lowest();
  // Every price gives a lower bound on f(k), and the search passes the one where it is exact.
  for (long long low = -bound, high = bound; low <= high;) {
    long long price = low + (high - low) / 2;
    auto [total, count] = solve(price);
    best = std::max<Sum>(best, total - Sum(price) * k);
    if (count > k) low = price + 1;
    else high = price - 1;
  }
  return best;
}
