# The vertices of one cycle of negative weight (Bellman-Ford).
# Also: find_negative_cycle, arbitrage
# Complexity: O(n m)
#
# find_negative_cycle(graph, source=-1): the vertices in the order of walking, each once, or none. With a source,
#   only cycles that it reaches count. With floats, a gain as small as a rounding error counts as none.
#
# Example:
#   graph = [[(1, 2)], [(0, -3)], []]
#   assert sorted(find_negative_cycle(graph)) == [0, 1] and find_negative_cycle(graph, 2) == []
from adjacency import AdjacencyLists, lists_with_weights


def find_negative_cycle(graph: AdjacencyLists, source: int = -1) -> list[int]:
    graph, n = lists_with_weights(graph), len(graph)
    assert -1 <= source < n
    distance, parent, reached, last = [0] * n, [-1] * n, [source in (-1, v) for v in range(n)], -1
    for _ in range(n):
        last = -1
        for v in range(n):
            if not reached[v]:
                continue
            for to, weight in graph[v]:
                reach = distance[v] + weight
                error = 1e-14 * max(abs(reach), abs(weight)) if isinstance(reach, float) else 0
                if not reached[to] or reach + error < distance[to]:
                    distance[to], parent[to], reached[to], last = reach, v, True, to
        if last == -1:
            break
    if last == -1:
        return []
    # What improved in round n lies behind a cycle of parents, and n steps back are on it.
    for _ in range(n):
        last = parent[last]
    cycle = [last]
    while parent[cycle[-1]] != last:
        cycle.append(parent[cycle[-1]])
    return cycle[::-1]
