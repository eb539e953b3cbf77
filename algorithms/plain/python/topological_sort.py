# A topological order as a textbook loop (Kahn), to read and change.
#
# plain_topological_sort(graph): an order in which every edge points forward. With a cycle it has fewer than n items.
from collections import deque


def plain_topological_sort(graph: list[list[int]]) -> list[int]:
    n = len(graph)
    indegree = [0] * n
    for v in range(n):
        for to in graph[v]:
            indegree[to] += 1
    ready = deque(v for v in range(n) if indegree[v] == 0)
    order = []
    while ready:
        v = ready.popleft()
        order.append(v)
        for to in graph[v]:
            indegree[to] -= 1
            if indegree[to] == 0:
                ready.append(to)
    return order
