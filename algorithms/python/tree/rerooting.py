# A tree DP's answer for every choice of the root.
# Also: reroot, all_direction_tree_dp, zenhoui, rerooting_dp, all_roots_dp
# Complexity: O(n) calls of the operations
#
# reroot(n, edges, identity, merge, add_edge, add_vertex): the value of the whole tree for each root, where
#   value(v) = add_vertex(the merge over v's children c of add_edge(value(c), index of the edge, c), v).
#   merge(a, b) is associative and commutative, with `identity` neutral. No operation may change its arguments.
#   Unused vertices get the identity.
# reroot(graph, identity, merge, add_edge, add_vertex): the same for adjacency lists, where add_edge gets the
#   edge's weight in place of its index.
#
# Example:
#   heights = reroot(3, [(0, 1), (1, 2)], 0, max, lambda height, edge, child: height + 1, lambda height, v: height)
#   assert heights == [2, 1, 2]
from collections.abc import Sequence
from typing import Any

from adjacency import AdjacencyLists, lists_with_weights
from rooted_tree import RootedTree


def reroot(*args: Any, **named: Any) -> list[Any]:
    if "graph" in named or (args and hasattr(args[0], "__len__")):
        return _rerooting_on_lists(*args, **named)
    return _rerooting_on_edges(*args, **named)


def _rerooting_on_edges(n: int, edges: Sequence[Sequence[Any]], *args: Any, **named: Any) -> list[Any]:
    assert len(edges) >= n - 2, "only one vertex may be unused"
    graph: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for e, edge in enumerate(edges):
        graph[edge[0]].append((edge[1], e))
        graph[edge[1]].append((edge[0], e))
    return _rerooting_on_lists(graph, *args, **named)


def _rerooting_on_lists(graph: AdjacencyLists, identity: Any, merge: Any, add_edge: Any, add_vertex: Any) -> list[Any]:
    tree, n = RootedTree(graph), len(graph)
    parent, label = tree.parent, [0] * n  # Of the edge above each vertex.
    for v, edges in enumerate(lists_with_weights(graph)):
        for to, weight in edges:
            if to != parent[v]:
                label[to] = weight
    # What v's subtree gives to its parent, what v's later siblings give, and what all of v's children give.
    upward, later, children = [identity] * n, [identity] * n, [identity] * n
    for v in tree.order[:0:-1]:
        upward[v] = add_edge(add_vertex(children[v], v), label[v], v)
        later[v] = children[parent[v]]
        children[parent[v]] = merge(upward[v], later[v])
    gathered = [identity] * n  # From above v, and from its children so far.
    for v in tree.order[1:]:
        above = parent[v]
        gathered[v] = add_edge(add_vertex(merge(gathered[above], later[v]), above), label[v], above)
        gathered[above] = merge(gathered[above], upward[v])
    lone = 1 if len(tree.order) == 1 else -1  # A lone vertex may be numbered from 1.
    return [add_vertex(gathered[v], v) if tree.contains(v) or v == lone else identity for v in range(n)]
