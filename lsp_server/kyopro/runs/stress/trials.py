"""One worker's runs: the generator, the brute force and the solution, on one input at a time."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from kyopro.problem.case_text import cleaned
from kyopro.problem.helpers import ROLES, HelperKind
from kyopro.process.runner import SYSTEM, Program, Run, Runner
from kyopro.runs.plan import Plan
from kyopro.runs.reports import PASSING, CaseResult
from kyopro.runs.results import result_of
from kyopro.runs.stress.tapes import Choice, Tape
from kyopro.runs.verdicts import Outcome, describe_end, excerpt, judge, read_bytes, run_program, runner_input

_RECORDER = Path(__file__).with_name("recorder") / "record.py"
_RECORDER_MODULES = ("atexit", "inspect", "json", "pkgutil", "random", "runpy", "typing")


class Failure(NamedTuple):
    seed: int
    given: bytes
    expected: bytes | None
    result: CaseResult
    is_shrunk: bool = False
    """Whether the input is no longer what its seed gives."""


class Trial(NamedTuple):
    outcome: Outcome
    expected: bytes | None


class BrokenHelperError(Exception):
    def __init__(self, kind: HelperKind, seed: int, why: str, given: bytes = b"") -> None:
        super().__init__(f"the {ROLES[kind]} failed on seed {seed}: {why}")
        self.kind, self.seed, self.given = kind, seed, given


class Trials:
    """A Python helper has an interpreter that starts once and is forked for each run. A solution never has."""

    def __init__(self, plan: Plan, runner: Runner, runners: list[Runner], forks: bool) -> None:
        """The runners that it starts are added to `runners`."""
        self.plan, self.rules, self.runner = plan, plan.rules(), runner
        self._runners, self._forks = runners, forks
        self._helper_limits = self.rules.helper_limits
        self._hosts: dict[str, Runner] = {}

    def _runner_for(self, role: str, program: Program) -> Runner:
        if not self._forks or program.modules is None or SYSTEM != "linux":
            return self.runner
        if role not in self._hosts:
            self._hosts[role] = Runner(host_for=(program, self._helper_limits))
            self._runners.append(self._hosts[role])
        return self._hosts[role]

    def _why(self, run: Run) -> str:
        return f"{describe_end(run, self._helper_limits)}\n{excerpt(run.stderr)}".strip()

    def generate(self, seed: int, *arguments: str) -> tuple[Run, bytes]:
        """The run's stdout is the input. It is cleaned as a saved case is, so `kyopro test` fails on it too."""
        generator = self.plan.programs["gen"]
        return self._generate("gen", generator, seed, str(seed), *arguments)

    def _generate(self, role: str, program: Program, seed: int, *arguments: str) -> tuple[Run, bytes]:
        run = self._runner_for(role, program).run(program.with_arguments(*arguments), self._helper_limits, label=role)
        if not run.succeeded:
            raise BrokenHelperError("gen", seed, self._why(run))
        printed = read_bytes(run.stdout)
        given = cleaned(printed)
        if not given.startswith(printed):
            Path(run.stdout).write_bytes(given)
        elif given != printed:
            with open(run.stdout, "ab", buffering=0) as stream:
                stream.write(given[len(printed) :])
        return run, given

    @property
    def can_record(self) -> bool:
        generator = self.plan.programs["gen"]
        return generator.command[-1].endswith(".py") and Path(generator.command[0]).name.startswith(("python", "pypy"))

    def record(self, seed: int, tape: Tape | None = None) -> tuple[bytes, Tape]:
        """The input and the random choices behind it. Those on `tape` take the place of the seed's own."""
        generator = self.plan.programs["gen"]
        *python, script = generator.command
        modules = None if generator.modules is None else (*_RECORDER_MODULES, *generator.modules)
        recorder = generator._replace(command=(*python, str(_RECORDER)), modules=modules)
        given, recorded = self.runner.folder / "given.json", self.runner.folder / "recorded.json"
        given.write_text(json.dumps(None if tape is None else [it[:2] for it in tape]))
        recorded.write_text("[]")
        _, printed = self._generate("recorder", recorder, seed, script, str(seed), str(given), str(recorded))
        try:
            return printed, [Choice(*it) for it in json.loads(recorded.read_bytes())]
        except ValueError:  # Python neither writes nor reads an integer of thousands of digits.
            return printed, []

    def answer(self, seed: int, path: str) -> bytes | None:
        """The brute force's; None where there is none."""
        if not (brute := self.plan.programs.get("brute")):
            return None
        run = run_program(self._runner_for("brute", brute), brute, self._helper_limits, self.rules, path, "brute")
        if not run.succeeded:
            raise BrokenHelperError("brute", seed, self._why(run), read_bytes(path))
        return read_bytes(run.stdout).replace(b"\r\n", b"\n")

    def attempt(self, seed: int, path: str) -> Trial:
        expected = self.answer(seed, path)
        outcome = judge(self.runner, self.plan.solution, self.rules, path, expected)
        if outcome.verdict == "FAIL":
            kind: HelperKind = "checker" if outcome.message.startswith("the checker") else "interactor"
            raise BrokenHelperError(kind, seed, outcome.message.partition(": ")[2], read_bytes(path))
        return Trial(outcome, expected)

    def failure_of(self, seed: int, given: bytes, trial: Trial) -> Failure | None:
        if trial.outcome.verdict in PASSING:
            return None
        return Failure(seed, given, trial.expected, result_of(self.plan, trial.outcome, given, trial.expected))

    def failure_on(self, seed: int, given: bytes) -> Failure | None:
        return self.failure_of(seed, given, self.attempt(seed, runner_input(self.runner, given)))
