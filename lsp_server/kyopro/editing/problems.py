"""What is known of a document's problem. The modules that know it are slow to import, so they are imported late."""

from contextlib import suppress

from kyopro.base.errors import KyoproError
from kyopro.editing.shorthand.markers import is_empty
from kyopro.library.document import Document
from kyopro.library.template_variables import ProblemFacts

_NO_SAMPLES = "no samples to guess the input from"


def facts_of(document: Document) -> ProblemFacts | None:
    """The problem's facts for a template's variables. They are read only for an empty document."""
    if document.path and is_empty(document):
        from kyopro.problem.cases import find_problem

        with suppress(KyoproError):
            problem = find_problem(document.path)
            return ProblemFacts(problem.name or document.path.stem, problem.url)
    return None


def input_lines(document: Document) -> tuple[list[tuple[str, str]], str]:
    """The `df` lines that read the problem's input, each with a note, and the reason to give if there are none."""
    from kyopro.formats.df_lines import df_lines
    from kyopro.problem.solution import Solution

    if not document.path:
        return [], _NO_SAMPLES
    solution = Solution(document.path, document.settings)
    try:
        lines = df_lines(solution.constraints, document.language)
    except (KyoproError, OSError) as error:
        return [], str(error)
    if solution.constraints.format:
        return [*lines], "the input has a format that df cannot read in this language"
    return [], "no input format fits the samples" if solution.sample_texts[0] else _NO_SAMPLES
