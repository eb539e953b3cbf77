// Numbers trees by their shape, exactly and without hashing (Aho, Hopcroft and Ullman).
// Also: tree_hash, tree_hashing, ahu, rooted_tree_isomorphism
// Complexity: O(n log n) for each tree
//
// TreeShapes(): gives equal numbers, counting from 0, to isomorphic trees, across all its calls.
//   rooted(graph, root = the first vertex with an edge): the number of each vertex's subtree; -1 outside the tree.
//   unrooted(graph): the number of the whole tree, whatever its root. Each edge is listed from both ends.
//   count(): how many numbers have been given.
//
// Example:
//   TreeShapes shapes;
//   std::vector<std::vector<int>> a = {{1}, {0, 2}, {1}}, b = {{1, 2}, {0}, {0}};
//   assert(shapes.unrooted(a) == shapes.unrooted(b) && shapes.rooted(a, 0)[0] != shapes.rooted(b, 0)[0]);
#pragma once
#include <algorithm>
#include <map>
#include <vector>

#include "../graph/adjacency.hpp"
#include "rooted_tree.hpp"

class TreeShapes {
 public:
  template <class Graph> std::vector<int> rooted(const Graph& graph, int root = -1) {
    RootedTree tree(graph, root);
    std::vector<int> shape(std::size(graph), -1), children;
    for (int i = (int)tree.order.size() - 1; i >= 0; --i) {
      int v = tree.order[i];
      children.clear();
      for (const auto& edge : graph[v])
        if (target_of_edge(edge) != tree.parent[v]) children.push_back(shape[target_of_edge(edge)]);
      std::sort(children.begin(), children.end());
      shape[v] = known.try_emplace(children, count()).first->second;
    }
    return shape;
  }
  template <class Graph> int unrooted(const Graph& graph) {
    RootedTree tree(graph);
    int n = tree.order.size(), centroid = tree.order[0], twin = -1;
    for (int v : tree.order) {
      if (2 * tree.subtree_size[v] > n) centroid = v;
      if (2 * tree.subtree_size[v] == n) twin = v;
    }
    int shape = rooted(graph, centroid)[centroid];
    if (twin != -1) shape = std::min(shape, rooted(graph, twin)[twin]);
    return shape;
  }
  int count() const { return known.size(); }

 private:
  std::map<std::vector<int>, int> known;
};
