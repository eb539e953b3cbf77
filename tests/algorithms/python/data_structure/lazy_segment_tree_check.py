import functools
import operator
import random

from lazy_segment_tree import LazySegmentTree


def translate(tag, digits):
    return "".join(tag[int(digit)] for digit in digits)


def act(tag, digits, length):
    assert length == len(digits) or tag == "0123"
    return translate(tag, digits)


def test_against_a_string():
    """Items are digits, joined into strings; a tag maps each digit to another. Neither operation commutes."""
    for n in [*range(10), 15, 16, 17, 33]:
        text = "".join(random.choices("0123", k=n))
        tree = LazySegmentTree(text, "", operator.add, "0123", act if n % 3 else translate, translate)
        for kind in random.choices(range(6), k=150):
            l, r = sorted(random.choices(range(n + 1), k=2))
            if kind == 0:
                assert tree.prod(l, r) == text[l:r] and tree.all_prod() == text
            elif kind == 1:
                assert tree.max_right(l, text[l:r].startswith) == r
            elif kind == 2:
                assert tree.min_left(r, text[l:r].endswith) == l
            elif kind == 3 and l < n:
                assert tree.get(l) == text[l]
                text = text[:l] + random.choice("0123") + text[l + 1 :]
                tree.set(l, translate("1032", text[l]))
                tree.apply(l, "1032")
            else:
                tag = "".join(random.sample("0123", 4))
                tree.apply(l, r, tag)
                text = text[:l] + translate(tag, text[l:r]) + text[r:]


class Adder:
    def plain(self, tag, x):
        return x + tag

    def sized(self, tag, x, length):
        return x + tag * length


def test_every_kind_of_callable_can_act():
    plain = [operator.add, int.__add__, Adder().plain, lambda tag, x, scale=1: x + scale * tag]
    sized = [Adder().sized, functools.partial(Adder.sized, None)]
    for op, actions, expected in [(max, plain, 5), (operator.add, sized, 35)]:
        for action in actions:
            tree = LazySegmentTree(8, 0, op, 0, action, operator.add)
            tree.apply(0, 8, 5)
            assert tree.prod(1, 8) == expected
