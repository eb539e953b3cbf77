"""What the user asked for, and the programs and rules that follow from it."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kyopro.errors import UsageError
from kyopro.judge.problem import Problem
from kyopro.judge.reports import CompilerDiagnostic, CompilerOutput, Kind, Report
from kyopro.judge.verdicts import Rules
from kyopro.judge.workers import side_by_side
from kyopro.settings import Settings
from kyopro.toolchain.building import Builder, Built
from kyopro.toolchain.diagnostics import CompileError, read_diagnostics
from kyopro.toolchain.runner import Limits, Program, Runner, full_command

# Sanitizers and checked containers slow a program, and take memory of their own.
_DEBUG_TIME_FACTOR = 10
_DEBUG_MEMORY_FACTOR = 4


class Request(NamedTuple):
    source: Path | None
    command: str = ""
    """Run this instead of building the source."""
    time_limit: float | None = None
    memory_limit: float | None = None
    tolerance: float | None = None
    exact: bool = False
    checker: Path | None = None
    judge_command: str = ""
    interactor: Path | None = None
    debug: bool = False
    pypy: bool = False


class HelperCompileError(CompileError):
    """A checker, interactor, generator or brute force does not compile."""

    def __init__(self, role: str, error: CompileError) -> None:
        super().__init__(Path(error.path or ""), error.text, error.diagnostics)
        self.role = role


def new_builder(settings: Settings, request: Request, static: bool = False) -> Builder:
    return Builder(settings, partial(_library_folders, settings), request.pypy, static)


def _library_folders(settings: Settings, language: str) -> list[Path]:
    from kyopro.library.catalogue import include_dirs

    folders = include_dirs(settings, "python" if language == "python" else "cpp")
    return list(dict.fromkeys([*settings.include_dirs, *folders]))


def sources_of(request: Request, problem: Problem) -> dict[str, Path]:
    """The sources to build, by role."""
    folder = request.source.parent if request.source else Path()
    checker = request.checker or (problem.checker and folder / problem.checker)
    wanted = {
        "solution": None if request.command else request.source,
        "checker": None if request.judge_command else checker,
        "interactor": request.interactor or (problem.interactor and folder / problem.interactor),
    }
    return {role: source for role, source in wanted.items() if source}


def build_all(sources: dict[str, Path], builder: Builder, runners: Sequence[Runner], debug: bool) -> dict[str, Built]:
    def build(runner: Runner, role: str) -> Built | CompileError:
        try:
            return builder.build(sources[role], runner, debug and role == "solution")
        except CompileError as error:
            return error if role == "solution" else HelperCompileError(role, error)

    built = {}
    for role, result in zip(sources, list(side_by_side(runners, list(sources), build)), strict=True):
        if isinstance(result, CompileError):
            raise result
        built[role] = result
    return built


def compiler_output(built: Built | None) -> CompilerOutput:
    if not built or not built.program.source:
        return CompilerOutput()
    messages = read_diagnostics(built.messages, built.program.source, failed=False)
    return CompilerOutput(built.messages, [CompilerDiagnostic(*it) for it in messages], built.was_cached)


def failed_build(kind: Kind, error: CompileError) -> Report:
    output = CompilerOutput(error.text, [CompilerDiagnostic(*it) for it in error.diagnostics])
    errors = (
        f"line {it.line}: {it.message}"
        for it in output.diagnostics
        if it.file == str(error.path) and it.severity == "error"
    )
    report = Report(kind=kind, verdict="CE", summary=next(errors, "it does not compile"), compile=output)
    report.iterations = 0 if kind == "stress" else None
    if isinstance(error, HelperCompileError):
        report.verdict = "FAIL"
        report.error = report.summary = f"the {error.role} ({error.path}) does not compile"
    return report


def command_program(command: str, settings: Settings) -> Program:
    from kyopro.toolchain.interpreted import python_environment

    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise UsageError(f"cannot split the command {command!r}: {error}") from None
    if not words:
        raise UsageError("the command is empty")
    folder = os.getcwd()
    return Program(full_command(words, folder), folder, python_environment(_library_folders(settings, "python")))


def rules_for(request: Request, problem: Problem, settings: Settings, built: dict[str, Built]) -> Rules:
    seconds = request.time_limit or (problem.time_limit or settings.time_limit) * (
        _DEBUG_TIME_FACTOR if request.debug else 1
    )
    stack = request.memory_limit or problem.memory_limit or settings.memory_limit
    memory = max(stack * _DEBUG_MEMORY_FACTOR, 1024) if request.debug else stack
    programs = {role: it.program for role, it in built.items()}
    return Rules(
        Limits(seconds, memory, stack_mb=min(max(stack, memory / 2), 2048) if request.debug else stack),
        problem.tolerance if request.tolerance is None else request.tolerance,
        request.exact,
        command_program(request.judge_command, settings) if request.judge_command else programs.get("checker"),
        programs.get("interactor"),
        problem.input_file,
        problem.output_file,
    )
