"""The names that a statement declares, and their types as written. The caller expands macros first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from kyopro.languages.cpp.strict.declarators import UnsureError, after_attributes, read_template_heads
from kyopro.languages.cpp.tokens import (
    ATTRIBUTE_WORDS,
    BUILTIN_TYPES,
    CLASS_KEYS,
    SPECIFIERS,
    after_angles,
    after_group,
    after_optional,
    at,
    inside_angles,
    is_name,
    split_at,
)

DeclaredKind = Literal["variable", "function", "type", "alias", "namespace", "using"]
POINTER, ARRAY = "*", "[]"
_AFTER_DECLARATOR = ("", ";", ",", "=", "(", "{", "[", ":", "<", "::", *ATTRIBUTE_WORDS)


class Type(NamedTuple):
    name: str
    """The name without namespaces, such as `vector` or `long long`. A pointer's or array's argument is its element."""
    arguments: tuple[Type, ...] = ()
    expression: tuple[str, ...] = ()
    """The operand of `decltype`."""


UNKNOWN = Type("")
SCALAR = Type("<scalar>")
"""A number or text that a stream can print, whose exact type is not known."""
VARYING = Type("<varying>")
"""A type that depends on an `#if`."""


class Declared(NamedTuple):
    name: str
    kind: DeclaredKind
    type: Type | None = None
    """A variable's type, a function's result, what an alias stands for, or a class's first base."""
    initialiser: tuple[str, ...] = ()
    """What follows the name, starting with `=`, `(`, `{`, or the `:` of a range-for."""
    binding: int | None = None
    """The name's position in a structured binding."""
    template_parameters: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def declared_by(tokens: tuple[str, ...]) -> tuple[Declared, ...]:
    parameters, index = template_parameters(tokens)
    names = tuple(parameter.name for parameter in parameters)
    return tuple(declared._replace(template_parameters=names) for declared in _declared(tokens[index:]))


def template_parameters(tokens: tuple[str, ...]) -> tuple[list[Declared], int]:
    """The parameters of the `template <...>` lists at the start, and the index after them."""
    try:
        inside, index = read_template_heads(tokens)
    except UnsureError:
        return [], 0
    heads = (split_at(part, "=")[0] for part in split_at(inside, angles=True)) if inside else ()
    named = (head for head in heads if len(head) > 1 and is_name(head[-1]))
    return [Declared(head[-1], "variable" if head[0] in BUILTIN_TYPES else "type") for head in named], index


def parameters_in(tokens: Sequence[str]) -> list[Declared]:
    """The names in a parameter list, given without its brackets."""
    return [it._replace(kind="variable") for part in split_at(tokens, angles=True) for it in declared_by(part)]


def _declared(tokens: tuple[str, ...]) -> Iterator[Declared]:
    index = _after_specifiers(tokens, 0)
    first = at(tokens, index)
    if first == "using":
        yield from _using(tokens[index + 1 :])
    elif first in ("namespace", "concept"):
        if is_name(at(tokens, index + 1)):
            yield Declared(tokens[index + 1], "namespace" if first == "namespace" else "type")
    else:
        is_typedef = first == "typedef"
        index = _after_specifiers(tokens, index + 1 if is_typedef else index)
        if at(tokens, index) in CLASS_KEYS or at(tokens, index) == "enum":
            defined, base, index = _class_head(tokens, index)
            yield from defined
        else:
            base, index = read_type(tokens, index)
        for part in split_at(tokens[index:], angles=True):
            names = list(_declarator(part, base)) if base else []
            if not names:
                return
            yield from (declared._replace(kind="alias") if is_typedef else declared for declared in names)


def _using(tokens: tuple[str, ...]) -> Iterator[Declared]:
    if at(tokens, 1) == "=":
        base, index = read_type(tokens, 2)
        yield Declared(tokens[0], "alias", base and _with_extents(tokens, *_with_pointers(tokens, index, base))[1])
    elif at(tokens, 0) == "namespace":
        yield Declared("namespace " + "".join(tokens[1:]).strip(":;"), "using")
    else:
        yield from (Declared(part[-1], "using") for part in split_at(split_at(tokens, ";")[0]) if part)


def _class_head(tokens: tuple[str, ...], index: int) -> tuple[list[Declared], Type | None, int]:
    is_enum = tokens[index] == "enum"
    is_scoped = is_enum and at(tokens, index + 1) in CLASS_KEYS
    named, index = read_type(tokens, _after_specifiers(tokens, index + 2 if is_scoped else index + 1))
    index = after_optional(tokens, index, "final")
    if at(tokens, index) not in (":", "{", ";", ""):
        return [], named, index
    opening = tokens.index("{", index) if "{" in tokens[index:] else len(tokens)
    end = after_group(tokens, opening)
    bases = [token for token in tokens[index + 1 : opening] if token not in ("public", "private", "protected")]
    # An unnamed class needs a name for its members to be found by.
    named = named or Type(f"unnamed {at(tokens, end)}")
    defined = [Declared(named.name, "type", read_type(bases, 0)[0])]
    if is_enum and not is_scoped:
        items = split_at(tokens[opening + 1 : end - 1])
        defined += [Declared(item[0], "variable") for item in items if item and is_name(item[0])]
    return defined, named, end


def _declarator(tokens: tuple[str, ...], base: Type) -> Iterator[Declared]:
    index, type_ = _with_pointers(tokens, 0, base)
    if at(tokens, index) == "[" and base.name == "auto":
        end = after_group(tokens, index)
        for place, name in enumerate(tokens[index + 1 : end - 1 : 2]):
            yield Declared(name, "variable", base, _initialiser(tokens, end), place)
    elif tokens[index : index + 2] in (("(", "*"), ("(", "&")) and at(tokens, index + 3) == ")":
        if at(tokens, index + 4) in ("(", "[") and is_name(tokens[index + 2]):
            yield Declared(tokens[index + 2], "variable")
    elif is_name(at(tokens, index)) and at(tokens, index + 1) in _AFTER_DECLARATOR:
        if at(tokens, index + 1) in ("::", "<"):
            return
        end, type_ = _with_extents(tokens, index + 1, type_)
        initialiser = _initialiser(tokens, end)
        yield Declared(tokens[index], "function" if _is_signature(initialiser) else "variable", type_, initialiser)


def _initialiser(tokens: tuple[str, ...], index: int) -> tuple[str, ...]:
    return split_at(tokens[index:], ";")[0]


def _is_signature(tokens: tuple[str, ...]) -> bool:
    """Whether the brackets hold parameters, as in `f(int x)`, rather than arguments, as in `v(n)`."""
    if at(tokens, 0) != "(":
        return False
    end = after_group(tokens, 0)
    if end == 2 or end < len(tokens):
        return True
    first = split_at(tokens[1 : end - 1], angles=True)[0]
    type_, index = read_type(first, _after_specifiers(first, 0))
    if not type_ or at(first, index) in ("(", "{"):
        return False
    return first[0] in BUILTIN_TYPES or first[0] == "const" or is_name(at(first, index))


def read_type(tokens: Sequence[str], index: int, depth: int = 0) -> tuple[Type | None, int]:
    """The type that starts at `index`, without pointers, and the index after it."""
    if at(tokens, index) in BUILTIN_TYPES:
        words = []
        while at(tokens, index) in BUILTIN_TYPES or at(tokens, index) in SPECIFIERS:
            if tokens[index] in BUILTIN_TYPES:
                words.append(tokens[index])
            index += 1
        return Type(_builtin_name(words)), index
    if at(tokens, index) == "decltype":
        end = after_group(tokens, index + 1)
        return Type("decltype", (), tuple(tokens[index + 2 : end - 1])), end
    index = after_optional(tokens, index, "::")
    while is_name(at(tokens, index)):
        name, arguments = tokens[index], []
        index += 1
        if at(tokens, index) == "<" and (after := after_angles(tokens, index)):
            parts = split_at(inside_angles(tokens, index, after), angles=True) if depth < 20 else []
            arguments, index = [_type_argument(part, depth + 1) for part in parts], after
        if at(tokens, index) != "::":
            return Type(name, tuple(arguments)), index
        index = after_optional(tokens, index + 1, "template")
    return None, index


def _type_argument(tokens: Sequence[str], depth: int) -> Type:
    base, index = read_type(tokens, _after_specifiers(tokens, 0), depth)
    return _with_extents(tokens, *_with_pointers(tokens, index, base))[1] if base else UNKNOWN


def _builtin_name(words: list[str]) -> str:
    """One spelling for each type: `long long int` and `signed long long` are `long long`."""
    core = " ".join(sorted((word for word in words if word not in ("signed", "unsigned", "int")), reverse=True))
    if "unsigned" in words:
        return f"unsigned {core or 'int'}"
    return "signed char" if core == "char" and "signed" in words else core or "int"


def _with_pointers(tokens: Sequence[str], index: int, type_: Type) -> tuple[int, Type]:
    while at(tokens, index) in ("*", "&", "&&", "...") or at(tokens, index) in SPECIFIERS:
        type_ = Type(POINTER, (type_,)) if tokens[index] == "*" else type_
        index += 1
    return index, type_


def _with_extents(tokens: Sequence[str], index: int, type_: Type) -> tuple[int, Type]:
    while at(tokens, index) == "[":
        index, type_ = after_group(tokens, index), Type(ARRAY, (type_,))
    return index, type_


def _after_specifiers(tokens: Sequence[str], index: int) -> int:
    while (token := at(tokens, index := after_attributes(tokens, index))) in SPECIFIERS or token == '"C"':
        index += 1
    return index
