// Splits a tree at centroids, so that each path is met once, at the first centroid on it.
// Also: centroid, centroid_tree, tree_divide_and_conquer
// Complexity: O(n log n) to build, and for the branches of all centroids together
//
// CentroidTree(graph): each edge is listed from both ends. Unused vertices are left out. Needs n >= 1.
//   order: the tree's vertices, each after its parent. order[0] is a centroid of the whole tree.
//   parent[c]: the centroid whose removal cut off the part that c splits, or -1.
//   level[c]: the number of centroids above c, at most log2 n.
//   branches(graph, c): the pieces that c splits its part into. Each lists {vertex, from, depth} breadth first,
//     where `from` is the next vertex on the way to c, and `depth` the number of edges to c.
//
// Example:
//   std::vector<std::vector<int>> graph = {{1}, {0, 2}, {1}};
//   CentroidTree tree(graph);
//   assert(tree.parent == std::vector<int>({1, -1, 1}) && tree.branches(graph, 1).size() == 2);
#pragma once
#include <cassert>
#include <vector>

#include "../graph/adjacency.hpp"
#include "rooted_tree.hpp"

struct CentroidTree {
  struct Visit {
    int vertex, from, depth;
  };
  std::vector<int> order, parent, level;

  template <class Graph = std::vector<std::vector<int>>>
  explicit CentroidTree(const Graph& graph) : parent(std::size(graph), -1), level(std::size(graph)) {
    RootedTree tree(graph);
    // Subtree sizes, with each part rooted at the vertex where its search stands. A removed vertex has 0.
    std::vector<int>& size = tree.subtree_size;
    auto find_centroid = [&](int v, int above) {
      while (true) {
        int total = size[v], heavy = -1;
        for (const auto& edge : graph[v])
          if (2 * size[target_of_edge(edge)] > total) heavy = target_of_edge(edge);
        if (heavy == -1) break;
        size[v] -= size[heavy];
        size[heavy] = total;
        v = heavy;
      }
      size[v] = 0;
      parent[v] = above;
      level[v] = above == -1 ? 0 : level[above] + 1;
      order.push_back(v);
    };
    find_centroid(tree.order[0], -1);
    for (int i = 0; i < (int)order.size(); ++i)
      for (const auto& edge : graph[order[i]])
        if (size[target_of_edge(edge)] > 0) find_centroid(target_of_edge(edge), order[i]);
    assert(order.size() == tree.order.size() && "each edge must be listed from both ends");
  }
  template <class Graph> std::vector<std::vector<Visit>> branches(const Graph& graph, int centroid) const {
    std::vector<std::vector<Visit>> found;
    for (const auto& start : graph[centroid]) {
      int first = target_of_edge(start);
      if (level[first] < level[centroid]) continue;
      auto& queue = found.emplace_back(1, Visit{first, centroid, 1});
      for (int i = 0; i < (int)queue.size(); ++i) {
        auto [v, from, depth] = queue[i];
        for (const auto& edge : graph[v]) {
          int to = target_of_edge(edge);
          if (to != from && level[to] > level[centroid]) queue.push_back({to, v, depth + 1});
        }
      }
    }
    return found;
  }
};
