"""`kyopro step`: a debug build and one case, laid out so that a debugger can start on them."""

from __future__ import annotations

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.folders import cache_area
from kyopro.build.cache import key_of
from kyopro.languages.debuggers.adapters import Adapter
from kyopro.languages.debuggers.session import DebugSession
from kyopro.problem.cases import chosen_cases
from kyopro.problem.solution import Solution
from kyopro.process.runner import Program
from kyopro.runs.findings import pasted_lines
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input
from kyopro.runs.report import Details
from kyopro.runs.workers import Worker

# With these a sanitizer raises a signal, at which a debugger stops, and leaves the stack for the debugger to show.
_STOPPING = "abort_on_error=1:handle_abort=0:print_stacktrace=0:symbolize=0:print_legend=0"
_MOST_KEPT = 4
_TRIAL_SECONDS = 2.0


@dataclass
class StepDetails(Details):
    """How to start a debugger on the program. The files last until a few more are stepped through."""

    session: DebugSession
    adapters: list[Adapter]


@dataclass
class Stepping(Kind):
    """The request must ask for a debug build."""

    name = "step"
    case: str = ""
    """With no case, the user types the input."""
    breakpoints: tuple[int, ...] = ()
    for_editor: bool = False
    """Whether to look for debug adapters."""

    def prepare(self, job: Job) -> int:
        chosen_cases(job.cases, [self.case] if self.case else [])
        job.helpers.clear()
        job.programs.builder.describes_variables = True
        return 1

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        solution, home = job.solution, _new_folder(job.solution.source)
        program = _moved(job.programs.solution, [runner.folder for runner in job.runners], home)
        given, stops_at_start = "", False
        if self.case:
            given = str(home / (job.problem.input_file or "input"))
            data = chosen_cases(job.cases, [self.case])[0].read_input(job.settings.encoding)
            Path(given).write_bytes(data)
            # With nothing to stop it, the program would end before the user had seen anything.
            stops_at_start = self.for_editor and not self.breakpoints and not _crashes(workers[0], data)
        pasted = tuple((lines[0], lines[-1]) for lines in pasted_lines(solution))
        source, panic = os.path.abspath(solution.source), solution.language.panic_function
        variables = dict(program.environment)
        for name in variables.keys() & {"ASAN_OPTIONS", "UBSAN_OPTIONS"}:
            variables[name] += f":{_STOPPING}"
        folder = str(home) if job.problem.input_file or job.problem.output_file else program.folder
        session = DebugSession(
            program.command, folder, variables, source, given, self.breakpoints, pasted, panic, stops_at_start
        )
        job.report.details = StepDetails(session, solution.language.adapters(session) if self.for_editor else [])
        job.report.summary = f"ready to step through {self.case or 'an input that you type'}"
        return []


def no_debugger(solution: Solution) -> KyoproError:
    return KyoproError(f"kyopro has no debugger for {solution.language.title}", solution.source)


def _crashes(worker: Worker, data: bytes) -> bool:
    run = worker.variant(seconds=_TRIAL_SECONDS).run_solution(Input(data)).run
    return bool(run.status) and not run.exceeded


def _new_folder(source: Path) -> Path:
    """A folder that outlasts the run, since an editor starts its debugger afterwards."""
    area = cache_area("stepping")
    for old in sorted(area.iterdir(), key=os.path.getmtime)[:-_MOST_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    (folder := area / key_of(source, os.urandom(8))).mkdir()
    return folder


def _moved(program: Program, scratch_folders: list[Path], home: Path) -> Program:
    """The program with its built files copied out of the run's scratch space."""
    words = []
    for word in program.command:
        if any(Path(word).is_relative_to(folder) for folder in scratch_folders):
            # On macOS the symbols are in a folder beside the program.
            shutil.copytree(Path(word).parent, home, ignore=shutil.ignore_patterns("*.gch"), dirs_exist_ok=True)
            word = str(home / Path(word).name)
        words.append(word)
    return program._replace(command=tuple(words))
