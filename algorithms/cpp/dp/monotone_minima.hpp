// Divide-and-conquer DP: row minima that move right, and the best split into k parts.
// Also: divide_and_conquer_dp, dc_dp, dnc_dp, monge_dp, divide_and_conquer_optimization
// Complexity: O((rows + columns) log rows) calls of cost; O(k n log n) for a partition
//
// monotone_minima(rows, columns, cost): for each row, the first column with the least cost(row, column). That column
//   must not decrease from one row to the next.
// best_partition(n, k, cost): splits [0, n) into 1 <= k <= n non-empty ranges with the least sum of cost(l, r).
//   Returns the sum, in 64 bits for integers, and the k + 1 borders. For a <= b < c <= d it needs
//   cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c).
//
// Example:
//   auto [total, borders] = best_partition(6, 3, [](int l, int r) { return (r - l) * (r - l); });
//   assert(total == 12 && borders == std::vector<int>({0, 2, 4, 6}));
#pragma once
#include <cassert>
#include <limits>
#include <utility>
#include <vector>

template <class Cost> std::vector<int> monotone_minima(int rows, int columns, Cost cost) {
  assert(rows == 0 || columns > 0);
  std::vector<int> best(rows);
  // The rows [top, bottom) have their minima in the columns left..right.
  auto divide = [&](auto& self, int top, int bottom, int left, int right) -> void {
    if (top == bottom) return;
    int row = (top + bottom) / 2;
    auto least = cost(row, left);
    best[row] = left;
    for (int column = left + 1; column <= right; ++column) {
      auto here = cost(row, column);
      if (here < least) {
        least = here;
        best[row] = column;
      }
    }
    self(self, top, row, left, best[row]);
    self(self, row + 1, bottom, best[row], right);
  };
  divide(divide, 0, rows, 0, columns - 1);
  return best;
}

template <class Cost> auto best_partition(int n, int k, Cost cost) {
  assert(1 <= k && k <= n);
  using Sum = decltype(cost(n, n) + 0LL);
  int width = n - k + 1;
  std::vector<Sum> least(width), next(width);  // [i]: for the first `parts` ranges, if they end at parts + i
  for (int i = 0; i < width; ++i) least[i] = cost(0, 1 + i);
  std::vector<std::vector<int>> from(k);
  for (int parts = 1; parts < k; ++parts) {
    auto extended = [&](int i, int j) {
      return j <= i ? least[j] + cost(parts + j, parts + 1 + i) : std::numeric_limits<Sum>::max();
    };
    from[parts] = monotone_minima(width, width, extended);
    for (int i = 0; i < width; ++i) next[i] = extended(i, from[parts][i]);
    least.swap(next);
  }
  std::vector<int> borders(k + 1);
  borders[k] = n;
  for (int parts = k - 1; parts > 0; --parts) borders[parts] = parts + from[parts][borders[parts + 1] - parts - 1];
  return std::make_pair(least.back(), borders);
}
