"""Scores and comparisons in words."""

from __future__ import annotations

from kyopro.runs.scores.comparison import Comparison, Estimate
from kyopro.runs.scores.history import Figures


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


def percent_interval(gain: Estimate) -> str:
    interval = "too few seeds for an interval" if gain.low is None else f"{gain.low:+.3g}% to {gain.high:+.3g}%"
    return f"{gain.mean:+.3g}% ({interval})"


def score_interval(change: Estimate) -> str:
    interval = "" if change.low is None else f" ({number(change.low, '+')} to {number(change.high, '+')})"
    return number(change.mean, "+") + interval


def comparison_line(comparison: Comparison) -> str:
    return f"{comparison.conclusion}; {evidence(comparison)}"


def evidence(comparison: Comparison) -> str:
    counts = f"wins {comparison.wins:,}, losses {comparison.losses:,}, ties {comparison.ties:,}"
    if not comparison.wins and not comparison.losses:
        return f"{counts}; no score changed"
    doubt = ", but the total went the other way" if comparison.total_disagrees else ""
    return f"{counts}; mean gain {percent_interval(comparison.gain)}{doubt}"
