"""What every editor needs around a paste: its edits or its refusal, and the advice that follows it."""

from collections.abc import Sequence

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Edit
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.history import note_pasted
from kyopro.library.pasting import Paster


def paste_edits(document: Document, entry: Entry, line: int, symbol: str = "") -> tuple[tuple[Edit, ...], str | None]:
    """The edits that paste the entry above the line, and the reason if the file will still lack it or its `symbol`."""
    paster = Paster(document)
    try:
        paster.at_file_scope(entry, line)
    except KyoproError as error:
        return (), str(error)
    edits = tuple(paster.edits())
    is_copy = not edits and entry.is_ours and not paster.insertion.includes_file_of(entry)
    if is_copy and symbol in entry.symbols and paster.insertion.declaration_line(symbol) is None:
        return (), f"the copy of {entry.name} in this file has no {symbol}. Delete the copy, and paste again"
    return edits, None


def note_pasted_into(document: Document, entries: Sequence[Entry]) -> str | None:
    """Counts the pastes, and returns the advice about `source_url` where the document's problem needs it."""

    def problem_url() -> str:
        # The problem's modules are slow to import, and only a user with no `source_url` needs them here.
        from kyopro.problem.cases import find_problem

        try:
            return find_problem(document.path).url if document.path else ""
        except (KyoproError, OSError):
            return ""

    return note_pasted(entries, document.settings, problem_url)
