import random
from collections import Counter

from small_to_large import merge_small_to_large


def test_against_brute_force():
    for _ in range(100):
        a, b = (random.choices(range(9), k=random.randint(0, 8)) for _ in range(2))
        for kind in list, set, Counter:
            into, from_ = kind(a), kind(b)
            larger = from_ if len(into) < len(from_) else into
            merged = merge_small_to_large(into, from_)
            assert merged is larger and not (into and from_) and Counter(merged) == Counter(kind(a + b))
        words = merge_small_to_large(dict.fromkeys(a, "a"), dict.fromkeys(b, "b"))
        assert words == {x: "a" * (x in a) + "b" * (x in b) for x in a + b}
