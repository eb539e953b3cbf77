"""The text of a C++ bundle: its lines, a comment wherever another file begins, and `#line` where a number is used."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from kyopro.bundle.lines import BundleLine, Inclusion
from kyopro.languages.cpp.lexer import CLEAN
from kyopro.languages.cpp.preprocessor.conditions import CONDITIONS
from kyopro.languages.cpp.preprocessor.directives import directive_name, read_directives
from kyopro.languages.cpp.preprocessor.macros import Macros

# In a default argument, these words give the caller's line, so any line's number may matter.
_CALLERS_LINE = frozenset(("source_location", "__builtin_LINE"))


def render(lines: Sequence[BundleLine], origin_of: Callable[[str], str]) -> str:
    """Joins the lines into a text. `origin_of` gives the origin line of one of our entries."""
    texts: list[str] = []
    introduced: set[Inclusion] = set()
    current: Inclusion | None = None
    line_words = _words_that_give_a_line(lines)
    is_renumbered = False
    for run in _runs(_without_spare_blanks(lines)):
        inclusion = run[0].inclusion
        start = next((index for index, line in enumerate(run) if _is_content(line)), None)
        if inclusion is not current and start is not None:
            while start and run[start].lexed.entry != CLEAN:
                start -= 1
            texts += [line.text for line in run[:start]]
            run = run[start:]
            if inclusion.entry and inclusion not in introduced:
                texts.append(origin_of(inclusion.entry).rstrip("\n"))
            elif current or not inclusion.is_solution:
                texts.append(f"// from {inclusion.label}")
            introduced.add(inclusion)
            current = inclusion
        is_renumbered = is_renumbered or run[0].number != len(texts) + 1
        if is_renumbered and run[0].number and line_words and _asks_for_its_line(run, line_words):
            texts.append(f"#line {run[0].number}")
        texts += [line.text for line in run]
    return "\n".join(texts) + "\n"


def _asks_for_its_line(run: Sequence[BundleLine], line_words: frozenset[str]) -> bool:
    return any(not line_words.isdisjoint(line.lexed.tokens) and directive_name(line.lexed) != "define" for line in run)


def _is_content(line: BundleLine) -> bool:
    if line.lexed.in_directive:
        return directive_name(line.lexed) == "define" and line.number > 0
    return not line.is_blank


def _without_spare_blanks(lines: Sequence[BundleLine]) -> Iterator[BundleLine]:
    after_blank = True
    for line in lines:
        is_blank = line.is_blank
        if not (is_blank and after_blank) or line.inclusion.is_solution:
            yield line
        after_blank = is_blank


def _runs(lines: Iterator[BundleLine]) -> Iterator[list[BundleLine]]:
    """Groups the lines that were adjacent in their file. A condition ends a group, since it may skip a `#line`."""
    run: list[BundleLine] = []
    after_condition = False
    for line in lines:
        if run and line.lexed.entry == CLEAN:
            last = run[-1]
            if after_condition or line.inclusion is not last.inclusion or not 1 < line.number == last.number + 1:
                yield run
                run, after_condition = [], False
        run.append(line)
        after_condition = after_condition or directive_name(line.lexed) in CONDITIONS
    if run:
        yield run


def _words_that_give_a_line(lines: Sequence[BundleLine]) -> frozenset[str]:
    words = frozenset().union(*[line.lexed.tokens for line in lines])
    if "__LINE__" not in words and words.isdisjoint(_CALLERS_LINE):
        return frozenset()
    directives = read_directives([line.lexed for line in lines])
    if any(directive.name == "line" for directive in directives):
        return frozenset()
    if not words.isdisjoint(_CALLERS_LINE):
        return words
    found = Macros(directives).leading_to(["__LINE__"])
    # Token pasting can make the name of any of these macros.
    pastes = (pair for line in lines for pair in pairwise(line.lexed.tokens) if pair[1] == "##" and pair[0] != ",")
    return words if len(found) > 1 and any(pastes) else found
