"""Scores and comparisons in words."""

from __future__ import annotations

from kyopro.runs.scores.comparison import Comparison, Estimate
from kyopro.runs.scores.history import Figures, History
from kyopro.runs.scores.kept import KeptRun

_WORST_NAMED = 3


def number(value: float | None, sign: str = "") -> str:
    if value is None:
        return "-"
    if isinstance(value, int):
        return f"{value:{sign},}"
    return f"{value:{sign},.1f}" if abs(value) >= 1000 else f"{value:{sign}.5g}"


def figures_line(figures: Figures) -> str:
    seeds = f"{figures.seeds:,} seed{'' if figures.seeds == 1 else 's'}"
    if figures.seeds < figures.planned:
        seeds = f"stopped after {figures.seeds:,} of {figures.planned:,} seeds"
    if figures.failed == figures.seeds:
        return f"{seeds}, and none has a score"
    if figures.failed:
        seeds += f", of which {figures.failed:,} failed and add nothing to the total or the mean"
    sums = f"total {number(figures.total)}, mean {number(figures.mean)}, relative {figures.relative:.2f}%"
    return f"{seeds}; {sums}, slowest {figures.slowest_ms:,} ms"


def worst_line(history: History, run: KeptRun) -> str:
    """The worst seeds, each with the figure that makes it so."""
    named = []
    for seed in history.worst_first(run)[:_WORST_NAMED]:
        if seed.score is None:
            named.append(f"{seed.name} ({seed.verdict})")
        elif (relative := history.relative(run, seed)) < 100:
            named.append(f"{seed.name} ({relative:.2f}% of its best)")
        else:
            named.append(f"{seed.name} ({number(seed.score)})")
    return f"the worst seeds are {', '.join(named)}"


def variables_advice(variables: dict[str, str]) -> str:
    settings = " ".join(f"{name}={value}" for name, value in variables.items())
    return f"the judge sets no variables, so write {settings} into the source before you submit"


def percent_interval(gain: Estimate) -> str:
    interval = "" if gain.low is None else f" ({gain.low:+.3g}% to {gain.high:+.3g}%)"
    return f"{gain.mean:+.3g}%{interval}"


def score_interval(change: Estimate) -> str:
    interval = "" if change.low is None else f" ({number(change.low, '+')} to {number(change.high, '+')})"
    return number(change.mean, "+") + interval


def comparison_line(comparison: Comparison) -> str:
    return f"{comparison.conclusion}; {evidence(comparison)}"


def evidence(comparison: Comparison) -> str:
    counts = f"wins {comparison.wins:,}, losses {comparison.losses:,}, ties {comparison.ties:,}"
    if not comparison.wins and not comparison.losses:
        return f"{counts}; no score changed"
    doubt = ""
    if comparison.gain.low is None:
        doubt = ", but the seeds are too few"
    elif comparison.total_disagrees:
        doubt = ", but the total went the other way"
    return f"{counts}; mean gain {percent_interval(comparison.gain)}{doubt}"
