# Shortest paths between all pairs, negative weights included (Floyd-Warshall).
# Also: warshall_floyd, apsp, all_pairs_shortest_paths, floyd, wf
# Complexity: O(n^3)
#
# floyd_warshall(graph): graph[v] lists (to, weight). Returns distance[from][to]: infinity without a path,
#   and minus infinity where a negative cycle makes paths as short as one likes. With floats, a gain as small as
#   a rounding error counts as none.
# floyd_warshall(matrix, absent): the same for matrix[from][to] of weights. The value `absent` stands for no
#   edge there, and for no path in the result.
#
# Example:
#   distance = floyd_warshall([[(1, 5)], [(2, -2)], []])
#   assert distance[0][2] == 3 and distance[2][0] == float("inf")
from typing import Optional

from adjacency import AdjacencyLists, lists_with_weights


def floyd_warshall(graph: AdjacencyLists, absent: Optional[float] = None) -> list[list[float]]:
    n, infinity = len(graph), float("inf")
    if absent is None:
        is_matrix = n > 1 and all(isinstance(row, list) and len(row) == n and not row[v] for v, row in enumerate(graph))
        assert not is_matrix, "a matrix needs floyd_warshall(matrix, absent)"
        graph, absent = lists_with_weights(graph), infinity
    else:
        graph = [[(to, weight) for to, weight in enumerate(row) if weight != absent] for row in graph]
    # Longer than any path, and of the weights' own type: PyPy is slow on lists that mix floats with integers.
    far = 1 + 2 * sum(max((abs(w) for _, w in graph[v] if w != infinity), default=0) for v in range(n))
    distance = [[far] * n for _ in range(n)]
    for v, row in enumerate(distance):
        row[v] = 0 * far
        for to, weight in graph[v]:
            row[to] = min(row[to], weight)
    for via, onward in enumerate(distance):
        reached = [to for to in range(n) if onward[to] != far]
        finite, endless = [to for to in reached if onward[to] != -far], [to for to in reached if onward[to] == -far]
        for row in distance:
            head = row[via]
            if head == far:
                continue
            if head == -far or onward[via] < 0:
                for to in reached:
                    row[to] = -far
                continue
            for to in endless:
                row[to] = -far
            padded = head + 1e-14 * abs(head) if isinstance(head, float) else head
            for to in finite:
                if padded + onward[to] < row[to]:
                    row[to] = head + onward[to]
    return [[absent if d == far else -infinity if d == -far else d for d in row] for row in distance]
