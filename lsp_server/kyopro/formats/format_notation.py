"""The `input` lines of a constraints file, which give the format as `df` does."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from kyopro.base.errors import KyoproError
from kyopro.formats.expressions import NAME, expression_text, read_expression
from kyopro.formats.model import Block, Expression, Line, Query, Repeat, Value

_MAX_DEPTH = 8
_TAG = r'"[^"\s]+"|[^\s"|(),;#]+'


def read_fields(text: str) -> tuple[Block, ...]:
    """Reads text such as `n, m, a[n], (u, v)[m]`. Commas are optional, and a semicolon starts a new line."""
    reader = _Reader(text)
    blocks = reader.blocks(0)
    reader.expect(r"$", "a name")
    return blocks


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(rf"[\s,]*(?:{pattern})").match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def expect(self, pattern: str, what: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        rest = self.text[self.at :].strip(" ,")
        raise KyoproError(f"expected {what} " + (f"at `{rest[:20]}`" if rest else "at the end of the line"))

    def blocks(self, depth: int) -> tuple[Block, ...]:
        """Reads blocks. Inside parentheses all values share a line, and outside them only single values do."""
        blocks: list[Block] = []
        is_open = False  # Whether the last line can take another value.
        while True:
            if self.take(";"):
                is_open = False
            elif self.take(r"\("):
                blocks += self.group(depth + 1)
                is_open = False
            elif field := self.field():
                value, sizes = field
                # `s[h]:s` has a line for each string, while `a[n]` is one line.
                are_lines = not depth and value.suffix == "s"
                if sizes and not are_lines:
                    value = replace(value, count=sizes.pop())
                joins = not sizes and (depth > 0 or not value.count)
                if joins and is_open and isinstance(last := blocks[-1], Line):
                    blocks[-1] = Line((*last.values, value))
                else:
                    blocks += _repeated((Line((value,)),), sizes)
                is_open = joins
            elif blocks:
                return tuple(blocks)
            else:
                self.expect(NAME, "a name")

    def group(self, depth: int) -> tuple[Block, ...]:
        if depth > _MAX_DEPTH:
            raise KyoproError("the parentheses are nested too deeply")
        tag = self.take(rf"({NAME})\s*=")
        body = (self.query(tag[1]),) if tag else self.blocks(depth)
        self.expect(r"\)", "`)`")
        return _repeated(body, self.sizes())

    def query(self, name: str) -> Query:
        kinds: dict[str, Line] = {}
        while not kinds or self.take(r"\|"):
            word = self.expect(f"({_TAG})", "the word that starts a query")[1].strip('"')
            values = []
            while field := self.field():
                if len(field[1]) > 1:
                    raise KyoproError("a query is one line, so it cannot hold a table")
                values.append(replace(field[0], count=field[1][0] if field[1] else None))
            if word in kinds:
                raise KyoproError(f"two types of query start with `{word}`")
            kinds[word] = Line(tuple(values))
        are_numbers = all(re.fullmatch("-?[0-9]+", word) for word in kinds)
        return Query(Value(name, suffix="" if are_numbers else "s"), tuple(kinds.items()))

    def field(self) -> tuple[Value, list[Expression]] | None:
        name = self.take(f"({NAME})")
        if not name:
            return None
        sizes = self.sizes()
        suffix = self.expect(r"([lfsc])\b", "one of the types l, f, s and c")[1] if self.take(":") else ""
        return Value(name[1], suffix=suffix), sizes

    def sizes(self) -> list[Expression]:
        sizes: list[Expression] = []
        while len(sizes) < _MAX_DEPTH and (found := self.take(r"\[([^\[\]]*)\]")):
            sizes.append(read_expression(found[1]))
        return sizes


def _repeated(body: tuple[Block, ...], counts: Sequence[Expression]) -> tuple[Block, ...]:
    for count in reversed(counts):
        body = (Repeat(count, body),)
    return body


def fields_text(block: Block) -> str:
    """The text that `read_fields` reads as this block."""
    if isinstance(block, Line):
        is_plain = block.has_only_scalars or (len(block.values) == 1 and block.values[0].suffix != "s")
        return _inner_text(block) if is_plain else f"({_inner_text(block)})"
    if isinstance(block, Repeat) and block.row and len(block.row.values) == 1:
        value = block.row.values[0]
        if bool(value.count) != (value.suffix == "s"):
            return _value_text(value, block.count)
    return _inner_text(block)


def _inner_text(block: Block) -> str:
    if isinstance(block, Line):
        return _values_text(block.values)
    if isinstance(block, Query):
        kinds = (f"{_tag_text(word)} {_values_text(line.values)}".strip() for word, line in block.kinds)
        return f"({block.tag.name} = {' | '.join(kinds)})"
    assert isinstance(block, Repeat)
    body = "; ".join(map(_inner_text, block.body))
    return f"{body if block.query else f'({body})'}[{expression_text(block.count)}]"


def _tag_text(word: str) -> str:
    return word if re.fullmatch(_TAG, word) else f'"{word}"'


def _values_text(values: Iterable[Value]) -> str:
    return ", ".join(map(_value_text, values))


def _value_text(value: Value, rows: Expression | None = None) -> str:
    sizes = "".join(f"[{expression_text(size)}]" for size in (rows, value.count) if size)
    return value.name + sizes + (f":{value.suffix}" if value.suffix else "")
