"""Types that depend on an `#if`, and so may differ between the user's machine and the judge."""

from collections.abc import Iterable

from kyopro.languages.cpp.declarations import VARYING, Type
from kyopro.languages.cpp.formats import format_of_type
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, at, is_word


def certain_type(source: CppSource, symbol: Symbol) -> Type | None:
    """The declared type of a variable or alias, with VARYING for each part that a condition can change."""
    type_ = symbol.declared.type
    if not type_:
        return None
    outline = symbol.symbols.outline
    words = outline.own_tokens(symbol.statement)
    if at(words, 0) == "df":
        words += ["int", "double"]
    elif _has_conditions(source, symbol):
        # One scope can hold two declarations of a name only if they are in different branches.
        for other in symbol.symbols.in_scope(symbol.scope, symbol.declared.name):
            type_ = _shared_part(type_, other.declared.type or type_)
    return without_varying_macros(source, words, type_)


def without_varying_macros(source: CppSource, words: Iterable[str], type_: Type) -> Type:
    """The type that was read from these words, with VARYING for its numbers if a macro among the words varies."""
    macros = source.macros.names.intersection(source.macros.with_expansions(set(words)))
    return _with_varying_numbers(type_) if any(_varies(source, name) for name in macros) else type_


def _has_conditions(source: CppSource, symbol: Symbol) -> bool:
    return symbol.symbols is not source.symbols or len(source.unconditional) < len(source.directives)


def _varies(source: CppSource, name: str) -> bool:
    """Whether a macro for a type has several definitions, or replaces a keyword, under a condition."""
    bodies = {it.body for it in source.macros.definitions(name) if it.parameters is None and is_word(at(it.body, 0))}
    if len(bodies) < (1 if name in BUILTIN_TYPES else 2):
        return False
    return any(
        directive.name == "define" and at(directive.arguments, 0) == name and directive not in file.unconditional
        for file in (source, *source.surroundings.headers)
        for directive in file.directives
        if not directive.is_dead
    )


def _shared_part(one: Type, other: Type) -> Type:
    if one.name != other.name or len(one.arguments) != len(other.arguments):
        return VARYING
    return one._replace(arguments=tuple(map(_shared_part, one.arguments, other.arguments)))


def _with_varying_numbers(type_: Type) -> Type:
    if format_of_type(type_) in (None, "s", "c"):
        return type_._replace(arguments=tuple(map(_with_varying_numbers, type_.arguments)))
    return VARYING
