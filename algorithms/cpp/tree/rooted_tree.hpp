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
    auto has_edges = [&](int v) { return std::begin(graph[v]) != std::end(graph[v]); };
    for (int v = 0; v < n && root == -1; ++v)
      if (has_edges(v)) root = v;
    if (root == -1) root = 0;
    assert(0 <= root && root < n);
    parent.assign(n, -1);
    depth = position = std::vector<int>(n);
    subtree_size.assign(n, 1);
    std::vector<int> queue = {root}, heavy(n, -1);
    for (int i = 0; i < (int)queue.size(); ++i) {
      int v = queue[i];
      for (const auto& edge : graph[v]) {
        int to = target_of_edge(edge);
        assert(0 <= to && to < n);
        if (to == parent[v]) continue;
        assert(parent[to] == -1 && to != root && "the graph has a cycle");
        parent[to] = v;
        depth[to] = depth[v] + 1;
        queue.push_back(to);
      }
    }
    int reached = queue.size();
    for (int v = 0, vacant = reached; v < n; ++v) {
      if (v == root || parent[v] != -1) continue;
      assert(!has_edges(v) && "the graph is not connected");
      position[v] = vacant++;
    }
    for (int i = reached - 1; i > 0; --i) {
      int v = queue[i], above = parent[v];
      subtree_size[above] += subtree_size[v];
      if (heavy[above] == -1 || subtree_size[v] >= subtree_size[heavy[above]]) heavy[above] = v;
    }
    // Siblings are adjacent in the queue, so one counter places the light children of each vertex in turn.
    for (int i = 1, vacant = 0; i < reached; ++i) {
      int v = queue[i], above = parent[v];
      if (above != parent[queue[i - 1]]) vacant = position[above] + 1 + subtree_size[heavy[above]];
      position[v] = v == heavy[above] ? position[above] + 1 : vacant;
      if (v != heavy[above]) vacant += subtree_size[v];
    }
    order.resize(reached);
    for (int v : queue) order[position[v]] = v;
  }
  bool contains(int v) const { return 0 <= v && v < (int)position.size() && position[v] < (int)order.size(); }
  std::pair<int, int> subtree(int v) const { return {position[v], position[v] + subtree_size[v]}; }
  bool is_ancestor(int a, int v) const { return position[a] <= position[v] && position[v] < subtree(a).second; }
  template <class Graph> auto weighted_depths(const Graph& graph) const {
    std::vector<DistanceInGraph<Graph>> distance(parent.size());
    for (int v : order)
      for (const auto& edge : graph[v])
        if (int to = target_of_edge(edge); to != parent[v]) distance[to] = distance[v] + weight_of_edge(edge);
    return distance;
  }
};
