import random

from top_k_sum import TopKSum


def test_against_a_sorted_list():
    for smallest in [False, True] * 10:
        k, model = random.randrange(5), []
        items = TopKSum(k, smallest)
        for step, x in enumerate(random.choices(range(-4, 5), k=60)):
            if step % 10 == 9:
                items.set_k(k := random.randrange(8))
            if random.getrandbits(1):
                items.add(x)
                model = sorted([*model, x], reverse=not smallest)
            elif items.discard(x):
                model.remove(x)
            else:
                assert x not in model
            top, rest = model[:k], model[k:]
            assert (items.sum(), items.rest_sum(), len(items)) == (sum(top), sum(rest), len(model))
            assert (not top or items.kth() == top[-1]) and (not rest or items.next() == rest[0])
