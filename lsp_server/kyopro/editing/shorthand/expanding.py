"""Expanding a whole document.

The work is done in rounds, since what a marker pastes decides the types and macros that later shorthands see, and may
hold shorthands itself. The rounds are joined into one set of edits.
"""

from collections.abc import Iterable, Sequence

from kyopro.base.text.composing import Round
from kyopro.base.text.edits import Change, Diagnostic, Edit, Position, end_of_text, position_after
from kyopro.editing.shorthand.dialects import dialect_of
from kyopro.editing.shorthand.expansion import Expansion
from kyopro.editing.shorthand.markers import find_markers, is_empty, paste_markers, template_edit
from kyopro.editing.shorthand.random_numbers import Dice, random_expansions
from kyopro.library.cpp_includes import CppIncludes
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.pasting import lines_inserted
from kyopro.library.template_variables import ProblemFacts
from kyopro.library.templates import place_in_main, template_for

_MAX_ROUNDS = 6


def expand(
    document: Document, cursor_line: int | None = None, seed: int | None = None, problem: ProblemFacts | None = None
) -> tuple[Change, list[Entry]]:
    """The change that expands every shorthand, and the entries that it pastes."""
    document.check_limits()
    work = _Work(document, cursor_line)
    dice = Dice(seed)
    mark = None
    if is_empty(document):
        text, mark = template_for(document, problem)
        work.apply([template_edit(document, text)], mark)
    errors: list[Diagnostic] = []
    pasted: list[Entry] = []
    for _ in range(_MAX_ROUNDS):
        change, entries = paste_markers(work.current, find_markers(work.current, work.lines))
        pasted += entries
        problems = list(change.problems)
        if not change.edits:
            numbers = list(random_expansions(work.current, work.lines, dice))
            # The numbers come first, since a statement may hold one.
            has_numbers = any(expansion.edits for expansion in numbers)
            others = [] if has_numbers else expansions_in(work.current, work.lines, work.cursor_line)
            change = change_of(work.current, [*numbers, *others], work.cursor_line)
            problems += change.problems
        # A mistake stays in the text and is found again, so only the last round's errors are kept.
        errors = work.located(problem for problem in problems if problem.is_error)
        work.warnings += work.located(problem for problem in problems if not problem.is_error)
        if not change.edits:
            break
        work.apply(change.edits, change.cursor)
    if is_empty(document) and not mark:
        work.apply(*place_in_main(work.current))
    return Change(tuple(work.edits), work.cursor, tuple(sorted(errors + work.warnings))), pasted


def expansions_in(document: Document, lines: Sequence[int], cursor_line: int | None) -> Iterable[Expansion]:
    """The statement shorthands on these lines."""
    dialect = dialect_of(document)
    return dialect.statements(document, lines, cursor_line) if dialect else ()


def change_of(document: Document, expansions: Sequence[Expansion], cursor_line: int | None) -> Change:
    """The change that makes the expansions. An expansion inside an earlier one waits for the next round."""
    taken: list[Expansion] = []
    for expansion in sorted((it for it in expansions if it.edits), key=lambda it: it.start):
        if not taken or taken[-1].end <= expansion.start:
            taken.append(expansion)
    includes = list(dict.fromkeys(line for expansion in taken for line in expansion.includes))
    edits = [lines_inserted(document, CppIncludes(document.cpp).include_line, includes)] if includes else []
    edits += dict.fromkeys(edit for expansion in taken for edit in expansion.support)
    edits += [edit for expansion in taken for edit in expansion.edits]
    cursor = None
    if on_line := [expansion for expansion in taken if expansion.start.line == cursor_line]:
        main = on_line[-1].edits[0]
        start = position_after(main.start, [edit for edit in edits if edit is not main and edit.end <= main.start])
        cursor = end_of_text(start, main.text[: on_line[-1].cursor])
    reported = (*taken, *(it for it in expansions if not it.edits))
    return Change(tuple(edits), cursor, tuple(problem for expansion in reported for problem in expansion.problems))


class _Work:
    """The text after the rounds so far, and the edits that lead to it from the original."""

    def __init__(self, document: Document, cursor_line: int | None) -> None:
        self.original = self.current = document
        self.edits: list[Edit] = []
        self.warnings: list[Diagnostic] = []
        self.cursor: Position | None = None
        self.cursor_line = cursor_line if cursor_line is not None and cursor_line < len(document.lines) else None
        self._round = Round(document.lines, [], document.lines)

    @property
    def lines(self) -> range:
        return range(len(self.current.lines))

    def apply(self, edits: Sequence[Edit], cursor: Position | None = None) -> None:
        if self.cursor_line is not None:
            line_end = Position(self.cursor_line, len(self.current.lines[self.cursor_line].rstrip()))
            is_removed = any(edit.start <= line_end < edit.end for edit in edits)
            self.cursor_line = None if is_removed else position_after(line_end, edits).line
        self.cursor = cursor or (self.cursor and position_after(self.cursor, edits))
        self.edits = self._round.followed_by(edits)
        self.current = self.current.edited(edits)
        self._round = Round(self.original.lines, self.edits, self.current.lines)

    def located(self, problems: Iterable[Diagnostic]) -> list[Diagnostic]:
        """The problems, moved to their places in the original text."""
        place = self._round.original_position
        return [Diagnostic(place(it.start), place(it.end), it.message, it.is_error) for it in problems]
