// The minimum spanning tree of points in the plane, under the distance |dx| + |dy|.
// Also: manhattanmst, rectilinear_mst
// Complexity: O(n log n)
// Rare: yes
//
// manhattan_mst(points): the pair of the total length and the edges, which are pairs of indices.
//
// Example:
//   auto [total, edges] = manhattan_mst(std::vector<IntPoint>{{0, 0}, {5, 5}, {1, 2}});
//   assert(total == 10 && edges.size() == 2);
#pragma once
#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

#include "../graph/minimum_spanning_tree.hpp"
#include "point.hpp"

template <class T> auto manhattan_mst(const std::vector<Point2D<T>>& points) {
  using Length = typename Point2D<T>::Product;
  int n = (int)points.size();
  std::vector<Point2D<Length>> p;
  for (Point2D<T> point : points) p.push_back({point.x, point.y});
  std::vector<int> order(n);
  std::iota(order.begin(), order.end(), 0);
  // A point needs only its nearest neighbour in each octant. Each round finds those with dx >= dy >= 0.
  std::vector<std::tuple<int, int, Length>> candidates;
  for (int round = 0; round < 4; ++round) {
    std::sort(order.begin(), order.end(), [&](int i, int j) { return p[i].x + p[i].y < p[j].x + p[j].y; });
    std::map<Length, int> waiting;  // by y; x - y falls as y grows
    for (int i : order) {
      for (auto above = waiting.upper_bound(p[i].y); above != waiting.begin(); waiting.erase(std::prev(above))) {
        int j = std::prev(above)->second;
        Point2D<Length> step = p[i] - p[j];
        if (step.x < step.y) break;
        candidates.emplace_back(j, i, step.x + step.y);
      }
      waiting[p[i].y] = i;
    }
    for (auto& q : p) q = round == 1 ? Point2D<Length>{q.x, -q.y} : Point2D<Length>{q.y, q.x};
  }
  auto [total, chosen] = minimum_spanning_tree(n, candidates);
  std::vector<std::pair<int, int>> edges;
  for (int k : chosen) edges.emplace_back(std::get<0>(candidates[k]), std::get<1>(candidates[k]));
  return std::make_pair(total, edges);
}
