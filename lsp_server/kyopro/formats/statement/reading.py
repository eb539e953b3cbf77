"""Reading the constraints of one problem from its page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kyopro.base.errors import KyoproError, LimitError
from kyopro.formats.constraints import Constraints, Kind, Source
from kyopro.formats.notation import with_line
from kyopro.formats.statement.answers import answer_lines
from kyopro.formats.statement.bounds import has_property, is_bounded
from kyopro.formats.statement.declarations import declared_layouts, line_clauses
from kyopro.formats.statement.diagram import diagram_layouts, is_diagram_line
from kyopro.formats.statement.fields import Field, Layout
from kyopro.formats.statement.fitting import fitting_layout
from kyopro.formats.statement.formulas import NotUnderstoodError
from kyopro.formats.statement.graphs import graph_rules
from kyopro.formats.statement.hints import alphabet_hints, story_hints
from kyopro.formats.statement.pages.marks import readable
from kyopro.formats.statement.pages.page import Page
from kyopro.formats.statement.query_forms import form_in
from kyopro.formats.statement.sentences import Sentence, sentences
from kyopro.formats.statement.understanding import meaning_of
from kyopro.formats.validation import ParsedInput

_MAX_SENTENCES = 300
_PROMISE = re.compile(
    r"\bit(?: is|'s) (?:also )?guaranteed\b|\bwe guarantee\b|\b(?:may|can) assume\b|\bconstraints? on the input\b|保証"
)
_CONSEQUENCE = re.compile(
    r"(?:under|within|given|with|from) (?:the|these|those) (?:\w+ ){0,2}constraints?|制約(?:の)?(?:下|もと)"
)


@dataclass
class Reading:
    constraints: Constraints
    dropped: list[str] = field(default_factory=list)
    """The rules that a sample breaks, each with the reason. Their sentences are among the unread ones."""


def read_statement(page: Page, samples: Sequence[str]) -> Reading:
    """Every sample keeps the result. It has no format if none that the page may mean fits the samples."""
    lines = page.marked_lines("input")
    has_diagram = "constraints" in page.sections and any(map(is_diagram_line, lines))
    prose = [line for line in lines if not (has_diagram and is_diagram_line(line))]
    described = [clause for sentence in sentences(prose) for clause in line_clauses(sentence)]
    listed, story, output = (sentences(page.marked_lines(role)) for role in ("constraints", "story", "output"))
    promises = [it for it in story + output if _PROMISE.search(it.text.lower()) and not _CONSEQUENCE.search(it.text)]
    said = described + listed + promises
    if len(said) > _MAX_SENTENCES:
        raise LimitError("the page has too many sentences on the input for a statement; copy only the problem")

    forms = [form for it in described + story if (form := form_in(it.text))]
    layouts = [*diagram_layouts(lines, forms), *([] if has_diagram else declared_layouts(described, forms))]
    if "interaction" not in page.sections and (fit := fitting_layout(layouts, samples, described + listed)):
        reader = _Reader(*fit, samples)
        reader.read(said, len(described))
        if not listed:
            reader.add_hints(story)
        unread = reader.finish(said, story, lines)
        reading = Reading(reader.constraints, reader.dropped)
    else:
        reading = Reading(Constraints())
        picture = " / ".join(readable(line) for line in lines if has_diagram and is_diagram_line(line))
        unread = [picture, *map(str, said), *map(readable, page.marked_lines("interaction")[:1])]
    for line in answer_lines(story, output):
        reading.constraints = with_line(reading.constraints, line, Source.STATEMENT)
    reading.constraints = replace(reading.constraints, unread=tuple(dict.fromkeys(filter(None, unread))))
    return reading


class _Reader:
    """Gathers the rules that the samples keep."""

    def __init__(self, layout: Layout, constraints: Constraints, samples: Sequence[str]) -> None:
        assert constraints.format
        self.layout, self.constraints = layout, constraints
        self.samples = [ParsedInput(constraints.format.value, sample) for sample in samples]
        self.dropped: list[str] = []
        self.unread: set[int] = set()
        """The numbers of the sentences that were not understood."""

    def add(self, rule: str, source: Source = Source.STATEMENT, is_stated: bool = True) -> bool:
        """Says whether the rule is well formed, and every sample keeps it."""
        try:
            extended = with_line(self.constraints, rule, source)
        except KyoproError:
            return False
        added = extended.rules[-1].value
        for number, sample in enumerate(self.samples, 1):
            if fault := sample.fault(added):
                if is_stated:
                    self.dropped.append(f"sample {number}, line {fault[0]}: {fault[1]}")
                return False
        if all(added != fact.value for fact in self.constraints.rules):
            self.constraints = extended
        return True

    def read(self, said: Sequence[Sentence], first_constraint: int) -> None:
        layout, graphs, floors = self.layout, {}, []
        for text in layout.fields:
            if text.is_characters:
                self.add(f"len({text.name}) = {text.count}")
        for layout.anchor, sentence in enumerate(said):
            meaning = meaning_of(sentence, layout, is_constraint=layout.anchor >= first_constraint)
            are_kept = [self.add(rule) for rule in meaning.rules]
            if not (meaning.is_understood and all(are_kept)):
                self.unread.add(layout.anchor)
            floors += meaning.floors
            if meaning.graph:
                graphs[layout.anchor] = meaning.graph
        # A size that has an upper bound alone, as in `n*m <= 100`, is taken to be positive.
        for floor in floors + [f"1 <= {name}" for name in sorted(layout.size_names())]:
            value = next((it for it in layout.fields if floor.endswith(f" {it.name}")), None)
            if value and not is_bounded(value, self.constraints, 1):
                self.add(floor, Source.STATEMENT if floor in floors else Source.GUESS, is_stated=False)
        is_directed = any(re.search(r"\bdirected|\bone-way|\bdag\b", it.shape) for it in said)
        for layout.anchor, meanings in graphs.items():
            try:
                are_kept = [self.add(it) for it in graph_rules(meanings, is_directed, layout, self.constraints)]
            except NotUnderstoodError:
                are_kept = [False]
            if not all(are_kept):
                self.unread.add(layout.anchor)

    def add_hints(self, story: Sequence[Sentence]) -> None:
        for rule in story_hints(story, self.layout, self.constraints):
            self.add(rule, Source.GUESS, is_stated=False)

    def finish(self, said: Sequence[Sentence], story: Sequence[Sentence], lines: Sequence[str]) -> list[str]:
        """Completes the strings. Returns the unread sentences, with those that bring in a value and do not bound it."""
        open_values = []
        for value in self.layout.fields:
            queries = self.layout.queries
            if value.is_text and not has_property(value, self.constraints, Kind.ONE_OF):
                self.complete_string(value, said, story)
            has_letters = not value.is_text or has_property(value, self.constraints, Kind.LETTERS, Kind.ONE_OF)
            sides = (0,) if value.is_text else (0, 1)
            is_known = has_letters and all(is_bounded(value, self.constraints, side) for side in sides)
            if not is_known and not (queries and value is queries.tag):
                if value.place >= 0:
                    self.unread.add(value.place)
                else:
                    open_values.append(value.name)
        unread = [str(said[place]) for place in sorted(self.unread)]
        if open_values and not unread:
            unread.append(" / ".join(readable(line) for line in lines if is_diagram_line(line)))
        return unread

    def complete_string(self, value: Field, said: Sequence[Sentence], story: Sequence[Sentence]) -> None:
        if not has_property(value, self.constraints, Kind.LETTERS):
            any(self.add(rule, is_stated=False) for rule in alphabet_hints(value, said, story, self.layout))
        if not is_bounded(value, self.constraints, 0) and has_property(value, self.constraints, Kind.LETTERS):
            self.add(f"len({value.name}) = 1", is_stated=False)
