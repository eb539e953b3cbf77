"""The blocks that could come next in the samples, each with a cost that is higher the rarer such a block is."""

from collections.abc import Iterator, Sequence

from kyopro.formats.model import Block, Expression, Line, Query, Repeat, Value
from kyopro.formats.sizes import FORMS, Candidate, natural
from kyopro.formats.words import is_tag

Proposal = tuple[float, Block]
Body = tuple[float, tuple[Block, ...]]

_LINE, _SCALAR, _ARRAY, _REPEAT, _CONSTANT = 1.0, 0.8, 2.0, 2.0, 6.0
_ROW_OF_WIDTH = {1: 0.3, 2: 0.6, 3: 1.0, 4: 1.6, 5: 2.6, 6: 3.4, 7: 5.5, 8: 6.5}
_GRID, _QUERY, _COUNTED_ROW, _NESTED = 1.5, 2.5, 2.5, 5.0
LEAST_COST = _LINE + _SCALAR
_MAX_SCALARS = 8
_MAX_LEADING = 3


class Proposer:
    """Proposes blocks from each sample's next line alone. The search checks the rest."""

    def __init__(self, prefix: str, heads: Sequence[list[str]], sizes: Sequence[Candidate], may_be_empty: bool) -> None:
        """With `may_be_empty` the samples go on in later tests, so a block may have no lines here."""
        self.prefix = prefix
        self.heads = heads
        self.widths = [len(head) for head in heads]
        self.sizes = [size for size in sizes if may_be_empty or any(size.counts)]
        self.may_be_empty = may_be_empty

    def blocks(self, lines_left: Sequence[int]) -> Iterator[Proposal]:
        yield from self._lines()
        bodies = sorted(dict.fromkeys(self._bodies()), key=lambda body: body[0])
        for cost, size, counts in (*self.sizes, *self._constant_counts(lines_left)):
            if all(count <= left for count, left in zip(counts, lines_left, strict=True)):
                if size.form in ("{0}+1", "{0}+2"):
                    cost += 1.5  # The extra row is usually a block of its own.
                for body_cost, body in bodies if any(counts) else self._unseen_bodies():
                    # A table's height is nearly always a plain name.
                    is_table = size.names and isinstance(body[0], Line) and not body[0].has_only_scalars
                    yield _REPEAT + cost * (2 if is_table else 1) + body_cost, Repeat(size, body)

    def _scalars(self, count: int, first: int = 0) -> tuple[Value, ...]:
        return tuple(Value(f"{self.prefix}_{place}") for place in range(first, first + count))

    def _array(self, size: Expression, before: int = 0, after: int = 0) -> Line:
        return Line((*self._scalars(before), Value(f"{self.prefix}_a", size), *self._scalars(after, before)))

    def _lines(self) -> Iterator[Proposal]:
        width = self.widths[0]
        if width and len(set(self.widths)) == 1:
            if width <= _MAX_SCALARS:
                yield _LINE + _SCALAR * width, Line(self._scalars(width))
            if width > 5 and (len(self.heads) > 1 or self.may_be_empty):
                yield _ARRAY + _CONSTANT, self._array(Expression(str(width)))
        for cost, size, counts in self.sizes:
            if all(count in (0, width) for count, width in zip(counts, self.widths, strict=True)):
                yield _ARRAY + cost, self._array(size)
        for cost, line in dict.fromkeys(self._counted_lines(max(self.heads, key=len))):
            yield _ARRAY + cost + _SCALAR * len(line.values), line

    def _counted_lines(self, words: list[str]) -> Iterator[tuple[float, Line]]:
        """The readings of a line that holds its own count, as in `k a1 ... ak`."""
        for before in range(1, min(len(words), _MAX_LEADING) + 1):
            for value, word in zip(self._scalars(before), words, strict=False):
                for form, after in (("{0}", 0), ("2*{0}", 0), ("{0}", 1), ("{0}+1", 0)):
                    count = natural(word)
                    if count is not None and before + FORMS[form].apply(count) + after == len(words):
                        cost = FORMS[form].cost + before - 1 + 2 * after
                        yield cost, self._array(Expression(form, (value.name,)), before, after)

    def _bodies(self) -> Iterator[Body]:
        for sample, words in enumerate(self.heads):
            if not words:
                continue
            width = len(words)
            if width in _ROW_OF_WIDTH:
                yield _ROW_OF_WIDTH[width], (Line(self._scalars(width)),)
            if width > 2:
                yield _CONSTANT + 0.5, (self._array(Expression(str(width))),)
            for cost, size, counts in self.sizes:
                if cost < 4 and counts[sample] and width - counts[sample] in (0, 1, 2):
                    extra = width - counts[sample]
                    yield _GRID + cost + 2 * extra, (self._array(size, extra),)
            yield from ((_COUNTED_ROW + cost, (line,)) for cost, line in self._counted_lines(words))
            if is_tag(words[0]):
                yield _QUERY, (Query(Value(f"{self.prefix}_t")),)
            if width <= _MAX_LEADING:
                yield from self._nested_bodies(words)

    def _nested_bodies(self, words: list[str]) -> Iterator[Body]:
        """The bodies that have a line with a count, and below it that many items."""
        head = Line(self._scalars(len(words)))
        for value in (value for value, word in zip(head.values, words, strict=True) if natural(word) is not None):
            size = Expression("{0}", (value.name,))
            yield _NESTED + len(words), (head, self._array(size))
            for width in (1, 2, 3):
                yield _NESTED + len(words) + 1, (head, Repeat(size, (Line(self._scalars(width, len(words))),)))

    def _unseen_bodies(self) -> Iterator[Body]:
        """The bodies to try for a block that has no rows in the first test of any sample."""
        yield from ((_ROW_OF_WIDTH[width], (Line(self._scalars(width)),)) for width in (1, 2, 3, 4))
        yield _QUERY, (Query(Value(f"{self.prefix}_t")),)

    def _constant_counts(self, lines_left: Sequence[int]) -> Iterator[Candidate]:
        """The heights of a board of fixed size. With one sample any height would fit, so the board must be square."""
        head = self.heads[0]
        costs = {lines_left[0]: _CONSTANT + 1} if len(lines_left) > 1 and len(set(lines_left)) == 1 else {}
        if head and not (len(head) == 1 and natural(head[0])):
            costs[len(head[0]) if len(head) == 1 else len(head)] = _CONSTANT - 2
        for count, cost in costs.items():
            if count > 2:
                yield Candidate(cost, Expression(str(count)), (count,) * len(lines_left))
