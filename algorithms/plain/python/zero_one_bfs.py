# Shortest paths with weights 0 and 1 as a textbook loop, to read and change.
#
# plain_zero_one_bfs(graph, source): graph[v] lists (to, weight), with weights 0 and 1. Returns the distances,
#   with infinity where there is no path.
from collections import deque


def plain_zero_one_bfs(graph: list[list[tuple[int, int]]], source: int) -> list[float]:
    dist = [float("inf")] * len(graph)
    dist[source] = 0
    todo = deque([(0, source)])  # Distances and their vertices, the nearest first.
    while todo:
        d, v = todo.popleft()
        if d > dist[v]:
            continue
        for to, weight in graph[v]:
            if d + weight < dist[to]:
                dist[to] = d + weight
                if weight == 0:
                    todo.appendleft((d, to))
                else:
                    todo.append((d + weight, to))
    return dist
