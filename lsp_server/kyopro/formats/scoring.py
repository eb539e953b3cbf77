"""The costs that the samples' values add to a format that fits their layout. The cheapest format wins."""

from collections.abc import Iterator, Sequence

from kyopro.formats.model import Block, Expression, InputFormat, Line, Query, Repeat, size_names, walk
from kyopro.formats.parsing import Lines, Scope, all_words, test_count
from kyopro.formats.properties import is_tree
from kyopro.formats.sizes import natural, value_of
from kyopro.formats.words import integers, is_numeric

MAX_CREDIT = 1.5
"""The most by which a block's cost falls, which it does when its rows form a tree."""
_UNUSED = 1.0
_MIXED = 4.0
_IMPOSSIBLE = 100.0


def doubts(format_: InputFormat, scopes: Sequence[Scope], samples: Sequence[Lines], outputs: Sequence[Lines]) -> float:
    """The cost of all that is unusual about the format. `scopes` holds the values of each test."""
    blocks = format_.blocks
    total = _about_types(blocks, scopes) + _about_names(format_, scopes) + _about_counts(blocks, scopes)
    total += sum(_about_rows(block, scopes) for block in blocks if isinstance(block, Repeat))
    return total + (_about_tests(blocks, samples, outputs) if format_.has_tests else 0)


def doubt_without_tests(samples: Sequence[Lines], outputs: Sequence[Lines]) -> float:
    """The cost that the expected outputs add to every format that has no count of tests."""
    if _rows_are_tests(samples, outputs):
        return 9.0
    return 3.0 if _answers_each_test(samples, outputs) else 0.0


def _about_types(blocks: Sequence[Block], scopes: Sequence[Scope]) -> float:
    """The cost of columns that mix numbers and text, which is rare."""
    texts = (all_words(value.name, scopes) for value, _ in walk(blocks) if value.is_text and not value.length)
    return _MIXED * sum(len({is_numeric(word) or word.isdigit() for word in words}) > 1 for words in texts)


def _about_names(format_: InputFormat, scopes: Sequence[Scope]) -> float:
    """The cost of numbers that are no size, and of sizes that are used in another order than they are read."""
    blocks = format_.blocks
    scalars = [value.name for value, sizes in walk(blocks) if not sizes and value.is_integer]
    sizes = size_names(blocks)
    used = sizes | {name for block in blocks if isinstance(block, Repeat) and (name := _vertex_count(block, scopes))}
    # A scalar that keeps its place through many tests needs no other use.
    total = _UNUSED * sum(name not in used for name in scalars) / (2 if format_.has_tests else 1)
    counted = (size.names[0] for size in _counts(blocks) if size.names and size.names[0] in scalars)
    places = [scalars.index(name) for name in dict.fromkeys(counted)]
    total += 0.02 * sum(places)
    if places != sorted(places):
        total += 0.2
    # A table's height and width stand side by side.
    grids = ([size.name for size in sizes] for _, sizes in walk(blocks) if len(sizes) == 2)
    sides = ([scalars.index(name) for name in grid] for grid in grids if set(grid) <= set(scalars))
    total += sum(abs(height - width) > 1 for height, width in sides)
    # Below the first line, a line of single values is rare unless it brings a size or a string.
    later = [block for block in blocks[1:] if isinstance(block, Line) and block.has_only_scalars]
    if blocks[-1] in later:
        total += 0.3
    return total + 0.5 * sum(not any(it.name in sizes or it.suffix == "s" for it in line.values) for line in later)


def _vertex_count(repeat: Repeat, scopes: Sequence[Scope]) -> str | None:
    """The name of the number of vertices, if the rows look like edges or ranges within an earlier number."""
    if not repeat.row or not repeat.row.has_only_scalars or len(repeat.row.values) < 2:
        return None
    ends = [integers([word for it in repeat.row.values[:2] for word in scope[it.name]]) for scope in scopes]
    for name in scopes[0]:
        if name in repeat.count.names:
            break
        bounds = [natural(scope[name]) for scope in scopes]
        if all(
            bound is not None and numbers is not None and all(0 <= number <= bound for number in numbers)
            for bound, numbers in zip(bounds, ends, strict=True)
        ):
            return name
    return None


def _counts(blocks: Sequence[Block]) -> Iterator[Expression]:
    """The counts that stay the same throughout a test."""
    for block in blocks:
        if isinstance(block, Repeat):
            yield block.count
            inner = {value.name for value, _ in walk(block.body)}
            yield from (size for size in _counts(block.body) if inner.isdisjoint(size.names))
        elif isinstance(block, Line):
            yield from (value.count for value in block.values if value.count)


def _about_counts(blocks: Sequence[Block], scopes: Sequence[Scope]) -> float:
    """The cost of counts that never vary among the samples, or are always 1, since real sizes do vary."""
    total = 0.0
    lengths = {value.count for value, _ in walk(blocks)}
    for size in set(_counts(blocks)):
        counts = {value_of(size, scope) for scope in scopes}
        if size.names and len(counts) == 1:
            # In `x 2` above two numbers, the 2 is a coordinate.
            is_point = counts == {2} and size in lengths and size.name == _second_of_pair(blocks[0])
            total += min(len(scopes) - 1, 4) * (5.0 if is_point else 0.7)
        are_ones = size.names and all(scope[size.names[0]] == "1" for scope in scopes)
        if max(counts) == 0:
            total += _IMPOSSIBLE
        elif max(counts) == 1 or are_ones:
            total += 2.0
    return total


def _second_of_pair(block: Block) -> str | None:
    return block.values[1].name if isinstance(block, Line) and len(block.values) == 2 else None


def _about_rows(repeat: Repeat, scopes: Sequence[Scope]) -> float:
    """The cost of a block's rows. It is negative for rows that look like the edges of a graph."""
    body = repeat.body[0]
    if isinstance(body, Query):
        return _about_query(body, scopes)
    if not isinstance(body, Line):
        return 0.0
    if _is_tree(repeat, scopes):
        return -MAX_CREDIT
    if _vertex_count(repeat, scopes):
        edges = list(zip(*(all_words(value.name, scopes) for value in body.values[:2]), strict=True))
        return -0.4 if len(edges) > 2 and all(u != v and "0" not in (u, v) for u, v in edges) else 0.0
    # A row's own count that never varies, or is only 1 and 2, is more likely a plain value.
    own = {value.name for value in body.values} & size_names(repeat.body)
    counts = {word for name in own for word in all_words(name, scopes)}
    if len(counts) == 1:
        return 3.0
    return 2.0 if counts == {"1", "2"} else 0.0


def _about_query(query: Query, scopes: Sequence[Scope]) -> float:
    """The cost of types of query that skip numbers, never recur, or mix numbers and words."""
    tags = [tag for tag, _ in query.kinds]
    numbers = integers(tags)
    if numbers is None:
        return _MIXED if any(map(is_numeric, tags)) else 0.0
    skipped = numbers[-1] - min(numbers[0], 1) + 1 - len(numbers)
    total = 2.0 * skipped
    if len(all_words(query.tag.name, scopes)) == len(tags):
        total += 1.5 * len(tags)
    # `1 x` and `2 l r` are queries, but with `3 a b c` too the tag is rather a count.
    if len(tags) > 2 and len({int(tag) - len(line.values) for tag, line in query.kinds}) == 1:
        total += 4.0
    return total


def _is_tree(repeat: Repeat, scopes: Sequence[Scope]) -> bool:
    row = repeat.row
    if repeat.count.form not in ("{0}-1", "{0}*{1}-1") or not row or not row.has_only_scalars or len(row.values) < 2:
        return False
    ends = [[integers(scope[value.name]) or [] for value in row.values[:2]] for scope in scopes]
    sizes = [value_of(repeat.count, scope) + 1 for scope in scopes]
    return max(sizes) > 2 and any(
        all(
            is_tree(range(first, first + size), list(zip(*both, strict=False)))
            for size, both in zip(sizes, ends, strict=True)
        )
        for first in (1, 0)
    )


def _about_tests(blocks: Sequence[Block], samples: Sequence[Lines], outputs: Sequence[Lines]) -> float:
    """The cost of reading the first number as a count of tests."""
    counts = list(map(test_count, samples))
    if any(0 < len(output) < count for output, count in zip(outputs, counts, strict=True)):
        return _IMPOSSIBLE
    if len(blocks) == 1 and isinstance(blocks[0], Line):
        return 0.0 if _rows_are_tests(samples, outputs) else _IMPOSSIBLE
    if max(counts) == 1:
        return 2.0
    return 0.0 if size_names(blocks) or _answers_each_test(samples, outputs) else 2.0


def _answers_each_test(samples: Sequence[Lines], outputs: Sequence[Lines]) -> bool:
    """Whether each output has as many lines as its input's first number says.

    A problem with many tests has few samples, so the answer is no if more than two samples would hold several tests.
    """
    known = [(test_count(lines), len(output)) for lines, output in zip(samples, outputs, strict=True) if output]
    return all(count == lines for count, lines in known) and 0 < sum(count > 1 for count, _ in known) <= 2


def _rows_are_tests(samples: Sequence[Lines], outputs: Sequence[Lines]) -> bool:
    """Whether each row is a test of its own. Only the expected outputs can tell that."""
    are_ranks = all(sorted(output) == sorted([str(n + 1)] for n in range(len(output))) for output in outputs)
    are_lines = all(test_count(lines) + 1 == len(lines) for lines in samples)
    return are_lines and _answers_each_test(samples, outputs) and not are_ranks
