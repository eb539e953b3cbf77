// Gives each row of a cost matrix its own column, at the least total cost (Hungarian method).
// Also: hungarian, weighted_matching, kuhn_munkres, linear_sum_assignment
// Complexity: O(n^2 m) for n rows and m columns
//
// min_cost_assignment(cost): the pair of the total (in 64 bits for integers) and each row's column. Needs
//   n <= m, and 4 n * |cost| to fit. Costs may be negative or real; negate them for the greatest total.
//
// Example:
//   auto [total, column] = min_cost_assignment({{4, 1, 9}, {3, 1, 9}});
//   assert(total == 4 && column == std::vector<int>({1, 0}));
#pragma once
#include <cassert>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

template <class Cost = long long> auto min_cost_assignment(const std::vector<std::vector<Cost>>& cost) {
  using Sum = decltype(Cost() + 0LL);
  int n = cost.size(), m = n ? cost[0].size() : 0;
  std::vector<int> column_of(n, -1), row_of(m, -1), reached_from(m), columns(m);
  std::vector<Sum> price(m), distance;  // Each assigned row has its column with the least cost - price.
  std::iota(columns.begin(), columns.end(), 0);
  for (int root = 0; root < n; ++root) {
    assert(n <= m && (int)cost[root].size() == m);
    // Dijkstra over the columns, until a free one. columns[0..settled) are final.
    distance.assign(m, std::numeric_limits<Sum>::max());
    int settled = 0, last = -1;
    for (int row = root; row != -1; row = row_of[last]) {
      Sum base = row == root ? 0 : distance[last] - (cost[row][last] - price[last]);
      Sum least = std::numeric_limits<Sum>::max();
      int nearest = settled;
      for (int i = settled; i < m; ++i) {
        int c = columns[i];
        Sum reach = base + cost[row][c] - price[c];
        if (reach < distance[c]) {
          distance[c] = reach;
          reached_from[c] = row;
        }
        if (distance[c] < least || (distance[c] == least && row_of[c] == -1)) {
          least = distance[c];
          nearest = i;
        }
      }
      std::swap(columns[settled], columns[nearest]);
      last = columns[settled++];
    }
    for (int i = 0; i < settled; ++i) price[columns[i]] += distance[columns[i]] - distance[last];
    while (last != -1) {
      row_of[last] = reached_from[last];
      std::swap(last, column_of[row_of[last]]);
    }
  }
  Sum total = 0;
  for (int row = 0; row < n; ++row) total += cost[row][column_of[row]];
  return std::make_pair(total, std::move(column_of));
}
