"""The names that a contestant would give a format's values."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from kyopro.formats.model import Block, Expression, InputFormat, Repeat, Value, renamed, size_names, walk


def with_usual_names(format_: InputFormat) -> InputFormat:
    blocks = format_.blocks
    names = dict(_by_role(blocks))
    sizes = size_names(blocks)
    values = list(walk(blocks))
    numbers = [value for value, _ in values if not value.is_text]
    for place, (value, dimensions) in enumerate(values):
        if value.is_text:
            wanted = "stu" if value.suffix == "s" else "cde"
        elif dimensions:
            wanted = "kl" if value.name in sizes else "abcdefuvxyzp"
        elif value.name in sizes or (not place and (sizes or len(numbers) == 1)):
            wanted = "nmqk"
        else:
            wanted = "kxyz" if sizes else "abcdef"
        taken = {format_.test_count, *names.values()}
        choices = chain(wanted, "pruvxyz", (f"{wanted[0]}{number}" for number in count(2)))
        names.setdefault(value.name, next(name for name in choices if name not in taken))
    return InputFormat(renamed(blocks, names), format_.test_count)


def _by_role(blocks: Sequence[Block]) -> Iterator[tuple[str, str]]:
    """The names that follow from a value's role: a grid is `h` by `w`, and there are `q` queries."""
    grids = (sides for value, sizes in walk(blocks) if len(sides := _sides(value, sizes)) == 2)
    scalars = {value.name for value, sizes in walk(blocks) if not sizes}
    sides = next((it for it in grids if it[0] != it[1] and scalars.issuperset(it)), [])
    yield from zip(sides, "hw", strict=False)
    for block in blocks:
        if isinstance(block, Repeat) and block.query and block.count.name not in ("", *sides):
            yield from ((block.count.name, "q"), (block.query.tag.name, "op"))
            return


def _sides(value: Value, sizes: Sequence[Expression]) -> list[str]:
    return [size.name for size in (*sizes, value.length) if size]
