# The small tree that some vertices and their lowest common ancestors form.
# Also: auxiliary_tree, compress_tree
# Complexity: O(k log k) for k vertices
#
# virtual_tree(tree, vertices): for an Lca or a HeavyLight, fewer than 2 k pairs (vertex, index of its parent
#   in this list) in preorder. The first is the root, with index -1. Vertices may repeat in the argument.
#
# Example:
#   assert virtual_tree(Lca([[1], [2, 3], [], []]), [2, 3]) == [(1, -1), (2, 0), (3, 0)]
from collections.abc import Iterable

from lca import Lca


def virtual_tree(tree: Lca, vertices: Iterable[int]) -> list[tuple[int, int]]:
    given = sorted(vertices, key=tree.position.__getitem__)
    nodes: list[tuple[int, int]] = []
    for v in sorted(given + [tree.lca(a, b) for a, b in zip(given, given[1:])], key=tree.position.__getitem__):
        if nodes and nodes[-1][0] == v:
            continue
        above = len(nodes) - 1
        while above != -1 and not tree.is_ancestor(nodes[above][0], v):
            above = nodes[above][1]
        nodes.append((v, above))
    return nodes
