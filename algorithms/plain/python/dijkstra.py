# Dijkstra's shortest paths as a textbook loop, to read and change.
#
# plain_dijkstra(graph, source): graph[v] lists (to, weight), with no weight below 0. Returns the distances,
#   with infinity where there is no path.
import heapq


def plain_dijkstra(graph: list[list[tuple[int, int]]], source: int) -> list[float]:
    dist = [float("inf")] * len(graph)
    dist[source] = 0
    heap = [(0, source)]
    while heap:
        d, v = heapq.heappop(heap)
        if d > dist[v]:
            continue
        for to, weight in graph[v]:
            if d + weight < dist[to]:
                dist[to] = d + weight
                heapq.heappush(heap, (d + weight, to))
    return dist
