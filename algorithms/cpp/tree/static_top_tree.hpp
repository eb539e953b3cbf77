// A tree DP whose vertex and edge values change, for any root.
// Also: dynamic_tree_dp, dynamic_dp, dynamic_rerooting, top_tree
// Complexity: O(n log n) to build; O(log n) calls of the operations per update or query
// Rare: yes
//
// StaticTopTree(graph, dp): a Point is what subtrees give to the vertex that they hang from. A Path is a piece of a
//   path with all that hangs from it, as a function of what follows at its far end. dp has these types, and:
//   identity(), rake(Point, Point): no subtrees, and both. rake is associative and commutative.
//   vertex(Point, v), edge(from, to): the Path of v with these subtrees, and of an edge that leads away from the root.
//   compress(Path, Path), close(Path): the first followed by the second; the Point if nothing follows.
//   update(v), update_edge(a, b): tell the tree that dp's value for that vertex or edge has changed.
//   prod(root): the Point of the whole tree with that root.
//
// Example:
//   struct Depths {  // The sum of all depths.
//     struct Point { long long count, sum; };
//     struct Path { long long count, sum, length; };
//     Point identity() { return {0, 0}; }
//     Point rake(Point a, Point b) { return {a.count + b.count, a.sum + b.sum}; }
//     Path vertex(Point below, int) { return {below.count + 1, below.sum, 0}; }
//     Path edge(int, int) { return {0, 0, 1}; }
//     Path compress(Path a, Path b) {
//       return {a.count + b.count, a.sum + b.sum + a.length * b.count, a.length + b.length};
//     }
//     Point close(Path a) { return {a.count, a.sum}; }
//   };
//   StaticTopTree tree(std::vector<std::vector<int>>{{1}, {0, 2}, {1}}, Depths());
//   assert(tree.prod(0).sum == 3 && tree.prod(1).sum == 2);
#pragma once
#include <cassert>
#include <optional>
#include <utility>
#include <vector>

#include "rooted_tree.hpp"

template <class Dp> class StaticTopTree {
 public:
  using Point = typename Dp::Point;
  using Path = typename Dp::Path;
  Dp dp;

  template <class Graph>
  StaticTopTree(const Graph& graph, Dp operations) : dp(std::move(operations)), tree(graph), nodes(std::size(graph)) {
    build_path(tree.order[0]);
  }
  void update(int v) {
    assert(0 <= v && v < (int)tree.parent.size());
    for (int node = v; node != -1; node = nodes[node].parent) pull(node);
  }
  void update_edge(int a, int b) {
    assert(tree.parent[a] == b || tree.parent[b] == a);
    update(tree.parent[a] == b ? a : b);
  }
  Point prod(int root) { return dp.close(dp.vertex(dp.rake(light(root), along_path(root)), root)); }

 private:
  // Node v is vertex v with the edge above it, and has its light children in `left`.
  enum Kind { leaf, compressed, closed, raked };
  struct Node {
    Kind kind = leaf;
    int left = -1, right = -1, parent = -1;
    Path downward{}, upward{};
    Point point{};
  };
  using Parts = std::vector<std::pair<int, int>>;  // Nodes, each with the number of vertices up to and in it.
  RootedTree tree;
  std::vector<Node> nodes;

  Point light(int v) { return nodes[v].left == -1 ? dp.identity() : nodes[nodes[v].left].point; }
  void pull(int id) {
    Node& node = nodes[id];
    if (node.kind == leaf) {
      node.downward = node.upward = dp.vertex(light(id), id);
      if (tree.parent[id] == -1) return;
      node.downward = dp.compress(dp.edge(tree.parent[id], id), node.downward);
      node.upward = dp.compress(node.upward, dp.edge(id, tree.parent[id]));
    } else if (node.kind == compressed) {
      node.downward = dp.compress(nodes[node.left].downward, nodes[node.right].downward);
      node.upward = dp.compress(nodes[node.right].upward, nodes[node.left].upward);
    } else if (node.kind == closed) {
      node.point = dp.close(nodes[node.left].downward);
    } else {
      node.point = dp.rake(nodes[node.left].point, nodes[node.right].point);
    }
  }
  int join(Kind kind, int left, int right) {
    int id = nodes.size();
    nodes.push_back({kind, left, right});
    nodes[left].parent = id;
    if (right != -1) nodes[right].parent = id;
    pull(id);
    return id;
  }
  // Splitting by the number of vertices keeps the whole structure O(log n) deep.
  int balance(Kind kind, const Parts& parts, int l, int r) {
    if (r - l == 1) return parts[l].first;
    int half = ((l ? parts[l - 1].second : 0) + parts[r - 1].second) / 2, middle = l + 1;
    while (middle < r - 1 && parts[middle - 1].second + parts[middle].second < 2 * half) ++middle;
    int left = balance(kind, parts, l, middle), right = balance(kind, parts, middle, r);
    return join(kind, left, right);
  }
  int build_path(int top) {
    Parts path;
    for (int i = tree.position[top];; ++i) {
      int v = tree.order[i], size = tree.subtree_size[v];
      int heavy = size == 1 ? 0 : tree.subtree_size[tree.order[i + 1]];
      Parts children;
      for (int first = i + 1 + heavy, j = first; j < i + size;) {
        int child = tree.order[j];
        j += tree.subtree_size[child];
        children.emplace_back(join(closed, build_path(child), -1), j - first);
      }
      if (!children.empty()) {
        int hanging = balance(raked, children, 0, children.size());
        nodes[v].left = hanging;
        nodes[hanging].parent = v;
      }
      pull(v);
      path.emplace_back(v, tree.subtree_size[top] - heavy);
      if (size == 1) return balance(compressed, path, 0, path.size());
    }
  }
  // What v gets from its parent's side and from its heavy child.
  Point along_path(int v) {
    std::optional<Path> above, below;
    auto extend = [&](std::optional<Path>& path, const Path& more) { path = path ? dp.compress(*path, more) : more; };
    if (tree.parent[v] != -1) above = dp.edge(v, tree.parent[v]);
    Point siblings = dp.identity();
    for (int id = v, up = nodes[v].parent; up != -1; id = up, up = nodes[up].parent) {
      const Node& node = nodes[up];
      if (node.kind == compressed && node.left == id) extend(below, nodes[node.right].downward);
      if (node.kind == compressed && node.right == id) extend(above, nodes[node.left].upward);
      if (node.kind == raked) siblings = dp.rake(siblings, nodes[node.left == id ? node.right : node.left].point);
      if (node.kind != leaf) continue;
      extend(above, dp.vertex(dp.rake(siblings, along_path(up)), up));
      break;
    }
    return dp.rake(above ? dp.close(*above) : dp.identity(), below ? dp.close(*below) : dp.identity());
  }
};
