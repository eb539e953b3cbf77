"""`Report`: all that a run has found so far. Every display of a run is made from its reports."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import Literal, NamedTuple

from kyopro.build.diagnostics import CompilerMessage

Verdict = Literal["AC", "PC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "RAN", "FAIL"]
PASSING = ("AC", "RAN")
FAILURES_WITH_TEXTS = 3
"""How many failed seeds of a scoring run have their input and output in the report."""


class Stage(IntEnum):
    """A run goes through these in order, and may leave some out."""

    COMPILING = auto()
    RUNNING = auto()
    SHRINKING = auto()
    EXPLAINING = auto()
    """The verdict is final, but the search for its cause goes on."""
    DONE = auto()


class Step(Enum):
    """The things that a report can offer to do."""

    DEBUG = auto()
    RUN_BY_HAND = auto()
    NEW_HELPER = auto()
    OPEN_HELPER = auto()
    ACCEPT_OUTPUT = auto()
    UNACCEPT_OUTPUT = auto()
    EXTRACT_TEST = auto()
    SET_TOLERANCE = auto()
    IGNORE_CASE = auto()
    EXPAND = auto()
    KEEP_INPUT = auto()
    CONFIRM_GUESS = auto()
    OPEN_CONSTRAINTS = auto()
    SCORE = auto()
    SHOW_SCORES = auto()


class Action(NamedTuple):
    """An editor shows an action as a button or a key, and the terminal shows it as a command to type."""

    title: str
    step: Step
    arguments: tuple[str, ...] = ()


class Token(NamedTuple):
    """A word of an output. Lines and columns count from 1."""

    text: str | None
    """The text is None at the end of the output."""
    line: int
    column: int
    before: str | None = None
    onward: str | None = None
    """`before` is the text just before the token, and `onward` the text from the token on."""


class Difference(NamedTuple):
    expected: Token
    actual: Token


class Finding(NamedTuple):
    """What a sanitizer or a traceback says of a failed case."""

    case: str
    line: int | None
    """The innermost line of the user's own, outside pasted entries and headers."""
    inner_line: int | None
    """The line inside a pasted entry at which the fault happened, if it did. The user may have changed that line."""
    message: str
    text: str


@dataclass
class WrongTest:
    """The test that fails, in an input that holds many."""

    title: str
    number: int
    count: int
    input: str
    expected: str | None
    actual: str


@dataclass(kw_only=True)
class CaseResult:
    """The result of one input. Once it is in a published report it is replaced, and never changed."""

    name: str = ""
    verdict: Verdict
    cpu_ms: int
    wall_ms: int
    memory_mb: float
    exit_status: int
    message: str = ""
    """Why the case failed."""
    note: str = ""
    invalid: str = ""
    """The constraint that the input breaks."""
    hint: str = ""
    actions: list[Action] = field(default_factory=list)
    finding: Finding | None = None
    wrong_test: WrongTest | None = None
    line: int | None = None
    """The source line at which the solution crashed."""
    difference: Difference | None = None
    input: str
    expected: str | None
    actual: str
    stderr: str
    transcript: list[dict[str, str]] = field(default_factory=list)
    """Each line of an interaction, with its `text` and whom it is `from`."""
    input_path: str | None = None
    expected_path: str | None = None
    actual_path: str | None = None
    group: str | None = None
    points: float | None = None

    def add_hint(self, text: str, *actions: Action) -> None:
        self.hint = "\n".join(filter(None, (self.hint, text)))
        self.actions += actions


class CompilerOutput(NamedTuple):
    text: str = ""
    diagnostics: Sequence[CompilerMessage] = ()
    cached: bool = False


class Shape(NamedTuple):
    """The result of one input at the largest bounds."""

    name: str
    seed: int
    verdict: Verdict
    cpu_ms: int
    memory_mb: float


class GroupResult(NamedTuple):
    """The results of one group of official tests, such as a subtask."""

    name: str
    verdict: Verdict
    passed: int
    total: int
    cpu_ms: int


@dataclass
class Details:
    """What only one kind of run reports. The fields of a subclass become keys of the report's JSON."""


@dataclass
class TestDetails(Details):
    time_limit: float
    memory_limit: float
    url: str
    groups: tuple[GroupResult, ...] | None = None


@dataclass
class SearchDetails(Details):
    """The figures of a run on generated inputs."""

    iterations: int = 0
    tests: int | None = None
    """How many tests the inputs held, for a problem with many tests in one input."""
    seconds: float = 0
    seed: int | None = None
    """The seed of the first failure."""
    doubtful: bool = False
    """Whether the failure may be false, because its input rests on a guess or breaks a constraint."""
    interrupted: bool = False
    compared: bool = False
    """Whether the answers were judged. Otherwise only crashes and limits counted."""
    cpu_ms: int = 0
    memory_mb: float = 0
    bounds: str | None = None
    shapes: tuple[Shape, ...] | None = None


@dataclass(kw_only=True)
class Report:
    """The result of a run of any kind, or as much of it as is known."""

    kind: str
    stage: Stage = Stage.COMPILING
    status: str = ""
    """A short line on where the run stands."""
    verdict: Verdict = "RAN"
    summary: str = ""
    """The verdict and the summary mean something only once the report `is_settled`."""
    planned: list[str] | None = None
    """The names of the cases that the run will try, where they are known beforehand."""
    cases: list[CaseResult] = field(default_factory=list)
    compile: CompilerOutput | None = None
    error: str | None = None
    """Why the run could not be made."""
    input: str | None = None
    """The input on which a helper broke."""
    notes: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    """What the verdict rests on, but kyopro does not know for sure."""
    actions: list[Action] = field(default_factory=list)
    helpers: dict[str, str] = field(default_factory=dict)
    details: Details = field(default_factory=Details)

    @property
    def is_settled(self) -> bool:
        return self.stage >= Stage.EXPLAINING

    @property
    def was_interrupted(self) -> bool:
        return getattr(self.details, "interrupted", False)

    @property
    def exit_status(self) -> int:
        if self.verdict not in PASSING:
            return 1
        return 130 if self.was_interrupted else 0

    def note(self, text: str, *actions: Action) -> None:
        """Add a note and what the user can do about it. An empty note and a repeated one are left out."""
        if text and text not in self.notes:
            self.notes.append(text)
            self.actions += actions

    def fail(self, error: str) -> None:
        """End the run with no verdict on the solution."""
        self.verdict, self.error, self.summary = "FAIL", error, error.partition("\n")[0]

    def snapshot(self) -> Report:
        """A copy that later steps of the run do not change."""
        lists = {name: copy(getattr(self, name)) for name in ("cases", "notes", "assumptions", "actions", "details")}
        return replace(self, **lists)

    def cases_since(self, earlier: Report | None) -> list[tuple[int, CaseResult]]:
        """The results that are new or were replaced since an earlier snapshot, each with its index."""
        old = earlier.cases if earlier else []
        return [(index, it) for index, it in enumerate(self.cases) if index >= len(old) or it is not old[index]]


def overall(verdicts: Sequence[Verdict]) -> Verdict:
    """The verdict of the first failure. With none it is AC, unless nothing was judged."""
    failures = [verdict for verdict in verdicts if verdict not in PASSING]
    if failures:
        return failures[0]
    return "AC" if "AC" in verdicts else "RAN"


def failed_run(kind: str, error: Exception) -> Report:
    """The report of a run that could not be made."""
    return Report(kind=kind, stage=Stage.DONE, verdict="FAIL", summary=str(error), error=str(error))
