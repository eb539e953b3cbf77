import random

from erasable_heap import ErasableMaxHeap, ErasableMinHeap


def test_against_a_list():
    for kind, best in (ErasableMinHeap, min), (ErasableMaxHeap, max):
        model = random.choices(range(9), k=5)
        heap = kind(model)
        for action in random.choices(["push", "push", "pop", "erase"], k=1000):
            if action == "push" or not model:
                model.append(random.randrange(9))
                heap.push(model[-1])
            elif action == "pop":
                assert heap.top() == best(model)
                model.remove(heap.pop())
            else:
                heap.erase(model.pop(random.randrange(len(model))))
            assert len(heap) == len(model) and (not model or heap.top() == best(model))
