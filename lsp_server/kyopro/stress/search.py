"""Searching a generator's outputs for an input on which a solution fails."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kyopro.errors import KyoproError
from kyopro.judge.case_text import cleaned
from kyopro.judge.cases import Case, add_case, find_cases, find_problem
from kyopro.judge.plan import Request, build_all, compiler_output, failed_build, rules_for, sources_of
from kyopro.judge.reports import PASSING, CaseResult, Event, Progress, Report, Start, StressReport
from kyopro.judge.verdicts import (
    Rules,
    describe_end,
    excerpt,
    judge,
    read_bytes,
    result_of,
    run_program,
)
from kyopro.judge.workers import closing_runners
from kyopro.settings import Settings
from kyopro.toolchain.building import Builder
from kyopro.toolchain.diagnostics import CompileError
from kyopro.toolchain.runner import SYSTEM, Program, Run, Runner, usable_cores

_SHRINK_SECONDS = 1.5
_SHRINK_SEEDS = 2000
_PROGRESS_SECONDS = 0.2
_GENERATOR, _BRUTE = "generator", "brute force"


class Search(NamedTuple):
    generator: Path
    brute: Path | None = None
    seeds: int | None = None
    """How many to try; by default, until one fails."""
    first_seed: int = 1
    seconds: float | None = None
    jobs: int | None = None


class _Failure(NamedTuple):
    seed: int
    given: bytes
    expected: bytes | None
    result: CaseResult


class _BrokenHelperError(Exception):
    def __init__(self, role: str, seed: int, why: str, given: bytes = b"") -> None:
        super().__init__(f"the {role} failed on seed {seed}: {why}")
        self.role, self.seed, self.given = role, seed, given


class _Worker:
    """Tries one seed at a time. A Python helper has an interpreter of its own, which starts once and is forked."""

    def __init__(self, programs: dict[str, Program], rules: Rules, runner: Runner, runners: list[Runner]) -> None:
        self._programs, self._rules, self._runner = programs, rules, runner
        self._helper_limits = rules.helper_limits
        self._hosts = {
            role: Runner(host_for=(programs[role], self._helper_limits))
            for role in (_GENERATOR, _BRUTE)
            if role in programs and programs[role].modules is not None and SYSTEM == "linux"
        }
        runners += self._hosts.values()

    def _why(self, run: Run) -> str:
        return f"{describe_end(run, self._helper_limits)}\n{excerpt(run.stderr)}".strip()

    def _generate(self, seed: int) -> tuple[str, bytes]:
        """The input's path and content. It is cleaned as a saved case is, so `kyopro test` fails on it too."""
        generator = self._programs[_GENERATOR].with_arguments(str(seed))
        run = self._hosts.get(_GENERATOR, self._runner).run(generator, self._helper_limits, label=_GENERATOR)
        if not run.succeeded:
            raise _BrokenHelperError(_GENERATOR, seed, self._why(run))
        printed = read_bytes(run.stdout)
        given = cleaned(printed)
        if not given.startswith(printed):
            Path(run.stdout).write_bytes(given)
        elif given != printed:
            with open(run.stdout, "ab", buffering=0) as stream:
                stream.write(given[len(printed) :])
        return run.stdout, given

    def attempt(self, seed: int, is_worth_running: Callable[[bytes], bool]) -> _Failure | None:
        """A fork is not quite a fresh interpreter, so a failure counts only if fresh processes give it too."""
        try:
            path, given = self._generate(seed)
            failure = self._failure_on(seed, path) if is_worth_running(given) else None
        except _BrokenHelperError:
            if not self._hosts:
                raise
        else:
            if not failure or not self._hosts:
                return failure
        hosts, self._hosts = self._hosts, {}
        confirmed = self._failure_on(seed, self._generate(seed)[0])
        self._hosts = hosts if confirmed else {}
        return confirmed

    def _failure_on(self, seed: int, given: str) -> _Failure | None:
        solution, expected = self._programs["solution"], None
        if _BRUTE in self._programs:
            runner = self._hosts.get(_BRUTE, self._runner)
            answer = run_program(runner, self._programs[_BRUTE], self._helper_limits, self._rules, given, _BRUTE)
            if not answer.succeeded:
                raise _BrokenHelperError(_BRUTE, seed, self._why(answer), read_bytes(given))
            expected = read_bytes(answer.stdout).replace(b"\r\n", b"\n")
        outcome = judge(self._runner, solution, self._rules, given, expected)
        if outcome.verdict == "FAIL":
            role = "checker" if outcome.message.startswith("the checker") else "interactor"
            raise _BrokenHelperError(role, seed, outcome.message.partition(": ")[2], read_bytes(given))
        if outcome.verdict in PASSING:
            return None
        return _Failure(
            seed, read_bytes(given), expected, result_of(outcome, solution.source, read_bytes(given), expected)
        )


class _Hunt:
    """What the workers share."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._lock = threading.Lock()
        self._next_seed = search.first_seed
        self._end_seed = search.first_seed + search.seeds if search.seeds else None
        self._first_inputs: set[int] = set()
        self.started = time.monotonic()
        self.deadline = self.started + search.seconds if search.seconds else None
        self.iterations = 0
        self.smallest: _Failure | None = None
        self.error: Exception | None = None

    def work(self, worker: _Worker) -> None:
        while (seed := self._take_seed()) is not None:
            try:
                self._note(worker.attempt(seed, partial(self._is_smaller, seed)))
            except Exception as error:  # noqa: BLE001 - raised again in the caller's thread
                self.error = self.error or error

    def _is_smaller(self, seed: int, given: bytes) -> bool:
        if seed < self._search.first_seed + 20:
            self._first_inputs.add(hash(given))
        best = self.smallest
        return not best or (len(given), seed) < (len(best.given), best.seed)

    def _take_seed(self) -> int | None:
        with self._lock:
            if self.error or self._next_seed == self._end_seed or (self.deadline and time.monotonic() > self.deadline):
                return None
            self._next_seed += 1
            return self._next_seed - 1

    def _note(self, failure: _Failure | None) -> None:
        with self._lock:
            best = self.smallest
            self.iterations += not best
            if failure and not best:
                self.deadline, self._end_seed = time.monotonic() + _SHRINK_SECONDS, self._next_seed + _SHRINK_SEEDS
            if failure and (not best or (len(failure.given), failure.seed) < (len(best.given), best.seed)):
                self.smallest = failure

    def progress(self) -> Progress:
        seconds = time.monotonic() - self.started
        is_constant = self.iterations >= 20 and len(self._first_inputs) == 1
        note = "the generator printed the same input for every seed; it gets the seed as its first argument"
        return Progress(self.iterations, round(seconds, 3), note if is_constant else "", self.smallest is not None)


def stress_solution(
    request: Request, search: Search, settings: Settings, builder: Builder, tell: Callable[[Event], None]
) -> Report:
    """Ctrl-C ends the search early."""
    assert request.source
    problem = find_problem(request.source)
    sources = sources_of(request, problem) | {_GENERATOR: search.generator}
    sources |= {_BRUTE: search.brute} if search.brute else {}
    tell(Event(Start(), "compiling…"))
    with closing_runners() as runners:
        runners.extend(Runner(measure_memory=False) for _ in range(search.jobs or usable_cores()))
        try:
            built = build_all(sources, builder, runners, request.debug)
        except CompileError as error:
            return failed_build("stress", error)
        compilation = compiler_output(built["solution"])
        tell(Event(compilation, "searching…"))
        rules = rules_for(request, problem, settings, built)
        programs = {role: it.program for role, it in built.items()}
        workers = [_Worker(programs, rules, runner, runners) for runner in list(runners)]
        hunt = _Hunt(search)
        interrupted = _follow(hunt, workers, tell)
        # Read before the runners are stopped, which fails the runs that are still going.
        failure, broken = hunt.smallest, hunt.error
        end = hunt.progress()
    report = StressReport(
        kind="stress",
        verdict="AC" if search.brute or rules.checker or rules.interactor else "RAN",
        summary=f"no failure among {_pace(end)}",
        compile=compilation,
        note=end.note,
        iterations=end.iterations,
        seconds=end.seconds,
        seed=None,
        interrupted=interrupted,
    )
    if failure:
        report.verdict, report.seed, report.cases = failure.result.verdict, failure.seed, [failure.result]
        report.summary = f"seed {failure.seed} gives the smallest failing input found"
        try:
            case = _saved(request.source, failure)
            report.cases = [case.label(failure.result)]
            report.summary += f"; saved as {case.input_path.relative_to(request.source.parent)}"
        except KyoproError as error:
            report.note = f"the case was not saved: {error}"
    elif isinstance(broken, _BrokenHelperError):
        report.verdict, report.seed, report.error = "FAIL", broken.seed, str(broken)
        report.summary, report.input = report.error.partition("\n")[0], broken.given[:2000].decode("utf-8", "replace")
    elif broken:
        raise broken
    return report


def _pace(progress: Progress) -> str:
    return f"{progress.iterations:,} inputs in {progress.seconds:.1f} s"


def _follow(hunt: _Hunt, workers: list[_Worker], tell: Callable[[Event], None]) -> bool:
    """Run the search to its end. Says whether the user interrupted it."""
    threads = [threading.Thread(target=hunt.work, args=(worker,), daemon=True) for worker in workers]
    try:
        for thread in threads:
            thread.start()
        for thread in threads:
            while thread.is_alive():
                thread.join(_PROGRESS_SECONDS)
                if hunt.error or (hunt.smallest and time.monotonic() > (hunt.deadline or 0)):
                    return False
                now = hunt.progress()
                tell(Event(now, "found a failure; looking for a smaller one…" if now.shrinking else f"{_pace(now)}…"))
    except KeyboardInterrupt:
        return True
    return False


def _saved(source: Path, failure: _Failure) -> Case:
    wanted = failure.given, None if failure.expected is None else cleaned(failure.expected)
    for case in find_cases(source):
        if case.name.startswith("stress-") and (case.read_input(), case.read_expected()) == wanted:
            return case
    return add_case(source, failure.given, failure.expected, "stress")
