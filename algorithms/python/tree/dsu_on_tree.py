# Visits every subtree with exactly its vertices added to one shared state.
# Also: sack, subtree_queries_offline
# Complexity: O(n log n) calls
#
# dsu_on_tree(tree, add, remove, answer): for a RootedTree, Lca or HeavyLight. Calls answer(v) once for each v,
#   when add(u) has been called, and not undone by remove(u), for just the u in v's subtree. Removals always go
#   on until nothing is left, so remove may simply reset a maximum.
#
# Example:
#   inside, sizes = set(), {}
#   dsu_on_tree(RootedTree([[1, 2], [], []]), inside.add, inside.remove, lambda v: sizes.update({v: len(inside)}))
#   assert sizes == {0: 3, 1: 1, 2: 1}
from collections.abc import Callable

from rooted_tree import RootedTree


def dsu_on_tree(
    tree: RootedTree, add: Callable[[int], object], remove: Callable[[int], object], answer: Callable[[int], object]
) -> None:
    order, size = tree.order, tree.subtree_size
    # Backwards through the preorder, a largest child comes just before its parent, and its state is kept.
    for l in range(len(order) - 1, -1, -1):
        v = order[l]
        kept = size[order[l + 1]] if size[v] > 1 else 0
        for i in range(l + 1 + kept, l + size[v]):
            add(order[i])
        add(v)
        answer(v)
        if l == 0 or order[l - 1] != tree.parent[v]:
            for i in range(l, l + size[v]):
                remove(order[i])
