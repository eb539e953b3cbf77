// Visits every subtree with exactly its vertices added to one shared state.
// Also: sack, subtree_queries_offline
// Complexity: O(n log n) calls
//
// dsu_on_tree(tree, add, remove, answer): for a RootedTree, Lca or HeavyLight. Calls answer(v) once for each v,
//   when add(u) has been called, and not undone by remove(u), for just the u in v's subtree. Removals always go
//   on until nothing is left, so remove may simply reset a maximum.
//
// Example:
//   int count = 0, sizes[3];
//   dsu_on_tree(RootedTree({{1, 2}, {}, {}}), [&](int) { ++count; }, [&](int) { --count; },
//               [&](int v) { sizes[v] = count; });
//   assert(sizes[0] == 3 && sizes[1] == 1);
#pragma once
#include "rooted_tree.hpp"

template <class Add, class Remove, class Answer>
void dsu_on_tree(const RootedTree& tree, Add add, Remove remove, Answer answer) {
  // Backwards through the preorder, a largest child comes just before its parent, and its state is kept.
  for (int l = (int)tree.order.size() - 1; l >= 0; --l) {
    int v = tree.order[l], r = l + tree.subtree_size[v];
    int kept = r == l + 1 ? 0 : tree.subtree_size[tree.order[l + 1]];
    for (int i = l + 1 + kept; i < r; ++i) add(tree.order[i]);
    add(v);
    answer(v);
    if (l > 0 && tree.order[l - 1] == tree.parent[v]) continue;
    for (int i = l; i < r; ++i) remove(tree.order[i]);
  }
}
