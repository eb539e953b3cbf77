"""The names and types that `df` and `st` declare, known before they are expanded."""

from collections.abc import Callable, Sequence

from kyopro.base.text.df_grammar import GRAPH, Field, GrammarError, named_fields, parse_fields
from kyopro.languages.cpp.declarations import Declared, Type, read_type
from kyopro.languages.cpp.formats import type_of_suffix
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, is_name, split_at

Expand = Callable[[Sequence[str]], Sequence[str]]
"""A function that expands the macros in some tokens."""
Lookup = Callable[[str], Declared | None]


def declared_by_shorthand(tokens: Sequence[str], expand: Expand, lookup: Lookup) -> list[Declared]:
    """The names that a `df` or `st` declares. A mistake in one field leaves the others declared."""
    declared = []
    for part in split_at(split_at(tokens[1:], ";")[0]):
        try:
            fields = parse_fields((tokens[0], *part), range(len(part) + 1), is_name)
        except GrammarError:
            continue
        for field, depth in named_fields(fields):
            if not (tokens[0] == "df" and names_buffer(field.suffix, lookup(field.name))):
                type_ = _element_type(field, expand, lookup)
                for _ in range(2 if field.arguments else depth):
                    type_ = Type("vector", (type_,))
                declared.append(Declared("".join(expand([field.name])), "variable", type_))
    return declared


def names_buffer(suffix: str, earlier: Declared | None) -> bool:
    """Whether `df s:s` reads into an `s` that is already there."""
    if suffix != "s" or not earlier or earlier.kind != "variable" or not earlier.type:
        return False
    element = earlier.type
    while element.arguments:
        element = element.arguments[0]
    return element.name == "string" or (element.name == "char" and element is not earlier.type)


def type_name_of(suffix: str, expand: Expand, lookup: Lookup) -> str | None:
    """The type that a suffix names. A type of the file takes precedence over the suffix's usual meaning."""
    type_, end = read_type(words := expand([suffix]), 0) if is_name(suffix) else (None, 0)
    if type_ and end == len(words):
        declared = lookup(type_.name)
        is_macro_for_type = words[0] != suffix and (words[0] in BUILTIN_TYPES or bool(type_.arguments))
        if is_macro_for_type or (declared and declared.kind in ("type", "alias")):
            return suffix
        if words[0] != suffix and type_of_suffix(type_.name) == type_.name:
            return suffix
    return type_of_suffix(suffix)


def _element_type(field: Field, expand: Expand, lookup: Lookup) -> Type:
    def named(name: str | None) -> Type:
        # `int` and `double` may be macros.
        return read_type(expand((name or "").split()), 0)[0] or Type("")

    if field.arguments and (graph := GRAPH.fullmatch(field.suffix)):
        return Type("pair", (named("int"), Type("long long"))) if graph["weighted"] else named("int")
    return named(type_name_of(field.suffix, expand, lookup))
