# A dict, Counter and set of integers, with a random salt so that no prepared test can slow them down.
# Also: hashmap, hash_table, associative_array, dict, counter, defaultdict, hash_set, anti_hash, safe_dict
# Complexity: O(1) expected per operation
#
# SaltedDict(default=None): a dict whose keys are integers. Given a function, such as list, it acts as a defaultdict.
# SaltedCounter(values=()): how often each integer occurs. A missing key counts 0, and reading it inserts nothing.
#   update(values): counts those too, or adds the counts of a mapping.
#   most_common(k=None): the first k of the (key, count) pairs, by falling count.
# SaltedSet(values=()): a set of integers, with the operators of a set.
#   update(values): adds them all.
#
# Example:
#   places = SaltedDict(list)
#   places[10**18].append(0)
#   assert list(places.items()) == [(10**18, [0])] and 5 not in places
#   assert SaltedCounter([7, -1, 7]).most_common(1) == [(7, 2)] and sorted(SaltedSet([7, -1, 7])) == [-1, 7]
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, MutableSet
from random import SystemRandom
from typing import Any, Optional

_hash_map_SALT = SystemRandom().getrandbits(60)  # random.seed() must not fix it.


class SaltedDict(MutableMapping[int, Any]):
    def __init__(self, default: Optional[Callable[[], Any]] = None) -> None:
        assert default is None or callable(default), "pass a function here, and items to update()"
        self.default = default
        self.table: dict[int, Any] = {}

    def __len__(self) -> int:
        return len(self.table)

    def __iter__(self) -> Iterator[int]:
        return (key ^ _hash_map_SALT for key in self.table)

    def __contains__(self, key: Any) -> bool:
        return key ^ _hash_map_SALT in self.table

    def __getitem__(self, key: int) -> Any:
        salted = key ^ _hash_map_SALT
        if salted not in self.table:
            if self.default is None:
                raise KeyError(key)
            self.table[salted] = self.default()
        return self.table[salted]

    def __setitem__(self, key: int, value: Any) -> None:
        self.table[key ^ _hash_map_SALT] = value

    def __delitem__(self, key: int) -> None:
        del self.table[key ^ _hash_map_SALT]

    def __repr__(self) -> str:
        return repr(dict(self.items()))

    # The inherited forms of these would take a default value for a stored one.
    def get(self, key: int, default: Any = None) -> Any:
        return self.table.get(key ^ _hash_map_SALT, default)

    def pop(self, key: int, *default: Any) -> Any:
        return self.table.pop(key ^ _hash_map_SALT, *default)

    def setdefault(self, key: int, default: Any = None) -> Any:
        return self.table.setdefault(key ^ _hash_map_SALT, default)

    def popitem(self) -> tuple[int, Any]:
        salted, value = self.table.popitem()
        return salted ^ _hash_map_SALT, value

    def __eq__(self, other: object) -> bool:
        return self.table == other.table if isinstance(other, SaltedDict) else super().__eq__(other)


class SaltedCounter(SaltedDict):
    def __init__(self, values: Iterable[int] = ()) -> None:
        super().__init__()
        self.update(values)

    def __getitem__(self, key: int) -> Any:
        return self.table.get(key ^ _hash_map_SALT, 0)

    def update(self, values: Iterable[int]) -> None:  # type: ignore[override]
        is_mapping = isinstance(values, Mapping)
        for key in values:
            self[key] += values[key] if is_mapping else 1  # type: ignore[index]

    def most_common(self, k: Optional[int] = None) -> list[tuple[int, int]]:
        return sorted(self.items(), key=lambda item: -item[1])[:k]


class SaltedSet(MutableSet[int]):
    def __init__(self, values: Iterable[int] = ()) -> None:
        self.table = {x ^ _hash_map_SALT for x in values}

    def __len__(self) -> int:
        return len(self.table)

    def __iter__(self) -> Iterator[int]:
        return (x ^ _hash_map_SALT for x in self.table)

    def __contains__(self, x: Any) -> bool:
        return x ^ _hash_map_SALT in self.table

    def __repr__(self) -> str:
        return f"SaltedSet({list(self)})"

    def add(self, x: int) -> None:
        self.table.add(x ^ _hash_map_SALT)

    def discard(self, x: int) -> None:
        self.table.discard(x ^ _hash_map_SALT)

    def pop(self) -> int:
        return self.table.pop() ^ _hash_map_SALT

    def update(self, values: Iterable[int]) -> None:
        self.table.update([x ^ _hash_map_SALT for x in values])
