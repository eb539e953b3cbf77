"""The values of an input as a statement names them, and the blocks of lines that hold them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from kyopro.formats.statement.text.formulas import NotUnderstoodError, Symbol

PICTURE = -1
"""This stands for the picture of the format, wherever the number of a sentence is expected."""
_MAX_FIELDS = 60


@dataclass(eq=False)
class Field:
    name: str
    """The name in the constraints file."""
    base: str
    labels: tuple[str | None, ...]
    """For each subscript, its fixed text as in `x_1`, or None if it runs as in `a_i`."""
    place: int = PICTURE
    """The number of the sentence that introduces the value."""
    count: str = ""
    """How many of the value stand on its line, if it is a list."""
    first: int = 1
    """The first index of its innermost list."""
    is_repeated: bool = False
    """Whether the value is inside a block of rows."""
    is_characters: bool = False
    """Whether the list is one word, so that `count` is a length."""
    suffix: str = ""
    """The type: `s` for a string, `f` for a real number, and nothing for an integer."""
    named_at: int | None = PICTURE
    """The number of a later sentence that gives the name, or None while no sentence has given one."""

    @property
    def is_list(self) -> bool:
        return self.is_repeated or bool(self.count and not self.is_characters)

    @property
    def is_text(self) -> bool:
        return self.suffix == "s"


@dataclass
class Rows:
    count: str
    body: list[Block]


@dataclass
class Queries:
    tag: Field
    kinds: dict[str, list[Field]]


Block = list[Field] | Rows | Queries
"""A list of fields is one line."""


@dataclass
class Layout:
    blocks: list[Block] = field(default_factory=list)
    tests: Field | None = None
    fields: list[Field] = field(default_factory=list)
    lengths: dict[str, Field] = field(default_factory=dict)
    """The names that are not in the input, and stand for the length of a string."""
    counts: dict[str, Field] = field(default_factory=dict)
    """For a noun such as "cities", the value that is their number."""
    topics: set[str] = field(default_factory=set)
    """The words, without a plural's `s`, of the sentences that bring in lists."""
    repaired_at: int | None = None
    """The number of a sentence whose line was changed to fit the samples, if another change fits them too."""
    anchor: int = PICTURE
    """The number of the sentence that is being read. It decides between values that have the same name."""

    def add(self, base: str, labels: tuple[str | None, ...] = ()) -> Field:
        if len(self.fields) > _MAX_FIELDS:
            raise NotUnderstoodError
        stem = re.sub(r"\W", "", base.replace("'", "p") + "".join(filter(None, labels)), flags=re.ASCII)
        taken = {it.name for it in self.fields}
        name = next(it for it in (stem, *(f"{stem}_{n}" for n in range(2, _MAX_FIELDS + 3))) if it not in taken)
        self.fields.append(Field(name, base, labels, self.anchor))
        return self.fields[-1]

    def find(self, symbol: Symbol) -> list[Field]:
        """The values that the symbol stands for. `x_i` may stand for both `x_1` and `x_2`."""
        family = [it for it in self.fields if it.base == symbol.base]
        family = family or [it for it in self.fields if it.is_text and it.base.lower() == symbol.base.lower()]
        fixed = {label for it in family for label in it.labels}

        def fits(it: Field) -> bool:
            pairs = zip(it.labels, symbol.indices, strict=False)
            return all(label in (None, index) or (is_index(index) and index not in fixed) for label, index in pairs)

        found = [it for it in family if fits(it)]
        found = [it for it in found if len(it.labels) == len(symbol.indices)] or found
        nearest = min((it.place for it in found), key=lambda at: (at > self.anchor, abs(at - self.anchor)), default=0)
        return [it for it in found if it.place == nearest]

    def walk(self) -> Iterator[Block]:
        waiting = self.blocks[::-1]
        while waiting:
            yield (block := waiting.pop())
            if isinstance(block, Rows):
                waiting += block.body[::-1]

    def sizes(self) -> list[str]:
        return [it.count for it in (*self.fields, *self.walk()) if isinstance(it, Field | Rows)]

    def size_names(self) -> set[str]:
        return set(re.findall(r"\w+", " ".join(self.sizes())))

    def rows_of(self, field: Field) -> str:
        """The number of the rows that hold the value, if any do."""
        rows = (block for block in self.walk() if isinstance(block, Rows))
        return next((it.count for it in rows if any(isinstance(row, list) and field in row for row in it.body)), "")

    @property
    def queries(self) -> Queries | None:
        return next((block for block in self.walk() if isinstance(block, Queries)), None)

    @property
    def tag(self) -> Field | None:
        """The value that gives a query's type. Where all rows have the same values, it is known by its name."""
        rows = (block.body[0] for block in self.walk() if isinstance(block, Rows))
        firsts = (row[0] for row in rows if isinstance(row, list) and len(row) > 1)
        named = (it for it in firsts if it.base.lower() in ("t", "type", "op", "tp", "ty"))
        return self.queries.tag if self.queries else next(named, None)


def is_index(subscript: str) -> bool:
    return subscript in ("i", "j", "k")
