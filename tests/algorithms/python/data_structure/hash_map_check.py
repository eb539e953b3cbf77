import random
from collections import Counter, defaultdict

from hash_map import SaltedCounter, SaltedDict, SaltedSet

KEYS = [0, 1, -1, 2**61 - 1, -(2**70), 10**18]


def outcome(action, table, key):
    try:
        return action(table, key)
    except KeyError:
        return KeyError


def test_against_the_standard_mappings():
    actions = [
        lambda table, key: table[key],
        lambda table, key: table.__setitem__(key, len(table)),
        lambda table, key: table.get(key, "none"),
        lambda table, key: table.pop(key),
        lambda table, key: table.pop(key, "none"),
        lambda table, key: table.setdefault(key, 5),
        lambda table, key: table.popitem(),
        lambda table, key: key in table,
    ]
    for table, model in (SaltedDict(), {}), (SaltedDict(int), defaultdict(int)), (SaltedCounter(), Counter()):
        for action in random.choices(actions, k=400):
            key = random.choice(KEYS)
            assert outcome(action, table, key) == outcome(action, model, key)
            assert list(table.items()) == list(model.items()) and table == dict(model)


def test_counters_and_sets():
    for n in range(20):
        a, b = random.choices(KEYS, k=n), random.choices(KEYS, k=3)
        counts = SaltedCounter(a)
        assert counts == SaltedCounter(reversed(a))
        counts.update(SaltedCounter(b))
        assert counts.most_common() == Counter(a + b).most_common()
        members = SaltedSet(a)
        assert set(members & SaltedSet(b)) == set(a) & set(b)
        members.update(b)
        members.add(7)
        members.discard(0)
        assert sorted([members.pop(), *members]) == sorted({7, *a, *b} - {0})
