"""Placing a crash at the user's own line."""

from __future__ import annotations

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.base.text.lines import split_lines
from kyopro.problem.solution import Solution
from kyopro.runs.report import Finding


def finding_in(solution: Solution, stderr: str, succeeded: bool, case_name: str = "") -> Finding | None:
    """The fault that a program's stderr reports, at the user's own line. It is None where there is no fault."""
    crash = solution.language.read_crash(stderr.replace("\r\n", "\n"), solution.source, succeeded)
    if not crash:
        return None
    pasted = pasted_lines(solution) if crash.lines else []
    own = next((line for line in crash.lines if not any(line in entry for entry in pasted)), None)
    inner = next((line for line in crash.lines[:1] if line != own), None)
    return Finding(case_name, own or inner, inner if own else None, crash.message[:300], stderr)


def pasted_lines(solution: Solution) -> list[range]:
    from kyopro.library.catalogue import Catalogue
    from kyopro.library.document import Document
    from kyopro.library.pasted_ranges import pasted_ranges

    try:
        lines = split_lines(read_source(solution.source, solution.settings.encoding).text)
        document = Document(lines, Catalogue(solution.settings, solution.language), solution.source)
        return [range(it.first_line + 1, it.last_line + 2) for it in pasted_ranges(document)]
    except KyoproError:
        return []
