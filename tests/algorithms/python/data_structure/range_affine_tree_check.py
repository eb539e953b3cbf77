import random

from range_affine_tree import RangeAffineTree


def test_against_a_list():
    for n in range(14):
        modulus = random.choice([1, 8, 998244353, 2**61 - 1])
        values = [random.randint(-99, 99) * (n % 2) for _ in range(n)]
        tree = RangeAffineTree(values if n % 2 else n, modulus)
        for kind in random.choices(["apply", "add", "multiply", "assign"], k=40):
            l, r = sorted(random.choices(range(n + 1), k=2))
            assert tree.sum(l, r) == sum(values[l:r]) % modulus
            x, y = random.randint(-(10**12), 10**12), random.randint(-9, 9)
            a, b = {"apply": (x, y), "add": (1, x), "multiply": (x, 0), "assign": (0, x)}[kind]
            getattr(tree, kind)(l, r, *((x, y) if kind == "apply" else (x,)))
            values[l:r] = [a * old + b for old in values[l:r]]
