import random

from rollback_dsu import RollbackDsu


def test_against_labels():
    for n in range(1, 16):
        sets, saved = RollbackDsu(n), [(0, list(range(n)))]
        for _ in range(50):
            if random.random() < 0.2:
                del saved[random.randint(1, len(saved)) :]
                sets.rollback(saved[-1][0])
            label, (a, b) = saved[-1][1], random.choices(range(n), k=2)
            assert (sets.size(a), sets.count()) == (label.count(label[a]), len(set(label)))
            assert sets.same(a, b) == (label[a] == label[b]) != sets.merge(a, b)
            saved.append((sets.snapshot(), [label[a] if x == label[b] else x for x in label]))
