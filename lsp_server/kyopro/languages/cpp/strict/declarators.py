"""Template heads, attributes and declarators: the parts of a declaration that come before its body."""

from collections.abc import Sequence
from typing import NamedTuple

from kyopro.base.text.brackets import CLOSERS
from kyopro.languages.cpp.tokens import (
    ATTRIBUTE_WORDS,
    BUILTIN_TYPES,
    CLASS_KEYS,
    SPECIFIERS,
    after_group,
    after_optional,
    at,
    inside_angles,
    is_name,
    is_word,
    outer_tokens,
)

_TYPE_OPERATORS = frozenset(("decltype", "typeof", "__typeof", "__typeof__"))
_POINTERS = frozenset(("*", "&", "&&"))


class UnsureError(Exception):
    """The tokens have no form that is known for certain."""


class QualifiedName(NamedTuple):
    """A name such as `a::B<T>::c`."""

    qualifiers: tuple[str, ...]
    last: str
    arguments: Sequence[str] | None
    """The last part's template arguments."""
    end: int


def after_template_arguments(tokens: Sequence[str], index: int) -> int:
    """The index after the `>` that closes the `<` at `index`. Raises UnsureError where `after_angles` would guess."""
    depth = 0
    while index < len(tokens):
        token = tokens[index]
        if token == "<" and is_word(tokens[index - 1]):
            depth += 1
        elif token in (">", ">>"):
            depth -= len(token)
            if depth == 0:
                return index + 1
        opens_body = token == "{" and at(tokens, index + 1) != "}"
        if depth < 0 or token in CLOSERS or token in (";", "operator") or opens_body:
            break
        index = after_group(tokens, index)
    raise UnsureError


def read_name(tokens: Sequence[str], index: int) -> QualifiedName:
    parts: list[str] = []
    index = after_optional(tokens, index, "::")
    while True:
        index = after_optional(tokens, index, "template", "~")
        word = at(tokens, index)
        if word == "operator":
            # The first brackets of `operator()` belong to its name.
            end = index + 2
            while at(tokens, end) not in ("(", ""):
                end += 1
            return QualifiedName(tuple(parts), word, None, end)
        if not is_name(word):
            raise UnsureError
        arguments = None
        index += 1
        if at(tokens, index) == "<":
            end = after_template_arguments(tokens, index)
            arguments = inside_angles(tokens, index, end)
            index = end
        if at(tokens, index) != "::":
            return QualifiedName(tuple(parts), word, arguments, index)
        parts.append(word)
        index += 1


def after_attributes(tokens: Sequence[str], index: int) -> int:
    while True:
        if at(tokens, index) in ATTRIBUTE_WORDS:
            index = after_group(tokens, index + 1)
        elif at(tokens, index) == "[" and at(tokens, index + 1) == "[":
            index = after_group(tokens, index)
        else:
            return index


def read_template_heads(tokens: Sequence[str]) -> tuple[list[str], int]:
    """The parameters of the leading `template <...>` lists as one list, and the index after their constraints."""
    inside: list[str] = []
    index = 0
    while at(tokens, index) == "template":
        if at(tokens, index + 1) != "<":
            raise UnsureError
        end = after_template_arguments(tokens, index + 1)
        if inside:
            inside.append(",")
        inside += inside_angles(tokens, index + 1, end)
        index = _after_constraints(tokens, end) if at(tokens, end) == "requires" else end
    return inside, index


def _after_constraints(tokens: Sequence[str], index: int) -> int:
    while True:
        index += 1
        if at(tokens, index) == "requires":
            index = after_group(tokens, index + 1) if at(tokens, index + 1) == "(" else index + 1
            if at(tokens, index) != "{":
                raise UnsureError
        index = after_group(tokens, index) if at(tokens, index) in ("(", "{") else read_name(tokens, index).end
        if at(tokens, index) not in ("&&", "||", "and", "or"):
            return index


def read_declarator(tokens: Sequence[str], index: int) -> tuple[QualifiedName, int, bool]:
    """The declared name that follows specifiers and a type, where it starts, and whether there was a type."""
    name, start, types = None, index, 0
    while True:
        index = after_attributes(tokens, index)
        token = at(tokens, index)
        if token in SPECIFIERS or token in _POINTERS:
            name, index = None, index + 1
        elif token in BUILTIN_TYPES:
            name, types, index = None, types + 1, index + 1
        elif token in _TYPE_OPERATORS:
            name, types, index = None, types + 1, after_group(tokens, index + 1)
        elif token in ("::", "~", "operator") or is_name(token):
            name, start, types = read_name(tokens, index), index, types + 1
            index = name.end
        elif name:
            return name._replace(end=index), start, types > 1
        else:
            raise UnsureError


def opens_function_body(head: Sequence[str]) -> bool:
    """Whether a brace after these tokens, which start a declaration, opens the body of a function."""
    try:
        index = after_attributes(head, read_template_heads(head)[1])
        while at(head, index) in SPECIFIERS:
            index += 1
        if at(head, index) == '"C"':
            return index + 1 == len(head) or opens_function_body(head[index + 1 :])
        name = read_declarator(head, after_optional(head, index, *CLASS_KEYS))[0]
    except UnsureError:
        return False
    if at(head, name.end) != "(":
        return False
    words = outer_tokens(head, after_group(head, name.end))
    # A second `requires` starts an expression with braces of its own.
    return words[:1] != [","] and "=" not in words and words.count("requires") < 2
