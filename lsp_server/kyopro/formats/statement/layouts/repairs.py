"""Layouts that differ in one place from a layout that does not fit the samples.

A statement often leaves out what its reader knows, such as the length of "the permutation p".
"""

import pickle
from collections.abc import Iterator

from kyopro.formats.statement.layouts.fields import Block, Field, Layout, Rows

_MAX_BLOCKS = 10
_MAX_SIZES = 4


def repaired_layouts(layout: Layout) -> Iterator[Layout]:
    """In each result, `repaired_at` is the sentence that it reads differently."""
    if len(layout.blocks) > _MAX_BLOCKS:
        return
    # Hundreds of copies are needed, and deepcopy is several times slower.
    saved = pickle.dumps(layout)
    for number, block in enumerate(layout.blocks):
        singles = [it for line in layout.blocks[:number] if isinstance(line, list) for it in line if _is_single(it)]
        names = [it.name for it in singles[:_MAX_SIZES]]
        for place in range(1, len(block) if isinstance(block, list) else 0):
            # Plain text may have lost a line break.
            copy = pickle.loads(saved)
            fields = copy.blocks[number]
            copy.blocks[number : number + 1], copy.repaired_at = [fields[:place], fields[place:]], fields[0].place
            yield copy
        for size in ["", *names, *(f"{name}-1" for name in names), *(f"2*{name}" for name in names[:1])]:
            changes = (_as_list, _as_rows, _as_one_line, _as_groups) if size else (_joined, _parted)
            for change in changes if _fields(block) else ():
                copy = pickle.loads(saved)
                copy.repaired_at = _fields(block)[0].place
                if change(copy.blocks, number, size):
                    yield copy
            if isinstance(block, Rows) and size and len(block.body) > 1:
                # "The next 2m lines" are m groups of two lines.
                copy = pickle.loads(saved)
                copy.blocks[number].count = size
                yield copy


def _is_single(field: Field) -> bool:
    return not field.count and not field.is_text


def _fields(block: Block) -> list[Field]:
    """The values of a line, or of rows that have one line each."""
    line = block.body[0] if isinstance(block, Rows) and len(block.body) == 1 else block
    return line if isinstance(line, list) else []


def _as_list(blocks: list[Block], number: int, size: str) -> bool:
    """The line holds a list of this size."""
    first, *others = _fields(blocks[number])
    if others or first.count == size:
        return False
    first.count, first.labels = size, (None,) * (1 + first.is_repeated)
    return True


def _as_rows(blocks: list[Block], number: int, size: str) -> bool:
    """The line comes this many times."""
    line = _fields(blocks[number])
    blocks[number] = Rows(size, [line])
    for field in line:
        field.is_repeated = True
    return True


def _as_groups(blocks: list[Block], number: int, size: str) -> bool:
    """This line and the one or two after it come this many times."""
    group = blocks[number : number + 3]
    blocks[number : number + 3] = [Rows(size, group)]
    for block in group:
        for field in _fields(block):
            field.is_repeated = True
    return len(group) > 1 and isinstance(group[0], list)


def _as_one_line(blocks: list[Block], number: int, size: str) -> bool:
    """The rows are the items of one line."""
    line = _fields(blocks[number])
    if not isinstance(blocks[number], Rows) or len(line) > 1:
        return False
    blocks[number], line[0].count, line[0].is_repeated = line, size, False
    return True


def _joined(blocks: list[Block], number: int, _: str) -> bool:
    """The values stand on the line before."""
    line, before = _fields(blocks[number]), _fields(blocks[number - 1]) if number else []
    for field in line if before else ():
        field.is_repeated = before[0].is_repeated
        before.append(field)
    del blocks[number]
    return bool(before)


def _parted(blocks: list[Block], number: int, _: str) -> bool:
    """Each value has a line of its own."""
    block, line = blocks[number], _fields(blocks[number])
    if isinstance(block, Rows):
        block.body = [[field] for field in line]
    else:
        blocks[number : number + 1] = [[field] for field in line]
    return len(line) > 1
