"""`cout,a,b`, `cerr,a,b` and `cin,a,b`."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kyopro.editing.shorthand.df_sizes import spare_names
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.editing.shorthand.occurrence import Occurrence, Operand, Rule, before_comma
from kyopro.editing.shorthand.operators import has_stream_operator, overloads
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.declarations import Type
from kyopro.languages.cpp.tokens import ends_operand, is_name, is_number, is_word

_INDEXED = ("vector", "deque", "array", "valarray")
_CONTAINERS = (*_INDEXED, "set", "multiset", "unordered_set", "list")
_OPAQUE = ("map", "multimap", "unordered_map", "queue", "priority_queue", "stack")
_FLOATS = ("float", "double", "long double")
_FLOAT_FUNCTIONS = ("sqrt", "cbrt", "hypot", "exp", "log", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "fabs")
_MAX_TOKENS = 200


def _expand(here: Occurrence) -> Expansion | None:
    is_qualified = (here.token(here.index - 2), here.token(here.index - 1)) == ("std", "::")
    here.first -= 2 * is_qualified
    declared = here.source.symbols.lookup(here.word, here.index)
    if not here.starts_statement or not here.is_in_function or (declared and declared.declared.kind != "using"):
        return None
    if _is_overloaded_comma(here):
        return None
    operands = here.operands(here.index + 2)
    values = [Operand(here.bracketed(it), ("(", *here.outline.tokens[it.start : it.stop], ")")) for it in operands]
    stream = here.style.std(here.word)
    writer = _Writer(here, f"std::{here.word}" if is_qualified else stream)
    lines = list(writer.reads(values) if here.word == "cin" else writer.prints(values))
    if writer.bindings or (len(lines) > 1 and here.scope_kind == nesting.HEADER):
        return here.becomes(" ".join(["{", *writer.bindings, *map(str.strip, lines), "}"]))
    return here.becomes(*lines)


def _is_overloaded_comma(here: Occurrence) -> bool:
    """With its own `operator,` for streams a program means the statement as it stands, if that is complete."""

    def takes_stream(parameters: Sequence[Type]) -> bool:
        first = here.style.meaning_of(parameters[0].name) or parameters[0]
        is_own_class = here.source.symbols.lookup(first.name, here.index)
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
        self.taken = set(here.source.macros.expand(here.outline.tokens[here.index : here.end], here.style.moment))
        self.bindings: list[str] = []

    def _spare(self, *wanted: str) -> str:
        name = next(spare_names(wanted, lambda name: name in self.taken or name in self.here.source.macros))
        self.taken.add(name)
        return name

    def _kind(self, value: Operand) -> str:
        """The name of a type that streams do not know, or else nothing."""
        type_ = value.type(self.here) if len(value.tokens) < _MAX_TOKENS else None
        if not type_ or type_.name not in (*_CONTAINERS, *_OPAQUE, "pair", "tuple"):
            return ""
        is_own = self.here.source.symbols.lookup(type_.name, self.here.index)
        if (is_own and is_own.declared.kind == "type") or has_stream_operator(self.here, self.operator, type_):
            return ""
        if type_.name in _OPAQUE or (self.here.word == "cin" and type_.name not in (*_INDEXED, "pair", "tuple")):
            if self.here.source.surroundings.has_missing_header or "operator" in self.here.source.words:
                return ""  # An operator that we cannot see may serve.
            raise MalformedError(
                f"{self.here.word} has no form for {value.text}, which is a {type_.name}; write a loop"
            )
        return type_.name

    def _flat(self, values: Sequence[Operand]) -> list[Operand]:
        """With pairs and tuples taken apart."""
        parts = (value.parts(self.here) if self._kind(value) else [] for value in values)
        return [it for value, own in zip(values, parts, strict=True) for it in (self._flat(own) or [value])]

    def _once(self, value: Operand) -> Operand:
        """A value that is mentioned several times must not be computed each time."""
        is_place = value.tokens[1] != "*" and {"(", "{", "++", "--"}.isdisjoint(value.tokens[1:-1])
        if is_place or not self._kind(value):
            return value
        name = self._spare("value")
        self.bindings.append(f"auto&& {name} = {value.text};")
        return value._replace(text=name)

    def reads(self, values: Sequence[Operand], is_outermost: bool = True) -> Iterator[str]:
        flat = self._flat([self._once(value) for value in values] if is_outermost else values)
        for is_container, run in groupby(flat, key=lambda value: self._kind(value) in _INDEXED):
            if not is_container:
                yield ">>".join([self.stream, *(value.text for value in run)]) + ";"
                continue
            for value in run:
                name = self._spare("x", "y", "z")
                body = list(self.reads([value.item(name)], False))
                yield from self.here.style.with_body(f"for (auto& {name} : {value.text})", body)

    def prints(self, values: Sequence[Operand]) -> Iterator[str]:
        yield from self._line([self._once(value) for value in values], self.here.style.std("endl"))

    def _sets_precision(self) -> bool:
        """The program's own choice, made for all its output or in this statement, stands."""
        source, setters = self.here.source, ("setprecision", "precision")
        lines = (source.lexed[line] for word in setters for line in source.lines_with(word))
        for tokens in (line.tokens for line in lines if not line.in_directive and self.here.word in line.tokens):
            if any(word in setters and tokens[at + 4 : at + 5] in ((";",), (",",)) for at, word in enumerate(tokens)):
                return True
        return "setprecision" in self.taken

    def _has_floats(self, value: Operand) -> bool:
        """A wrong yes does no harm, so an expression of unknown type is judged by its words."""
        if type_ := value.type(self.here):
            return type_.name in _FLOATS
        words = (token for token in value.tokens if is_name(token) or is_number(token) or token in _FLOATS)
        return any(
            word.removesuffix("l") in _FLOAT_FUNCTIONS
            or any(
                it and it.name in _FLOATS
                for it in (Operand("", (word,)).type(self.here), self.here.style.meaning_of(word))
            )
            for word in words
        )

    def _statement(self, pieces: Sequence[Operand | str]) -> Iterator[str]:
        std = self.here.style.std
        has_floats = any(self._has_floats(piece) for piece in pieces if isinstance(piece, Operand))
        precision = [std("fixed"), f"{std('setprecision')}(10)"] if has_floats and not self._sets_precision() else []
        if pieces:
            texts = (piece.text if isinstance(piece, Operand) else piece for piece in pieces)
            yield "<<".join([self.stream, *precision, *texts]) + ";"

    def _line(self, values: Sequence[Operand], end: str) -> Iterator[str]:
        """The values on one line, but for a table, whose rows have lines of their own."""
        pieces: list[Operand | str] = []
        is_started = False
        for value in self._flat(values):
            if self._kind(value) not in _CONTAINERS:
                pieces += ['" "', value] if is_started else [value]
                is_started = True
                continue
            item = value.item("")
            is_table = self._kind(item) or (item.type(self.here) or Type("")).name == "string"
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
        elif self._kind(value) in _INDEXED:
            index = self._spare(*"ijk")
            body = list(self._statement([f'({index} ? " " : "")', value.item(f"{text}[{index}]")]))
            yield from style.repeated(index, f"(int){text}.size()", body)
        else:
            it = self._spare("it")
            body = list(self._statement([f'({it} == {text}.begin() ? "" : " ")', value.item(f"*{it}")]))
            yield from style.with_body(f"for (auto {it} = {text}.begin(); {it} != {text}.end(); ++{it})", body)


RULE = Rule(("cin", "cout", "cerr"), before_comma, _expand, is_valid_c=False)
