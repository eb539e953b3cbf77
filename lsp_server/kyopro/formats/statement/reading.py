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
from kyopro.formats.statement.layouts.fitting import fitting_layout
from kyopro.formats.statement.layouts.guessed import guessed_layout
from kyopro.formats.statement.layouts.query_forms import form_in
from kyopro.formats.statement.pages.marks import readable
from kyopro.formats.statement.pages.page import Page
from kyopro.formats.statement.rules.remarks import is_promise
from kyopro.formats.statement.text.sentences import sentences

_MAX_SENTENCES = 200


class Reading(NamedTuple):
    constraints: Constraints
    dropped: Sequence[str] = ()
    """The rules that a sample breaks, each with the reason. Their sentences are among the unread ones."""


def read_statement(page: Page, samples: Sequence[str]) -> Reading:
    """Every sample keeps the result. It has no format if none that the page may mean fits the samples."""
    lines = page.marked_lines("input")
    drawn = [line for line in lines if is_diagram_line(line)]
    has_diagram = "constraints" in page.sections and bool(drawn)
    prose = [line for line in lines if not (has_diagram and is_diagram_line(line))]
    described = [clause for sentence in sentences(prose) for clause in line_clauses(sentence)]
    listed, story, output = (sentences(page.marked_lines(role)) for role in ("constraints", "story", "output"))
    said = described + listed + [it for it in story + output if is_promise(it)]
    if len(said) > _MAX_SENTENCES:
        raise LimitError("the page has too many sentences on the input for a statement; copy only the problem")

    forms = [form for it in described + story if (form := form_in(it))]
    layouts = diagram_layouts(lines, forms) if has_diagram else declared_layouts(described, forms)
    if drawn and not has_diagram:
        layouts = chain(diagram_layouts(lines, forms), layouts)
    picture = " / ".join(map(readable, drawn))
    fit = None if "interaction" in page.sections else fitting_layout(layouts, samples, described + listed)
    if not (fit or has_diagram or "interaction" in page.sections) and (guessed := guessed_layout(described, samples)):
        fit = fitting_layout([guessed], samples, described)
    if fit:
        gatherer = Gatherer(*fit, samples, said)
        gatherer.read(len(described), story)
        if not listed:
            gatherer.add_hints(story)
        gatherer.complete(story)
        constraints, dropped = gatherer.constraints, gatherer.dropped
        places = gatherer.unread
        if -1 in places and not has_diagram:
            places |= {field.place for field in gatherer.layout.fields}
        unread = [str(said[place]) if place >= 0 else picture for place in sorted(places)]
    else:
        constraints, dropped = Constraints(), []
        unread = [picture if has_diagram else "", *map(str, said), *map(readable, page.marked_lines("interaction")[:1])]
    for line in answer_lines(story, output):
        constraints = with_line(constraints, line, Source.STATEMENT)
    return Reading(replace(constraints, unread=tuple(dict.fromkeys(filter(None, unread)))), dropped)
