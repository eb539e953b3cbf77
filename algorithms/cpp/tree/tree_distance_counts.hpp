// How many pairs of a tree's vertices lie at each distance.
// Also: frequency_table_of_tree_distance, path_length_counts
// Complexity: O(n log^2 n)
// Rare: yes
//
// tree_distance_counts(graph): for each d in [0, n), the number of pairs a <= b that are d edges apart.
//   Each edge is listed from both ends. Weights and unused vertices are ignored. Needs n >= 1.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1}, {0, 2}, {1}};
//   assert(tree_distance_counts(graph) == std::vector<long long>({3, 2, 1}));
#pragma once
#include <algorithm>
#include <vector>

#include "../polynomial/convolution_exact.hpp"
#include "centroid_decomposition.hpp"

template <class Graph> std::vector<long long> tree_distance_counts(const Graph& graph) {
  CentroidTree tree(graph);
  std::vector<long long> counts(std::size(graph));
  counts[0] = tree.order.size();
  for (int centroid : tree.order) {
    auto branches = tree.branches(graph, centroid);
    // Shallow branches go first, so that no product is much longer than its branch.
    auto shallower = [](const auto& a, const auto& b) { return a.back().depth < b.back().depth; };
    std::sort(branches.begin(), branches.end(), shallower);
    std::vector<long long> earlier = {1};
    for (const auto& branch : branches) {
      std::vector<long long> at_depth(branch.back().depth + 1);
      for (auto visit : branch) ++at_depth[visit.depth];
      std::vector<long long> pairs = convolve_exact(earlier, at_depth);
      for (int d = 0; d < (int)pairs.size(); ++d) counts[d] += pairs[d];
      for (int d = 0; d < (int)earlier.size(); ++d) at_depth[d] += earlier[d];
      earlier.swap(at_depth);
    }
  }
  return counts;
}
