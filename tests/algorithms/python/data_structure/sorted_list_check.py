import bisect
import random

from sorted_list import SortedList


class TinyBuckets(SortedList):
    HALF = 2


def test_against_a_list():
    for spread in [0, 3, 40] * 4:
        model = sorted(random.choices(range(spread + 1), k=random.randint(0, 9)))
        items = TinyBuckets(reversed(model))
        for step in range(200):
            x = random.randint(-1, spread)
            if random.random() < (0.8 if step < 80 else 0.2):
                items.add(x)
                bisect.insort(model, x)
            elif model and step % 2:
                k = random.randrange(-len(model), len(model))
                assert items[k] == model[k] and items.pop(k) == model.pop(k)
            else:
                assert (x in items) == items.discard(x) == (x in model)
                if x in model:
                    model.remove(x)
            assert list(items) == model == list(reversed(items))[::-1] and len(items) == len(model)
            if step % 3 == 0:
                assert items.bisect_left(x) == bisect.bisect_left(model, x) and items.count(x) == model.count(x)


def test_missing_items_raise():
    items = SortedList([1])
    for call, argument, expected in [(items.remove, 2, ValueError), (items.pop, 1, IndexError)]:
        try:
            call(argument)
        except expected:
            continue
        raise AssertionError(f"no {expected}")
    items.remove(1)
    assert not items and repr(items) == "SortedList([])"


def test_nearest_items():
    class Small(SortedList):
        HALF = 2

    items, model = Small(), []
    for _ in range(600):
        x = random.randint(0, 30)
        assert items.at_most(x) == max((y for y in model if y <= x), default=None)
        assert items.at_least(x) == min((y for y in model if y >= x), default=None)
        if random.random() < 0.4:
            items.add(x)
            model.append(x)
        elif items.discard(x):
            model.remove(x)
