"""Building the solution and the helpers of a run."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from kyopro.base.errors import UsageError
from kyopro.base.programs import split_command
from kyopro.build.building import Builder, Built
from kyopro.build.diagnostics import CompileError, read_diagnostics, without_system_notes
from kyopro.languages.known import PYTHON, language_of
from kyopro.library.folders import search_path
from kyopro.problem.helpers import ROLES, HelperKind
from kyopro.problem.solution import Solution
from kyopro.process.runner import Program, Runner, full_command
from kyopro.runs.options import Options
from kyopro.runs.report import CompilerOutput, Report
from kyopro.runs.threads import side_by_side


class Programs:
    """`solution` and `helpers` are there once `build` has succeeded."""

    solution: Program
    flags: tuple[str, ...]
    """How the solution was compiled, or else how it is interpreted."""

    def __init__(self, solution: Solution, options: Options) -> None:
        self._solution, self._options = solution, options
        self.builder = Builder(solution.settings, options.pypy)
        self.helpers: dict[HelperKind, Program] = {}

    def build(self, helpers: Mapping[HelperKind, Path], runners: Sequence[Runner], report: Report) -> bool:
        """Whether everything compiled. If not, the report has its verdict."""

        def build_one(runner: Runner, kind: HelperKind | None) -> Built | CompileError:
            try:
                return self._helper(helpers[kind], runner) if kind else self.build_solution(runner, self._options.debug)
            except CompileError as error:
                return error

        wanted = [None, *helpers]
        output = None
        for kind, built in zip(wanted, list(side_by_side(runners, wanted, build_one)), strict=True):
            if isinstance(built, CompileError):
                _report_failure(report, built, kind)
                return False
            if kind:
                self.helpers[kind] = built.program
            else:
                self.solution, source = built.program, built.program.source
                self.flags = built.flags or built.program.command
                warnings = read_diagnostics(built.messages, source, failed=False) if source else []
                output = CompilerOutput(built.messages, warnings, built.was_cached)
                report.notes += built.new_notes()
        if self._options.judge_command:
            self.helpers["checker"] = self._command(self._options.judge_command)
        report.compile = output
        return True

    def build_solution(self, runner: Runner, debug: bool) -> Built:
        if self._options.command:
            return Built(self._command(self._options.command))
        return self.builder.build(self._solution.source, self._solution.search_path.own, runner, debug)

    def _helper(self, source: Path, runner: Runner) -> Built:
        """A helper in the problem's folder may include or import what stands beside the solution."""
        settings = self._solution.settings
        folders = search_path(source, language_of(source, settings), settings).own
        return self.builder.build(source, (Path(os.path.abspath(self._solution.source.parent)), *folders), runner)

    def _command(self, command: str) -> Program:
        from kyopro.build.interpreted import python_environment

        if not (words := split_command(command)):
            raise UsageError("the command is empty")
        environment = python_environment(search_path(None, PYTHON, self._solution.settings).own)
        return Program(full_command(words, os.getcwd()), os.getcwd(), environment)


def _report_failure(report: Report, error: CompileError, helper: HelperKind | None) -> None:
    report.compile = CompilerOutput(without_system_notes(error.text), error.diagnostics)
    report.notes, report.actions = list(error.advice), []
    if helper:
        report.fail(f"the {ROLES[helper]} ({error.path}) does not compile")
        return
    errors = (it for it in error.diagnostics if it.file == str(error.path) and it.severity == "error")
    report.verdict = "CE"
    report.summary = next((f"line {it.line}: {it.message}" for it in errors), "it does not compile")
