"""The text that a new solution starts from."""

from kyopro.base.settings import Settings
from kyopro.base.text.edits import Edit, Position, apply_edits
from kyopro.base.text.legacy_bytes import as_unicode
from kyopro.base.text.lines import content, in_unit, leading_space, split_lines
from kyopro.languages.language import Language
from kyopro.library.catalogue import Catalogue
from kyopro.library.document import Document
from kyopro.library.entry import TEMPLATE
from kyopro.library.template_variables import NewSolution, ProblemFacts, filled


def new_solution(settings: Settings, language: Language, problem: ProblemFacts) -> NewSolution:
    """The user's `template` entry, or ours, with the cursor's place. The text is empty if there is no template."""
    document = Document([""], Catalogue(settings, language))
    document.keeps_bytes = True
    text, cursor = template_for(document, problem)
    if cursor:
        return NewSolution(text, cursor)
    document = Document(split_lines(text), document.catalogue)
    edits, cursor = place_in_main(document)
    return NewSolution(apply_edits(document.lines, edits), cursor)


def template_for(document: Document, problem: ProblemFacts | None = None) -> NewSolution:
    """The filled template, whose cursor is None unless it has a mark.

    Our own template follows the editor's indentation.
    """
    # `geometry/template.hpp` is some other kind of template.
    entry = next((it for it in document.catalogue.entries if it.name == TEMPLATE), None)
    if not entry:
        return NewSolution("", None)
    unit = document.editor_unit
    text = "".join(in_unit(entry.lines, unit) if unit and entry.is_bundled else entry.lines)
    if not document.keeps_bytes:
        entry.refuse_legacy_literals()
        text = as_unicode(text)
    return filled(text, document.language, problem or ProblemFacts(document.path.stem if document.path else ""))


def place_in_main(document: Document) -> tuple[list[Edit], Position | None]:
    """The cursor's place in main, and the edits that indent it: the first blank line, or else the end of the head."""
    lines = document.lines
    head = next((n for n in document.source.lines_with("main") if "(" in document.source.lexed[n].tokens), None)
    if head is None:
        return [], None
    if head + 1 < len(lines) and lines[head + 1].strip() == "{":
        head += 1
    for number in range(head + 1, len(lines) - 1):
        if not lines[number].strip():
            indent = content(lines[number]) or leading_space(lines[head]) + document.indent_unit
            start = Position(number, 0)
            return [] if content(lines[number]) else [Edit(start, start, indent)], Position(number, len(indent))
        if leading_space(lines[number]) == leading_space(lines[head]):
            break
    return [], Position(head, len(content(lines[head])))
