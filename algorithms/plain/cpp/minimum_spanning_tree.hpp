// Kruskal's minimum spanning tree as a textbook loop, to read and change.
//
// plain_kruskal(n, edges): for edges (a, b, weight), the total weight of a minimum spanning forest and the number
//   of its edges. Fewer than n - 1 edges mean that the graph is not connected.
#pragma once
#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

std::pair<long long, int> plain_kruskal(int n, std::vector<std::tuple<int, int, long long>> edges) {
  std::sort(edges.begin(), edges.end(), [](auto& e, auto& f) { return std::get<2>(e) < std::get<2>(f); });
  std::vector<int> parent(n);
  for (int v = 0; v < n; ++v) parent[v] = v;
  auto leader = [&](int v) {
    while (parent[v] != v) v = parent[v] = parent[parent[v]];
    return v;
  };
  long long total = 0;
  int taken = 0;
  for (auto [a, b, weight] : edges) {
    if (leader(a) == leader(b)) continue;
    parent[leader(a)] = leader(b);
    total += weight;
    ++taken;
  }
  return {total, taken};
}
