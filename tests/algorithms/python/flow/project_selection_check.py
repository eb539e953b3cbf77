import random
from itertools import product

from project_selection import ProjectSelection


def add_a_rule(plan, n):
    """Returns its cost as a function of the choices."""
    (i, j), items = random.choices(range(n), k=2), random.choices(range(n), k=random.randint(0, 3))
    table, gain = random.choices(range(-9, 10), k=4), random.randint(0, 9)
    table[3] = min(table[3], table[1] + table[2] - table[0])
    rules = [
        (plan.add_cost, (i, table[1], table[0]), lambda chosen: table[chosen[i]]),
        (plan.add_penalty, (i, j, gain), lambda chosen: gain * (chosen[i] > chosen[j])),
        (plan.require, (i, j), lambda chosen: 10**9 * (chosen[i] > chosen[j])),
        (plan.add_pair_cost, (i, j, *table), lambda chosen: table[2 * chosen[i] + chosen[j]]),
        (plan.reward_all, (items, gain), lambda chosen: -gain * all(chosen[k] for k in items)),
        (plan.reward_none, (items, gain), lambda chosen: -gain * (not any(chosen[k] for k in items))),
    ]
    method, arguments, cost = random.choice(rules)
    method(*arguments)
    return cost


def test_against_brute_force():
    for _ in range(200):
        n = random.randint(1, 5)
        plan = ProjectSelection(n)
        rules = [add_a_rule(plan, n) for _ in range(random.randint(0, 12))]
        costs = {chosen: sum(rule(chosen) for rule in rules) for chosen in product([False, True], repeat=n)}
        cost, chosen = plan.min_cost()
        assert cost == min(costs.values()) == costs[tuple(chosen)]
