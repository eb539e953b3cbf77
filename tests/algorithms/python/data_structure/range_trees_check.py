import math
import random

from range_trees import RangeMaxTree, RangeMinTree, RangeSumTree


def test_against_a_list():
    for n in range(14):
        values = [random.randint(-9, 9) * (n % 2) for _ in range(n)]
        trees = [kind(values if n % 2 else n) for kind in (RangeMinTree, RangeMaxTree, RangeSumTree)]
        for kind in random.choices(["add", "assign", "prod"], k=60):
            l, r = sorted(random.choices(range(n + 1), k=2))
            part, x = values[l:r], random.randint(-1, 1) * random.getrandbits(70)
            if kind == "prod":
                expected = [min(part, default=math.inf), max(part, default=-math.inf), sum(part)]
                assert [tree.prod(l, r) for tree in trees] == expected
            else:
                values[l:r] = [old + x if kind == "add" else x for old in part]
                for tree in trees:
                    getattr(tree, kind)(l, r, x)


def test_infinite_items_can_be_assigned():
    tree = RangeMinTree([math.inf] * 6)
    tree.assign(1, 5, 3)
    assert (tree.get(0), tree.prod(2, 4)) == (math.inf, 3)


def test_searches_and_whole_products():
    for n in range(20):
        values = random.choices(range(9), k=n)
        low, high, sums = trees = [kind(values) for kind in (RangeMinTree, RangeMaxTree, RangeSumTree)]
        for step in range(50):
            l, r = sorted(random.choices(range(n + 1), k=2))
            x, kind = random.randrange(9), "assign" if step > 20 and step % 2 else "add"
            values[l:r] = [old + x if kind == "add" else x for old in values[l:r]]
            for tree in trees:
                getattr(tree, kind)(l, r, x)
            bound = random.choice(values or [0])
            for tree, fold, ok in (
                (low, lambda part: min(part, default=math.inf), lambda total, bound=bound: total >= bound),
                (high, lambda part: max(part, default=-math.inf), lambda total, bound=bound: total <= bound),
                (sums, sum, lambda total, bound=bound: total <= 5 * bound),
            ):
                assert tree.all_prod() == fold(values)
                assert tree.max_right(l, ok) == max(i for i in range(l, n + 1) if ok(fold(values[l:i])))
                assert tree.min_left(r, ok) == min(i for i in range(r + 1) if ok(fold(values[i:r])))
