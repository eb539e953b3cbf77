import random

from binary_lifting import BinaryLifting


def test_against_brute_force():
    for lowest in [-1, 0] * 100:
        n, limit, budget = random.randint(1, 8), random.randint(0, 40), random.randint(0, 60)
        following, words = random.choices(range(lowest, n), k=n), random.choices(["a", "bc", "d", ""], k=n)
        walk, start = BinaryLifting(following, words, "", lambda a, b: a + b), random.randrange(n)
        v, text, possible, affordable = start, "", 0, 0
        for k in range(limit + 1):
            assert walk.jump(start, k) == v and walk.prod(start, k) == text
            if v != -1:
                possible, affordable = k, k if len(text) <= budget else affordable
                v, text = following[v], text + words[v]
        assert walk.max_steps(start, limit, lambda _, text, budget=budget: len(text) <= budget) == affordable
        assert BinaryLifting(following).max_steps(start, limit, lambda *_: True) == possible
