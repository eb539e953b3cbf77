"""What is known of the problem that a document solves."""

from contextlib import suppress

from kyopro.errors import KyoproError
from kyopro.library.document import Document
from kyopro.library.templates import ProblemFacts
from kyopro.shorthand.markers import is_empty


def facts_of(document: Document) -> ProblemFacts | None:
    """For the template's variables, so only an empty document has any."""
    if document.path and is_empty(document):
        from kyopro.judge.cases import find_problem  # It would slow the start of every `kyopro expand`.

        with suppress(KyoproError):
            problem = find_problem(document.path)
            return ProblemFacts(problem.name or document.path.stem, problem.url)
    return None
