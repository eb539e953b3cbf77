"""The choices that every kind of run takes."""

from pathlib import Path
from typing import NamedTuple

from kyopro.runs.report import Verdict


class Options(NamedTuple):
    """The user's choices for one run. What is not set here comes from the problem, and then from the settings."""

    command: str = ""
    """A command to run in place of building the source."""
    directory: Path | None = None
    """The only folder to take cases from."""
    time_limit: float | None = None
    memory_limit: float | None = None
    tolerance: float | None = None
    exact: bool = False
    ignore_case: bool = False
    checker: Path | None = None
    judge_command: str = ""
    interactor: Path | None = None
    debug: bool = False
    pypy: bool = False
    jobs: int | None = None
    """How many programs run at once."""
    explained: tuple[Verdict, ...] = ("RE", "MLE", "WA", "TLE")
    """The verdicts whose cause is looked for in a debug run."""
