"""What a piece of code offers to other code, and what it uses, as far as names and numbers of arguments show it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.tokens import after_angles, after_group, is_name, split_at
from kyopro.languages.python.source import PythonSource
from kyopro.library.entry import exported_names

_MOST_ARGUMENTS = 20
_SCOPE_WORDS = ("struct", "class", "union", "enum", "namespace")
_ACCESS_SIGNS = (".", "->", "::")


class Feature(NamedTuple):
    """A name, or a call of that name with a certain number of arguments."""

    name: str
    is_member: bool
    arguments: int | None = None
    default: str = ""
    """The number that the last of those arguments defaults to, if it has one."""

    def __str__(self) -> str:
        if self.default:
            return f"{self.name} with the default argument {self.default}"
        if self.arguments is None:
            return self.name
        return f"{self.name} with {self.arguments} {'argument' if self.arguments == 1 else 'arguments'}"


def offered_by(source: CppSource | PythonSource) -> set[Feature]:
    names = {Feature(name.text, False) for name in exported_names(source)}
    if isinstance(source, PythonSource):
        return names | set(_offered_in_python(source))
    tokens = [token for line in source.lexed if not line.in_directive for token in line.tokens]
    return names | {it for it in _offered_in_cpp(tokens) if it.is_member or Feature(it.name, False) in names}


def used_on(source: CppSource | PythonSource, lines: Iterable[int]) -> set[Feature]:
    """The features that these lines use. Every name counts, since a false alarm costs less than broken code."""
    is_python = isinstance(source, PythonSource)
    tokens = ["", ""]
    for token in (token for line in lines for token in source.lexed[line].tokens):
        is_f_string = is_python and re.match(r"(?i)r?fr?['\"]", token)
        tokens += re.findall(r"\w+|\S", token) if is_f_string else [token]
    used = set()
    for index, token in enumerate(tokens):
        if token.isidentifier() and tokens[index - 2] != "std":
            is_member = tokens[index - 1] in _ACCESS_SIGNS
            used.add(Feature(token, is_member))
            if (arguments := _arguments_at(tokens, index + 1, angles=not is_python)) is not None:
                used.add(Feature(token, is_member, len(arguments)))
    return used


def base_classes(source: CppSource | PythonSource) -> set[str]:
    """The names in the heads of the source's classes, which include the names of their bases."""
    heads = (line.tokens for line in source.lexed if {"class", "struct"} & set(line.tokens) and ":" in line.tokens)
    return {token for tokens in heads for token in tokens}


def _arguments_at(tokens: Sequence[str], index: int, angles: bool) -> list[tuple[str, ...]] | None:
    """The arguments or parameters in the brackets that open here, or None where none open."""
    if angles and index < len(tokens) and tokens[index] == "<":
        index = after_angles(tokens, index) or index
    if index >= len(tokens) or tokens[index] != "(":
        return None
    return [part for part in split_at(tokens[index + 1 : after_group(tokens, index) - 1], angles=angles) if part]


def _calls(name: str, is_member: bool, parameters: Sequence[tuple[str, ...]]) -> Iterator[Feature]:
    fixed = [it for it in parameters if "..." not in it and it[0] not in ("*", "/")]
    is_variadic = any("..." in it or (it[0] == "*" and len(it) > 1) for it in parameters)
    least, most = sum("=" not in it for it in fixed), _MOST_ARGUMENTS if is_variadic else len(fixed)
    yield from (Feature(name, is_member, count) for count in range(least, most + 1))
    for count, parameter in enumerate(fixed, 1):
        if default := re.search(r"=(-?\d+)$", "".join(parameter)):
            yield Feature(name, is_member, count, default[1])


def _offered_in_cpp(tokens: Sequence[str]) -> Iterator[Feature]:
    is_public = [True]  # One item for the file and for each class or namespace that is open.
    scope_word = ""
    index = 0
    while index < len(tokens):
        token, following = tokens[index], tokens[index + 1 : index + 2]
        index += 1
        if token == "template" and following:
            index = after_angles(tokens, index) or index
        elif token in _SCOPE_WORDS:
            scope_word = scope_word if scope_word == "enum" else token
        elif token == "{" and scope_word:
            is_public.append(scope_word != "class")
            scope_word = ""
        elif token in ("(", "{"):
            index = after_group(tokens, index - 1)
        elif token == "}" and len(is_public) > 1:
            is_public.pop()
        elif token == ";":
            scope_word = ""
        elif token in ("public", "protected", "private") and not scope_word:
            is_public[-1] = token != "private"
        elif is_name(token) and all(is_public) and tokens[index - 2] not in _ACCESS_SIGNS:
            if following and following[0] in "(;,={}[:":
                yield Feature(token, len(is_public) > 1)
            if following and following[0] == "(":
                yield from _calls(token, len(is_public) > 1, _arguments_at(tokens, index, angles=True) or [])


def _offered_in_python(source: PythonSource) -> Iterator[Feature]:
    owner, member_column = "", 0
    for number, line in enumerate(source.lexed):
        if not line.starts_statement:
            continue
        statement = source.statement_at(number)
        tokens = statement.tokens
        if line.is_top_level:
            owner, member_column = "".join(tokens[1:2]) if tokens[0] == "class" else "", 0
        member_column = member_column or line.columns[0]
        is_member = bool(owner) and line.columns[0] == member_column > 0
        if is_member:
            yield from (Feature(name, True) for name in statement.defined_names)
        if tokens[0] == "def" and len(tokens) > 2 and (is_member or line.is_top_level):
            parameters = [it for it in _arguments_at(tokens, 2, angles=False) or [] if it[0] not in ("self", "cls")]
            is_constructor = tokens[1] == "__init__"
            yield from _calls(owner if is_constructor else tokens[1], is_member and not is_constructor, parameters)
        yield from (Feature(tokens[i], True) for i in range(2, len(tokens)) if tokens[i - 2 : i] == ("self", "."))
