import random

from functional_graph import FunctionalGraph


def test_against_brute_force():
    for deep in [False, True] * 40:
        n = random.randint(1, 20)
        following = [v - random.randint(1, 2) if deep and v > 2 else random.randrange(n) for v in range(n)]
        graph = FunctionalGraph(following)
        assert sorted(graph.order) == list(range(n))
        for start in range(n):
            walk = [start]
            for _ in range(2 * n):
                walk.append(following[walk[-1]])
            tail = next(k for k, v in enumerate(walk) if v in walk[k + 1 :])
            assert (graph.tail[start], graph.entry[start]) == (tail, walk[tail])
            assert sorted(graph.cycles[graph.cycle_of[start]]) == sorted(set(walk[tail:]))
            assert [graph.jump(start, k) for k in range(len(walk))] == walk
            assert all(graph.distance(start, v) == (walk.index(v) if v in walk else -1) for v in range(n))
            assert graph.on_cycle(start) or graph.order.index(walk[1]) < graph.order.index(start)
