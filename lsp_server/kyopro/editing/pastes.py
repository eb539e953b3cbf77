"""What follows a paste into a document, in every editor and in the terminal."""

from collections.abc import Sequence

from kyopro.base.errors import KyoproError
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.history import note_pasted


def note_pasted_into(document: Document, entries: Sequence[Entry]) -> str | None:
    """Counts the pastes, and returns the advice about `source_url` where the document's problem needs it."""

    def problem_url() -> str:
        # Problems are slow to import, and only a user with no `source_url` needs them here.
        from kyopro.problem.cases import find_problem

        try:
            return find_problem(document.path).url if document.path else ""
        except (KyoproError, OSError):
            return ""

    return note_pasted(entries, document.settings, problem_url)
