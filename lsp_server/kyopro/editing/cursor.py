"""A cursor in a document, and what the code around it means."""

import builtins
import re
from abc import ABC, abstractmethod
from functools import cached_property
from itertools import pairwise
from keyword import iskeyword, softkwlist

from kyopro.base.text.edits import Position
from kyopro.base.text.lines import content
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.declarations import declared_by
from kyopro.languages.cpp.line_parser import ENUM_KEY
from kyopro.languages.cpp.name_lookup import is_declared
from kyopro.languages.cpp.shorthand_syntax import SPACED_WORDS, starts_line_shorthand
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, CLASS_KEYS, KEYWORDS, is_name
from kyopro.languages.language import Syntax
from kyopro.library.document import Document

_WORD_START = re.compile(r"\w*")
_PYTHON_WORDS = frozenset((*dir(builtins), *softkwlist))
_CPP_WORDS = """
abs accumulate array bitset cerr cin complex count cout deque endl final find flush function gcd greater lcm less list
map max min move multimap multiset optional override pair pow priority_queue queue set size_t sort sqrt stack std string
swap tuple unordered_map unordered_set vector
"""
_STANDARD_NAMES = KEYWORDS | frozenset(_CPP_WORDS.split())


class Cursor(ABC):
    has_typed_declarations = False
    """Whether the language declares a variable by writing its type before its name."""
    has_list_literals = False
    """Whether a statement can start with a list in square brackets."""

    def __init__(self, document: Document, position: Position) -> None:
        self.document = document
        self.position = position
        self.line = position.line
        self.text = content(document.lines[position.line])
        before = _WORD_START.match(self.text[: position.column][::-1])
        after = _WORD_START.match(self.text, position.column)
        assert before and after
        self.start = Position(self.line, position.column - before.end())
        """The start of the word that the cursor is in or touches."""
        self.end = Position(self.line, after.end())
        self.prefix = self.text[self.start.column : position.column]
        self.word = self.text[self.start.column : self.end.column]

    @property
    def is_code(self) -> bool:
        return bool(self.document.language.syntax) and not self.document.source.is_quiet_at(*self.position)

    @cached_property
    def tokens_before(self) -> tuple[str, ...]:
        """The tokens on the line that start before the word."""
        line = self.document.source.lexed[self.line]
        return line.tokens[: sum(column < self.start.column for column in line.columns)]

    @property
    def is_member(self) -> bool:
        return self.tokens_before[-1:] in ((".",), ("->",), ("::",))

    @property
    def is_in_directive(self) -> bool:
        return False

    @property
    def previews_line_shorthands(self) -> bool:
        """Whether completion should offer what expands only on the cursor's line, as `rin` does."""
        return True

    @property
    def is_valid_word(self) -> bool:
        """Whether the word already means something in the language or in the file."""
        source, word = self.document.source, self.prefix
        if self._is_predefined(word) or source.lexed[self.line].tokens.count(word) > 1:
            return True
        return any(line != self.line for line in source.lines_with(word))

    @abstractmethod
    def _is_predefined(self, word: str) -> bool:
        """Whether the word has a meaning that this file's own code does not give it."""

    @property
    @abstractmethod
    def starts_statement(self) -> bool:
        """Whether the word is the first of its statement."""

    @property
    @abstractmethod
    def is_between_statements(self) -> bool:
        """Whether the line starts anew, and does not continue the one above."""

    @property
    @abstractmethod
    def is_being_named(self) -> bool:
        """Whether the word is being declared or imported, or is part of a shorthand."""

    @abstractmethod
    def sees(self, name: str) -> bool:
        """Whether the program has something of this name that is visible here."""

    @abstractmethod
    def may_be_defined_unseen(self, is_library_symbol: bool) -> bool:
        """Whether a name here could be defined further down, or in a file that kyopro cannot read."""


def cursor_at(document: Document, position: Position) -> Cursor:
    return (_PythonCursor if document.language.syntax is Syntax.PYTHON else _CppCursor)(document, position)


class _CppCursor(Cursor):
    has_typed_declarations = True

    @property
    def is_in_directive(self) -> bool:
        return self.document.cpp.lexed[self.line].in_directive

    @property
    def previews_line_shorthands(self) -> bool:
        # Most other words that start with r are going to be `return`.
        return self.word[:2] in ("ri", "rj", "rk")

    def _is_predefined(self, word: str) -> bool:
        source = self.document.cpp
        return (
            word in _STANDARD_NAMES
            or word in source.macros
            or any(word in it.words for it in source.surroundings.headers)
        )

    @property
    def starts_statement(self) -> bool:
        step = self.document.cpp.step_at(self.line)
        return step.has_mark_at(len(self.tokens_before)) or not (self.tokens_before or step.entry.seen)

    @property
    def is_between_statements(self) -> bool:
        return not self.document.cpp.step_at(self.line).entry.seen

    @property
    def is_being_named(self) -> bool:
        source, before = self.document.cpp, self.tokens_before
        tokens, step = source.lexed[self.line].tokens, source.step_at(self.line)
        for index, token in enumerate(tokens[: len(before) + 1]):
            may_start = token in SPACED_WORDS or step.has_mark_at(index) or tokens[index - 1] == "::"
            if may_start and starts_line_shorthand(tokens, index):
                return True
        last = before[-1] if before else ""
        if (
            last in BUILTIN_TYPES
            or last in CLASS_KEYS
            or last in ("enum", "namespace", "goto", "using")
            or is_name(last)
        ):
            return True
        frame = step.exit.frames[-1]
        if frame.kind == nesting.LIST and last in ("", "{", ",") and frame.outer_seen & ENUM_KEY:
            return True
        start = max((mark.token for mark in step.marks if mark.token < len(before)), default=0)
        if before[start : start + 1] == ("{",):
            start += 1
        statement = (*before[start:], self.word)
        return last in (">", ">>", "*", "&", "&&", ",") and any(it.name == self.word for it in declared_by(statement))

    def sees(self, name: str) -> bool:
        return is_declared(self.document.cpp, name, self.line)

    def may_be_defined_unseen(self, is_library_symbol: bool) -> bool:
        source = self.document.cpp
        is_in_class = any(frame.kind == nesting.TYPE for frame in source.step_at(self.line).exit.frames)
        return (is_in_class and not self.starts_statement) or source.surroundings.has_missing_header


class _PythonCursor(Cursor):
    has_list_literals = True

    @cached_property
    def _statement_before(self) -> tuple[str, ...]:
        """The tokens of the logical line that come before the word."""
        source = self.document.python
        above = source.lexed[source.statement_at(self.line).first_line : self.line]
        return (*(token for line in above for token in line.tokens), *self.tokens_before)

    def _is_predefined(self, word: str) -> bool:
        return iskeyword(word) or word in _PYTHON_WORDS

    @property
    def starts_statement(self) -> bool:
        return not self._statement_before

    @property
    def is_between_statements(self) -> bool:
        return self.document.python.lexed[self.line].starts_statement

    @property
    def is_being_named(self) -> bool:
        before = self._statement_before
        last = before[-1] if before else ""
        if last in ("def", "class", "as", "for", "lambda") or before[:1] == ("from",):
            return True
        if not {"import", "global", "nonlocal"}.isdisjoint(before):
            return True
        after_df = (following for token, following in pairwise((*before, self.word)) if token == "df")
        if any(it == "(" or (it.isidentifier() and not iskeyword(it)) for it in after_df):
            return True
        if last not in (",", "(", "[", "*"):
            return False
        words = [token for token in before if token in ("def", "for", "lambda", "in", ":")]
        is_in_parameters = words[:1] == ["def"] and before.count("(") > before.count(")")
        return words[-1:] in (["for"], ["lambda"]) or is_in_parameters

    def sees(self, name: str) -> bool:
        return any(self.document.python.global_bindings(name))

    def may_be_defined_unseen(self, is_library_symbol: bool) -> bool:
        source = self.document.python
        if self.starts_statement:
            return False
        if source.star_imports:
            return True
        if is_library_symbol and self.tokens_before[-1:] == ("=",):
            return False
        is_in_function = source.is_in_definition(source.statement_at(self.line).first_line)
        # A comprehension names its variable after using it.
        is_in_brackets = source.lexed[self.line].exit.depth > 0
        return is_in_function or is_in_brackets or not {"lambda", "def"}.isdisjoint(self._statement_before)
