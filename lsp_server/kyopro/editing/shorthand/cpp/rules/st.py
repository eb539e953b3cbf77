"""`st Edge,to,cost:l` defines a struct that can be compared, read and printed."""

from itertools import groupby

from kyopro.base.text.edits import Edit, Position, insertion
from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule, before_name
from kyopro.editing.shorthand.cpp.operators import has_stream_operator
from kyopro.editing.shorthand.cpp.rules.df import declared_type, is_declaring_shorthand
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.outline import Scope
from kyopro.languages.cpp.standard_results import is_number_type
from kyopro.languages.cpp.symbols import Symbol
from kyopro.library.cpp_style import Style


def _expand(here: Occurrence) -> Expansion | None:
    if not is_declaring_shorthand(here):
        return None
    items = here.fields()
    names = [item.name for item in items]
    if len(items) < 2 or items[0].suffix or any(item.sizes or item.less_one or item.arguments for item in items):
        raise MalformedError("st needs a name and then fields, as in st Edge,to,cost:l")
    if len(set(names)) < len(names):
        raise MalformedError(f"st names {next(name for name in names if names.count(name) > 1)} twice")
    types = [declared_type(here, item.suffix) for item in items[1:]]
    for type_ in types:
        meaning = here.style.meaning_of(type_)
        if not (is_number_type(meaning) or meaning.name == "string" or has_stream_operator(here, ">>", meaning)):
            raise MalformedError(f"st cannot read or print a field of type {type_}")
    scopes = list(here.outline.scope_at(here.index).outwards())
    local = [scope for scope in scopes if scope.kind in (nesting.BLOCK, nesting.HEADER, nesting.TYPE)]
    home = local[-1].owner.scope if local and local[-1].owner else scopes[0]
    earlier = (it for it in here.source.symbols.by_name.get(names[0], ()) if it.statement.start < here.index)
    if any(_takes_name(here, symbol, home) for symbol in earlier):
        raise MalformedError(f"{names[0]} is already declared, so st needs another name")
    fields = list(zip(types, names[1:], strict=True))
    if not local:
        return here.becomes(*_definition(here, names[0], fields))
    # The stream operators of a local or nested struct could not be defined, so it goes above its function or class.
    owner = local[-1].owner
    assert owner
    here.style = Style(here.habits, owner.start)
    lines = _definition(here, names[0], fields)
    moved = insertion(here.outline.start_of(owner.start), here.document.line_end.join([*lines, ""]))
    left = here.becomes(";" if here.scope_kind == nesting.HEADER else "")
    if here.source.lines[here.line].strip() == here.text(range(here.first, here.end)) and not left.edits[0].text:
        is_last = here.line + 1 == len(here.source.lines)
        left = left._replace(
            edits=(Edit(Position(here.line, 0), left.end if is_last else Position(here.line + 1, 0), ""),)
        )
    return left._replace(edits=(*left.edits, moved))


def _takes_name(here: Occurrence, symbol: Symbol, home: Scope) -> bool:
    """Whether the symbol clashes with the new struct. `struct Edge;` does not, but an `st` in another function does."""
    if symbol.declared.kind != "type":
        return symbol.scope is home
    is_moved = here.token(symbol.statement.start) == "st" and symbol.scope.kind != nesting.NAMESPACE
    return bool(symbol.members) and (symbol.scope is home or (is_moved and home.kind == nesting.FILE))


def _definition(here: Occurrence, name: str, fields: list[tuple[str, str]]) -> list[str]:
    style, unit = here.style, here.document.indent_unit
    names = [field for _, field in fields]
    members = [
        f"{unit}{style.type_name(type_)} {', '.join(field for _, field in run)};"
        for type_, run in groupby(fields, key=lambda field: field[0])
    ]

    def empty(type_: str) -> str:
        if is_number_type(style.meaning_of(type_)):
            return "0"
        return '""' if type_ == "string" else "{}"

    parameters = ", ".join(f"{style.type_name(type_)} {field}={empty(type_)}" for type_, field in fields)
    other = "_o" if "_" in names else "_"
    read, written = ">>".join(f"a.{field}" for field in names), '<<" "<<'.join(f"a.{field}" for field in names)
    istream, ostream = style.std("istream"), style.std("ostream")
    return [
        f"struct {name} {{",
        *members,
        f"{unit}{name}({parameters}):{','.join(f'{field}({field})' for field in names)} {{}}",
        f"{unit}bool operator<(const {name}& {other}) const {{ return {names[0]}<{other}.{names[0]};}}",
        "};",
        f"{istream}& operator>>({istream}&i,{name}&a){{return i>>{read};}}",
        f"{ostream}& operator<<({ostream}&o,const {name}&a){{return o<<{written};}}",
    ]


RULE = Rule(("st",), before_name, _expand, is_valid_c=False)
