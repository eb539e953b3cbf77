"""`cout,a,b`, `cerr,a,b` and `cin,a,b`."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from pathlib import Path

from kyopro.base.text.lines import in_unit
from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Operand, Rule, before_comma
from kyopro.editing.shorthand.cpp.operators import (
    has_stream_operator,
    may_have_stream_operator,
    member_statements,
    overloads,
    public_fields,
)
from kyopro.editing.shorthand.cpp.rules.scn import described
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.declarations import ARRAY, POINTER, SCALAR, UNKNOWN, VARYING, Type
from kyopro.languages.cpp.formats import is_read_as_integer
from kyopro.languages.cpp.standard_results import (
    ADAPTORS,
    FLOAT_FUNCTIONS,
    FLOATS,
    MAPS,
    SEQUENCES,
    SETS_AND_LISTS,
    is_number_type,
)
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import ends_operand, is_name, is_number, is_word
from kyopro.library.pasting import lines_inserted

_PRINTABLE = ("string", "string_view", "bitset", "complex", POINTER, ARRAY)
_PRINT_ANY = Path(__file__).parents[1] / "print_any.hpp"
_MAX_TOKENS = 200  # This also ends the descent into a type that contains itself.


class _Shape(Enum):
    """How a value is read or printed."""

    PLAIN = auto()  # by the stream itself
    PARTS = auto()  # member by member
    INDEXED = auto()  # item by item
    ITERATED = auto()  # item by item, with no subscripts
    OTHER = auto()  # by `print_any`, or read as an integer and assigned


def _expand(here: Occurrence) -> Expansion | None:
    is_qualified = (here.token(here.index - 2), here.token(here.index - 1)) == ("std", "::")
    if is_qualified:
        here.first -= 2
    declared = here.lookup(here.word)
    if not here.starts_statement or not here.is_in_function or (declared and declared.declared.kind != "using"):
        return None
    if _is_overloaded_comma(here):
        return None
    operands = here.operands(here.index + 2)
    values = [Operand(here.bracketed(it), ("(", *here.tokens(it), ")")) for it in operands]
    stream = here.style.std(here.word)
    writer = _Writer(here, f"std::{here.word}" if is_qualified else stream)
    lines = list(writer.reads(values) if here.word == "cin" else writer.prints(values))
    if writer.bindings or (len(lines) > 1 and here.scope_kind == nesting.HEADER):
        return here.becomes(" ".join(["{", *writer.bindings, *map(str.strip, lines), "}"]))
    return here.becomes(*lines)


def _is_overloaded_comma(here: Occurrence) -> bool:
    """Whether the statement is complete, working code in a program that overloads `operator,` for streams."""

    def takes_stream(parameters: Sequence[Type]) -> bool:
        first = here.style.meaning_of(parameters[0].name)
        is_own_class = here.lookup(first.name)
        is_other_stream = ("ostream" if here.word == "cin" else "istream") in first.name
        return here.word in here.source.macros or (len(parameters) == 2 and not is_own_class and not is_other_stream)

    if not any(map(takes_stream, overloads(here, ","))):
        return False
    last, following = here.rest_of_statement[-1], here.token(here.line_end)
    return not ends_operand(last) or not (is_word(following) or following == "}")


class _Writer:
    def __init__(self, here: Occurrence, stream: str) -> None:
        self.here, self.stream = here, stream
        self.operator = ">>" if here.word == "cin" else "<<"
        self.taken: set[str] = set()
        self.bindings: list[str] = []

    def _spare(self, *wanted: str) -> str:
        name = next(name for name in self.here.spare_names(*wanted) if name not in self.taken)
        self.taken.add(name)
        return name

    def _shape(self, value: Operand) -> _Shape:
        here, is_reading = self.here, self.here.word == "cin"
        type_ = value.type(here) if len(value.tokens) < _MAX_TOKENS else UNKNOWN
        if is_number_type(type_) or type_.name in _PRINTABLE or has_stream_operator(here, self.operator, type_):
            return _Shape.PLAIN
        symbol = here.lookup(type_.name)
        if symbol and symbol.members:
            return self._shape_of_class(value, symbol)
        if type_.name in ("pair", "tuple") and type_.arguments:
            return _Shape.PARTS
        has_items = type_.name in (*SEQUENCES, *SETS_AND_LISTS)
        if has_items and not is_reading and self._shape(value.item(f"an item of {value.text}")) is _Shape.OTHER:
            return _Shape.OTHER
        if type_.name in SEQUENCES:
            return _Shape.INDEXED
        if type_.name in SETS_AND_LISTS and not is_reading:
            return _Shape.ITERATED
        if type_.name in (*SETS_AND_LISTS, *MAPS, *ADAPTORS):
            return self._refused(value, "write a loop")
        if is_reading:
            return _Shape.OTHER if is_read_as_integer(type_) else _Shape.PLAIN
        # A selection has no place for the definition of `print_any`.
        return _Shape.PLAIN if here.habits.is_fragment else _Shape.OTHER

    def _shape_of_class(self, value: Operand, class_: Symbol) -> _Shape:
        """The shape of a class that has no stream operator of its own."""
        members = [pair for tokens in member_statements(class_) for pair in pairwise(tokens)]
        converts = any(word == "operator" and is_word(after) for word, after in members)
        if self.here.word == "cin":
            if is_read_as_integer(Type(class_.declared.name)):
                return _Shape.OTHER
            if class_.declared.type:
                return _Shape.PLAIN  # The operator of a base class may serve.
        elif converts or class_.declared.type or ("val", "(") in members or ("begin", "(") in members:
            return _Shape.OTHER
        if public_fields(class_) and not may_have_stream_operator(self.here, self.operator):
            return _Shape.PARTS
        return self._refused(value, f"give it an operator{self.operator}")

    def _refused(self, value: Operand, advice: str) -> _Shape:
        if may_have_stream_operator(self.here, self.operator):
            return _Shape.PLAIN
        raise MalformedError(
            f"{self.here.word} has no form for {value.text}, {described(value.type(self.here))}; {advice}"
        )

    def _flat(self, values: Sequence[Operand]) -> Iterator[Operand]:
        """The values, with pairs, tuples and plain structs replaced by their members."""
        for value in values:
            if self._shape(value) is not _Shape.PARTS:
                yield value
            elif parts := value.parts(self.here):
                yield from self._flat(parts)
            elif class_ := self.here.lookup(value.type(self.here).name):
                yield from self._flat([value.member(name) for name in public_fields(class_)])

    def _once(self, value: Operand) -> Operand:
        """Binds a computed value to a name if the expansion mentions it several times."""
        is_place = value.tokens[1] != "*" and {"(", "{", "++", "--"}.isdisjoint(value.tokens[1:-1])
        if is_place or self._shape(value) in (_Shape.PLAIN, _Shape.OTHER):
            return value
        name = self._spare("value")
        self.bindings.append(f"auto&& {name} = {value.text};")
        return value._replace(text=name)

    def reads(self, values: Sequence[Operand], is_outermost: bool = True) -> Iterator[str]:
        flat = self._flat([self._once(value) for value in values] if is_outermost else values)
        for shape, run in groupby(flat, key=self._shape):
            if shape is _Shape.PLAIN:
                yield ">>".join([self.stream, *(value.text for value in run)]) + ";"
                continue
            for value in run:
                name = self._spare("x", "y", "z")
                is_bits = value.type(self.here).name == "vector" and value.item("").type(self.here).name == "bool"
                if is_bits:
                    # An item of `vector<bool>` is a proxy, which a stream cannot read into.
                    bit = self._spare("bit")
                    yield f"for (auto&& {name} : {value.text}) {{ bool {bit}; {self.stream}>>{bit}; {name} = {bit}; }}"
                elif shape is _Shape.OTHER:
                    yield f"{{ long long {name}; {self.stream}>>{name}; {value.text} = {name}; }}"
                else:
                    body = list(self.reads([value.item(name)], False))
                    yield from self.here.style.with_body(f"for (auto& {name} : {value.text})", body)

    def prints(self, values: Sequence[Operand]) -> Iterator[str]:
        yield from self._line([self._once(value) for value in values], self.here.style.std("endl"))

    def _sets_precision(self) -> bool:
        """Whether the program chooses a precision itself, for all its output or in this statement."""
        source, setters = self.here.source, ("setprecision", "precision")
        lines = (source.lexed[line] for word in setters for line in source.lines_with(word))
        for tokens in (line.tokens for line in lines if not line.in_directive and self.here.word in line.tokens):
            if any(word in setters and tokens[at + 4 : at + 5] in ((";",), (",",)) for at, word in enumerate(tokens)):
                return True
        return "setprecision" in source.macros.expand(self.here.rest_of_statement, self.here.style.moment)

    def _has_floats(self, value: Operand) -> bool:
        """Whether the value may be a floating number. A false alarm does no harm, so its words alone can decide."""
        type_ = value.type(self.here)
        if type_ not in (SCALAR, UNKNOWN):
            return type_.name in FLOATS or (type_ == VARYING and "double" in self.here.source.words)
        words = [token for token in value.tokens if is_name(token) or is_number(token) or token in FLOATS]
        types = [
            it for word in words for it in (Operand("", (word,)).type(self.here), self.here.style.meaning_of(word))
        ]
        return any(word.removesuffix("l") in FLOAT_FUNCTIONS for word in words) or any(
            it.name in FLOATS for it in types
        )

    def _statement(self, pieces: Sequence[Operand | str]) -> Iterator[str]:
        """The statements that print the pieces with nothing between them."""
        std = self.here.style.std
        chain: list[str] = []
        if any(isinstance(it, Operand) and self._has_floats(it) for it in pieces) and not self._sets_precision():
            chain = [std("fixed"), f"{std('setprecision')}(10)"]
        for piece in pieces:
            if isinstance(piece, str):
                chain.append(piece)
            elif self._shape(piece) is _Shape.PLAIN:
                chain.append(piece.text)
            else:
                self._define_print_any()
                yield f"print_any({'<<'.join([self.stream, *chain])},{piece.text});"
                chain = []
        if chain:
            yield "<<".join([self.stream, *chain]) + ";"

    def _define_print_any(self) -> None:
        here = self.here
        if not here.lookup("print_any"):
            lines = in_unit(_PRINT_ANY.read_text("utf-8").splitlines(), here.document.indent_unit)
            here.support.append(lines_inserted(here.document, here.habits.includes.include_line, lines))

    def _line(self, values: Sequence[Operand], end: str) -> Iterator[str]:
        """Prints the values on one line, except that each row of a table gets a line of its own."""
        pieces: list[Operand | str] = []
        is_started = False
        for value in self._flat(values):
            if self._shape(value) not in (_Shape.INDEXED, _Shape.ITERATED):
                pieces += ['" "', value] if is_started else [value]
                is_started = True
                continue
            item = value.item("")
            is_table = self._shape(item) is not _Shape.PLAIN or item.type(self.here).name == "string"
            yield from self._statement([*pieces, '"\\n"'] if is_table and is_started else pieces)
            if is_table:
                row = self._spare("row", "line")
                body = list(self._line([value.item(row)], '"\\n"'))
                yield from self.here.style.with_body(f"for (const auto& {row} : {value.text})", body)
            else:
                yield from self._items(value, is_started)
            pieces, is_started = [], not is_table
        yield from self._statement([*pieces, end] if is_started else pieces)

    def _items(self, value: Operand, is_started: bool) -> Iterator[str]:
        text, style = value.text, self.here.style
        if is_started:
            name = self._spare("x", "y")
            yield from style.with_body(f"for (auto {name} : {text})", list(self._statement(['" "', value.item(name)])))
        elif self._shape(value) is _Shape.INDEXED:
            index = self._spare(*"ijk")
            body = list(self._statement([f'({index} ? " " : "")', value.item(f"{text}[{index}]")]))
            yield from style.repeated(index, f"(int){text}.size()", body)
        else:
            it = self._spare("it")
            body = list(self._statement([f'({it} == {text}.begin() ? "" : " ")', value.item(f"*{it}")]))
            yield from style.with_body(f"for (auto {it} = {text}.begin(); {it} != {text}.end(); ++{it})", body)


RULE = Rule(("cin", "cout", "cerr"), before_comma, _expand, is_valid_c=False)
