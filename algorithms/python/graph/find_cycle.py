# One simple cycle of a directed or undirected graph.
# Also: cycle_detection, has_cycle
# Complexity: O(n + m)
#
# find_cycle(n, edges, directed): a GraphCycle, whose lists are empty if there is none. Loops and parallel edges count.
# find_cycle(graph, directed): the same for adjacency lists, with edges as in edge_triples.
# GraphCycle: vertices and edges, equally many. The edge of index edges[i] leads from vertices[i] to the next.
#   It is false if it is empty.
#
# Example:
#   assert not find_cycle(3, [(0, 1), (1, 2), (0, 2)], True)
#   assert find_cycle(3, [(0, 1), (1, 2), (0, 2)], False).vertices == [0, 1, 2]
from typing import Any, NamedTuple

from edge_list import edge_triples, incidence_lists


class GraphCycle(NamedTuple):
    vertices: list[int]
    edges: list[int]

    def __bool__(self) -> bool:
        return bool(self.edges)


def find_cycle(n: Any, edges: Any = None, directed: Any = None) -> GraphCycle:
    if hasattr(n, "__len__"):
        directed = edges if directed is None else directed
        n, edges = len(n), edge_triples(n, directed)
    assert directed is not None, "say whether the graph is directed"
    leaving, cursor, on_path = incidence_lists(n, edges, directed), [0] * n, [False] * n
    for root in range(n):
        path, taken = [root], [-1]  # taken[i] leads to path[i].
        while path:
            v = path[-1]
            on_path[v] = cursor[v] < len(leaving[v])
            if not on_path[v]:
                path.pop()
                taken.pop()
                continue
            e = leaving[v][cursor[v]]
            cursor[v] += 1
            if not directed and e == taken[-1]:
                continue
            to = edges[e][0] + edges[e][1] - v
            taken.append(e)
            if on_path[to]:
                first = path.index(to)
                return GraphCycle(path[first:], taken[first + 1 :])
            path.append(to)
    return GraphCycle([], [])
