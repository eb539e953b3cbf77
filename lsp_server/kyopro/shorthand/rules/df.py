"""`df n,a[n]:l` declares variables and reads them."""

from collections import Counter
from itertools import chain, count, groupby, takewhile
from typing import NamedTuple

from kyopro.cpp import nesting
from kyopro.cpp.deduction import type_of
from kyopro.cpp.formats import format_of_type, type_of_suffix
from kyopro.shorthand.expansion import Expansion, MalformedError
from kyopro.shorthand.occurrence import Occurrence, Rule, before_name
from kyopro.shorthand.rules.scn import cin_chain, format_for_suffix, scanf_call
from kyopro.text.df_grammar import Field


class _Variable(NamedTuple):
    name: str
    suffix: str
    extents: list[str]
    type_name: str | None
    """None for a string that is already declared."""
    needs_stream: bool


def is_declaring_shorthand(here: Occurrence) -> bool:
    """`df a, b;` and `st a;` would also declare variables of a type that we cannot see."""
    if not here.starts_statement or here.is_programs_word:
        return False
    rest = here.rest_of_statement
    could_compile = not {";", "(", "{", "="}.isdisjoint(rest) or rest[-1] == "," or here.token(here.line_end) in ";=({,"
    is_bit_field = here.scope_kind == nesting.TYPE and here.token(here.index + 3).isdigit()
    return not (could_compile and (":" not in rest or is_bit_field) and here.may_be_declared_unseen(before_name))


def declared_type(item: Field) -> str:
    name = type_of_suffix(item.suffix)
    if not name:
        raise MalformedError(f"the suffix :{item.suffix} names no type; use l, f, c, s or a format such as llu")
    return name


def _expand(here: Occurrence) -> Expansion | None:
    if not is_declaring_shorthand(here):
        return None
    items = here.fields()
    if here.scope_kind == nesting.HEADER:
        braced = f"{{ {here.text(range(here.first, here.end)).rstrip(';')}; }}"
        raise MalformedError("df makes several statements and needs braces here", braced)
    if not here.is_in_function:
        raise MalformedError("df reads input, so it belongs inside a function")
    variables = [_variable(here, item) for item in items]
    _refuse_redeclaration(here, variables)
    if any(it.type_name and (it.extents or it.suffix == "s") for it in variables) and _is_above_label(here):
        raise MalformedError("a later case would jump past what df declares; put braces round this case")
    taken = set(here.source.macros.expand(here.outline.tokens[here.index : here.end], here.style.moment))
    lines = []
    for is_table, run in groupby(variables, key=lambda variable: bool(variable.extents)):
        group = list(run)
        lines += [line for it in group for line in _table(here, it, taken)] if is_table else _scalars(here, group)
    return here.becomes(*lines)


def _variable(here: Occurrence, item: Field) -> _Variable:
    if item.members or item.less_one:
        raise MalformedError("df declares a name or name[size]")
    name, extents = item.name, [here.bracketed(size) for size in item.sizes]
    type_name, streams = declared_type(item), here.habits.reads_streams
    if type_name != "string":
        return _Variable(name, item.suffix, extents, here.style.type_name(type_name), streams)
    earlier = here.source.symbols.lookup(name, here.index - 1)
    if streams and not (earlier and earlier.scope is here.outline.scope_at(here.index)):
        return _Variable(name, "s", extents, here.style.type_name(type_name), True)
    if earlier or here.source.surroundings.has_missing_header or here.habits.is_fragment:
        type_ = type_of(here.source, [name, *"[0]" * len(extents)], here.index)
        if type_ and type_.name == "string" and not streams:
            raise MalformedError(f'scanf cannot read {name}, which is a std::string; use cin,{name} or set io = "cin"')
        return _Variable(name, "s", extents, None, streams)
    if extents and here.document.language == "cpp" and not here.habits.is_unsynced:
        return _Variable(name, "s", extents, here.style.type_name(type_name), True)
    raise MalformedError(f'df does not declare a string for scanf: declare char {name}[...] first, or set io = "cin"')


def _is_above_label(here: Occurrence) -> bool:
    scope = here.outline.scope_at(here.index)
    if not scope.owner or here.token(scope.owner.scope.start) != "switch":
        return False
    later = takewhile(lambda statement: statement.start > here.index, reversed(scope.statements))
    return any(here.token(statement.start) in ("case", "default") for statement in later)


def _refuse_redeclaration(here: Occurrence, variables: list[_Variable]) -> None:
    scope = here.outline.scope_at(here.index)
    # A loop's variable cannot be declared again in the loop's own braces.
    scopes = [scope]
    if scope.owner and scope.owner.scope.kind == nesting.HEADER and scope.owner.start == scope.start:
        scopes.append(scope.owner.scope)
    for name, times in Counter(variable.name for variable in variables if variable.type_name).items():
        if times > 1:
            raise MalformedError(f"df names {name} twice")
        if any(
            it.statement.start < here.index for scope in scopes for it in here.source.symbols.in_scope(scope, name)[:1]
        ):
            fix = "scn " + here.text(range(here.index + 1, here.end)) if len(variables) == 1 else None
            raise MalformedError(f"{name} is already declared here; scn reads without declaring", fix)


def _format(here: Occurrence, suffix: str) -> str:
    return format_of_type(here.style.meaning_of(type_of_suffix(suffix) or "")) or format_for_suffix(here, suffix)


def _read(here: Occurrence, targets: list[tuple[_Variable, str]]) -> str:
    if any(variable.needs_stream for variable, _ in targets):
        return cin_chain(here, [name for _, name in targets]) + ";"
    return scanf_call(here, [(_format(here, variable.suffix), name) for variable, name in targets]) + ";"


def _scalars(here: Occurrence, variables: list[_Variable]) -> list[str]:
    names_of_type: dict[str, list[str]] = {}
    for variable in variables:
        if variable.type_name:
            names_of_type.setdefault(variable.type_name, []).append(variable.name)
    declarations = [f"{type_name} {','.join(names)};" for type_name, names in names_of_type.items()]
    return [*declarations, _read(here, [(variable, variable.name) for variable in variables])]


def _table(here: Occurrence, variable: _Variable, taken: set[str]) -> list[str]:
    choices = chain("ijk", (f"i{number}" for number in count()))
    free = (name for name in choices if name not in taken and name not in here.source.macros)
    ranges = list(zip(free, variable.extents, strict=False))
    element = variable.name + "".join(f"[{name}]" for name, _ in ranges)
    read = f"{here.style.loops(ranges)} {_read(here, [(variable, element)])}"
    if not variable.type_name:
        return [read]
    if here.document.language == "c":
        return [f"{variable.type_name} {variable.name}{''.join(f'[{size}]' for size in variable.extents)};", read]
    type_name, value = variable.type_name, ""
    for size in reversed(variable.extents):
        arguments = f"({size}, {type_name}{value})" if value else f"({size})"
        type_name, value = f"{here.style.std('vector')}<{type_name}>", arguments
    return [f"{type_name} {variable.name}{value};", read]


RULE = Rule(("df",), before_name, _expand)
