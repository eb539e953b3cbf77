// The vertices at a range of distances from a vertex, as a few ranges of one array.
// Also: contour_query, range_contour_sum, distance_range_query
// Complexity: O(n log n) to build; a vertex has O(log n) slots, and a query O(log n) ranges
// Rare: yes
//
// ContourIndex(graph): for a tree with each edge listed from both ends. Distances count edges.
//   size(): the number of slots, for a Fenwick tree.
//   slots(v): those that stand for v. Vertices share slots.
//   ranges(v, low, high): ranges {l, r, sign} of slots. Counted with the signs, 1 or -1, they hold one slot of each
//     vertex at a distance in [low, high) from v, and none of any other. So add a vertex's value to all its slots
//     and sum the signed ranges; or add to the signed ranges and sum a vertex's slots.
//
// Example:
//   ContourIndex index(std::vector<std::vector<int>>{{1}, {0, 2}, {1}});
//   int count = 0;
//   for (int slot : index.slots(2))
//     for (auto [l, r, sign] : index.ranges(0, 2, 3)) count += l <= slot && slot < r ? sign : 0;
//   assert(count == 1);
#pragma once
#include <algorithm>
#include <vector>

#include "centroid_decomposition.hpp"

class ContourIndex {
 public:
  struct Range {
    int l, r, sign;
  };

  template <class Graph> explicit ContourIndex(const Graph& graph) : places(std::size(graph)) {
    CentroidTree tree(graph);
    // A centroid's part has a block with a slot for each depth. So has each branch, to take its own paths out.
    for (int centroid : tree.order) {
      auto branches = tree.branches(graph, centroid);
      int length = 1;
      for (const auto& branch : branches) length = std::max(length, branch.back().depth + 1);
      int part = add_block(length, 1);
      places[centroid].push_back({part, 0});
      for (const auto& branch : branches) {
        int own = add_block(branch.back().depth + 1, -1);
        for (auto [v, from, depth] : branch) places[v].insert(places[v].end(), {{part, depth}, {own, depth}});
      }
    }
    for (auto& own : places)
      if (own.empty()) own.push_back({add_block(1, 1), 0});  // A vertex without edges stands alone.
  }
  int size() const { return blocks.empty() ? 0 : blocks.back().r; }
  std::vector<int> slots(int v) const {
    std::vector<int> found;
    for (auto [block, depth] : places[v]) found.push_back(blocks[block].l + depth);
    return found;
  }
  std::vector<Range> ranges(int v, long long low, long long high) const {
    std::vector<Range> found;
    for (auto [block, depth] : places[v]) {
      auto [start, end, sign] = blocks[block];
      int l = start + std::clamp<long long>(low - depth, 0, end - start);
      int r = start + std::clamp<long long>(high - depth, 0, end - start);
      if (l < r) found.push_back({l, r, sign});
    }
    return found;
  }

 private:
  struct Place {
    int block, depth;
  };
  std::vector<Range> blocks;
  std::vector<std::vector<Place>> places;

  int add_block(int length, int sign) {
    blocks.push_back({size(), size() + length, sign});
    return blocks.size() - 1;
  }
};
