# A walk that uses every edge of a directed or undirected graph exactly once (Hierholzer).
# Also: euler_walk, euler_path, euler_circuit, eulerian_cycle, hierholzer, eulerian_path, eulerian_circuit
# Complexity: O(n + m)
#
# eulerian_trail(n, edges, directed, start=-1): an EulerianTrail from `start`, or from anywhere for -1;
#   None if there is none. It is closed whenever a closed one exists. Needs n >= 1.
# eulerian_trail(graph, directed, start=-1): the same for adjacency lists, with edges as in edge_triples.
# EulerianTrail: m + 1 vertices and m edges. The edge of index edges[i] leads from vertices[i] to the next.
#
# Example:
#   assert eulerian_trail(3, [(1, 2), (0, 1)], True) == ([0, 1, 2], [1, 0])
from typing import Any, NamedTuple, Optional

from edge_list import edge_triples, incidence_lists


class EulerianTrail(NamedTuple):
    vertices: list[int]
    edges: list[int]


def eulerian_trail(n: Any, edges: Any = None, directed: Any = None, start: int = -1) -> Optional[EulerianTrail]:
    if hasattr(n, "__len__"):
        if edges is not None:  # The arguments stand one place early.
            directed, start = edges, start if directed is None else directed
        n, edges = len(n), edge_triples(n, directed)
    assert n >= 1 and -1 <= start < n and directed is not None
    leaving = incidence_lists(n, edges, directed)
    surplus = [len(row) if directed else len(row) % 2 for row in leaving]
    if directed:
        for edge in edges:
            surplus[edge[1]] -= 1
    closed = not any(surplus)
    if start == -1:
        start = edges[0][0] if closed and len(edges) else surplus.index(max(surplus))
    if not closed and (surplus[start] != 1 or surplus.count(0) != n - 2):
        return None
    cursor, used, path, taken = [0] * n, [False] * len(edges), [start], [-1]
    vertices, walked = [], []
    while path:
        v = path[-1]
        if cursor[v] == len(leaving[v]):
            vertices.append(path.pop())
            walked.append(taken.pop())
            continue
        e = leaving[v][cursor[v]]
        cursor[v] += 1
        if not used[e]:
            used[e] = True
            path.append(edges[e][0] + edges[e][1] - v)
            taken.append(e)
    return EulerianTrail(vertices[::-1], walked[::-1][1:]) if all(used) else None
