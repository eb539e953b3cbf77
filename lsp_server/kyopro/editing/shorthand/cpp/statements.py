"""Finding the statement shorthands of a C or C++ file."""

from collections.abc import Iterator, Sequence
from copy import copy

from kyopro.base.text.edits import Edit, Position
from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule
from kyopro.editing.shorthand.cpp.rules import RULE_OF_WORD, loop
from kyopro.editing.shorthand.expansion import Expansion, MalformedError, malformed
from kyopro.languages.cpp.relevant_lines import focused
from kyopro.library.cpp_code import CppCode
from kyopro.library.cpp_style import Habits
from kyopro.library.document import Document


def statement_expansions(document: Document, lines: Sequence[int], cursor_line: int | None) -> Iterator[Expansion]:
    """The shorthands on these lines. For speed, only the declarations that can matter to one of them are read."""
    candidates = list(_candidates(document, lines, cursor_line))
    if not candidates:
        return
    words = {document.cpp.lexed[line].tokens[place] for line, place, _ in candidates}
    view = copy(document)
    # The streams are mentioned everywhere, and only a declaration that is visible can change their meaning.
    view.code = CppCode(focused(document.cpp, [line for line, _, _ in candidates], words - {"cin", "cout", "cerr"}))
    habits, outline = Habits(view), view.cpp.outline
    done = Position(0, 0)
    for line, place, rule in candidates:
        index = outline.on_line(line)[place]
        if outline.start_of(index) < done:
            continue
        here = Occurrence(habits, index)
        try:
            expansion = rule.expand(here)
        except MalformedError as error:
            start, end = outline.start_of(here.first), outline.end_of(here.end - 1)
            expansion = malformed(start, end, error, Edit(start, start, "/* "), Edit(end, end, " */"))
        if expansion:
            done = expansion.end
            yield expansion


def _candidates(document: Document, lines: Sequence[int], cursor_line: int | None) -> Iterator[tuple[int, int, Rule]]:
    """The line, the place in that line, and the rule of each token that has a shorthand's shape."""
    source = document.cpp
    if len(lines) == len(source.lines) and cursor_line is None:
        lines = sorted({number for word in RULE_OF_WORD for number in source.lines_with(word)})
    for number in lines:
        line = source.lexed[number]
        if line.in_directive or (number != cursor_line and RULE_OF_WORD.keys().isdisjoint(line.tokens)):
            continue
        for place, token in enumerate(line.tokens):
            rule = RULE_OF_WORD.get(token) or (loop.RULE if number == cursor_line else None)
            if not rule or not rule.has_shape(line.tokens, place):
                continue
            step = source.step_at(number)
            first = place - 2 if line.tokens[max(place - 2, 0) : place] == ("std", "::") else place
            is_misplaced = rule.is_statement and not step.has_mark_at(first)
            if not is_misplaced and not step.entry.is_dead and (document.language.has_stl or rule.is_valid_c):
                yield number, place, rule
