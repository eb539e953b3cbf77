"""The operators that a C++ file and its headers overload."""

from collections.abc import Iterator

from kyopro.editing.shorthand.occurrence import Occurrence
from kyopro.languages.cpp.declarations import Type, read_type
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, SPECIFIERS, after_group, split_at

_MAX_LINES_OF_HEAD = 4


def overloads(here: Occurrence, operator: str, only_certain: bool = False) -> Iterator[list[Type]]:
    """The parameters' types of each. One under `#ifdef LOCAL` is not certain: the judge does not have it."""
    has_optional_header = any(it.include and it not in here.source.unconditional for it in here.source.directives)
    for source in here.habits.sources:
        for line in source.lines_with("operator"):
            state = source.step_at(line).entry
            is_optional = state.conditions.depth > bool(source.guard) or (
                has_optional_header and source is not here.source
            )
            if state.is_dead or (only_certain and (is_optional or (source is here.source and line > here.line))):
                continue
            tokens = [token for it in source.lexed[line : line + _MAX_LINES_OF_HEAD] for token in it.tokens]
            for place in range(len(source.lexed[line].tokens)):
                if tokens[place : place + 3] == ["operator", operator, "("]:
                    listed = tokens[place + 3 : after_group(tokens, place + 2) - 1]
                    parts = split_at([token for token in listed if token not in SPECIFIERS], angles=True)
                    yield [read_type(part, 0)[0] or Type("") for part in parts]


def has_stream_operator(here: Occurrence, operator: str, type_: Type) -> bool:
    """Whether the program itself says how a stream reads (`>>`) or prints (`<<`) the type."""
    symbol = here.source.symbols.lookup(type_.name, here.index)
    if symbol and symbol.symbols.outline.token(symbol.statement.start) == "st":
        return True
    for parameters in overloads(here, operator, only_certain=not symbol):
        taken = parameters[-1] if parameters[-1].arguments else here.style.meaning_of(parameters[-1].name)
        if len(parameters) == 2 and taken and taken.name == type_.name:
            # One for `vector<int>` does not serve `vector<ll>`.
            pairs = zip(taken.arguments, type_.arguments, strict=False)
            if all(one == other or not _is_concrete(here, one) for one, other in pairs):
                return True
    return False


def _is_concrete(here: Occurrence, type_: Type) -> bool:
    """Rather than a template's parameter."""
    if type_.arguments or type_.name == "string" or not BUILTIN_TYPES.isdisjoint(type_.name.split()):
        return True
    return type_.name in here.source.macros or here.source.symbols.lookup(type_.name, here.index) is not None
