"""Giving an output its score: by the official tools, by the problem's scorer, or from a `Score = N` line."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kyopro.problem.case_text import short_hash
from kyopro.problem.details import Objective
from kyopro.process.endings import describe_end, describe_status
from kyopro.process.runner import Runner
from kyopro.runs.evaluators.checker import by_checker, ruling
from kyopro.runs.evaluators.interactor import by_interactor
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, Outcome, excerpt
from kyopro.runs.report import Action, Step
from kyopro.runs.scores.kept import SeedResult, Value
from kyopro.runs.scores.tools import Tools
from kyopro.runs.workers import Worker

_LOGGED = re.compile(rb"(?m)^[ \t]*(?:\[\w+\][ \t]*)?([A-Za-z_]\w{0,39})[ \t]*=[ \t]*(\S{1,40})[ \t\r]*$")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?", re.ASCII)
# Rust ends a panic with one of these, and the reason stands before it.
_BACKTRACE = re.compile(r"\n(?:stack backtrace:|note: run with `RUST_BACKTRACE).*", re.DOTALL)
_MOST_VALUES = 32
_FIRST_WORDS = 8
_MOST_MESSAGE = 1000
_CHUNK_BYTES = 1 << 16
# A tester shares its stderr with the solution, and does not say how the solution ended. This shell keeps both apart.
_SEPARATING_SHELL = ("/bin/sh", "-c", 'exec 2>"$0"; "$@" || echo $? >"$0.status"')
_NO_SCORE = "there is no scorer, and the solution printed no line `Score = N` on stderr"
WRITE_A_SCORER = Action("Write a scorer", Step.NEW_HELPER, ("scorer",))


class Scoring(NamedTuple):
    """The evaluator of a heuristic contest. The official `vis` and `tester` are the job's scorer and interactor."""

    objective: Objective | None
    has_tester: bool = False
    tester_takes_input_path: bool = False

    def __call__(self, worker: Worker, given: Input) -> Outcome:
        given = worker.placed(given)
        outcome = self._by_tester(worker, given) if self.has_tester else self._by_helpers(worker, given)
        run, limit = outcome.run, worker.limits.seconds
        outcome.message = _BACKTRACE.sub("", outcome.message)
        # A solution stops by the clock, so the time that it spent waiting counts too.
        if run.wall > limit and not run.exceeded:
            outcome.ruled("TLE", f"took {run.wall:.2f} s by the clock, over the time limit of {limit:g} s")
        return outcome

    def _by_helpers(self, worker: Worker, given: Input) -> Outcome:
        helpers = worker.job.programs.helpers
        evaluate = by_interactor if "interactor" in helpers else by_checker if "checker" in helpers else None
        outcome = evaluate(worker, given) if evaluate else worker.run_solution(given)
        if outcome.verdict not in ("AC", "PC", "RAN"):
            return outcome
        if "scorer" in helpers:
            # `vis` writes its picture in the current folder, which the workers must not share.
            scorer = helpers["scorer"].with_arguments(given.path, outcome.run.stdout)
            scorer = scorer if scorer.source else scorer._replace(folder=str(worker.runner.folder))
            ended = worker.runner.run(scorer, worker.job.helper_limits, label="scorer")
            if not ended.succeeded:
                return ruling(worker, "scorer", ended, outcome)
            return self._by_scorer(outcome, [ended.stdout, ended.stderr])
        if outcome.points is not None:
            return self._scored(outcome, outcome.points)
        # A score from the checker or the interactor counts before one that the solution claims.
        labels = [f"{kind}.{it}" for kind in ("checker", "interactor") if kind in helpers for it in ("out", "err")]
        for path in [*filter(os.path.exists, map(worker.runner.path, labels)), outcome.run.stderr]:
            if scores := _scores_in([path]):
                return self._scored(outcome, scores[-1])
        return outcome.ruled("FAIL", _NO_SCORE)

    def _by_tester(self, worker: Worker, given: Input) -> Outcome:
        solution, tester = worker.program, worker.job.programs.helpers["interactor"]
        own_stderr, status_file = worker.file_with("solution.err", b""), Path(worker.runner.path("solution.err.status"))
        status_file.unlink(missing_ok=True)
        shell = () if sys.platform == "win32" else (*_SEPARATING_SHELL, own_stderr)
        command = (*tester.command, *([given.path] if self.tester_takes_input_path else []), *shell, *solution.command)
        outcome = worker.variant(solution._replace(command=command)).run_solution(given)
        ended = outcome.run
        outcome.run = ended._replace(stderr=own_stderr) if shell else ended
        if ended.exceeded:
            return outcome
        scores, said = _scores_in([ended.stderr]), _reason("tester", excerpt(ended.stderr))
        if status_file.exists() and (status := int(status_file.read_text() or 1)):
            # A shell gives 128 + N for a program that the signal N ended.
            outcome.run = outcome.run._replace(status=128 - status if 128 < status < 160 else status)
            return outcome.ruled("RE", f"{describe_status(outcome.run.status)}\n{said}".strip())
        if ended.succeeded and scores:
            # A tester may go on to print a partial score after it has refused the output with a 0.
            return self._scored(outcome, min(scores, key=abs) if shell else scores[-1], said)
        if said:
            return outcome.ruled("WA", said)
        return outcome.ruled("RE", f"the tester gave no score, and ended with {describe_end(ended, worker.limits)}")

    def _by_scorer(self, outcome: Outcome, paths: list[str]) -> Outcome:
        scores = _scores_in(paths)
        if scores and scores[-1]:
            return self._scored(outcome, scores[-1])
        stdout, stderr = map(excerpt, paths)
        # The oldest tools print a bare number.
        if not scores and not isinstance(bare := _value(stdout.strip()), str):
            scores, stdout = [bare], ""
        said = _reason("scorer", f"{stdout}\n{stderr}")
        if not scores:
            return outcome.ruled("FAIL", f"the scorer printed no line `Score = N`\n{said}".strip())
        return self._scored(outcome, scores[-1], said)

    def _scored(self, outcome: Outcome, score: float, reason: str = "") -> Outcome:
        """The official tools refuse an output by giving it 0, with a reason and an exit status of 0."""
        if score == 0 and (reason or self.objective == "min"):
            return outcome.ruled("WA", reason or "the score is 0, which marks an invalid output where less is better")
        outcome.points = score
        return outcome.ruled("AC")


def scoring_for(job: Job, tools: Tools, runner: Runner, objective: Objective | None) -> Scoring:
    """Build the official tools if they need it, and make their judge one of the job's helpers."""
    if tools.need_building():
        job.publish("building the contest's tools with cargo…")
        job.report.note(tools.build(runner))
    if tools.judge == "tester":
        job.programs.helpers["interactor"] = tools.program("tester")
        return Scoring(objective, has_tester=True, tester_takes_input_path=tools.tester_takes_input_path(runner))
    if tools.judge:
        job.programs.helpers["scorer"] = tools.program("vis")
    return Scoring(objective)


def seed_result(outcome: Outcome, machine: str) -> tuple[SeedResult, dict[str, str]]:
    """What is kept of a seed, and the paths of its output and stderr by suffix. An empty stderr is left out."""
    run, given = outcome.run, outcome.given
    first_line = given.data[:1000].partition(b"\n")[0].decode("utf-8", "replace").split()[:_FIRST_WORDS]
    values = {str(place): _value(word[:40]) for place, word in enumerate(first_line, 1)}
    files = {".out": run.stdout, ".err": run.stderr} if os.path.getsize(run.stderr) else {".out": run.stdout}
    for name, value in _logged(run.stderr) if ".err" in files else ():
        if name != "Score" and (name in values or len(values) < _MOST_VALUES):
            values[name] = value
    message = outcome.message
    if outcome.verdict == "RE":
        # The end of stderr usually names the exception or the assertion.
        logged = _BACKTRACE.sub("", excerpt(run.stderr)).strip()
        message = "\n".join([message, *logged.splitlines()[-1:]])
    result = SeedResult(
        name=given.name,
        input_hash=short_hash(given.data),
        verdict=outcome.verdict,
        score=outcome.points if outcome.verdict == "AC" else None,
        cpu_ms=round(run.cpu * 1000),
        wall_ms=round(run.wall * 1000),
        memory_mb=round(run.memory_mb, 1),
        exit_status=run.status,
        message=message[:_MOST_MESSAGE],
        values=values,
        machine=machine,
        output_bytes=sum(map(os.path.getsize, files.values())),
    )
    return result, files


def _value(word: str) -> Value:
    if len(word) > 40 or not _NUMBER.fullmatch(word):
        return word
    return int(word) if word.lstrip("+-").isdigit() else float(word)


def _logged(path: str) -> Iterator[tuple[str, Value]]:
    """Each line of the form `name = value`. A log may have hundreds of megabytes, so it is read in pieces."""
    with open(path, "rb") as stream:
        while text := stream.read(_CHUNK_BYTES) + stream.readline(_CHUNK_BYTES):
            for found in _LOGGED.finditer(text):
                yield found[1].decode(), _value(found[2].decode("utf-8", "replace"))


def _scores_in(paths: list[str]) -> list[float]:
    """The first and the last score of the first file that has any. A solution may log millions of them."""
    scores: list[float] = []
    for path in paths:
        for name, value in _logged(path):
            if name == "Score" and not isinstance(value, str):
                scores[1:] = [value]
        if scores:
            break
    return scores


def _reason(tool: str, printed: str) -> str:
    """A message that quotes what the tool printed besides its figures. It is empty if there was nothing else."""
    lines = [line for line in printed.splitlines() if line.strip() and not re.fullmatch(r"[\w ]+ = \S+", line)]
    return f"the {tool} says: " + "\n".join(lines) if lines else ""
