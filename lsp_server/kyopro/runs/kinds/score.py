"""`kyopro score`: every seed of a heuristic contest, scored and kept."""

from __future__ import annotations

import os
import socket
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path

from kyopro.problem.case_text import cleaned, short_hash
from kyopro.problem.cases import Case
from kyopro.process.runner import Program, real_cores
from kyopro.runs.aggregates.scores import Lane, ScoreDetails, score_every, scored_case, sum_up
from kyopro.runs.evaluators.choosing import INTERACTOR_ACTIONS, NO_INTERACTOR
from kyopro.runs.evaluators.scorer import WRITE_A_SCORER, Scoring, scoring_for, seed_result
from kyopro.runs.inputs.seeds import Seeds, read_seed
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input
from kyopro.runs.scores.contest import objective_of
from kyopro.runs.scores.history import History
from kyopro.runs.scores.kept import Facts, KeptRun, Recorder
from kyopro.runs.scores.tools import UNPACK_THE_TOOLS, Tools
from kyopro.runs.scores.wording import variables_advice
from kyopro.runs.workers import Worker


@dataclass
class Score(Kind):
    name = "score"
    is_brisk = True
    seeds: range | None = None
    run_name: str = ""
    variables: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Environment variables with the values to try. Each combination is a run of its own."""
    cluster: str = ""
    """The address of a Dask scheduler."""

    def prepare(self, job: Job) -> int:
        report, solution = job.report, job.solution
        self._objective = objective_of(solution)
        # The source is read before it is built, since the user may go on editing during the run.
        self._sources = {Path(solution.source.name): solution.source.read_bytes()}
        self._tools = Tools(solution)
        if self._tools.judge:
            job.helpers.clear()
            if own := solution.helpers.get("scorer"):
                report.note(f"{solution.shown(own)} is not used, since the official tools are there")
        elif job.is_interactive and "interactor" not in job.helpers:
            report.fail(NO_INTERACTOR)
            report.note(UNPACK_THE_TOOLS, *INTERACTOR_ACTIONS)
            return 0
        else:
            job.use_helper("scorer")
        self._seeds = Seeds(job, self._tools, self.seeds)
        report.planned = [case.name for case in self._seeds.cases]
        cores = real_cores()
        self._jobs = job.options.jobs or cores
        if self._jobs > cores and not self.cluster:
            report.note(f"{self._jobs} solutions share {cores} cores, so one that stops by the clock will score worse")
        return min(self._jobs, len(self._seeds.cases))

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        report, details = job.report, ScoreDetails(self._objective, job.limits.seconds)
        report.details = details
        scoring = scoring_for(job, self._tools, workers[0].runner, self._objective)
        self._seeds.make_missing(workers)
        self._sources = _included_files(job) | self._sources
        for name in self.variables:
            if not any(name.encode() in text for text in self._sources.values()):
                report.note(f"the source does not mention {name}, so that variable may have no effect")
        history = History(job.solution)
        report.notes += history.warnings
        settings = [dict(zip(self.variables, values, strict=True)) for values in product(*self.variables.values())]
        earlier = len(history.runs)
        try:
            with self._lanes(job, workers, scoring) as lanes:
                for variables in settings:
                    self._run_once(job, lanes, variables, history)
        except KeyboardInterrupt:
            details.interrupted = True
        if not (runs := history.runs[earlier:]):
            report.summary = "stopped before any seed had finished"
            return []
        history.trim(job.settings.score_outputs_mb, spared=len(runs))
        if len(settings) > 1:
            self._sum_up_sweep(job, details, history, runs)
        else:
            sum_up(report, details, history, runs[0], history.before(runs[0]))
        self._advise(job)
        # A debug run has no tester and no variables, so it could not repeat the crash.
        if scoring.has_tester or self.variables:
            return []
        crashed = {case.name for case in report.cases if case.verdict == "RE"}
        return [read_seed(case, job.settings.encoding) for case in self._seeds.cases if case.name in crashed][:1]

    @contextmanager
    def _lanes(self, job: Job, workers: list[Worker], scoring: Scoring) -> Iterator[list[Lane]]:
        if not self.cluster:
            yield [partial(_score_here, worker, scoring, socket.gethostname()) for worker in workers]
            return
        from kyopro.runs.cluster import cluster_lanes

        with cluster_lanes(self.cluster, job, scoring) as lanes:
            yield lanes

    def _run_once(self, job: Job, lanes: list[Lane], variables: dict[str, str], history: History) -> None:
        cases, built = self._seeds.cases, job.programs.solution
        facts = Facts(
            name=" ".join(filter(None, [self.run_name, *(f"{name}={value}" for name, value in variables.items())])),
            started=time.strftime("%Y-%m-%dT%H:%M:%S%z"),
            source=job.solution.source.name,
            flags=list(job.programs.flags),
            variables=variables,
            scorer="tools" if self._tools.judge else _scorer_identity(job),
            time_limit=job.limits.seconds,
            planned=len(cases),
            jobs=0 if self.cluster else self._jobs,
            cluster=self.cluster,
        )
        recorder = Recorder(history.folder, facts, self._sources)
        try:
            with recorder:
                job.programs.solution = _as_kept(job, recorder.run)
                score_every(job, lanes, cases, recorder, history)
        finally:
            job.programs.solution = built
            # After Ctrl-C, some finished seeds may still be waiting behind an unfinished one.
            late = [case for case in cases[len(job.report.cases) :] if case.name in recorder.seeds]
            job.report.cases += [scored_case(history, recorder.run, recorder.seeds[it.name], it) for it in late]
            if recorder.seeds:
                history.add(recorder.run)

    def _sum_up_sweep(self, job: Job, details: ScoreDetails, history: History, runs: list[KeptRun]) -> None:
        """Rank the runs, with an unfinished one last, and give the report the results of the best."""
        details.ranking = sorted(map(history.figures, runs), key=lambda it: (it.seeds < it.planned, -it.relative))
        numbered, cases = {run.number: run for run in runs}, {case.name: case for case in self._seeds.cases}
        best, *others = (numbered[figures.run] for figures in details.ranking)
        job.report.cases = [scored_case(history, best, seed, cases[seed.name]) for seed in best.seeds]
        # The best run may have won by luck, and a comparison with the second best tells.
        sum_up(job.report, details, history, best, others[0] if others else None)
        job.report.note(variables_advice(best.facts.variables))

    def _advise(self, job: Job) -> None:
        report, verdicts = job.report, {case.verdict for case in job.report.cases}
        if "TLE" in verdicts and not (job.options.time_limit or job.problem.time_limit):
            place = job.solution.shown(job.solution.home / "problem.json")
            report.assumptions.append(
                f"the time limit is {job.limits.seconds:g} s; pass -t, or set time_limit in {place}"
            )
        if not job.programs.helpers.keys() - {"gen"}:
            if "FAIL" in verdicts:
                report.note(UNPACK_THE_TOOLS, WRITE_A_SCORER)
            if "AC" in verdicts:
                report.assumptions.append("the scores that the solution printed are true; nothing checked its outputs")


def _score_here(worker: Worker, scoring: Scoring, machine: str, case: Case, recorder: Recorder) -> None:
    program = worker.job.programs.solution
    worker = worker.variant(program._replace(environment={**program.environment, **recorder.run.facts.variables}))
    recorder.add(*seed_result(scoring(worker, read_seed(case, worker.job.settings.encoding)), machine))


def _included_files(job: Job) -> dict[Path, bytes]:
    """The files of the solution's own folder that the builds read."""
    folder = os.path.join(os.path.abspath(job.solution.source.parent), "")
    paths = [path for path in map(os.path.normpath, job.programs.builder.inputs) if path.startswith(folder)]
    return {Path(path.removeprefix(folder)): Path(path).read_bytes() for path in paths if os.path.isfile(path)}


def _as_kept(job: Job, run: KeptRun) -> Program:
    """The program to run. Python reads its source anew for each seed, so it gets the kept copy, safe from edits."""
    program = job.programs.solution
    if not job.solution.language.is_python:
        return program
    copy = str(run.source_path)
    folders = os.pathsep.join([program.folder, program.environment.get("KYOPRO_PYTHON_PATH", "")])
    command = tuple(copy if word == str(program.source) else word for word in program.command)
    return program._replace(command=command, environment={**program.environment, "KYOPRO_PYTHON_PATH": folders})


def _scorer_identity(job: Job) -> str:
    """A hash of the user's own judges. An edited one may give other scores, so earlier bests no longer count."""
    texts = [
        cleaned(job.helpers[kind].read_bytes()) for kind in ("scorer", "checker", "interactor") if kind in job.helpers
    ]
    return short_hash(b"".join(texts)) if texts else "solution"
