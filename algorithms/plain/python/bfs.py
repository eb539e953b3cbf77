# Breadth-first search as a textbook loop, to read and change.
#
# plain_bfs(graph, source): the number of edges on a shortest path to each vertex, or -1 where there is none.
from collections import deque


def plain_bfs(graph: list[list[int]], source: int) -> list[int]:
    dist = [-1] * len(graph)
    dist[source] = 0
    todo = deque([source])
    while todo:
        v = todo.popleft()
        for to in graph[v]:
            if dist[to] == -1:
                dist[to] = dist[v] + 1
                todo.append(to)
    return dist
