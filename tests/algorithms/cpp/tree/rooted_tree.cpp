#include "../graph/small_graphs.hpp"
#include "tree/centroid_decomposition.hpp"
#include "tree/heavy_light.hpp"
#include "tree/lca.hpp"
#include "tree/tree_diameter.hpp"
#include "tree/tree_distance_counts.hpp"
#include "tree/virtual_tree.hpp"

// `graph` is the tree with its vertices numbered from 1.
template <class Graph> void check_relatives(const Graph& graph, const SmallGraph& plain, long long diameter) {
  Lca expected(plain.lists), lca(graph, 1);
  HeavyLight heavy(graph, 1);
  CHECK(!lca.contains(0) && lca.contains(1) && (int)lca.order.size() == plain.n);
  CHECK(std::set<int>(lca.position.begin(), lca.position.end()).size() == std::size(graph));
  for (int a = 0; a < plain.n; ++a)
    for (int b = 0; b < plain.n; ++b) {
      CHECK(lca(a + 1, b + 1) == expected(a, b) + 1 && heavy.lca(a + 1, b + 1) == expected(a, b) + 1);
      CHECK(heavy.jump(a + 1, b + 1, expected.distance(a, b)) == b + 1);
      CHECK(virtual_tree(lca, std::vector<long long>{a + 1, b + 1})[0].first == expected(a, b) + 1);
    }
  auto counts = tree_distance_counts(graph);
  counts.resize(plain.n);
  CHECK(counts == tree_distance_counts(plain.lists) && tree_diameter(graph).first == diameter);
  if (plain.n == 1) return;
  CHECK(Lca(graph).parent == lca.parent && tree_diameter(graph).second[0] != 0);
  CHECK(CentroidTree(graph).order[0] == CentroidTree(plain.lists).order[0] + 1);
}

void run() {
  for (int n = 1; n <= 14; ++n) {
    SmallGraph tree = draw_tree(n, 0, n % 3 ? 1e12 : 0);
    std::vector<std::vector<long long>> from_one(n + 1);
    for (int v = 0; v < n; ++v)
      for (int to : tree.lists[v]) from_one[v + 1].push_back(to + 1);
    check_relatives(from_one, tree, tree_diameter(tree.lists).first);
    check_relatives(ArrayGraph(tree, 1).lists, tree, tree_diameter(tree.weighted).first);
  }
  for (int round = 0; round < 60; ++round) {
    SmallGraph graph = draw_tree(draw(1, 12), 0, 1e17);
    int root = draw(0, graph.n - 1);
    RootedTree tree(graph.weighted, root);
    CHECK(tree.weighted_depths(graph.weighted) == graph.distances({root}));
    std::vector<int> size(graph.n);
    std::vector<std::vector<int>> children(graph.n);
    for (int v = 0; v < graph.n; ++v) {
      std::vector<int> path = graph.tree_path(v, root);
      CHECK(tree.depth[v] + 1 == (int)path.size() && tree.parent[v] == (v == root ? -1 : path[1]));
      CHECK(tree.order[tree.position[v]] == v);
      for (int a = 0; a < graph.n; ++a) CHECK(tree.is_ancestor(a, v) == std::count(path.begin(), path.end(), a));
      for (int a : path) ++size[a];
      if (v == root) continue;
      CHECK(tree.subtree_size[v] <= tree.subtree_size[tree.order[tree.position[path[1]] + 1]]);
      children[path[1]].push_back(v);
    }
    CHECK(tree.subtree_size == size && RootedTree(children, root).parent == tree.parent);
  }
}
