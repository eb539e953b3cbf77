"""The indentation rule for C and C++: for the line being typed, and for a whole file."""

from collections.abc import Mapping
from typing import NamedTuple

from kyopro.base.errors import LimitError
from kyopro.base.text.brackets import CLOSERS
from kyopro.base.text.edits import Edit, Position
from kyopro.base.text.lines import content, leading_space
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.lexer import LexedLine
from kyopro.languages.cpp.line_parser import ALWAYS_START, LABELS, state_before, step
from kyopro.languages.cpp.nesting import Frame, State
from kyopro.languages.cpp.preprocessor.macros import MacroRole
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.tokens import KEYWORDS, OPERATOR_WORDS, ends_operand, is_word

_BEFORE_OPERANDS = OPERATOR_WORDS | {"return", "co_return", "co_yield", "co_await", "throw", "new", "delete"}
_ENDS_OF_HEADS = (KEYWORDS - _BEFORE_OPERANDS) | {">", ">>"}


class _TrailingComment(NamedTuple):
    """A comment after code. Comment lines that are aligned below it move with it."""

    code: str
    """The text before the comment on its line, as written."""
    new_indent: str

    def is_above(self, indent: str) -> bool:
        return any(len(self.code.expandtabs(width)) == len(indent.expandtabs(width)) for width in (2, 4, 8))

    def indent_below(self, indent: str) -> str:
        old = leading_space(self.code)
        return indent if old == self.new_indent else self.new_indent + " " * (len(self.code) - len(old))


def indentation_at(source: CppSource, number: int, unit: str) -> str | None:
    """The indentation that a line should have, given the lines above it. None means that the line is left alone."""
    line, state = source.lexed[number], source.step_at(number).entry
    if _is_fixed(line, state):
        return None
    if _is_structural(state, line):
        return _structural(state, line, unit, source.macros.roles)
    return _continued(state, line, unit)


def reindent_line(source: CppSource, number: int, unit: str) -> list[Edit]:
    wanted = indentation_at(source, number, unit)
    return [] if wanted is None else _edits_to(number, leading_space(source.lines[number]), wanted)


def reindent_file(source: CppSource, unit: str) -> list[Edit]:
    """Corrects the indentation of a whole file.

    Blank lines and directives stay. A continued line moves with its statement, so alignment survives.
    """
    edits: list[Edit] = []
    state = State()
    shift = ("", "")
    comment: _TrailingComment | None = None
    below_template = False
    for number, (text, line) in enumerate(zip(source.lines, source.lexed, strict=True)):
        old = new = leading_space(text)
        as_written = source.step_at(number).entry
        if comment and not line.tokens and line.quiet and not _is_fixed(line, state) and comment.is_above(old):
            new = comment.indent_below(old)
        else:
            if content(text).strip() and not _is_fixed(line, state):
                is_templated = below_template and line.tokens[:1] != ("requires",)
                if _is_structural(state, line) and (is_templated or not _is_hanging(as_written, line, old)):
                    new = _structural(state, line, unit, source.macros.roles)
                    if _is_flush(state, line, as_written, old):
                        new = state.frames[-1].indent
                    new += _inset_as_written(line, as_written, old, unit)
                    shift = (old, new)
                elif old.startswith(shift[0]):
                    new = shift[1] + old[len(shift[0]) :]
                elif as_written.seen and old.startswith(as_written.indent):
                    # The line is left of a lambda's body above, so it moves with the start of its statement.
                    new = state.indent + old[len(as_written.indent) :]
                else:
                    new = _continued(state, line, unit)
            has_comment = line.tokens and line.quiet and line.quiet[-1].is_comment
            comment = _TrailingComment(text[: line.quiet[-1].start], new) if has_comment else None
        edits += _edits_to(number, old, new)
        if line.tokens:
            below_template = line.tokens[0] == "template" and line.tokens[-1] in (">", ">>")
        try:
            state = step(state, line, new, source.macros.roles).exit
        except LimitError as error:
            raise LimitError(error.message, source.path, number + 1) from None
    return edits


def _edits_to(number: int, old: str, new: str) -> list[Edit]:
    """Inserting or deleting at column 0 is the one shape of edit that every editor's cursor follows."""
    start = Position(number, 0)
    if old == new:
        return []
    if new.endswith(old):
        return [Edit(start, start, new[: len(new) - len(old)])]
    if old.endswith(new):
        return [Edit(start, Position(number, len(old) - len(new)), "")]
    return [Edit(start, Position(number, len(old)), new)]


def _is_fixed(line: LexedLine, state: State) -> bool:
    return line.in_directive or state.is_dead or bool(line.entry.closer) or line.entry.spliced


def _is_structural(state: State, line: LexedLine) -> bool:
    """Whether the line starts a statement or is a brace, and does not continue an expression."""
    first, top = "".join(line.tokens[:1]), state.frames[-1]
    if first in CLOSERS:
        return first == "}" or not top.first_column
    if top.kind == nesting.LIST:
        return not top.first_column and state.last in ("{", ",")
    if top.kind == nesting.BRACKET:
        return False
    if not state.seen:
        return True
    if first == "{":
        return state.last not in ("=", ",", "return")
    # After `template <...>`, `int main()` or a line that lacks its semicolon, the next line is not indented.
    looks_complete = ends_operand(state.last) or state.last in _ENDS_OF_HEADS
    return looks_complete and (not first or (is_word(first) and first not in OPERATOR_WORDS))


def _structural(state: State, line: LexedLine, unit: str, roles: Mapping[str, MacroRole]) -> str:
    state = state_before(state, line, roles)
    first, top = "".join(line.tokens[:1]), state.frames[-1]
    if first in CLOSERS:
        opener = {")": "(", "]": "[", "}": "{"}[first]
        return next((frame.indent for frame in reversed(state.frames) if frame.word == opener), "")
    if top.kind == nesting.LIST:
        return top.indent + unit
    if state.seen:
        return state.indent
    if state.finished and (first == "else" or (first in roles and roles[first].continues_if)):
        return state.finished[-1].indent
    if top.kind == nesting.HEADER:
        return top.indent if first == "{" or top.word == "done" else top.indent + unit
    return (top.inner_indent or "") if _is_brace_of_case(state, line) else _inside(top, first, unit)


def _is_brace_of_case(state: State, line: LexedLine) -> bool:
    top = state.frames[-1]
    is_in_switch = top.kind == nesting.BLOCK and top.inner_indent is not None
    return is_in_switch and line.tokens[:1] == ("{",) and state.last == ":" and not state.seen


def _inside(frame: Frame, first: str, unit: str) -> str:
    if frame.kind == nesting.FILE:
        return ""
    if frame.kind == nesting.TYPE and first in LABELS:
        return frame.indent
    if frame.inner_indent is None:
        return frame.indent + unit
    return frame.inner_indent + ("" if frame.kind == nesting.NAMESPACE or first in LABELS else unit)


def _continued(state: State, line: LexedLine, unit: str) -> str:
    top = state.frames[-1]
    if top.kind in nesting.HOLDS_STATEMENTS:
        return state.indent + unit
    if top.first_column and line.tokens[:1] != ("{",):
        return top.indent + " " * top.first_column
    return top.indent + ("" if top.first_column else unit)


def _is_flush(state: State, line: LexedLine, as_written: State, indent: str) -> bool:
    """Whether the line starts the body of a namespace or switch and was not indented. That common style is kept."""
    top = state.frames[-1]
    is_case = (
        top.kind == nesting.BLOCK and line.tokens[:1] in (("case",), ("default",)) and "" not in (indent, top.indent)
    )
    return (
        (is_case or top.kind == nesting.NAMESPACE)
        and top.inner_indent is None
        and indent == as_written.frames[-1].indent
    )


def _is_hanging(as_written: State, line: LexedLine, indent: str) -> bool:
    """Whether the user indented a line that could be level with its statement, such as a name below its type."""
    is_rest = as_written.seen and as_written.frames[-1].kind in nesting.HOLDS_STATEMENTS
    starts_anew = line.tokens[:1] in (("{",), ("}",)) or not ALWAYS_START.isdisjoint(line.tokens[:1])
    is_label = not LABELS.isdisjoint(line.tokens[:1]) and line.tokens[1:2] == (":",)
    is_deeper = indent != as_written.indent and indent.startswith(as_written.indent)
    return bool(is_rest) and is_deeper and not (starts_anew or is_label)


def _inset_as_written(line: LexedLine, as_written: State, indent: str, unit: str) -> str:
    """Extra indentation that is kept: part of a level before `public:`, or a level before the brace below a `case`."""
    top = as_written.frames[-1]
    if _is_brace_of_case(as_written, line):
        return unit if len(indent) > len(top.inner_indent or "") else ""
    if top.kind != nesting.TYPE or LABELS.isdisjoint(line.tokens[:1]) or not indent.startswith(top.indent):
        return ""
    inset = indent[len(top.indent) :]
    return inset if inset != unit and unit.startswith(inset) else ""
