# An order of a directed graph's vertices in which every edge points forward (Kahn).
# Also: toposort, topo_sort, tsort, dag, topo, kahn, topological_order
# Complexity: O(n + m), or O(n log n + m) for the smallest order
#
# topological_sort(graph, smallest=False): the order, with `smallest` the lexicographically first.
#   It has fewer than n vertices exactly if there is a cycle: those that a cycle reaches are left out.
#
# Example:
#   assert topological_sort([[], [0], []], smallest=True) == [1, 0, 2]
import heapq

from adjacency import AdjacencyLists, lists_without_weights


def topological_sort(graph: AdjacencyLists, smallest: bool = False) -> list[int]:
    graph = lists_without_weights(graph)
    indegree = [0] * len(graph)
    for neighbors in graph:
        for to in neighbors:
            indegree[to] += 1
    ready = [v for v, count in enumerate(indegree) if count == 0]  # Ascending, so already a heap.
    order = []
    while ready:
        order.append(heapq.heappop(ready) if smallest else ready.pop())
        for to in graph[order[-1]]:
            indegree[to] -= 1
            if indegree[to]:
                continue
            if smallest:
                heapq.heappush(ready, to)
            else:
                ready.append(to)
    return order
