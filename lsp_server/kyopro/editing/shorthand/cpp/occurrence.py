"""A shorthand's word at its place in a C++ file, with what a rule needs to read and replace it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from kyopro.base.text.brackets import CLOSERS, OPENERS, after_closer, enclosing_opener, outer_indices
from kyopro.base.text.df_grammar import Field, GrammarError, parse_fields
from kyopro.base.text.edits import Diagnostic, Edit, text_between
from kyopro.base.text.lines import leading_space
from kyopro.editing.shorthand.df_sizes import spare_names
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.declarations import Type
from kyopro.languages.cpp.deduction import type_of
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import OPERATOR_WORDS, after_angles, ends_operand, is_name, is_number, is_word
from kyopro.library.cpp_style import Habits, Style

CURSOR = "\0"
_WEAKER_THAN_SHIFT = frozenset(
    (*OPERATOR_WORDS - {"not", "compl"}, "?", "&", "|", "^", "&&", "||", "<", ">", "<<", ">>", "<=>")
)


class Rule(NamedTuple):
    words: tuple[str, ...]
    has_shape: Callable[[Sequence[str], int], bool]
    """A quick test of whether the word, among the tokens of its line, could be this shorthand."""
    expand: Callable[[Occurrence], Expansion | None]
    """The rule's work.

    It returns None if the word turns out to be ordinary code, and raises MalformedError for a mistake.
    """
    is_valid_c: bool = True
    is_statement: bool = True
    """Whether the shorthand can stand only at the start of a statement."""


class Operand(NamedTuple):
    """An expression that an expansion writes. `tokens` is an expression of the same type, valid at the shorthand."""

    text: str
    tokens: tuple[str, ...]

    def type(self, here: Occurrence) -> Type:
        return type_of(here.source, self.tokens, here.index)

    def item(self, text: str) -> Operand:
        return Operand(text, (*self.tokens, "[", "0", "]"))

    def member(self, name: str) -> Operand:
        return Operand(f"{self.text}.{name}", (*self.tokens, ".", name))

    def parts(self, here: Occurrence) -> list[Operand]:
        """The members of a pair or tuple. Any other type has none."""
        type_ = self.type(here)
        if type_.name == "tuple":
            get, places = here.style.std("get"), map(str, range(len(type_.arguments)))
            return [
                Operand(f"{get}<{it}>({self.text})", ("get", "<", it, ">", "(", *self.tokens, ")")) for it in places
            ]
        return [self.member("first"), self.member("second")] if type_.name == "pair" else []


class Occurrence:
    def __init__(self, habits: Habits, index: int) -> None:
        self.habits = habits
        self.document = habits.document
        self.source = self.document.cpp
        self.outline = self.source.outline
        self.token = self.outline.token
        self.index = index
        self.word = self.token(index)
        self.line = self.outline.token_lines[index]
        self.line_end = self.outline.on_line(self.line).stop
        self.first = index
        """The first token that is replaced."""
        self.end = index + 1
        """The index after the last token that is replaced. A rule advances it as it reads."""
        self.style = Style(habits, index)
        self.indent = leading_space(self.source.lines[self.line])
        self.support: list[Edit] = []
        self._warnings: list[str] = []

    @property
    def starts_statement(self) -> bool:
        statement = self.outline.statements.get(self.first)
        # `Type` on one line and `init, a, b;` on the next declare variables.
        continues_type = is_name(self.token(self.first - 1)) and self.token(self.line_end - 1) == ";"
        return statement is not None and not (statement.is_guessed and continues_type)

    @property
    def scope_kind(self) -> str:
        return self.outline.scope_at(self.first).kind

    @property
    def is_in_function(self) -> bool:
        """Whether the word is in a function, or in a fragment that may be the body of one."""
        return self.scope_kind in (nesting.BLOCK, nesting.HEADER) or (
            self.scope_kind == nesting.FILE and self.habits.is_fragment
        )

    @property
    def is_programs_word(self) -> bool:
        """Whether the word is a variable here, or a type or a macro anywhere."""
        if any(macro.parameters is None for macro in self.source.macros.definitions(self.word)):
            return True
        visible = self.lookup(self.word)
        kinds = {symbol.declared.kind for symbol in self.source.symbols.anywhere(self.word)}
        return bool(kinds & {"type", "alias", "using"}) or (visible is not None and visible.declared.kind == "variable")

    def may_be_declared_unseen(self, has_shape: Callable[[Sequence[str], int], bool]) -> bool:
        """Whether a missing header or a macro may declare the word, judging by its other mentions."""
        if self.source.surroundings.has_missing_header:
            return True
        key = (self.word, has_shape)
        if key not in self.habits.unexplained:
            lines = (self.source.lexed[line].tokens for line in self.source.lines_with(self.word))
            self.habits.unexplained[key] = not self.source.symbols.anywhere(self.word) and any(
                token == self.word
                and tokens[index - 1 : index] not in ((".",), ("->",))
                and not has_shape(tokens, index)
                for tokens in lines
                for index, token in enumerate(tokens)
            )
        return self.habits.unexplained[key]

    def on_line(self, index: int) -> str:
        """The token at this index. It is empty past the end of this line."""
        return self.token(index) if index < self.line_end else ""

    @property
    def rest_of_statement(self) -> list[str]:
        """The tokens from the word up to and including the next semicolon, or to the line's end."""
        ends = (index + 1 for index in range(self.index, self.line_end) if self.token(index) == ";")
        return self.outline.tokens[self.index : next(ends, self.line_end)]

    def text(self, tokens: range) -> str:
        return text_between(self.source.lines, self.outline.start_of(tokens[0]), self.outline.end_of(tokens[-1]))

    def tokens(self, span: range) -> tuple[str, ...]:
        return tuple(self.outline.tokens[span.start : span.stop])

    def type_of(self, span: range) -> Type:
        return type_of(self.source, self.tokens(span), self.index)

    def lookup(self, name: str) -> Symbol | None:
        return self.source.symbols.lookup(name, self.index) if name else None

    def spare_names(self, *wanted: str) -> Iterator[str]:
        """Names for new variables that hide no macro and nothing that the shorthand mentions."""
        taken = self.source.macros.expand(self.tokens(range(self.index, self.end)), self.style.moment)
        return spare_names(wanted, lambda name: name in taken or name in self.source.macros)

    def touches_previous(self, index: int) -> bool:
        return self.outline.end_of(index - 1) == self.outline.start_of(index)

    def after_brackets(self, index: int) -> int:
        if after := after_closer(self.outline.tokens, index, self.line_end):
            return after
        self.end = self.line_end
        raise MalformedError(f"a {self.token(index)} is not closed on this line")

    def after_template_arguments(self, index: int) -> int | None:
        """The index after the template arguments in `pair<int,int>(1,2)`. It is None for comparisons: `a<b,c>d`."""
        name = self.token(index - 1)
        if self.token(index) != "<" or not is_word(name):
            return None
        symbol = self.lookup(name) if is_name(name) else None
        if symbol and symbol.declared.kind == "variable" and not symbol.declared.template_parameters:
            return None
        end = after_angles(self.outline.tokens, index)
        if not end or end > self.line_end:
            return None
        return None if is_word(self.on_line(end)) or is_number(self.on_line(end)) else end

    def after_operand_token(self, index: int) -> int:
        """Steps over a token, or over the brackets or template arguments that it opens."""
        if self.token(index) in OPENERS:
            return self.after_brackets(index)
        return self.after_template_arguments(index) or index + 1

    def steps_in(self, tokens: range) -> Iterator[range]:
        """Splits the range into single tokens, bracketed groups and lists of template arguments."""
        index = tokens.start
        while index < tokens.stop:
            after = self.after_operand_token(index)
            yield range(index, after)
            index = after

    def operands(self, start: int) -> list[range]:
        """The comma-separated expressions from `start` to the end of the statement or of the line."""
        operands = []
        index = start
        while (token := self.on_line(index)) not in ("", ";", *CLOSERS):
            if token == ",":
                operands.append(range(start, index))
                start = index + 1
            index = self.after_operand_token(index)
        operands.append(range(start, index))
        self.end = index + 1 if token == ";" else index
        if not all(operands):
            whole = self.text(range(self.first, self.end))
            fix = whole.rstrip("; ,") if len(operands) > 1 and all(operands[:-1]) else None
            raise MalformedError(f"{self.word} has a comma with no value after it", fix)
        for operand in operands:
            last = self.token(operand[-1])
            if not ends_operand(last) and last not in ("++", "--", ">"):
                raise MalformedError(f"the value {self.text(operand)} is not finished")
        return operands

    def fields(self) -> tuple[Field, ...]:
        """The fields that follow `df` or `st`."""
        ends = (at for at in range(self.index, self.line_end) if self.token(at) in (";", "}"))
        span = range(self.index, next(ends, self.line_end))
        self.end = span.stop + 1 if self.on_line(span.stop) == ";" else span.stop
        try:
            return parse_fields(self.outline.tokens, span, is_name)
        except GrammarError as error:
            if self.word == "df" and self.on_line(error.index) in (".", "->", "::"):
                listed = self.text(span[1:])
                raise MalformedError(f"df declares new names, not {listed}", f"scn {listed}") from None
            raise MalformedError(str(error), self.mended(span)) from None

    def mended(self, tokens: range) -> str | None:
        """The text with ASCII for full-width characters and no trailing comma, or None if that changes nothing."""
        written = self.text(tokens)
        mended = normalize("NFKC", written).replace("、", ",").rstrip(", ")
        return mended if mended != written else None

    def bracketed(self, operand: range) -> str:
        """The operand, in brackets if it holds an operator that binds no tighter than `<<`."""
        written = self.tokens(operand)
        tokens = self.source.macros.expand(written, self.style.moment)
        if tokens == written:
            outer = [
                self.token(step.start)
                for step in self.steps_in(operand)
                if len(step) == 1 or self.token(step.start) != "<"
            ]
        else:
            outer = [tokens[at] for at in outer_indices(tokens, range(len(tokens)))]
        return f"({self.text(operand)})" if _is_weak(outer) else self.text(operand)

    @cached_property
    def is_in_brackets(self) -> bool:
        """Whether a bracket is open in the statement so far."""
        start = next((at for at in range(self.first, 0, -1) if at in self.outline.statements), 0)
        return enclosing_opener(self.outline.tokens, self.first, start) is not None

    @property
    def needs_semicolon(self) -> bool:
        """Whether an expression that ends at `end` also ends its statement, with no semicolon."""
        following = self.token(self.end)
        starts_anew = is_word(following) and following not in OPERATOR_WORDS
        goes_on = not starts_anew and following not in ("", "}", "{", "(", "[", "*", "++", "--", "::")
        return self.on_line(self.end) in ("", "}") and not goes_on and not self.is_in_brackets

    def warn(self, message: str) -> None:
        self._warnings.append(message)

    def becomes(self, *lines: str) -> Expansion:
        """The expansion to these lines. They are joined into one if other code precedes the shorthand on its line."""
        start, end = self.outline.start_of(self.first), self.outline.end_of(self.end - 1)
        starts_line = start.column == len(self.indent)
        text = (self.document.line_end + self.indent).join(lines) if starts_line else " ".join(map(str.strip, lines))
        written, quiet = self.source.lines[self.line], self.source.lexed[self.line].quiet
        inside = quiet[bisect_left(quiet, (start.column,)) : bisect_left(quiet, (end.column,))]
        for comment in (written[it.start : it.end] for it in inside if it.is_comment):
            if comment not in text:
                text += f" {comment}"
        cursor = text.index(CURSOR) if CURSOR in text else None
        warnings = tuple(Diagnostic(start, end, message, False) for message in self._warnings)
        edit = Edit(start, end, text.replace(CURSOR, ""))
        return Expansion(start, end, (edit,), warnings, cursor, tuple(self.style.includes), tuple(self.support))


def _is_weak(tokens: Sequence[str]) -> bool:
    # A leading `&` takes an address. Every operator that ends in `=` compares or assigns.
    return any(token in _WEAKER_THAN_SHIFT or (token[-1] == "=" and not ends_operand(token)) for token in tokens[1:])


def before_name(tokens: Sequence[str], index: int) -> bool:
    return index + 1 < len(tokens) and is_name(tokens[index + 1])


def before_comma(tokens: Sequence[str], index: int) -> bool:
    return index + 1 < len(tokens) and tokens[index + 1] == ","
