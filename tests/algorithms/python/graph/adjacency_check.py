import random

from adjacency import lists_with_weights, lists_without_weights
from bellman_ford import bellman_ford
from bfs import breadth_first_search
from components import bipartite_coloring, connected_components
from dijkstra import dijkstra
from floyd_warshall import floyd_warshall
from minimum_spanning_tree import minimum_spanning_tree
from python.graph.small_graphs import both_ways, distances, draw_edges, plain_lists, weighted_lists
from scc import condensation, strongly_connected_components
from topological_sort import topological_sort
from zero_one_bfs import zero_one_bfs


def test_entries_take_lists_with_and_without_weights():
    for _ in range(100):
        n = random.randint(1, 7)
        edges = draw_edges(n)
        plain, weighted = plain_lists(n, edges), weighted_lists(n, edges)
        assert lists_with_weights(plain) == weighted and lists_without_weights(weighted) == plain
        for graph in plain, weighted, [list(map(list, row)) for row in weighted], list(map(set, plain)):
            for search in dijkstra, bellman_ford, zero_one_bfs, breadth_first_search:
                assert search(graph, 0).distance == floyd_warshall(graph)[0] == distances(n, edges, [0])
        parts = strongly_connected_components(weighted)
        assert parts.id == strongly_connected_components(plain).id
        assert condensation(weighted, parts) == condensation(plain, parts)
        assert topological_sort(weighted) == topological_sort(plain)
        plain, weighted = plain_lists(n, both_ways(edges)), weighted_lists(n, both_ways(edges))
        assert connected_components(weighted).id == connected_components(plain).id
        assert bipartite_coloring(weighted) == bipartite_coloring(plain)
        assert minimum_spanning_tree(weighted)[0] == minimum_spanning_tree(n, edges)[0]


def test_rows_that_are_dicts_keep_their_weights():
    assert dijkstra([{1: 7}, {}], 0).distance == [0, 7]
