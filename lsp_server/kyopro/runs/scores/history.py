"""`History`: a solution's kept runs, and the best score that they reached on each input."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError, UsageError
from kyopro.problem.details import Objective
from kyopro.problem.solution import Solution
from kyopro.runs.scores.contest import objective_of, stated_objective
from kyopro.runs.scores.kept import KeptRun, SeedResult, run_folders

_NO_RUNS = "no run has been kept yet; score the solution first"


class Figures(NamedTuple):
    run: int
    name: str
    started: str
    variables: dict[str, str]
    planned: int
    seeds: int
    failed: int
    total: float
    mean: float | None
    """The total and the mean are over the seeds that passed."""
    relative: float
    """The mean of the relative scores, in which a failed seed counts as 0."""
    slowest_ms: int


def relative_score(score: float | None, best: float | None) -> float:
    """The score as a percentage of one that is at least as good, whether more or less is better."""
    if score is None or best is None:
        return 0.0
    if score == best:
        return 100.0
    if score * best <= 0:
        return 0.0
    ratio = score / best
    return 100 * ratio if ratio < 1 else 100 / ratio


def is_better(score: float | None, other: float | None, objective: Objective) -> bool:
    """Whether the first score is the better one. None is a failure, and so is 0 where less is better."""
    if objective == "min":
        return bool(score and (not other or score < other))
    return score is not None and (other is None or score > other)


def scores_folder(solution: Solution) -> Path:
    return solution.home.absolute() / "scores"


class History:
    def __init__(self, solution: Solution) -> None:
        self.folder = scores_folder(solution)
        folders = run_folders(self.folder)
        if not folders and not stated_objective(solution):
            raise KyoproError(_NO_RUNS)
        self.objective = objective_of(solution)
        self.runs: list[KeptRun] = []
        self.warnings: list[str] = []
        self._best: dict[str, dict[str, float]] = defaultdict(dict)
        for folder in folders:
            try:
                # A run that is just starting has no run.json yet.
                if (folder / "run.json").exists() and (run := KeptRun(folder)).summary.scores:
                    self.add(run)
            except KyoproError as error:
                self.warnings.append(f"{error}; the run is left out")
            except TypeError:
                self.warnings.append(f"{folder}: its files are damaged; the run is left out")

    def add(self, run: KeptRun) -> None:
        best, objective = self._best[run.facts.scorer], self.objective
        for key, score in zip(run.summary.input_hashes, run.summary.scores, strict=False):
            if score is not None and is_better(score, best.get(key), objective):
                best[key] = score
        self.runs.append(run)

    def best_for(self, run: KeptRun) -> dict[str, float]:
        """The best known score for each input's hash, among the runs that were scored as this one was."""
        return self._best[run.facts.scorer]

    def named(self, name: str) -> KeptRun:
        """The newest run with this name, or else the run with this number. With no name it is the newest of all."""
        if not self.runs:
            raise KyoproError(_NO_RUNS)
        found = [run for run in self.runs if not name or run.facts.name == name]
        found = found or [run for run in self.runs if str(run.number) == name.lstrip("0")]
        if not found:
            raise UsageError(f"no run has the name or number {name}; --list shows the runs")
        return found[-1]

    def before(self, run: KeptRun) -> KeptRun | None:
        """The newest earlier run that has a score for one of this run's inputs."""
        inputs = set(run.summary.input_hashes)
        for other in reversed(self.runs):
            results = zip(other.summary.input_hashes, other.summary.scores, strict=False)
            if other.number < run.number and any(key in inputs and score is not None for key, score in results):
                return other
        return None

    def relative(self, run: KeptRun, seed: SeedResult) -> float:
        """The seed's score as a percentage of the best that is known for its input."""
        return relative_score(seed.score, self.best_for(run).get(seed.input_hash))

    def worst_first(self, run: KeptRun) -> list[SeedResult]:
        """The seeds by their relative scores. Among equal ones, such as new bests, the scores themselves decide."""
        sign = 1 if self.objective == "max" else -1
        return sorted(run.seeds, key=lambda it: (it.score is not None, self.relative(run, it), sign * (it.score or 0)))

    def figures(self, run: KeptRun) -> Figures:
        facts, summary = run.facts, run.summary
        passed, count = [score for score in summary.scores if score is not None], len(summary.scores)
        relatives = map(relative_score, summary.scores, map(self.best_for(run).get, summary.input_hashes))
        return Figures(
            run=run.number,
            name=facts.name,
            started=facts.started,
            variables=facts.variables,
            planned=facts.planned,
            seeds=count,
            failed=count - len(passed),
            total=sum(passed),
            mean=sum(passed) / len(passed) if passed else None,
            relative=sum(relatives) / count,
            slowest_ms=summary.slowest_ms,
        )

    def trim(self, limit_mb: int, spared: int) -> None:
        """Drop the outputs of the oldest runs until the rest fit. The `spared` newest runs always keep theirs."""
        size = 0
        for age, run in enumerate(reversed(self.runs)):
            size += run.summary.output_bytes
            if size > limit_mb << 20 and age >= spared:
                run.drop_outputs()
