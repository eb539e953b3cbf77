"""How C++ reads one value of any type that `df` can declare."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kyopro.editing.shorthand.expansion import MalformedError
from kyopro.editing.shorthand.occurrence import Occurrence, Operand
from kyopro.editing.shorthand.operators import has_stream_operator
from kyopro.editing.shorthand.rules.scn import cin_chain, scanf_call
from kyopro.languages.cpp.formats import format_of_type
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import after_group, split_at

STRING, STREAMED, CONVERTED = "<string>", "<streamed>", "<converted>"
_MAX_DEPTH = 8


class Target(NamedTuple):
    format: str
    """For scanf, or one of the three ways above."""
    text: str


def targets_of(here: Occurrence, place: Operand, depth: int = 0) -> list[Target]:
    """A pair or a plain struct is read member by member."""
    type_ = place.type(here)
    if format_ := format_of_type(type_):
        return [Target(format_, place.text)]
    if type_ and depth < _MAX_DEPTH:
        if type_.name == "string":
            return [Target(STRING, place.text)]
        symbol = here.source.symbols.lookup(type_.name, here.index)
        parts = place.parts(here)
        if symbol and symbol.members and not _has_default_constructor(symbol):
            raise MalformedError(f"df cannot declare a {type_.name}, which has no constructor without arguments")
        if not parts and symbol and _may_stream(here) and has_stream_operator(here, ">>", type_):
            return [Target(STREAMED, place.text)]
        if (
            type_.name == "bool"
            or "int128" in type_.name
            or any(it in type_.name.lower() for it in ("modint", "modular"))
        ):
            return [Target(CONVERTED, place.text)]
        parts = parts or [place.member(name) for name in (_public_fields(symbol) if symbol else ())]
        if parts:
            return [target for part in parts for target in targets_of(here, part, depth + 1)]
    raise MalformedError(f"df does not know how to read {place.text}" + (f", a {type_.name}" if type_ else ""))


def _may_stream(here: Occurrence) -> bool:
    """Once syncing is off, cin and scanf each take input from the other."""
    return here.document.language.has_stl and (here.habits.reads_streams or not here.habits.is_unsynced)


def _member_statements(symbol: Symbol) -> list[list[str]]:
    return [symbol.symbols.outline.own_tokens(it) for it in symbol.members.statements] if symbol.members else []


def _has_default_constructor(symbol: Symbol) -> bool:
    firsts = []
    for written in _member_statements(symbol):
        tokens = [token for token in written if token not in ("explicit", "constexpr", "inline")]
        if tokens[:2] == [symbol.declared.name, "("]:
            firsts.append(split_at(tokens[2 : after_group(tokens, 1) - 1], angles=True)[0])
    return not firsts or any(not first or "=" in first for first in firsts)


def _public_fields(symbol: Symbol) -> list[str]:
    """None unless the fields are all there is to the value."""
    statements = _member_statements(symbol)
    head = symbol.symbols.outline.own_tokens(symbol.statement)
    is_closed = "struct" not in head or any(tokens[:1] in (["private"], ["protected"]) for tokens in statements)
    if not symbol.members or symbol.declared.type or is_closed:
        return []
    fixed = {token for tokens in statements if tokens[0] in ("static", "const", "enum") for token in tokens}
    return [name for name in symbol.symbols.fields_of(symbol.members) if name not in fixed]


def read_statements(here: Occurrence, targets: Sequence[Target], spare: str) -> Iterator[str]:
    """`spare` is a name for a temporary."""
    formats = {target.format for target in targets}
    # A string brings its neighbours along to cin, but a buffer stays with scanf.
    all_stream = here.habits.reads_streams or bool(
        _may_stream(here) and formats & {STRING, STREAMED} and "s" not in formats
    )

    def way(target: Target) -> str:
        if target.format == CONVERTED or (target.format == STRING and not _may_stream(here)):
            return target.format
        return "cin" if all_stream or target.format in (STRING, STREAMED) else "scanf"

    for kind, group in groupby(targets, key=way):
        run = list(group)
        if kind == "cin":
            yield cin_chain(here, [target.text for target in run]) + ";"
        elif kind == "scanf":
            yield scanf_call(here, run) + ";"
        elif kind == STRING:
            for _, text in run:
                yield f'{here.style.stdio("scanf")}(" ");'
                yield f"for (int {spare}; ({spare} = getchar()) > ' ';) {text} += char({spare});"
        else:
            (read,) = read_statements(here, [Target("lld", spare)], "")
            yield from (f"{{ {here.style.type_name('long long')} {spare}; {read} {it.text} = {spare}; }}" for it in run)
