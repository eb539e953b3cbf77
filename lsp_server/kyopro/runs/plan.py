"""What the user asked for, and the programs and rules that follow from it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import UsageError
from kyopro.base.programs import split_command
from kyopro.base.settings import Settings
from kyopro.build.building import Builder, Built, language_commands
from kyopro.build.diagnostics import CompileError, read_diagnostics
from kyopro.languages.known import PYTHON
from kyopro.languages.language import Language
from kyopro.library.folders import search_path
from kyopro.problem.cases import find_problem
from kyopro.problem.helpers import ROLES, HelperKind, find_helper
from kyopro.process.runner import Limits, Program, Runner, full_command
from kyopro.runs.reports import CompilerDiagnostic, CompilerOutput, Kind, Report, Verdict
from kyopro.runs.verdicts import Rules
from kyopro.runs.workers import side_by_side

# Sanitizers and checked containers slow a program, and take memory of their own.
_DEBUG_TIME_FACTOR = 10
_DEBUG_MEMORY_FACTOR = 4
_LOOSE_TOLERANCE = 0.1


class Request(NamedTuple):
    source: Path | None
    command: str = ""
    """Run this instead of building the source."""
    directory: Path | None = None
    """Take the cases from here only."""
    time_limit: float | None = None
    memory_limit: float | None = None
    tolerance: float | None = None
    exact: bool = False
    checker: Path | None = None
    judge_command: str = ""
    interactor: Path | None = None
    debug: bool = False
    pypy: bool = False
    explained: tuple[Verdict, ...] = ()
    """The verdicts after which a case is run again under the sanitizers."""


def library_folders(settings: Settings, language: Language) -> list[Path]:
    return list(search_path(None, language, settings).own)


def new_builder(settings: Settings, pypy: bool = False, static: bool = False, first: Sequence[Path] = ()) -> Builder:
    return Builder(settings, lambda language: [*first, *library_folders(settings, language)], pypy, static)


class Plan:
    """`solution`, `programs` and `compiler_output` exist once `build` has succeeded."""

    solution: Program
    programs: dict[HelperKind, Program]
    compiler_output: CompilerOutput

    def __init__(self, request: Request, settings: Settings, static: bool = False) -> None:
        self.request, self.settings = request, settings
        self.problem = find_problem(request.source, request.directory)
        self.tolerance = next(
            (it for it in (request.tolerance, self.problem.tolerance, settings.tolerance) if it is not None), None
        )
        self.notes = list(self.problem.warnings)
        if (self.tolerance or 0) >= _LOOSE_TOLERANCE:
            self.notes.append(f"a tolerance of {self.tolerance:g} lets wrong numbers pass; six digits are 1e-6")
        self.helpers: dict[HelperKind, Path] = {}
        if not request.judge_command:
            self.choose("checker", request.checker or self._beside_source(self.problem.checker))
        self.choose("interactor", request.interactor or self._beside_source(self.problem.interactor))
        self.builder = new_builder(settings, request.pypy, static)
        # A helper in the problem's folder may include or import what stands beside the solution.
        self._helper_builder = new_builder(settings, request.pypy, static, [self._beside_source(os.curdir) or Path()])

    def _beside_source(self, name: str) -> Path | None:
        return (self.request.source.parent if self.request.source else Path()) / name if name else None

    def choose(self, kind: HelperKind, named: Path | None) -> Path | None:
        """Use the helper that was named, or else the problem's own."""
        source = self.request.source
        if path := named or (find_helper(source, kind, self.settings) if source else None):
            self.helpers[kind] = path
        return path

    @property
    def helper_paths(self) -> dict[str, str]:
        return {kind: os.path.abspath(self.helpers[kind]) for kind in ROLES if kind in self.helpers}

    @property
    def inputs(self) -> set[str]:
        """The paths on which the builds so far depend."""
        return self.builder.inputs | self._helper_builder.inputs

    def build(self, kind: Kind, runners: Sequence[Runner]) -> Report | None:
        """Returns the run's report if something does not compile."""

        def build_one(runner: Runner, helper: HelperKind | None) -> Built | CompileError:
            try:
                if helper:
                    return self._helper_builder.build(self.helpers[helper], runner)
                if self.request.command or not self.request.source:
                    return Built(_command_program(self.request.command, self.settings))
                return self.builder.build(self.request.source, runner, self.request.debug)
            except CompileError as error:
                return error

        wanted = [None, *self.helpers]
        self.programs = {}
        for helper, built in zip(wanted, list(side_by_side(runners, wanted, build_one)), strict=True):
            if isinstance(built, CompileError):
                return _failed_build(kind, built, helper)
            if helper:
                self.programs[helper] = built.program
            else:
                self.solution, self.compiler_output = built.program, _compiler_output(built)
                self.notes += built.new_notes()
        if self.request.judge_command:
            self.programs["checker"] = _command_program(self.request.judge_command, self.settings)
        return None

    def rules(self, debug: bool = False) -> Rules:
        request, problem, debug = self.request, self.problem, debug or self.request.debug
        usual = problem.time_limit or self.settings.time_limit
        seconds = request.time_limit or usual * (_DEBUG_TIME_FACTOR if debug else 1)
        stack = request.memory_limit or problem.memory_limit or self.settings.memory_limit
        memory = max(stack * _DEBUG_MEMORY_FACTOR, 1024) if debug else stack
        return Rules(
            Limits(seconds, memory, stack_mb=min(max(stack, memory / 2), 2048) if debug else stack),
            self.tolerance,
            request.exact,
            self.programs.get("checker"),
            self.programs.get("interactor"),
            problem.input_file,
            problem.output_file,
        )

    @property
    def has_debug_build(self) -> bool:
        """Whether a second build could show more than this one."""
        source = self.solution.source
        return bool(source and not self.request.debug and language_commands(source, self.settings)[0].compilers)

    def debug_build(self, runner: Runner) -> tuple[Program, Rules]:
        assert self.solution.source
        return self.builder.build(self.solution.source, runner, debug=True).program, self.rules(debug=True)

    def precompile_in_background(self) -> None:
        self.builder.precompile_in_background()
        self._helper_builder.precompile_in_background()


def _compiler_output(built: Built) -> CompilerOutput:
    source = built.program.source
    messages = read_diagnostics(built.messages, source, failed=False) if source else []
    return CompilerOutput(built.messages, [CompilerDiagnostic(*it) for it in messages], built.was_cached)


def _failed_build(kind: Kind, error: CompileError, helper: HelperKind | None) -> Report:
    output = CompilerOutput(error.text, [CompilerDiagnostic(*it) for it in error.diagnostics])
    errors = (it for it in output.diagnostics if it.file == str(error.path) and it.severity == "error")
    summary = next((f"line {it.line}: {it.message}" for it in errors), "it does not compile")
    report = Report(
        kind=kind, verdict="CE", summary=summary, compile=output, iterations=0 if kind == "stress" else None
    )
    if helper:
        report.verdict = "FAIL"
        report.error = report.summary = f"the {ROLES[helper]} ({error.path}) does not compile"
    return report


def _command_program(command: str, settings: Settings) -> Program:
    from kyopro.build.interpreted import python_environment

    try:
        words = split_command(command)
    except ValueError as error:
        raise UsageError(f"cannot split the command {command!r}: {error}") from None
    if not words:
        raise UsageError("the command is empty")
    folder = os.getcwd()
    return Program(full_command(words, folder), folder, python_environment(library_folders(settings, PYTHON)))
