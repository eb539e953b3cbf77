// The small tree that some vertices and their lowest common ancestors form.
// Also: auxiliary_tree, compress_tree
// Complexity: O(k log k) for k vertices
//
// virtual_tree(tree, vertices): for an Lca or a HeavyLight, fewer than 2 k pairs (vertex, index of its parent
//   in this list) in preorder. The first is the root, with index -1. Vertices may repeat in the argument.
//
// Example:
//   auto nodes = virtual_tree(Lca({{1}, {2, 3}, {}, {}}), {2, 3});
//   assert(nodes.size() == 3 && nodes[0].first == 1 && nodes[2].second == 0);
#pragma once
#include <algorithm>
#include <utility>
#include <vector>

#include "lca.hpp"

template <class Tree, class Vertex = int>
std::vector<std::pair<int, int>> virtual_tree(const Tree& tree, std::vector<Vertex> vertices) {
  auto earlier = [&](int a, int b) { return tree.position[a] < tree.position[b]; };
  std::sort(vertices.begin(), vertices.end(), earlier);
  for (int i = 1, given = vertices.size(); i < given; ++i) vertices.push_back(tree.lca(vertices[i - 1], vertices[i]));
  std::sort(vertices.begin(), vertices.end(), earlier);
  vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
  std::vector<std::pair<int, int>> nodes;
  for (int v : vertices) {
    int above = (int)nodes.size() - 1;
    while (above != -1 && !tree.is_ancestor(nodes[above].first, v)) above = nodes[above].second;
    nodes.emplace_back(v, above);
  }
  return nodes;
}
