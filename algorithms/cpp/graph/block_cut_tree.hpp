// The block-cut tree and the bridge tree of an undirected graph, as adjacency lists.
// Also: bridge_tree, round_square_tree, two_edge_component_tree
// Complexity: O(n log n + m)
//
// block_cut_forest(graph): for adjacency lists or a LowLink. Node n + i is joined to the vertices of block i of
//   biconnected_components(), except that an isolated vertex gets no edge. The vertices between a and b in the
//   forest are those whose removal separates them.
// bridge_forest(graph): likewise, the pair of the forest that the bridges form between the two-edge-connected
//   components, and each vertex's node in it.
//
// Example:
//   LowLink graph(4, {{0, 1}, {1, 2}, {2, 0}, {2, 3}});
//   auto [forest, node] = bridge_forest(graph);
//   assert(forest.size() == 2 && node[0] == node[2] && block_cut_forest(graph)[2].size() == 2);
#pragma once
#include <utility>
#include <vector>

#include "lowlink.hpp"

template <class Graph> std::vector<std::vector<int>> block_cut_forest(const Graph& graph) {
  LowLink links(graph);
  std::vector<std::vector<int>> forest(links.two_edge_components().id.size());
  for (auto& block : links.biconnected_components()) {
    if (block.size() == 1) block.clear();
    for (int v : block) forest[v].push_back(forest.size());
    forest.push_back(std::move(block));
  }
  return forest;
}

template <class Graph> std::pair<std::vector<std::vector<int>>, std::vector<int>> bridge_forest(const Graph& graph) {
  LowLink links(graph);
  auto [count, node] = links.two_edge_components();
  std::vector<std::vector<int>> forest(count);
  for (auto [a, b] : links.bridge_ends()) {
    forest[node[a]].push_back(node[b]);
    forest[node[b]].push_back(node[a]);
  }
  return {std::move(forest), std::move(node)};
}
