import operator

from python.graph.small_graphs import draw_tree
from rerooting import reroot


def add_edge(value, edge, child):
    return (value * value * (edge + 2) + child) % 1000003


def add_vertex(value, v):
    return value * 31 + v + 1


def value_of(edges, v, parent):
    children = [(e, sum(ends) - v) for e, ends in enumerate(edges) if v in ends and parent not in ends]
    return add_vertex(sum(add_edge(value_of(edges, child, v), e, child) for e, child in children), v)


def test_against_brute_force():
    for n in list(range(1, 11)) * 6:
        edges = [edge[:2] for edge in draw_tree(n)]
        assert reroot(n, edges, 0, operator.add, add_edge, add_vertex) == [value_of(edges, v, -1) for v in range(n)]


def test_adjacency_lists_give_their_weights():
    graph = [[], [(2, 5)], [(1, 5), (3, 7)], [(2, 7)]]
    operations = {"merge": max, "add_edge": lambda x, weight, _: x + weight, "add_vertex": lambda x, _: x}
    assert reroot(graph, 0, *operations.values()) == reroot(graph, identity=0, **operations) == [0, 12, 7, 12]
    assert reroot(n=3, edges=[(0, 1), (1, 2)], identity=0, **operations) == [1, 1, 1]
