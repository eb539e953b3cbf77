"""The sizes and spare names of a `df` expansion, in either language."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, count

from kyopro.editing.shorthand.expansion import MalformedError
from kyopro.formats.model import Block, Expression, Graph, walk

_NAME = re.compile(r"(?<![\w.$])(?<!->)(?<!::)[^\W\d]\w*")


def names_in(size: Expression) -> set[str]:
    return set(_NAME.findall(str(size)))


def in_row(size: Expression, elements: Mapping[str, str]) -> str:
    """The size as it is written inside a row's loop. In `(k,a[k])[n]`, the size of `a` becomes `k[i]`."""
    return _NAME.sub(lambda found: elements.get(found[0], found[0]), str(size))


def declared_in(blocks: Sequence[Block]) -> Iterator[tuple[str, tuple[Expression, ...]]]:
    for block in blocks:
        if isinstance(block, Graph):
            yield block.name, (block.vertices, block.edges)
        yield from ((value.name, sizes) for value, sizes in walk([block]))


def check_order(blocks: Sequence[Block], is_known: Callable[[str], bool]) -> None:
    """Refuses a size that is used before it is read. `is_known` tells whether a name has a value before the `df`."""
    unread = Counter(name for name, _ in declared_in(blocks))
    for block in blocks:
        own = dict(declared_in([block]))
        for name, sizes in own.items():
            if unread[name] > 1:
                raise MalformedError(f"df names {name} twice")
            for early in sorted(it for size in sizes for it in names_in(size) if unread[it]):
                if early in own or not is_known(early):
                    raise MalformedError(f"{early} is a size of {name}, so df must read it first")
            unread[name] = 0


def spare_names(wanted: Sequence[str], is_taken: Callable[[str], bool]) -> Iterator[str]:
    numbered = (f"{wanted[0]}{number}" for number in count())
    return (name for name in chain(wanted, numbered) if not is_taken(name))
