// The cheapest tour or path through all of up to about 20 vertices, by a DP over subsets.
// Also: tsp, bitmask_dp, bit_dp, held_karp, hamiltonian_path, hamiltonian_cycle
// Complexity: O(2^n n^2) time and O(2^n n) memory
//
// tsp_tour(cost): the pair of the least total and the order of the vertices, from 0 and back to it. cost[u][v] is
//   the cost from u to v. Give a missing edge a huge cost, even its type's largest: the total is then huge if there
//   is no way without one. Integers are summed in 64 bits, up to the largest.
// tsp_path(cost, start = -1): the same without the way back, from start or, by default, from anywhere.
//
// Example:
//   std::vector<std::vector<int>> cost = {{0, 1, 9}, {9, 0, 2}, {3, 9, 0}};
//   assert(tsp_tour(cost).first == 6 && tsp_path(cost, 1).second == std::vector<int>({1, 2, 0}));
#pragma once
#include <algorithm>
#include <cassert>
#include <limits>
#include <utility>
#include <vector>

namespace traveling_salesman_detail {
template <class T> auto solve(const std::vector<std::vector<T>>& cost, int start, bool closed) {
  using Sum = decltype(T() + 0LL);
  constexpr Sum most = std::numeric_limits<Sum>::max();
  auto plus = [](Sum a, Sum b) { return a == most || b == most || (b > 0 && a > most - b) ? Sum(most) : a + b; };
  int n = (int)cost.size();
  assert(1 <= n && n <= 25 && start < n);
  int full = (1 << n) - 1;
  // rest[seen * n + v]: the least cost of going on from v, after the vertices in `seen`.
  std::vector<Sum> rest((full + 1) * n, most);
  auto through = [&](int seen, int v, int next) { return plus(cost[v][next], rest[(seen | 1 << next) * n + next]); };
  for (int v = 0; v < n; ++v) rest[full * n + v] = closed && n > 1 ? cost[v][start] : 0;
  for (int seen = full - 1; seen > 0; --seen) {
    if (start >= 0 && !(seen >> start & 1)) continue;
    for (int next = 0; next < n; ++next) {
      if (seen >> next & 1) continue;
      for (int v = 0; v < n; ++v)
        if (seen >> v & 1) rest[seen * n + v] = std::min(rest[seen * n + v], through(seen, v, next));
    }
  }
  int first = std::max<int>(start, 0);
  for (int v = 0; start < 0 && v < n; ++v)
    if (rest[(1 << v) * n + v] < rest[(1 << first) * n + first]) first = v;
  std::vector<int> order = {first};
  for (int seen = 1 << first; seen != full; seen |= 1 << order.back()) {
    int v = order.back(), best = -1;
    for (int next = 0; next < n; ++next)
      if (!(seen >> next & 1) && (best < 0 || through(seen, v, next) < through(seen, v, best))) best = next;
    order.push_back(best);
  }
  return std::make_pair(rest[(1 << first) * n + first], order);
}
}  // namespace traveling_salesman_detail

template <class T = long long> auto tsp_tour(const std::vector<std::vector<T>>& cost) {
  return traveling_salesman_detail::solve(cost, 0, true);
}

template <class T = long long> auto tsp_path(const std::vector<std::vector<T>>& cost, int start = -1) {
  return traveling_salesman_detail::solve(cost, start, false);
}
