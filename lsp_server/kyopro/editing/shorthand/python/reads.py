"""The Python statements that read a `df` line's blocks, line by line."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from kyopro.base.text.edits import Edit
from kyopro.editing.shorthand.df_sizes import in_row, spare_names
from kyopro.editing.shorthand.expansion import MalformedError
from kyopro.editing.shorthand.python.empty_lists import empty_lists
from kyopro.editing.shorthand.python.input import LineReader
from kyopro.editing.shorthand.python.types import PythonType, python_type
from kyopro.formats.model import Block, Graph, Line, Query, Repeat, Value, walk
from kyopro.library.document import Document


class PythonReads:
    def __init__(self, document: Document, line: int, reader: LineReader, is_taken: Callable[[str], bool]) -> None:
        self.source, self.unit, self.is_taken = document.python, document.indent_unit, is_taken
        self.line = reader.call
        self.decoding = ".decode()" if reader.gives_bytes else ""
        self.text = self.line + self.decoding
        self.support: tuple[Edit, ...] = ()
        self._empty_lists = partial(empty_lists, document, line, reader)
        self._is_last = False

    def _spare(self, *wanted: str, skip: int = 0) -> str:
        return next(islice(spare_names(wanted, self.is_taken), skip, None))

    def _type(self, value: Value) -> PythonType:
        type_ = python_type(self.source, value.suffix)
        if value.less_one and ("str" in type_.parts or (len(type_.parts) > 1 and type_.maker != "tuple")):
            raise MalformedError(f"df cannot subtract 1 from {value.name}, which is not a number")
        return type_

    def _words(self, *values: Value, call: str = "") -> str:
        are_numbers = all(part in ("int", "float") for value in values for part in self._type(value).parts)
        return f"{call or self.line}{'' if are_numbers else self.decoding}.split()"

    def _under(self, header: str, body: Sequence[str]) -> list[str]:
        return [header, *(self.unit + line for line in body)]

    def block(self, block: Block, is_last: bool) -> Iterator[str]:
        """The statements for a block. `is_last` says that nothing else on the line reads after it."""
        self._is_last = is_last and isinstance(block, Line)
        if isinstance(block, Graph):
            yield from self._graph(block)
        elif isinstance(block, Line) and self._may_span_lines(block):
            yield from self._across_lines(block.values)
        else:
            yield from self._reads([block], "", {})

    def _may_span_lines(self, line: Line) -> bool:
        """Whether the values include strings, which some inputs put on one line and others on several."""
        first, types = line.values[0], [self._type(value) for value in line.values]
        if first.count:
            return types[0] == PythonType(("str",)) and first.suffix != "c"
        return len(types) > 1 and all(len(it.parts) == 1 for it in types) and any("str" in it.parts for it in types)

    def _across_lines(self, values: Sequence[Value]) -> Iterator[str]:
        first = values[0]
        name, count = (first.name, _operand(str(first.count))) if first.count else (self._spare("words"), len(values))
        yield f"{name} = []"
        yield from self._under(f"while len({name}) < {count}:", [f"{name} += {self.text}.split()"])
        if not first.count:
            yield from self._unpacked(values, "", name)

    def _reads(self, blocks: Sequence[Block], indices: str, elements: dict[str, str]) -> Iterator[str]:
        """`indices` are the subscripts of the loops around, and `elements` spell the values read so far: `k[i]`."""
        for block in blocks:
            values = [value for value, _ in walk([block])]
            if len(values) == 1:
                yield f"{values[0].name}{indices} = {self._expression(block, elements)}"
            elif isinstance(block, Repeat):
                count, index = in_row(block.count, elements), self._spare(*"ijk", skip=indices.count("["))
                lists = ", ".join([f"[0] * {_operand(count)}"] * len(values))
                yield f"{', '.join(value.name + indices for value in values)} = {lists}"
                body = list(self._reads(block.body, f"{indices}[{index}]", dict(elements)))
                yield from self._under(f"for {index} in range({count}):", body)
            elif isinstance(block, Query):
                yield from self._query(block, indices, elements)
            elif isinstance(block, Line):
                yield from self._line(block.values, indices, elements)
            if isinstance(block, Line):
                elements |= {value.name: value.name + indices for value in values if not value.count}

    def _expression(self, block: Block, elements: dict[str, str]) -> str:
        """The expression that reads a block with only one name."""
        if isinstance(block, Repeat):
            return f"[{self._expression(block.body[0], elements)} for _ in range({in_row(block.count, elements)})]"
        ((value, _),) = walk([block])
        type_, words = self._type(value), self._words(value)
        if len(type_.parts) > 1:
            if len(set(type_.parts)) > 1:
                items = f"read(x) for read, x in zip(({', '.join(type_.parts)}), {words})"
            elif value.less_one:
                items = f"{type_.parts[0]}(x) - 1 for x in {words}"
            else:
                items = f"map({type_.parts[0]}, {words})"
            spread = items if items.startswith("map(") else f"({items})"
            item = f"tuple({items})" if type_.maker == "tuple" else f"{type_.maker}(*{spread})"
            return f"[{item} for _ in range({in_row(value.count, elements)})]" if value.count else item
        if value.count:
            return self._list(value, in_row(value.count, elements))
        is_number = type_.parts[0] in ("int", "float")
        return self._converted(value, self.line if is_number else f"{self.text}.strip()")

    def _list(self, value: Value, size: str) -> str:
        """The expression that reads a list from a line of its own."""
        if size.isdecimal() and int(size):
            return self._converted_list(value, self._words(value))
        empty = self._empty_lists(self._is_last)
        self.support += empty.support
        items = self._converted_list(value, self._words(value, call=empty.call))
        return f"{items} if {size} else {empty.if_empty}" if empty.if_empty else items

    def _converted(self, value: Value, word: str) -> str:
        type_ = self._type(value)
        less = " - 1" if value.less_one else ""
        items = ", ".join(word if it == "str" else f"{it}({word}){less}" for it in type_.parts)
        return f"{type_.maker.removeprefix('tuple')}({items})" if type_.maker else items

    def _converted_list(self, value: Value, words: str) -> str:
        type_ = self._type(value)
        if value.suffix == "c":
            return f'list("".join({words}))'
        if value.less_one or type_.maker:
            return f"[{self._converted(value, 'x')} for x in {words}]"
        return words if type_.parts == ("str",) else f"list(map({type_.parts[0]}, {words}))"

    def _line(self, values: Sequence[Value], indices: str, elements: dict[str, str]) -> Iterator[str]:
        types = {self._type(value) for value in values}
        arrays = [value for value in values if value.count]
        if len(arrays) > 1 or any(len(type_.parts) > 1 for type_ in types):
            words = self._spare("words")
            yield f"{words} = iter({self._words(*values)})"
            yield from self._one_by_one(values, words, indices, dict(elements))
        elif types in ({PythonType(("int",))}, {PythonType(("float",))}):
            yield f"{_targets(values, indices)} = map({min(types).parts[0]}, {self._words(*values)})"
            for place, count in ((value.name + indices, value.count) for value in values if value.less_one):
                yield f"{place} = [x - 1 for x in {place}]" if count else f"{place} -= 1"
        else:
            yield from self._unpacked(values, indices, self._words(*values))

    def _one_by_one(self, values: Sequence[Value], words: str, indices: str, known: dict[str, str]) -> Iterator[str]:
        """The statements that take each value from an iterator over a line's words."""
        for value in values:
            item = self._converted(value, f"next({words})")
            whole = f"[{item} for _ in range({in_row(value.count, known)})]" if value.count else item
            yield f"{value.name}{indices} = {whole}"
            if not value.count:
                known[value.name] = value.name + indices

    def _query(self, query: Query, indices: str, elements: dict[str, str]) -> Iterator[str]:
        words = self._spare("words")
        yield f"{words} = iter({self._words(*(value for value, _ in walk([query])))})"
        yield from self._one_by_one([query.tag], words, indices, dict(elements))
        for word, line in query.kinds:
            if body := list(self._one_by_one(line.values, words, indices, dict(elements))):
                yield from self._under(f"if {query.tag.name}{indices} == {query.literal(word)}:", body)

    def _unpacked(self, values: Sequence[Value], indices: str, words: str) -> Iterator[str]:
        yield f"{_targets(values, indices)} = {words}"
        for value in values:
            place = value.name + indices
            converted = self._converted_list(value, place) if value.count else self._converted(value, place)
            if converted != place:
                yield f"{place} = {converted}"

    def _graph(self, graph: Graph) -> Iterator[str]:
        u, v, w = map(self._spare, "uvw")
        body = [f"{', '.join([u, v, w] if graph.is_weighted else [u, v])} = map(int, {self.line}.split())"]
        if not graph.is_from_zero:
            body += [f"{u} -= 1", f"{v} -= 1"]
        for start, end in ((u, v),) if graph.is_directed else ((u, v), (v, u)):
            body.append(f"{graph.name}[{start}].append({f'({end}, {w})' if graph.is_weighted else end})")
        yield f"{graph.name} = [[] for _ in range({graph.vertices})]"
        yield from self._under(f"for _ in range({graph.edges}):", body)


def _targets(values: Sequence[Value], indices: str) -> str:
    return ", ".join(f"*{value.name}{indices}" if value.count else value.name + indices for value in values)


def _operand(size: str) -> str:
    return size if size.replace("[", "").replace("]", "").replace("_", "").isalnum() else f"({size})"
