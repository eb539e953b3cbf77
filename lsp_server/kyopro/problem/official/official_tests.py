"""`OfficialTests`: what a download of official tests holds."""

from pathlib import Path
from typing import NamedTuple

from kyopro.problem.cases import Case
from kyopro.problem.details import Problem


class OfficialTests(NamedTuple):
    cases: list[Case]
    unread: list[Path]
    """The files that look like part of a case, but are not read as one."""
    problem: Problem = Problem()
    """What a package says of the problem. Its checker and interactor are full paths."""
    is_package: bool = False
    is_kattis: bool = False
    """Whether outputs are judged in Kattis's way: by its default validator, or by one that exits with 42 or 43."""
    notes: tuple[str, ...] = ()
