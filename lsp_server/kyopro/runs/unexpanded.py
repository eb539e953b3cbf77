"""A compile error whose cause is a shorthand that was never expanded."""

from contextlib import suppress

from kyopro.base.errors import KyoproError
from kyopro.base.text.lines import split_lines
from kyopro.editing.previews import previews_on
from kyopro.library.catalogue import Catalogue
from kyopro.library.document import Document
from kyopro.problem.solution import Solution
from kyopro.runs.report import Action, Report, Step


def name_unexpanded_shorthand(report: Report, solution: Solution) -> None:
    """Make the report name the solution's first shorthand, and offer to expand it."""
    source, language, settings = solution.source, solution.language, solution.settings
    with suppress(KyoproError):
        lines = split_lines(language.read_text(source, settings.encoding))
        document = Document(lines, Catalogue(settings, language), source.absolute())
        document.check_limits()
        for number, line in enumerate(lines):
            for preview in previews_on(document, number, has_cursor=False):
                typed = line[preview.start.column : preview.end.column]
                report.note(
                    f"line {number + 1} still has the shorthand `{typed}`", Action("Expand and test", Step.EXPAND)
                )
                return
