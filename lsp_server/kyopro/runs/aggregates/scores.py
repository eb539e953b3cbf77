"""Running every seed, keeping each result as it comes, and summing the scores up."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count, takewhile

from kyopro.problem.case_text import shortened
from kyopro.problem.cases import Case
from kyopro.runs.job import Job
from kyopro.runs.outcome import excerpt
from kyopro.runs.report import FAILURES_WITH_TEXTS, Action, CaseResult, Details, Report, Step, overall
from kyopro.runs.scores.comparison import Comparison, caveats, compare_runs
from kyopro.runs.scores.history import Figures, History, is_better, relative_score
from kyopro.runs.scores.kept import KeptRun, Recorder, SeedResult, Value
from kyopro.runs.scores.wording import comparison_line, figures_line, number, worst_line
from kyopro.runs.threads import follow, in_thread

_FEW_SEEDS = 3
Lane = Callable[[Case, Recorder], None]
"""A lane scores one seed at a time, here or on a cluster, and gives the result to the recorder."""


@dataclass(kw_only=True)
class ScoredCase(CaseResult):
    """The result of one seed. Only the first few failed seeds have their texts, so that memory stays small."""

    score: float | None
    relative: float
    is_new_best: bool
    """Whether the score beats a best score that was known before."""
    values: dict[str, Value]


@dataclass
class ScoreDetails(Details):
    objective: str
    time_limit: float
    run: int | None = None
    name: str = ""
    total: float = 0
    mean: float | None = None
    relative: float = 0
    failed: int = 0
    slowest_ms: int = 0
    interrupted: bool = False
    earlier_run: int | None = None
    comparison: Comparison | None = None
    """The comparison is with `earlier_run`: the run before this one, or the second best of a sweep."""
    ranking: list[Figures] = field(default_factory=list)
    """The runs of a sweep, best first."""


def score_every(job: Job, lanes: Sequence[Lane], cases: Sequence[Case], recorder: Recorder, history: History) -> None:
    """Run the cases on the lanes. The report gets the results in the cases' order, a few times a second."""
    report, waiting = job.report, iter(list(cases))
    report.cases = []
    failures = count(1)

    def work(lane: Lane) -> None:
        for case in waiting:
            lane(case, recorder)

    def show() -> None:
        done = recorder.seeds.copy()
        for case in takewhile(lambda it: it.name in done, cases[len(report.cases) :]):
            result = scored_case(history, recorder.run, done[case.name], case)
            if result.score is None and next(failures) <= FAILURES_WITH_TEXTS:
                output, logged = (recorder.run.output_path(case.name, suffix) for suffix in (".out", ".err"))
                result.input = shortened(case.read_input(job.settings.encoding))
                result.actual, result.stderr = (excerpt(it) if os.path.isfile(it) else "" for it in (output, logged))
            report.cases.append(result)
        scores = [seed.score for seed in done.values() if seed.score is not None]
        mean = f", mean {number(sum(scores) / len(scores))}" if scores else ""
        failed = f", {len(done) - len(scores):,} failed" if len(scores) < len(done) else ""
        job.publish(f"{recorder.run.title}: {len(done):,} of {len(cases):,} done{failed}{mean}…")

    follow([in_thread(partial(work, lane)) for lane in lanes], lambda: False, show)


def scored_case(history: History, run: KeptRun, seed: SeedResult, case: Case | None = None) -> ScoredCase:
    best = history.best_for(run).get(seed.input_hash)
    beats = is_better(seed.score, best, history.objective)
    return ScoredCase(
        name=seed.name,
        verdict=seed.verdict,
        cpu_ms=seed.cpu_ms,
        wall_ms=seed.wall_ms,
        memory_mb=seed.memory_mb,
        exit_status=seed.exit_status,
        message=seed.message,
        input="",
        expected=None,
        actual="",
        stderr="",
        input_path=str(case.input_path.absolute()) if case else None,
        actual_path=run.output_path(seed.name),
        score=seed.score,
        relative=relative_score(seed.score, seed.score if beats else best),
        is_new_best=beats and best is not None,
        values=seed.values,
    )


def sum_up(report: Report, details: ScoreDetails, history: History, run: KeptRun, rival: KeptRun | None) -> None:
    """Add the figures and the verdict of a kept run to a report that has the run's cases already.

    The run is compared with its `rival`, if it has one.
    """
    figures = history.figures(run)
    details.run, details.name, details.failed = run.number, run.facts.name, figures.failed
    details.total, details.mean, details.relative = figures.total, figures.mean, figures.relative
    details.slowest_ms = figures.slowest_ms
    report.details, report.verdict = details, overall([case.verdict for case in report.cases])
    report.summary = f"{run.title}: {figures_line(figures)}"
    if figures.mean is None:
        return
    if rival:
        details.earlier_run, details.comparison = rival.number, compare_runs(rival, run, history.objective)
        report.note(f"against {rival.title}: {comparison_line(details.comparison)}")
        report.notes += caveats(rival, run, details.comparison)
    if figures.seeds > _FEW_SEEDS:
        report.note(worst_line(history, run))
    report.actions.append(Action("See the plots and pictures", Step.SHOW_SCORES, (run.folder.name,)))
