"""The indentation rule for C and C++: for the line being typed, and for a whole file."""

from collections.abc import Mapping

from kyopro.cpp import nesting
from kyopro.cpp.lexer import LexedLine
from kyopro.cpp.line_parser import LABELS, step
from kyopro.cpp.nesting import Frame, State
from kyopro.cpp.preprocessor.macros import MacroRole
from kyopro.cpp.source import CppSource
from kyopro.cpp.tokens import CLOSERS, KEYWORDS, ends_operand, is_word
from kyopro.errors import LimitError
from kyopro.text.edits import Edit, Position
from kyopro.text.lines import content, leading_space


def indentation_at(source: CppSource, number: int, unit: str) -> str | None:
    """What a line should start with, given the lines above as they are. None where it is to be left alone."""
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
    """Blank lines and directives stay. A continued line moves with its statement, so alignment survives."""
    edits: list[Edit] = []
    state = State()
    shift = ("", "")
    for number, (text, line) in enumerate(zip(source.lines, source.lexed, strict=True)):
        old = new = leading_space(text)
        if content(text).strip() and not _is_fixed(line, state):
            if _is_structural(state, line):
                new = _structural(state, line, unit, source.macros.roles)
                if _is_flush_with_namespace(state, source.step_at(number).entry, old):
                    new = state.frames[-1].indent
                new += _inset_of_access_label(line, source.step_at(number).entry, old, unit)
                shift = (old, new)
            elif old.startswith(shift[0]):
                new = shift[1] + old[len(shift[0]) :]
            else:
                new = _continued(state, line, unit)
            edits += _edits_to(number, old, new)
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
    # After `template <...>`, `int main()` or a line that lacks its semicolon, the next is level.
    looks_complete = ends_operand(state.last) or state.last in (">", ">>") or state.last in KEYWORDS - {"return"}
    return looks_complete and (not first or is_word(first))


def _structural(state: State, line: LexedLine, unit: str, roles: Mapping[str, MacroRole]) -> str:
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
    return _inside(top, first, unit)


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


def _is_flush_with_namespace(state: State, as_written: State, indent: str) -> bool:
    """Both styles are common, so a namespace keeps the one that its first statement has."""
    top = state.frames[-1]
    return top.kind == nesting.NAMESPACE and top.inner_indent is None and indent == as_written.frames[-1].indent


def _inset_of_access_label(line: LexedLine, as_written: State, indent: str, unit: str) -> str:
    """A `public:` that stands part of a step in, as clang-format puts it, stays so."""
    top = as_written.frames[-1]
    if top.kind != nesting.TYPE or LABELS.isdisjoint(line.tokens[:1]) or not indent.startswith(top.indent):
        return ""
    inset = indent[len(top.indent) :]
    return inset if inset != unit and unit.startswith(inset) else ""
