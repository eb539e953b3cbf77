"""How this file spells things: `ll`, `rep`, `std::`, and whether it reads with streams."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from kyopro.languages.cpp.declarations import VARYING, Type
from kyopro.languages.cpp.deduction import type_named
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, after_group, is_name, split_at
from kyopro.library.cpp_includes import CppIncludes
from kyopro.library.document import Document

# Each name has its own header first, and then the headers that include it in every standard library.
_HEADERS = {
    "scanf": ("cstdio", "stdio.h", "iostream"),
    "printf": ("cstdio", "stdio.h", "iostream"),
    "string": ("string", "iostream"),
    "vector": ("vector",),
    "pair": ("utility", "vector"),
    "get": ("tuple",),
    "setprecision": ("iomanip",),
}
_INTEGERS = ("int", "long", "long long", "int32_t", "int64_t", VARYING.name)
_CASTS = BUILTIN_TYPES | {"(", ")", "static_cast", "std", "::", "size_t", "register", *_INTEGERS}


class Habits:
    """The facts about style that hold for the whole file."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.includes = CppIncludes(document.cpp)
        self.sources = (document.cpp, *document.cpp.surroundings.headers)
        self.unexplained: dict[object, bool] = {}
        """For each word, whether it is mentioned in a way that no declaration or shorthand explains."""
        self._lacking: dict[str, list[str]] = {}

    @cached_property
    def reads_streams(self) -> bool:
        return self._prefers_streams("cin", {"scanf", "getchar"})

    @cached_property
    def writes_streams(self) -> bool:
        return self._prefers_streams("cout", {"printf", "puts", "putchar"})

    def _prefers_streams(self, stream: str, stdio: set[str]) -> bool:
        io = self.document.settings.io
        if not self.document.language.has_stl or io != "auto":
            return io == "cin" and self.document.language.has_stl
        if not self.is_unsynced:
            return False
        pairs = [
            pair
            for source in self.sources
            for word in ("cin", "cout")
            for line in source.lines_with(word)
            for pair in pairwise((*source.lexed[line].tokens, ""))
            if pair[0] == word
        ]
        if any(word == stream and following != "." for word, following in pairs):
            return True
        return bool(pairs) and stdio.isdisjoint(self.document.cpp.words)

    @cached_property
    def is_unsynced(self) -> bool:
        calls = (
            source.lexed[line].tokens
            for source in self.sources
            for line in source.lines_with("sync_with_stdio")
            if not source.step_at(line).entry.is_dead
        )
        # `NULL`, `!1` and a named constant also turn syncing off.
        arguments = (tokens[tokens.index("sync_with_stdio") + 2 :][:1] for tokens in calls)
        return any(argument not in (("true",), ("1",), (")",)) for argument in arguments)

    @property
    def may_use_streams(self) -> bool:
        """Whether cin is safe here. Once syncing is off, cin and scanf take input away from each other."""
        return self.document.language.has_stl and (self.reads_streams or not self.is_unsynced)

    @cached_property
    def is_fragment(self) -> bool:
        """Whether the text is only a piece of some file, such as a selection. A text with no includes is."""
        return not any(directive.include for directive in self.document.cpp.directives)

    def lacking_includes(self, name: str) -> list[str]:
        if name not in self._lacking:
            headers = ("stdio.h",) if not self.document.language.has_stl else _HEADERS.get(name, ("iostream",))
            lines = [f"#include <{header}>" for header in headers]
            lacks = (
                self.includes.lacking_includes(lines) == lines and not self.document.cpp.surroundings.has_missing_header
            )
            self._lacking[name] = lines[:1] if lacks and not self.is_fragment else []
        return self._lacking[name]


class Style:
    """How names are spelled at one token. `includes` collects the missing headers of the names that are asked for."""

    def __init__(self, habits: Habits, index: int) -> None:
        self.habits = habits
        self.source = habits.document.cpp
        self.index = index
        self.moment = self.source.moment_at(self.source.outline.token_lines[index])
        self.includes: list[str] = []

    def stdio(self, name: str) -> str:
        self.includes += self.habits.lacking_includes(name)
        return name

    def std(self, name: str) -> str:
        self.includes += self.habits.lacking_includes(name)
        if self.source.macros.get(name, self.moment):
            return name
        symbols = self.source.symbols
        if declared := symbols.lookup(name, self.index):
            is_known = declared.declared.kind == "using" and symbols.is_visible(name, self.index)
        else:
            is_known = symbols.is_visible("namespace std", self.index)
        return name if is_known else f"std::{name}"

    def type_name(self, name: str) -> str:
        if name == "long long" and self.meaning_of("ll") in (Type("long long"), Type("int64_t")):
            is_known = self.source.macros.get("ll", self.moment) or self.source.symbols.is_visible("ll", self.index)
            return "ll" if is_known else name
        return self.std(name) if name == "string" else name.removesuffix(" int")

    def meaning_of(self, name: str) -> Type:
        """The type that a name stands for. Even `int` and `double` may be macros."""
        return type_named(self.source, name, self.index) if " " not in name else Type(name)

    def loop(self, variable: str, bound: str) -> str:
        if self._has_rep:
            return f"rep({variable},{bound})"
        return f"for (int {variable} = 0; {variable} < {bound}; ++{variable})"

    def repeated(self, variable: str, bound: str, body: Sequence[str]) -> list[str]:
        header = self.loop(variable, bound)
        is_nested_rep = len(body) == 1 and body[0].startswith("rep(")
        return [header + body[0]] if is_nested_rep else self.with_body(header, body)

    def with_body(self, header: str, body: Sequence[str]) -> list[str]:
        if len(body) == 1:
            return [f"{header} {body[0]}"]
        return [f"{header} {{", *(self.habits.document.indent_unit + line for line in body), "}"]

    def loops(self, ranges: Sequence[tuple[str, str]]) -> str:
        return ("" if self._has_rep else " ").join(self.loop(*each) for each in ranges)

    @cached_property
    def _has_rep(self) -> bool:
        """Whether `rep(i,n)` counts from 0 up to n, however the macro is written."""
        tokens = self.source.macros.expand(["rep", "(", "$i", ",", "$n", ")"], self.moment)
        if tokens[:2] != ("for", "(") or after_group(tokens, 1) != len(tokens):
            return False
        clauses = [self._without_casts(clause) for clause in split_at(tokens[2:-1], ";")]
        if len(clauses) != 3:
            return False
        values = {part[0]: part[2:] for part in split_at(clauses[0]) if part[1:2] == ("=",)}
        bound = values.get(clauses[1][-1], clauses[1][-1:]) if clauses[1] else ()
        starts_at_zero = values.get("$i") in (("0",), ("0LL",), ("0ll",))
        steps_by_one = clauses[2] in (("++", "$i"), ("$i", "++"), ("$i", "+=", "1"))
        return starts_at_zero and clauses[1][:-1] == ("$i", "<") and bound == ("$n",) and steps_by_one

    def _without_casts(self, tokens: Sequence[str]) -> tuple[str, ...]:
        def is_type(token: str) -> bool:
            return token in _CASTS or (is_name(token) and self.meaning_of(token).name in _INTEGERS)

        casts = [index for index, token in enumerate(tokens) if token == "static_cast" and ">" in tokens[index:]]
        angles = {at for index in casts for at in (index + 1, list(tokens).index(">", index))}
        return tuple(token for index, token in enumerate(tokens) if index not in angles and not is_type(token))
