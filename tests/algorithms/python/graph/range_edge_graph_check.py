import random

from dijkstra import dijkstra
from python.graph.small_graphs import distances, draw_edges
from range_edge_graph import RangeEdgeGraph


def test_against_brute_force():
    for _ in range(150):
        n = random.randint(1, 11)
        ranges, edges, source = RangeEdgeGraph(n), draw_edges(n, 0, 9)[:3], random.randrange(n)
        for edge in edges:
            ranges.add_edge(*edge)
        for weight in random.choices(range(9), k=4):
            (a, b), (c, d) = (sorted(random.choices(range(n + 1), k=2)) for _ in range(2))
            ranges.add_range_edge(a, b, c, d, weight)
            edges += [(v, to, weight) for v in range(a, b) for to in range(c, d)]
        assert dijkstra(ranges.graph, source).distance[:n] == distances(n, edges, [source])
