"""A scanned text as pasting sees it: its definitions, what it offers to other code, and what it uses."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from kyopro.languages.cpp.tokens import after_angles, after_group, split_at

if TYPE_CHECKING:
    from kyopro.languages.cpp.source import CppSource
    from kyopro.languages.python.source import PythonSource

ACCESS_SIGNS = (".", "->", "::")
_MOST_ARGUMENTS = 20


class ExportedName(NamedTuple):
    """Something that a text declares at file scope."""

    text: str
    kind: str
    """One of function, type, alias, variable, namespace and macro."""
    line: int


class Definition(NamedTuple):
    """A statement or directive at file scope."""

    last_line: int
    head: tuple[str, ...]
    """The tokens before its body."""
    names: list[str]
    can_end_copy: bool
    """An import or a `#define` cannot, since the user's own code may well start with the same one."""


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


class Code(ABC):
    """Each scanner has one subclass. `scanning.code_of` chooses it."""

    source: CppSource | PythonSource
    has_template_arguments = False

    @abstractmethod
    def check_limits(self) -> None:
        """Raises LimitError for a text that is nested too deeply."""

    @abstractmethod
    def exported_names(self) -> list[ExportedName]: ...

    @abstractmethod
    def definitions(self, lines: range) -> Iterator[Definition]: ...

    @abstractmethod
    def pieces(self, lines: range) -> Iterator[tuple[int, str]]:
        """The code in a form that no formatter changes. Each piece comes with the line on which it ends."""

    @abstractmethod
    def offered(self) -> set[Feature]:
        """The names and calls that other code can use."""

    @abstractmethod
    def escaped(self, text: str, prefix: str) -> str:
        """The text as it must be written inside a string literal with this prefix, which is in lower case."""

    def end_of_shield(self, line: int) -> int:
        """The last line of a copy whose code ends on this line. Lines that restore the user's macros may follow it."""
        lexed = self.source.lexed
        while line + 1 < len(lexed) and lexed[line + 1].tokens[:3] == ("#", "pragma", "pop_macro"):
            line += 1
        return line

    def tokens_on(self, lines: Iterable[int]) -> Iterator[str]:
        return (token for line in lines for token in self.source.lexed[line].tokens)

    def used_on(self, lines: Iterable[int]) -> set[Feature]:
        """The features that these lines use. Every name counts, since a false alarm costs less than broken code."""
        tokens = ["", "", *self.tokens_on(lines)]
        used = set()
        for index, token in enumerate(tokens):
            if token.isidentifier() and tokens[index - 2] != "std":
                is_member = tokens[index - 1] in ACCESS_SIGNS
                used.add(Feature(token, is_member))
                if (arguments := arguments_at(tokens, index + 1, self.has_template_arguments)) is not None:
                    used.add(Feature(token, is_member, len(arguments)))
        return used

    def base_classes(self) -> set[str]:
        """The names in the heads of the text's classes, which include the names of their bases."""
        lines = (line.tokens for line in self.source.lexed)
        return {token for tokens in lines if ":" in tokens and {"class", "struct"} & set(tokens) for token in tokens}


def arguments_at(tokens: Sequence[str], index: int, angles: bool) -> list[tuple[str, ...]] | None:
    """The arguments or parameters in the brackets that open here, or None where none open."""
    if angles and index < len(tokens) and tokens[index] == "<":
        index = after_angles(tokens, index) or index
    if index >= len(tokens) or tokens[index] != "(":
        return None
    return [part for part in split_at(tokens[index + 1 : after_group(tokens, index) - 1], angles=angles) if part]


def calls(name: str, is_member: bool, parameters: Sequence[tuple[str, ...]]) -> Iterator[Feature]:
    """The calls that a function with these parameters accepts."""
    fixed = [it for it in parameters if "..." not in it and it[0] not in ("*", "/")]
    is_variadic = any("..." in it or (it[0] == "*" and len(it) > 1) for it in parameters)
    least, most = sum("=" not in it for it in fixed), _MOST_ARGUMENTS if is_variadic else len(fixed)
    yield from (Feature(name, is_member, count) for count in range(least, most + 1))
    for count, parameter in enumerate(fixed, 1):
        if default := re.search(r"=(-?\d+)$", "".join(parameter)):
            yield Feature(name, is_member, count, default[1])
