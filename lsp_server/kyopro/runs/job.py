"""`Job`: what the parts of one run share."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Self

from kyopro.problem.cases import Case, find_problem, samples_among
from kyopro.problem.details import Problem
from kyopro.problem.helpers import ROLES, HelperKind
from kyopro.problem.official.official_tests import OfficialTests
from kyopro.problem.solution import Solution
from kyopro.process.runner import Limits, Runner
from kyopro.runs.answers import ComparisonRule, rule_from_samples
from kyopro.runs.options import Options
from kyopro.runs.programs import Programs
from kyopro.runs.report import Report, Stage

# Sanitizers and checked containers slow a program, and take memory of their own.
_DEBUG_TIME_FACTOR = 10
_DEBUG_MEMORY_FACTOR = 4
_LOOSE_TOLERANCE = 0.1


class Job:
    """Leaving the `with` block ends every runner of the job, whatever it is running."""

    def __init__(
        self, solution: Solution, options: Options, report: Report, listener: Callable[[Report], object]
    ) -> None:
        self.solution, self.options, self.report = solution, options, report
        self.settings = solution.settings
        self.programs = Programs(solution, options)
        self.helpers: dict[HelperKind, Path] = {}
        """The helpers that are built with the solution."""
        self.runners: list[Runner] = []
        self._listener = listener

    def read_problem(self) -> None:
        """Learn the problem's limits, and which checker and interactor judge it. Every run starts with this."""
        self.report.notes += self.problem.warnings
        if not self.options.judge_command:
            self._use_judge("checker", self.options.checker, self.problem.checker)
        self._use_judge("interactor", self.options.interactor, self.problem.interactor)

    def _use_judge(self, kind: HelperKind, chosen: Path | None, named: str) -> None:
        """A package says how it is judged, so the solution's own helpers have no say there."""
        if chosen or named or not (self.official and self.official.is_package):
            self.use_helper(kind, chosen or self.solution.beside(named))

    @cached_property
    def official(self) -> OfficialTests | None:
        """The tests that `-d` names, in place of the solution's own cases."""
        if not self.options.directory:
            return None
        from kyopro.problem.official.opening import open_tests

        return open_tests(self.options.directory, self.solution, self.adopt(Runner()).folder / "tests")

    @cached_property
    def problem(self) -> Problem:
        if not self.official:
            return self.solution.problem
        own = find_problem(self.solution.source if self.solution.has_source else None, self.options.directory)
        if self.official.is_package:
            own = own._replace(checker="", interactor="", interactive=False)
        return self.official.problem.completed_by(own)

    def is_validator(self, kind: HelperKind) -> bool:
        """Whether the helper is a Kattis package's output validator, which is called in a way of its own."""
        is_kattis = self.official is not None and self.official.is_kattis
        return is_kattis and self.helpers.get(kind) in (Path(self.problem.checker), Path(self.problem.interactor))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for runner in self.runners:
            runner.stop()
        for runner in self.runners:
            runner.close()

    def adopt(self, runner: Runner) -> Runner:
        """Have the runner ended with the job."""
        self.runners.append(runner)
        return runner

    def publish(self, status: str = "", stage: Stage | None = None) -> Report:
        """Give the listener the report as it stands, and return that snapshot."""
        self.report.status, self.report.stage = status, stage or self.report.stage
        self.report.helpers = {kind: os.path.abspath(self.helpers[kind]) for kind in ROLES if kind in self.helpers}
        self._listener(snapshot := self.report.snapshot())
        return snapshot

    def use_helper(self, kind: HelperKind, named: Path | None = None) -> Path | None:
        """Use the helper that was named, or else the problem's own. The result is None if there is neither."""
        if path := named or self.solution.helpers.get(kind):
            self.helpers[kind] = path
        return path

    @property
    def has_checker(self) -> bool:
        return "checker" in self.helpers or bool(self.options.judge_command)

    @property
    def lacks_checker(self) -> bool:
        """Whether several answers are known to be right, and nothing can tell them from wrong ones."""
        known = self.solution.saved_constraints
        return bool(known and known.several_answers) and not (self.has_checker or self.is_interactive)

    @property
    def is_interactive(self) -> bool:
        return self.problem.interactive or "interactor" in self.helpers

    @property
    def cases(self) -> list[Case]:
        return self.official.cases if self.official else self.solution.cases

    @cached_property
    def limits(self) -> Limits:
        return self.debug_limits if self.options.debug else self.plain_limits

    @cached_property
    def plain_limits(self) -> Limits:
        options, problem, settings = self.options, self.problem, self.settings
        seconds = options.time_limit or problem.time_limit or settings.time_limit
        return Limits(seconds, options.memory_limit or problem.memory_limit or settings.memory_limit)

    @cached_property
    def debug_limits(self) -> Limits:
        seconds, plain_memory = self.plain_limits[:2]
        memory = max(plain_memory * _DEBUG_MEMORY_FACTOR, 1024)
        stack = min(max(plain_memory, memory / 2), 2048)
        return Limits(self.options.time_limit or seconds * _DEBUG_TIME_FACTOR, memory, stack_mb=stack)

    @cached_property
    def helper_limits(self) -> Limits:
        """The limits of helpers. They are generous, since they are only there to stop a helper that hangs."""
        return Limits(max(10.0, 5 * self.limits.seconds), max(2048, self.limits.memory_mb), stack_mb=1024)

    @cached_property
    def rule(self) -> ComparisonRule:
        """How outputs are compared. It is decided once, so that every case and every seed is judged alike."""
        options = self.options
        known = self.solution.saved_constraints
        from_file = known.tolerance.value if known and known.tolerance else None
        stated = (options.tolerance, self.problem.tolerance, from_file, self.settings.tolerance)
        tolerance = next((it for it in stated if it is not None), None)
        ignore_case = options.ignore_case or self.problem.ignore_case or bool(known and known.ignore_case)
        rule = ComparisonRule(tolerance, exact=options.exact, ignore_case=ignore_case)
        if tolerance is not None or options.exact:
            if (tolerance or 0) >= _LOOSE_TOLERANCE:
                self.report.note(f"a tolerance of {tolerance:g} lets wrong numbers pass; six digits are 1e-6")
            return rule
        # Official tests show more of the answers than the samples among them do.
        cases = [it for it in self.cases if not it.was_generated] if options.directory else samples_among(self.cases)
        return rule_from_samples(rule, [it.expected_start(self.settings.encoding) for it in cases])
