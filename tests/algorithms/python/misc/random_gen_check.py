from collections import Counter

from random_gen import RandomGen


def test_stream_is_fixed():
    # The C++ test makes the same calls and expects the same digest.
    assert RandomGen(0).next() == 0xE220A8397B1DCDAF
    numbers = []
    for seed in range(-2, 8):
        gen = RandomGen(seed)
        numbers += [gen.range(-5, 5), gen.range(-(2**62), 2**62 + 9), int(gen.real() * 2**53), *gen.interval(9)]
        numbers += gen.values(5, -9, 10**18) + gen.distinct(7, -3, 6) + gen.split(30, 4) + gen.permutation(9)
        numbers += map(ord, gen.string(6) + gen.string(6, "01"))
        graphs = gen.tree(9), gen.deep_tree(9, 2), gen.graph(8, 9), gen.connected_graph(6, 9), gen.digraph(5, 9)
        numbers += [v for edges in (*graphs, gen.dag(6, 9)) for edge in edges for v in edge]
    digest = 0
    for number in numbers:
        digest = (digest * 1000003 + number) % 2**64
    assert digest == 15632410406463846607


def test_no_seed_gives_a_new_stream():
    assert RandomGen().next() != RandomGen().next()


def is_connected(n, edges):
    reached = {0}
    for _ in range(n):
        reached |= {v for edge in edges if reached & set(edge) for v in edge}
    return reached == set(range(n))


def test_shapes():
    gen = RandomGen(1)
    for n in range(1, 8):
        most = n * (n - 1) // 2
        assert sorted(gen.permutation(n)) == sorted(gen.distinct(n, 0, n)) == list(range(n))
        assert sum(gen.split(7, n)) == 7 and min(gen.split(7, n)) >= 1
        assert sorted(gen.digraph(n, 2 * most)) == [(u, v) for u in range(n) for v in range(n) if u != v]
        assert max(Counter(v for edge in gen.deep_tree(n + 1, 1) for v in edge).values()) <= 2
        for m in range(n - 1, most + 1):
            connected, acyclic = gen.connected_graph(n, m), gen.dag(n, m)
            assert is_connected(n, connected)
            for edges in gen.graph(n, m), connected, acyclic:
                assert len(edges) == len({frozenset(edge) for edge in edges if edge[0] != edge[1]}) == m
            for _ in range(n):
                acyclic = [(u, v) for u, v in acyclic if u in dict(map(reversed, acyclic))]
            assert not acyclic


def test_uniformity():
    gen = RandomGen(2)
    for draw, outcomes in [
        (lambda: frozenset(map(frozenset, gen.tree(4))), 16),
        (lambda: tuple(gen.permutation(3)), 6),
        (lambda: gen.interval(3), 6),
        (lambda: gen.range(0, 3 * 10**40) // 10**40, 3),
    ]:
        counts = Counter(draw() for _ in range(150 * outcomes)).values()
        assert len(counts) == outcomes and all(110 < count < 190 for count in counts)
