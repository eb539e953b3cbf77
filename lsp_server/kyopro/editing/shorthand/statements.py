"""Finding the statement shorthands of a C or C++ file."""

from collections.abc import Iterator, Sequence
from copy import copy

from kyopro.editing.shorthand.expansion import Expansion, MalformedError, malformed
from kyopro.editing.shorthand.occurrence import Occurrence
from kyopro.editing.shorthand.rules import RULE_OF_WORD, loop
from kyopro.languages.cpp.relevant_lines import focused
from kyopro.library.cpp_style import Habits
from kyopro.library.document import Document

_WORDS = frozenset(RULE_OF_WORD)


def statement_expansions(document: Document, lines: Sequence[int], cursor_line: int | None) -> Iterator[Expansion]:
    """The whole file is read only once some line has a shorthand's shape."""
    source = document.cpp
    habits = None
    for number in lines:
        line = source.lexed[number]
        if line.in_directive or (number != cursor_line and _WORDS.isdisjoint(line.tokens)):
            continue
        done = 0
        for place, token in enumerate(line.tokens):
            rule = RULE_OF_WORD.get(token) or (loop.RULE if number == cursor_line else None)
            if not rule or not rule.has_shape(line.tokens, place) or line.columns[place] < done:
                continue
            step = source.step_at(number)
            first = place - 2 if line.tokens[max(place - 2, 0) : place] == ("std", "::") else place
            is_misplaced = rule.is_statement and not step.has_mark_at(first)
            if is_misplaced or step.entry.is_dead or (not document.language.has_stl and not rule.is_valid_c):
                continue
            habits = habits or Habits(_focused(document, number) if len(lines) == 1 else document)
            here = Occurrence(habits, habits.document.cpp.outline.on_line(number)[place])
            try:
                expansion = rule.expand(here)
            except MalformedError as error:
                expansion = malformed(here.outline.start_of(here.first), here.outline.end_of(here.end - 1), error, "//")
            if expansion:
                done = expansion.end.column
                yield expansion


def _focused(document: Document, line: int) -> Document:
    tokens = document.cpp.lexed[line].tokens
    words = {*_WORDS.intersection(tokens), *(tokens[-1:] if loop.RULE.has_shape(tokens, len(tokens) - 1) else ())}
    view = copy(document)
    view.cpp = focused(document.cpp, line, words - {"cin", "cout", "cerr"})
    return view
