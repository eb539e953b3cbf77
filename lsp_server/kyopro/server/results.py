"""The results that a solution has had, each with the facts that it rests on.

A result is current while those facts hold, and outdated otherwise. A current failure is never replaced by a pass.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kyopro.runs.report import PASSING, CaseResult, Report, Verdict, overall

Facts = dict[Hashable, object]
"""A digest of each thing that a result can depend on. A key is SETUP, COMPARISON, a Text, a File or a CaseTexts."""
SETUP = "the limits, the compiler's flags and the interactor"
COMPARISON = "how outputs are compared"

TEST = "test"
STRESS = "stress"
LARGEST = "max"
SCORE = "score"
OFFICIAL = "official"

_MOST_SHELVED = 50
# These verdicts say nothing of how the program behaves, so the next run replaces them.
_NOT_JUDGED = ("CE", "FAIL")
_OVER_A_LIMIT = ("TLE", "MLE")
_WITHOUT_COMPARING = ("CE", "RE", "OLE", *_OVER_A_LIMIT)


@dataclass(frozen=True)
class Text:
    """A source as the editor has it, saved or not."""

    path: Path


@dataclass(frozen=True)
class File:
    """A generator, a brute force or the constraints, as they are on disk."""

    path: Path


@dataclass(frozen=True)
class CaseTexts:
    name: str


@dataclass(kw_only=True, eq=False)
class Run:
    number: int
    name: str
    """A solution keeps one run of each name, such as `test`, `stress` and `max`."""
    is_debug: bool = False
    is_unasked: bool = False
    facts: Facts = field(default_factory=dict)
    """The facts as they were when the run read them."""
    source_digest: int | None = None
    """The digest of the source's file when the run started."""
    report: Report | None = None
    unlisted: list[CaseResult] = field(default_factory=list)
    """The results that belong to no saved case."""
    is_going: bool = True

    @property
    def verdict(self) -> Verdict | None:
        """What the run says beyond its saved cases. A stopped run has a verdict only if it had seen a failure."""
        report = self.report
        if not report:
            return None
        if report.is_settled and (self.name != TEST or not report.cases):
            return report.verdict
        return overall([it.verdict for it in self.unlisted]) if self.unlisted else None

    def basis(self, verdict: Verdict | None, keys: Iterable[Hashable]) -> Facts:
        """The facts behind a verdict: the program, these keys, and the comparison where it mattered."""
        wanted = {SETUP, *keys} if verdict in _WITHOUT_COMPARING else {SETUP, COMPARISON, *keys}
        return {key: value for key, value in self.facts.items() if isinstance(key, Text) or key in wanted}

    def stands(self, verdict: Verdict | None) -> bool:
        """Whether a later pass leaves this verdict in force. A debug build is slow and large by nature."""
        return verdict not in (None, *PASSING, *_NOT_JUDGED) and not (self.is_debug and verdict in _OVER_A_LIMIT)


class KeptResult(NamedTuple):
    result: CaseResult
    basis: Facts
    stands: bool
    run_number: int
    passed_later: bool = False
    """Whether a later run of the same text passed the case that this result fails."""


class Results:
    def __init__(self) -> None:
        self.facts: Facts = {}
        """The facts as they are now."""
        self.cases: dict[str, KeptResult] = {}
        self.latest: Run | None = None
        self._judged: dict[str, Run] = {}
        """The last run of each name that judged the program, unless an earlier one's failure stands."""
        self._shelved_cases: deque[KeptResult] = deque(maxlen=_MOST_SHELVED)
        self._shelved_runs: deque[Run] = deque(maxlen=_MOST_SHELVED)
        """The failures of other texts that later results have replaced. An undo may bring such a text back."""
        self._handed_in: tuple[Facts, str] = {}, ""

    @property
    def is_empty(self) -> bool:
        return not self.latest and not self._handed_in[1]

    @property
    def handed_in(self) -> str:
        """How the present text went to the judge. The words are empty if it has not gone."""
        basis, words = self._handed_in
        return words if self.holds(basis) else ""

    def hand_in(self, texts: Facts, words: str) -> None:
        self._handed_in = texts, words

    def restore_failures(self) -> None:
        """Put back the shelved failures whose facts hold again."""
        for kept in [kept for kept in self._shelved_cases if self.holds(kept.basis)]:
            self._shelved_cases.remove(kept)
            self._keep_result(kept)
        for run in [run for run in self._shelved_runs if self.is_current(run)]:
            self._shelved_runs.remove(run)
            self._keep_run(run)

    def _keep_result(self, kept: KeptResult) -> None:
        old = self.cases.get(kept.result.name)
        if old and old.stands and not self.holds(old.basis):
            self._shelved_cases.append(old)
        self.cases[kept.result.name] = kept

    def _keep_run(self, run: Run) -> None:
        old = self._judged.get(run.name)
        if old and old.stands(old.verdict) and not self.is_current(old):
            self._shelved_runs.append(old)
        self._judged[run.name] = run

    @property
    def runs(self) -> list[Run]:
        """The runs to show, the latest first. An earlier run of the same name is shown only if its failure stands."""
        if not (latest := self.latest):
            return []
        earlier = [run for run in self._judged.values() if run is not latest]
        earlier = [run for run in earlier if run.name != latest.name or self._has_standing_failure(run)]
        return [latest, *sorted(earlier, key=lambda run: -run.number)]

    def _has_standing_failure(self, run: Run) -> bool:
        return run.stands(run.verdict) and self.is_current(run)

    def holds(self, basis: Facts) -> bool:
        return all(self.facts.get(key) == value for key, value in basis.items())

    def is_current(self, run: Run) -> bool:
        if run.verdict == "FAIL":  # Anything may have mended a run that could not be made, such as a first case.
            return self.holds(run.facts) and _cases_in(run.facts) == _cases_in(self.facts)
        # A failure that was saved as a case goes with that case.
        saved = [CaseTexts(it.name) for it in run.report.cases] if run.report and run.name != TEST else []
        files = [key for key in run.facts if isinstance(key, File)]
        return self.holds(run.basis(run.verdict, [*saved, *files]))

    def current_result(self, name: str) -> CaseResult | None:
        kept = self.cases.get(name)
        return kept.result if kept and self.holds(kept.basis) else None

    def rests_on(self, key: Hashable, value: object) -> bool:
        """Whether any result was got while the fact had this value."""
        bases = [kept.basis for kept in (*self.cases.values(), *self._shelved_cases)]
        bases += [run.facts for run in (*self.runs, *self._shelved_runs)]
        bases.append(self._handed_in[0])
        return any(key in basis and basis[key] == value for basis in bases)

    def record(self, run: Run, result: CaseResult) -> None:
        """Keep the result of a saved case."""
        old = self.cases.get(result.name)
        basis = run.basis(result.verdict, [CaseTexts(result.name)])
        if old and old.stands and not run.stands(result.verdict) and self.holds(old.basis):
            self.cases[result.name] = old._replace(passed_later=old.passed_later or result.verdict in PASSING)
        else:
            self._keep_result(KeptResult(result, basis, run.stands(result.verdict), run.number))

    def end(self, run: Run) -> None:
        """Take note that the run has its verdict, or was stopped."""
        run.is_going = False
        old = self._judged.get(run.name)
        if not run.report or run.verdict in _NOT_JUDGED or (old and old.number > run.number):
            return
        if not old or run.stands(run.verdict) or not self._has_standing_failure(old):
            self._keep_run(run)

    def forget(self, name: str) -> None:
        self._judged.pop(name, None)
        if self.latest and self.latest.name == name and not self.latest.is_going:
            self.latest = max(self._judged.values(), key=lambda run: run.number, default=None)

    def counted_runs(self) -> list[Run]:
        """The runs whose verdicts are part of the solution's."""
        return [run for run in self.runs if not run.is_going and run.verdict and self.is_current(run)]

    def was_not_made(self, run: Run) -> bool:
        """Whether a helper or the official tests were at fault, which says nothing for or against the solution."""
        return run.verdict == "FAIL" and run.name not in (TEST, SCORE) and self.is_current(run)

    def verdict(self, names: Iterable[str]) -> Verdict | None:
        """The first failure of the present text. A pass needs a current result for each of these cases."""
        results = [self.current_result(name) for name in names]
        runs = self.counted_runs()
        of_runs = [run.verdict for run in runs if run.verdict and not self.was_not_made(run)]
        verdicts = [*(it for it in of_runs if it == "CE"), *(it.verdict for it in results if it)]
        verdicts += sorted(of_runs, key=lambda verdict: verdict == "FAIL")
        if not verdicts:
            return None
        verdict = overall(verdicts)
        is_complete = all(results) and not any(map(self.was_not_made, runs))
        return verdict if verdict not in PASSING or is_complete else None


def _cases_in(facts: Facts) -> set[Hashable]:
    return {key for key in facts if isinstance(key, CaseTexts)}
