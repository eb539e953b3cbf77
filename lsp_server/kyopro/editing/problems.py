"""What is known of a document's problem. Cases and the guesser are slow to import, and seldom needed."""

from contextlib import suppress

from kyopro.base.errors import KyoproError
from kyopro.editing.shorthand.markers import is_empty
from kyopro.library.document import Document
from kyopro.library.templates import ProblemFacts


def facts_of(document: Document) -> ProblemFacts | None:
    """For the template's variables, so only an empty document has any."""
    if document.path and is_empty(document):
        from kyopro.problem.cases import find_problem

        with suppress(KyoproError):
            problem = find_problem(document.path)
            return ProblemFacts(problem.name or document.path.stem, problem.url)
    return None


def input_lines(document: Document) -> tuple[list[tuple[str, str]], str]:
    """The `df` lines that read the problem's samples, each with what it reads; and what to say if there are none."""
    from kyopro.problem.solution import Solution

    try:
        inputs, outputs = Solution(document.path, document.settings).sample_texts if document.path else ([], [])
    except (KyoproError, OSError) as error:
        return [], f"the samples cannot be read: {error}"
    if not inputs:
        return [], "no samples to guess the input from"
    from kyopro.formats.df_lines import NOTHING_FITS, df_lines
    from kyopro.formats.from_samples import constraints_from_samples

    return [*df_lines(constraints_from_samples(inputs, outputs), document.language)], NOTHING_FITS
