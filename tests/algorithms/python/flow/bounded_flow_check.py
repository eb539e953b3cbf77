import random
from itertools import product

from bounded_flow import BoundedFlow


def amount_of(n, edges, flows):
    """What goes from 0 to 1, if nothing is lost on the way."""
    sent = [sum(flow * ((a == v) - (b == v)) for (a, b, _, _), flow in zip(edges, flows)) for v in range(n)]
    assert all(lower <= flow <= upper for (_, _, lower, upper), flow in zip(edges, flows))
    return None if any(sent[2:]) or sent[0] < 0 else sent[0]


def test_against_brute_force():
    for _ in range(200):
        n, lowers = random.randint(2, 4), random.choices([-1, 0, 0, 1, 2], k=random.randint(0, 5))
        edges = [(*random.choices(range(n), k=2), lower, lower + random.randint(0, 2)) for lower in lowers]
        network = BoundedFlow(n)
        ids = [network.add_edge(*edge) for edge in edges]
        every_flow = product(*(range(lower, upper + 1) for _, _, lower, upper in edges))
        amounts = {amount_of(n, edges, flows) for flows in every_flow} - {None}
        assert network.circulate() == (0 in amounts)
        for solve, pick in (network.max_flow, max), (network.min_flow, min):
            assert solve(0, 1) == pick(amounts, default=None)
            assert not amounts or amount_of(n, edges, [network.flow_on(i) for i in ids]) == pick(amounts)
