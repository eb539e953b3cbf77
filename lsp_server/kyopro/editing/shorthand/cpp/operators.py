"""What the program's own operators and classes let a stream read or print."""

from collections.abc import Iterator

from kyopro.editing.shorthand.cpp.occurrence import Occurrence
from kyopro.languages.cpp.declarations import UNKNOWN, Type, read_type
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, SPECIFIERS, after_group, split_at

_MAX_LINES_OF_HEAD = 4


def overloads(here: Occurrence, operator: str, only_certain: bool = False) -> Iterator[list[Type]]:
    """The parameter types of each overload. One under `#ifdef LOCAL` is not certain, since the judge lacks it."""
    has_optional_header = any(it.include and it not in here.source.unconditional for it in here.source.directives)
    for source in here.habits.sources:
        for line in source.lines_with("operator"):
            state = source.step_at(line).entry
            is_optional = state.conditions.depth > (1 if source.guard else 0) or (
                has_optional_header and source is not here.source
            )
            if state.is_dead or (only_certain and (is_optional or (source is here.source and line > here.line))):
                continue
            tokens = [token for it in source.lexed[line : line + _MAX_LINES_OF_HEAD] for token in it.tokens]
            for place in range(len(source.lexed[line].tokens)):
                if tokens[place : place + 3] == ["operator", operator, "("]:
                    listed = tokens[place + 3 : after_group(tokens, place + 2) - 1]
                    parts = split_at([token for token in listed if token not in SPECIFIERS], angles=True)
                    yield [read_type(part, 0)[0] or UNKNOWN for part in parts]


def has_stream_operator(here: Occurrence, operator: str, type_: Type) -> bool:
    """Whether the program itself says how a stream reads (`>>`) or prints (`<<`) the type."""
    symbol = here.lookup(type_.name)
    if symbol and symbol.symbols.outline.token(symbol.statement.start) == "st":
        return True
    if type_ == UNKNOWN or (symbol and symbol.scope in symbol.statement.bodies):
        return False  # The type is unknown, or is the parameter of a template.
    for parameters in overloads(here, operator, only_certain=not symbol):
        taken = parameters[-1] if parameters[-1].arguments else here.style.meaning_of(parameters[-1].name)
        if len(parameters) == 2 and taken.name == type_.name:
            # An overload for `vector<int>` does not serve `vector<ll>`.
            pairs = zip(taken.arguments, type_.arguments, strict=False)
            if all(one == other or not _is_concrete(here, one) for one, other in pairs):
                return True
    return False


def may_have_stream_operator(here: Occurrence, operator: str) -> bool:
    """Whether an operator for all types, or one in a missing header, may serve a type that has none of its own."""
    lasts = (parameters[-1] for parameters in overloads(here, operator, only_certain=True) if len(parameters) == 2)
    return here.source.surroundings.has_missing_header or any(not _is_concrete(here, it) for it in lasts)


def member_statements(class_: Symbol) -> list[list[str]]:
    return [class_.symbols.outline.own_tokens(it) for it in class_.members.statements] if class_.members else []


def public_fields(class_: Symbol) -> list[str]:
    """The fields of a plain struct. A class with a base or with private members gives none."""
    statements = member_statements(class_)
    head = class_.symbols.outline.own_tokens(class_.statement)
    is_closed = "struct" not in head or any(it[:1] in (["private"], ["protected"]) for it in statements)
    if not class_.members or class_.declared.type or is_closed:
        return []
    fixed = {token for tokens in statements if tokens[0] in ("static", "const", "enum") for token in tokens}
    return [name for name in class_.symbols.fields_of(class_.members) if name not in fixed]


def _is_concrete(here: Occurrence, type_: Type) -> bool:
    """Whether the type is a real one rather than a template's parameter."""
    if (
        (type_.arguments and type_.name.islower())
        or type_.name == "string"
        or not BUILTIN_TYPES.isdisjoint(type_.name.split())
    ):
        return True
    return type_.name in here.source.macros or here.lookup(type_.name) is not None
