"""What a run tells: its events and its report. `--json` prints them, and every display is made from them."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

Kind = Literal["test", "stress"]
Verdict = Literal["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "RAN", "FAIL"]
PASSING = ("AC", "RAN")


@dataclass
class Token:
    text: str | None
    """None at the end of the output."""
    line: int
    column: int
    """Both count from 1."""
    before: str | None = None
    onward: str | None = None
    """The text just before it and from it on, where tokens differ."""


@dataclass
class Difference:
    expected: Token
    actual: Token


@dataclass
class Action:
    """A command of the server's, without its first argument, the solution."""

    title: str
    command: str
    arguments: list[str] = field(default_factory=list)


@dataclass
class Finding:
    case: str
    line: int | None
    """The user's own, outside pasted entries and headers."""
    message: str
    text: str


@dataclass
class WrongTest:
    title: str
    number: int
    count: int
    input: str
    expected: str | None
    actual: str


@dataclass(kw_only=True)
class CaseResult:
    name: str = ""
    verdict: Verdict
    cpu_ms: int
    wall_ms: int
    memory_mb: float
    exit_status: int
    message: str = ""
    """Why it failed."""
    note: str = ""
    hint: str = ""
    actions: list[Action] = field(default_factory=list)
    finding: Finding | None = None
    wrong_test: WrongTest | None = None
    line: int | None = None
    """The source line at which it crashed."""
    difference: Difference | None = None
    input: str
    expected: str | None
    actual: str
    stderr: str
    transcript: list[dict[str, str]] = field(default_factory=list)
    """Each line's `text`, and whom it is `from`."""
    input_path: str | None = None
    expected_path: str | None = None
    actual_path: str | None = None

    def add_hint(self, text: str, *actions: Action) -> None:
        self.hint = "\n".join(filter(None, (self.hint, text)))
        self.actions += actions


@dataclass
class CompilerDiagnostic:
    file: str
    line: int
    column: int
    severity: str
    message: str


@dataclass
class CompilerOutput:
    text: str = ""
    diagnostics: list[CompilerDiagnostic] = field(default_factory=list)
    cached: bool = False


@dataclass(kw_only=True)
class Report:
    """By itself, that of a run which could not be made."""

    kind: Kind
    verdict: Verdict
    summary: str
    cases: list[CaseResult] = field(default_factory=list)
    compile: CompilerOutput | None = None
    error: str | None = None
    input: str | None = None
    """The one on which a helper broke."""
    note: str | None = None
    actions: list[Action] = field(default_factory=list)
    helpers: dict[str, str] = field(default_factory=dict)
    iterations: int | None = None

    @property
    def exit_status(self) -> int:
        return 0 if self.verdict in PASSING else 1


@dataclass(kw_only=True)
class TestReport(Report):
    time_limit: float
    memory_limit: float
    url: str


@dataclass
class Shape:
    """One input at the largest bounds."""

    name: str
    seed: int
    verdict: Verdict
    cpu_ms: int
    memory_mb: float


@dataclass(kw_only=True)
class StressReport(Report):
    seconds: float
    seed: int | None = None
    interrupted: bool = False
    compared: bool = False
    cpu_ms: int = 0
    memory_mb: float = 0
    bounds: str | None = None
    shapes: list[Shape] | None = None

    @property
    def exit_status(self) -> int:
        return super().exit_status or (130 if self.interrupted else 0)


@dataclass
class Start:
    cases: list[str] | None
    note: str
    helpers: dict[str, str]


@dataclass
class Progress:
    iterations: int
    seconds: float
    note: str
    shrinking: bool = False
    case: CaseResult | None = None


@dataclass
class Settled:
    """The verdict is final, but the search for its cause goes on."""

    report: Report


class Event(NamedTuple):
    what: Start | CompilerOutput | CaseResult | Progress | Settled | Finding
    status: str
    """A short line on where the run stands."""


_EVENT_NAMES = {
    Start: "start",
    CompilerOutput: "compiled",
    CaseResult: "case",
    Progress: "progress",
    Settled: "verdict",
    Finding: "finding",
}
_LEFT_OUT_IF_NONE = {"before", "onward", "compile", "error", "input", "note", "iterations", "cases", "bounds", "shapes"}


def as_json(told: Report | Event) -> dict[str, Any]:
    def present(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        return {name: value for name, value in pairs if value is not None or name not in _LEFT_OUT_IF_NONE}

    if isinstance(told, Report):
        return asdict(told, dict_factory=present)
    return {"event": _EVENT_NAMES[type(told.what)], "status": told.status, **asdict(told.what, dict_factory=present)}
