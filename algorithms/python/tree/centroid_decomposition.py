# Splits a tree at centroids, so that each path is met once, at the first centroid on it.
# Also: centroid, centroid_tree, tree_divide_and_conquer
# Complexity: O(n log n) to build, and for the branches of all centroids together
#
# CentroidTree(graph): each edge is listed from both ends. Unused vertices are left out. Needs n >= 1.
#   order: the tree's vertices, each after its parent. order[0] is a centroid of the whole tree.
#   parent[c]: the centroid whose removal cut off the part that c splits, or -1.
#   level[c]: the number of centroids above c, at most log2 n.
#   branches(graph, c): the pieces that c splits its part into. Each lists (vertex, from, depth) breadth first,
#     where `from` is the next vertex on the way to c, and `depth` the number of edges to c.
#
# Example:
#   graph = [[1], [0, 2], [1]]
#   tree = CentroidTree(graph)
#   assert tree.parent == [1, -1, 1] and tree.branches(graph, 1) == [[(0, 1, 1)], [(2, 1, 1)]]
from adjacency import AdjacencyLists, lists_without_weights
from rooted_tree import RootedTree


class CentroidTree:
    def __init__(self, graph: AdjacencyLists) -> None:
        graph = self._neighbors = lists_without_weights(graph)
        tree = RootedTree(graph)
        # Subtree sizes, with each part rooted at the vertex where its search stands. A removed vertex has 0.
        size, parts = tree.subtree_size, [(tree.order[0], -1)]
        self.order: list[int] = []
        self.parent, self.level = [-1] * len(graph), [0] * len(graph)
        for v, above in parts:
            total = size[v]
            while True:
                for to in graph[v]:
                    if 2 * size[to] > total:
                        size[v], size[to] = total - size[to], total
                        v = to
                        break
                else:
                    break
            size[v], self.parent[v], self.level[v] = 0, above, 0 if above == -1 else self.level[above] + 1
            self.order.append(v)
            parts += [(to, v) for to in graph[v] if size[to]]
        assert len(self.order) == len(tree.order), "each edge must be listed from both ends"

    def branches(self, graph: AdjacencyLists, centroid: int) -> list[list[tuple[int, int, int]]]:
        assert len(graph) == len(self.level)
        neighbors, level, floor = self._neighbors, self.level, self.level[centroid]
        found = [[(first, centroid, 1)] for first in neighbors[centroid] if level[first] > floor]
        for queue in found:
            for v, from_, depth in queue:
                for to in neighbors[v]:
                    if to != from_ and level[to] > floor:
                        queue.append((to, v, depth + 1))
        return found
