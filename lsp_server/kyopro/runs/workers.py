"""`Worker`: runs the programs of a job on one input at a time."""

from __future__ import annotations

import os
from copy import copy

from kyopro.problem.helpers import ROLES, HelperKind
from kyopro.process.endings import describe_end
from kyopro.process.runner import SYSTEM, Limits, Program, Run, Runner
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, Outcome, excerpt, outcome_of, read_bytes


class BrokenHelperError(Exception):
    def __init__(self, kind: HelperKind, why: str, given: Input) -> None:
        super().__init__(f"the {ROLES[kind]} failed on seed {given.seed}: {why}")
        self.kind, self.given = kind, given


class Worker:
    """Only one thread at a time may use a worker or its variants, since they share one runner."""

    def __init__(self, job: Job, measure_memory: bool = True) -> None:
        self.job = job
        self.runner = job.adopt(Runner(measure_memory))
        self.limits, self.helper_limits = job.limits, job.helper_limits
        self._program: Program | None = None
        self._hosts: dict[str, Runner] | None = None

    @property
    def program(self) -> Program:
        """The program that is judged."""
        return self._program or self.job.programs.solution

    def variant(self, program: Program | None = None, seconds: float | None = None, forks: bool = False) -> Worker:
        """This worker with another program to judge, or with a shorter time limit.

        With `forks`, a Python helper has an interpreter that starts once and is forked for each run. The program that
        is judged always starts afresh.
        """
        other = copy(self)
        other._program = program or self._program
        if seconds:
            other.limits = self.limits._replace(seconds=min(seconds, self.limits.seconds))
        if forks and SYSTEM == "linux":
            other._hosts = {}
        return other

    def file_with(self, name: str, data: bytes) -> str:
        """The path of a scratch file that lasts until the next one of that name."""
        path = self.runner.folder / name
        path.unlink(missing_ok=True)
        path.write_bytes(data)
        return str(path)

    def placed(self, given: Input) -> Input:
        """The input with a file that holds it."""
        return given if given.path else given._replace(path=self.file_with("input", given.data))

    def run_solution(self, given: Input) -> Outcome:
        """Run the program. The verdict is RAN unless it crashed or broke a limit."""
        given = self.placed(given)
        run = self._run_on(given, self.runner, self.program, self.limits, "run")
        return outcome_of(given, run, self.limits)

    def run_helper(self, kind: HelperKind, given: Input, program: Program | None = None, label: str = "") -> Run:
        """Run a generator or a brute force, which must succeed. An input with no file gives it an empty stdin."""
        program, label, limits = program or self.job.programs.helpers[kind], label or kind, self.helper_limits
        runner = self.runner
        if self._hosts is not None and program.modules is not None:
            if label not in self._hosts:
                self._hosts[label] = self.job.adopt(Runner(host_for=(program, limits)))
            runner = self._hosts[label]
        run = (
            self._run_on(given, runner, program, limits, label)
            if given.path
            else runner.run(program, limits, label=label)
        )
        if not run.succeeded:
            raise BrokenHelperError(kind, f"{describe_end(run, limits)}\n{excerpt(run.stderr)}".strip(), given)
        return run

    def _run_on(self, given: Input, runner: Runner, program: Program, limits: Limits, label: str) -> Run:
        """Where the problem names its files, the program may use them or its standard streams."""
        input_file, output_file = named = self.job.problem.input_file, self.job.problem.output_file
        if not (input_file or output_file):
            return runner.run(program, limits, given.path, label)
        folder = runner.folder / f"{label}.files"
        folder.mkdir(exist_ok=True)
        written = folder / (output_file or "output")
        written.unlink(missing_ok=True)
        if input_file:
            (folder / input_file).write_bytes(read_bytes(given.path))
        # A command may name its script by a path from the folder that it was given in.
        paths = {word: os.path.join(program.folder, word) for word in program.command if word not in named}
        words = [paths[word] if word in paths and os.path.isfile(paths[word]) else word for word in program.command]
        run = runner.run(program._replace(command=tuple(words), folder=str(folder)), limits, given.path, label)
        return run._replace(stdout=str(written)) if output_file and written.is_file() else run
