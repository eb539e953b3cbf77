// Parents, depths, subtree sizes and a preorder of a tree, without recursion.
// Also: euler_tour, preorder, subtree_size, tree_dfs, tree_dp
// Complexity: O(n)
//
// RootedTree(graph, root = the first vertex with an edge): children alone will do in the adjacency lists. Other
//   vertices without edges, such as an unused vertex 0, are outside the tree.
//   parent[v], depth[v], subtree_size[v]: the root has parent -1 and depth 0.
//   order: the preorder that takes a largest child first. Go through it backwards to work from the leaves up.
//   position[v]: the index of v in the order. Vertices outside the tree get the positions after those.
//   contains(v): whether v is in the tree.
//   subtree(v): the positions [l, r) of v and its descendants.
//   is_ancestor(a, v): whether a is v or above it.
//   weighted_depths(graph): each vertex's distance from the root (in 64 bits for integers).
//
// Example:
//   RootedTree tree({{1, 2}, {0}, {0, 3}, {2}});
//   assert(tree.order == std::vector<int>({0, 2, 3, 1}) && tree.parent[3] == 2 && tree.is_ancestor(2, 3));
#pragma once
#include <cassert>
#include <utility>
#include <vector>

#include "../graph/adjacency.hpp"

struct RootedTree {
  std::vector<int> parent, depth, subtree_size, order, position;

  template <class Graph = std::vector<std::vector<int>>> explicit RootedTree(const Graph& graph, int root = -1) {
    int n = std::size(graph);
    for (int v = 0; v < n && root == -1; ++v)
      if (std::begin(graph[v]) != std::end(graph[v])) root = v;
    if (root == -1) root = 0;
    assert(0 <= root && root < n);
    std::vector<int> queue = {root}, heavy(n, -1), vacant(n);
    parent.assign(n, -1);
    depth = position = std::vector<int>(n);
    subtree_size.assign(n, 1);
    for (int i = 0; i < (int)queue.size(); ++i)
      for (const auto& edge : graph[queue[i]]) {
        int v = queue[i], to = target_of_edge(edge);
        if (to == parent[v]) continue;
        assert(0 <= to && to < n && parent[to] == -1 && to != root && "the graph is no tree on vertices in [0, n)");
        parent[to] = v;
        depth[to] = depth[v] + 1;
        queue.push_back(to);
      }
    for (int i = queue.size() - 1; i > 0; --i) {
      int v = queue[i], above = parent[v];
      subtree_size[above] += subtree_size[v];
      if (heavy[above] == -1 || subtree_size[v] >= subtree_size[heavy[above]]) heavy[above] = v;
    }
    // A heavy child comes right after its parent. vacant[v] is the position for the next light child of v.
    order.resize(queue.size());
    for (int v : queue) {
      if (v != root && v == heavy[parent[v]]) position[v] = position[parent[v]] + 1;
      else if (v != root) position[v] = std::exchange(vacant[parent[v]], vacant[parent[v]] + subtree_size[v]);
      if (heavy[v] != -1) vacant[v] = position[v] + 1 + subtree_size[heavy[v]];
      order[position[v]] = v;
    }
    for (int v = 0, outside = order.size(); v < n; ++v) {
      if (v != root && parent[v] == -1) position[v] = outside++;
      assert((contains(v) || std::begin(graph[v]) == std::end(graph[v])) && "the graph is not connected");
    }
  }
  bool contains(int v) const { return 0 <= v && v < (int)position.size() && position[v] < (int)order.size(); }
  std::pair<int, int> subtree(int v) const { return {position[v], position[v] + subtree_size[v]}; }
  bool is_ancestor(int a, int v) const { return position[a] <= position[v] && position[v] < subtree(a).second; }
  template <class Graph> auto weighted_depths(const Graph& graph) const {
    std::vector<DistanceInGraph<Graph>> distance(parent.size());
    for (int v : order)
      for (const auto& edge : graph[v])
        if (auto [to, weight] = unpack_edge(edge); to != parent[v]) distance[to] = distance[v] + weight;
    return distance;
  }
};
