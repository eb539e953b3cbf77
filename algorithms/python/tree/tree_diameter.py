# A longest path in a tree.
# Also: diameter, tree_center, double_sweep
# Complexity: O(n)
#
# tree_diameter(graph): the pair of its length and its vertices. Each edge is listed from both ends, and no
#   weight is negative. Without weights, the path's middle is the centre. Needs n >= 1.
#
# Example:
#   assert tree_diameter([[1, 2], [0], [0, 3], [2]]) == (3, [1, 0, 2, 3])
from adjacency import AdjacencyLists
from rooted_tree import RootedTree


def tree_diameter(graph: AdjacencyLists) -> tuple[float, list[int]]:
    end = -1
    for _ in range(2):
        tree = RootedTree(graph, end)
        distance = tree.weighted_depths(graph)
        assert all(distance[v] >= distance[tree.parent[v]] for v in tree.order[1:]), "a weight is negative"
        longest = max(distance)
        end = min(v for v in tree.order if distance[v] == longest)
    path = [end]
    while tree.parent[path[-1]] != -1:
        path.append(tree.parent[path[-1]])
    return distance[end], path
