# Parents, depths, subtree sizes and a preorder of a tree, without recursion.
# Also: euler_tour, preorder, subtree_size, tree_dfs, tree_dp
# Complexity: O(n)
#
# RootedTree(graph, root=the first vertex with an edge): children alone will do in the adjacency lists. Other
#   vertices without edges, such as an unused vertex 0, are outside the tree.
#   parent[v], depth[v], subtree_size[v]: the root has parent -1 and depth 0.
#   order: the preorder that takes a largest child first. Go through it backwards to work from the leaves up.
#   position[v]: the index of v in the order. Vertices outside the tree get the positions after those.
#   contains(v): whether v is in the tree.
#   subtree(v): the positions [l, r) of v and its descendants.
#   is_ancestor(a, v): whether a is v or above it.
#   weighted_depths(graph): each vertex's distance from the root.
#
# Example:
#   tree = RootedTree([[1, 2], [0], [0, 3], [2]])
#   assert tree.order == [0, 2, 3, 1] and tree.parent[3] == 2 and tree.is_ancestor(2, 3)
from adjacency import AdjacencyLists, lists_with_weights, lists_without_weights


class RootedTree:
    Graph = AdjacencyLists

    def __init__(self, graph: AdjacencyLists, root: int = -1) -> None:
        graph, n = lists_without_weights(graph), len(graph)
        if root == -1:
            root = next((v for v in range(n) if len(graph[v])), 0)
        assert 0 <= root < n
        parent, depth, size, position = [-1] * n, [0] * n, [1] * n, [0] * n
        queue, heavy = [root], [-1] * n
        for v in queue:
            for to in graph[v]:
                if to != parent[v]:
                    assert parent[to] == -1 and to != root, "the graph has a cycle"
                    parent[to], depth[to] = v, depth[v] + 1
                    queue.append(to)
        order = [root] * len(queue)
        for vacant, v in enumerate((v for v in range(n) if parent[v] == -1 and v != root), len(queue)):
            assert not len(graph[v]), "the graph is not connected"
            position[v] = vacant
        for v in queue[:0:-1]:
            above = parent[v]
            size[above] += size[v]
            if heavy[above] == -1 or size[v] >= size[heavy[above]]:
                heavy[above] = v
        # Siblings are adjacent in the queue, so one counter places the light children of each vertex in turn.
        above = vacant = -1
        for v in queue[1:]:
            if parent[v] != above:
                above = parent[v]
                vacant = position[above] + 1 + size[heavy[above]]
            if v == heavy[above]:
                position[v] = position[above] + 1
            else:
                position[v], vacant = vacant, vacant + size[v]
            order[position[v]] = v
        self.parent, self.depth, self.subtree_size, self.order, self.position = parent, depth, size, order, position

    def contains(self, v: int) -> bool:
        return 0 <= v < len(self.position) and self.position[v] < len(self.order)

    def subtree(self, v: int) -> tuple[int, int]:
        return self.position[v], self.position[v] + self.subtree_size[v]

    def is_ancestor(self, a: int, v: int) -> bool:
        return 0 <= self.position[v] - self.position[a] < self.subtree_size[a]

    def weighted_depths(self, graph: AdjacencyLists) -> list[float]:
        graph = lists_with_weights(graph)
        distance: list[float] = [0] * len(graph)
        for v in self.order:
            for to, weight in graph[v]:
                if to != self.parent[v]:
                    distance[to] = distance[v] + weight
        return distance
