import random

from recursion import run_recursive


def test_against_plain_recursion():
    def plain(v):
        return [v, *map(plain, children[v])]

    def by_generators(v):
        nested = [v]
        for child in children[v]:
            nested.append((yield by_generators(child)))
        return nested

    for n in range(1, 40):
        children = [[] for _ in range(n)]
        for v in range(1, n):
            children[random.randrange(v)].append(v)
        assert run_recursive(by_generators(0)) == plain(0)


def test_far_beyond_the_recursion_limit():
    def total(n):
        return n and n + (yield total(n - 1))

    assert run_recursive(total(50000)) == sum(range(50001))
