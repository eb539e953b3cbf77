# A set of indices in [0, n) that also picks a random member, all in O(1).
# Also: random_set, sparse_set, indexed_pool, random_choice_set
# Complexity: O(n) to build, O(1) per operation
# Rare: yes
#
# IndexSet(n): an empty set, with len and `in`. A loop visits the members in no fixed order, and must not change it.
#   insert(i), erase(i): whether the set changed.
#   choice(random): a random member of a set that is not empty. random is a Random.
#   set[k]: the member at place k. Erasing moves the last member to the place that is freed.
#   clear(): removes all the members, in O(1) for each.
#
# Example:
#   vacant = IndexSet(10)
#   assert vacant.insert(3) and vacant.insert(7) and vacant.erase(3)
#   assert vacant.choice(Random(1)) == 7 and 3 not in vacant
from collections.abc import Iterator
from random import Random


class IndexSet:
    def __init__(self, n: int) -> None:
        self.members: list[int] = []
        self.place = [-1] * n  # members[place[i]] is i, and place[i] is -1 outside the set.

    def __len__(self) -> int:
        return len(self.members)

    def __contains__(self, i: int) -> bool:
        return 0 <= i < len(self.place) and self.place[i] != -1

    def __getitem__(self, k: int) -> int:
        return self.members[k]

    def __iter__(self) -> Iterator[int]:
        return iter(self.members)

    def insert(self, i: int) -> bool:
        assert 0 <= i < len(self.place)
        if self.place[i] != -1:
            return False
        self.place[i] = len(self.members)
        self.members.append(i)
        return True

    def erase(self, i: int) -> bool:
        if i not in self:
            return False
        last = self.members[-1]
        self.members[self.place[i]] = last
        self.place[last] = self.place[i]
        self.members.pop()
        self.place[i] = -1
        return True

    def clear(self) -> None:
        for i in self.members:
            self.place[i] = -1
        self.members.clear()

    def choice(self, random: Random) -> int:
        return self.members[int(random.random() * len(self.members))]
