"""One input, and what came of running a solution on it."""

from __future__ import annotations

import os
import signal
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

from kyopro.problem.case_text import SHOWN_BYTES, shortened
from kyopro.problem.cases import Case
from kyopro.problem.helpers import HelperKind
from kyopro.process.endings import describe_end
from kyopro.process.runner import Limits, Run
from kyopro.runs.report import Difference, Verdict

_BY_LIMIT: dict[str, Verdict] = {"time": "TLE", "idle": "TLE", "memory": "MLE", "output": "OLE"}


class Input(NamedTuple):
    data: bytes
    expected: bytes | None = None
    name: str = ""
    case: Case | None = None
    """The saved case that the input is."""
    accepted: tuple[Path, ...] = ()
    """The files of further outputs that the user accepted as right."""
    seed: int = 0
    """The seed from which the generator made the input."""
    path: str = ""
    """A file that holds the data, until the worker that made it takes its next input."""


@dataclass
class Outcome:
    """An evaluator's ruling on one input. The files of `run` last only until the worker's next run."""

    given: Input
    run: Run
    verdict: Verdict
    message: str = ""
    """Why the solution failed."""
    note: str = ""
    hint: str = ""
    difference: Difference | None = None
    blamed: HelperKind | None = None
    """The helper that broke, where the verdict is FAIL."""
    transcript: tuple[tuple[str, str], ...] = ()
    """Each line of an interaction with its speaker, "solution" or "interactor"."""
    points: float | None = None

    @cached_property
    def output(self) -> bytes:
        """What the solution printed. That may be hundreds of megabytes, so it is read once at most."""
        return read_bytes(self.run.stdout)

    def ruled(self, verdict: Verdict, message: str = "", note: str = "") -> Self:
        self.verdict, self.message, self.note = verdict, message, note
        return self

    def scored(self, points: float, full: float | None, said: str) -> Self:
        """Rule on an output that earned points. `full` is what a wholly right one earns, if that is known."""
        self.points = points
        if full is None or points >= full - abs(full) * 1e-9:
            return self.ruled("AC", note=f"points: {points:g}")
        return self.ruled("PC" if points > 0 else "WA", f"points: {points:g} of {full:g}\n{said}".strip())


def outcome_of(given: Input, run: Run, limits: Limits) -> Outcome:
    """The verdict on how the program ended, before its output is looked at."""
    if run.succeeded:
        return Outcome(given, run, "RAN")
    # The stack is as large as the memory limit, and its last pages need not have been touched.
    if not run.exceeded and run.status == -signal.SIGSEGV and run.memory_mb > limits.memory_mb * 0.97:
        message = f"the stack overflowed the memory limit of {limits.memory_mb:g} MB, as it does in endless recursion"
        return Outcome(given, run, "MLE", message)
    return Outcome(given, run, _BY_LIMIT.get(run.exceeded, "RE"), describe_end(run, limits))


def excerpt(path: str) -> str:
    """The start of a file, and for a long one its end too, where a crash is reported."""
    with open(path, "rb") as stream:
        size = os.fstat(stream.fileno()).st_size
        if size <= 2 * SHOWN_BYTES:
            return stream.read(size).decode("utf-8", "replace")
        start = shortened(stream.read(SHOWN_BYTES), SHOWN_BYTES, size - SHOWN_BYTES)
        stream.seek(size - SHOWN_BYTES)
        return start + stream.read(SHOWN_BYTES).decode("utf-8", "replace")


def read_bytes(path: str) -> bytes:
    """A file's bytes, read with half the system calls of `open`. That makes a stress test faster."""
    descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    try:
        return os.read(descriptor, os.fstat(descriptor).st_size)
    finally:
        os.close(descriptor)
