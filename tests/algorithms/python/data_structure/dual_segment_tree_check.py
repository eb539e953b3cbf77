import operator
import random

from dual_segment_tree import DualSegmentTree


def test_against_a_list():
    for n in range(18):
        model = ["x" * (n % 2)] * n
        tree = DualSegmentTree(model if n % 2 else n, "", operator.add)
        for tag in random.choices("abcde", k=30):
            l, r = sorted(random.choices(range(n + 1), k=2))
            tree.apply(l, r, tag)
            model[l:r] = [tag + old for old in model[l:r]]
            if tag == "e" and l < n:
                model[l] = "zy"
                tree.set(l, "y")
                tree.apply(l, "z")
            assert [tree.get(i) for i in range(n)] == model
