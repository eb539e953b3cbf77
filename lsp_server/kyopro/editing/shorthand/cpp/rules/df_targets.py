"""How C++ reads one value of any type that `df` can declare."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Operand
from kyopro.editing.shorthand.cpp.operators import has_stream_operator, member_statements, public_fields
from kyopro.editing.shorthand.cpp.rules.scn import cin_chain, described, scanf_call
from kyopro.editing.shorthand.expansion import MalformedError
from kyopro.languages.cpp.declarations import VARYING
from kyopro.languages.cpp.formats import format_of_type, is_read_as_integer
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import after_group, split_at

# The ways to read a value that has no scanf format.
STRING = "<string>"
STREAMED = "<streamed>"  # with the class's own `operator>>`
NUMBER = "<number>"  # with cin, since its width depends on an `#if`
CONVERTED = "<converted>"  # as a `long long` that is then assigned
_WITH_CIN = {STRING, STREAMED, NUMBER}
_MAX_DEPTH = 8


class Target(NamedTuple):
    format: str
    """A scanf format, or one of the ways above."""
    text: str


def targets_of(here: Occurrence, place: Operand, depth: int = 0) -> list[Target]:
    """What must be read to fill the place. A pair or a plain struct is read member by member."""
    type_ = place.type(here)
    if format_ := format_of_type(type_):
        return [Target(format_, place.text)]
    if type_.name == "string":
        return [Target(STRING, place.text)]
    if type_ == VARYING and here.habits.may_use_streams:
        return [Target(NUMBER, place.text)]
    symbol, parts = here.lookup(type_.name), place.parts(here)
    if symbol and symbol.members and not _has_default_constructor(symbol):
        raise MalformedError(f"df cannot declare a {type_.name}, which has no constructor without arguments")
    if not parts and symbol and here.habits.may_use_streams and has_stream_operator(here, ">>", type_):
        return [Target(STREAMED, place.text)]
    if is_read_as_integer(type_):
        return [Target(CONVERTED, place.text)]
    if symbol and not parts:
        parts = [place.member(name) for name in public_fields(symbol)]
    if not parts or depth == _MAX_DEPTH:
        raise MalformedError(f"df does not know how to read {place.text}, {described(type_)}")
    return [target for part in parts for target in targets_of(here, part, depth + 1)]


def _has_default_constructor(symbol: Symbol) -> bool:
    firsts = []
    for written in member_statements(symbol):
        tokens = [token for token in written if token not in ("explicit", "constexpr", "inline")]
        if tokens[:2] == [symbol.declared.name, "("]:
            firsts.append(split_at(tokens[2 : after_group(tokens, 1) - 1], angles=True)[0])
    return not firsts or any(not first or "=" in first for first in firsts)


def read_statements(here: Occurrence, targets: Sequence[Target], spare: str) -> Iterator[str]:
    """The statements that read the targets. `spare` is a free name for a temporary variable."""
    formats = {target.format for target in targets}
    # If one target needs cin they all use it, unless a char buffer among them needs scanf.
    all_stream = here.habits.reads_streams or bool(
        here.habits.may_use_streams and formats & _WITH_CIN and "s" not in formats
    )

    def way(target: Target) -> str:
        if target.format == CONVERTED or (target.format == STRING and not here.habits.may_use_streams):
            return target.format
        return "cin" if all_stream or target.format in _WITH_CIN else "scanf"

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
