"""Reading the constraints of one problem from its page."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from kyopro.base.errors import LimitError
from kyopro.formats.constraints import Constraints, Source
from kyopro.formats.notation import with_line
from kyopro.formats.statement.answers import answer_lines
from kyopro.formats.statement.gathering import Gatherer
from kyopro.formats.statement.layouts.declarations import declared_layouts, line_clauses
from kyopro.formats.statement.layouts.diagram import diagram_layouts, is_diagram_line
from kyopro.formats.statement.layouts.fields import PICTURE, Layout
from kyopro.formats.statement.layouts.fitting import fitting_layout
from kyopro.formats.statement.layouts.guessed import guessed_layout
from kyopro.formats.statement.layouts.query_forms import form_in
from kyopro.formats.statement.pages.marks import readable
from kyopro.formats.statement.pages.page import Page
from kyopro.formats.statement.rules.hints import story_hints
from kyopro.formats.statement.rules.remarks import is_promise
from kyopro.formats.statement.text.sentences import Sentence, sentences

_MAX_SENTENCES = 200


class Reading(NamedTuple):
    constraints: Constraints
    dropped: Sequence[str] = ()
    """The rules that a sample breaks, each with the reason. Their sentences are among the unread ones."""


def read_statement(page: Page, samples: Sequence[str]) -> Reading:
    """Constraints that every sample keeps. They have no format if no reading of the page fits the samples."""
    lines = page.marked_lines("input")
    drawn = [line for line in lines if is_diagram_line(line)]
    has_diagram = "constraints" in page.sections and bool(drawn)
    prose = [line for line in lines if not (has_diagram and is_diagram_line(line))]
    described = [clause for sentence in sentences(prose) for clause in line_clauses(sentence)]
    listed, story, output = (sentences(page.marked_lines(role)) for role in ("constraints", "story", "output"))
    said = described + listed + [it for it in story + output if is_promise(it)]
    if len(said) > _MAX_SENTENCES:
        raise LimitError("the page has too many sentences on the input for a statement; copy only the problem")

    fit = None if "interaction" in page.sections else _fit(lines, has_diagram, described, listed, story, samples)
    picture = " / ".join(map(readable, drawn))
    if fit:
        gatherer = Gatherer(*fit, samples, said)
        gatherer.read(len(described), story)
        if not listed:
            gatherer.add_each(story_hints(story, gatherer.layout, gatherer.constraints), Source.GUESS)
        gatherer.complete(story)
        constraints, dropped, places = gatherer.constraints, gatherer.dropped, gatherer.unread
        if PICTURE in places and not has_diagram:
            places |= {field.place for field in gatherer.layout.fields}
        unread = [picture if place == PICTURE else str(said[place]) for place in sorted(places)]
    else:
        constraints, dropped = Constraints(), []
        unread = [picture if has_diagram else "", *map(str, said), *map(readable, page.marked_lines("interaction")[:1])]
    for line in answer_lines(story, output):
        constraints = with_line(constraints, line, Source.STATEMENT)
    return Reading(replace(constraints, unread=tuple(dict.fromkeys(filter(None, unread)))), dropped)


def _fit(
    lines: list[str],
    has_diagram: bool,
    described: list[Sentence],
    listed: list[Sentence],
    story: list[Sentence],
    samples: Sequence[str],
) -> tuple[Layout, Constraints] | None:
    """The first layout that fits the samples: that of the picture, that of the prose, or that of the samples alone."""
    forms = [form for it in described + story if (form := form_in(it))]
    layouts = diagram_layouts(lines, forms)
    if not has_diagram:
        layouts = chain(layouts, declared_layouts(described, forms))
    fit = fitting_layout(layouts, samples, described + listed)
    if not fit and not has_diagram and (guessed := guessed_layout(described, samples)):
        return fitting_layout([guessed], samples, described)
    return fit
