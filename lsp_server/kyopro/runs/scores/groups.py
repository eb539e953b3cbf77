"""A run's seeds in groups, by a number of the input or a value that the solution logged."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from kyopro.base.errors import UsageError
from kyopro.runs.scores.comparison import Comparison, changes, compare
from kyopro.runs.scores.history import History
from kyopro.runs.scores.kept import KeptRun, SeedResult, Value

_MOST_GROUPS = 10
_RANGES = 5
_SEEDS_IN_A_GROUP = 5


class Group(NamedTuple):
    label: str
    seeds: int
    failed: int
    mean: float | None
    relative: float
    comparison: Comparison | None


def columns_of(run: KeptRun) -> list[str]:
    return list(dict.fromkeys(name for seed in run.seeds for name in seed.values))


def groups_of(history: History, run: KeptRun, column: str, old: KeptRun | None = None) -> list[Group]:
    """The groups of a run's seeds by one column. With `old`, each group is also compared with that run."""
    if column not in (columns := columns_of(run)):
        raise UsageError(f"{run.title} has no column {column}; there are: {', '.join(columns) or 'none'}")
    groups = []
    for label, seeds in _split(run.seeds, column).items():
        passed = [seed.score for seed in seeds if seed.score is not None]
        mean = sum(passed) / len(passed) if passed else None
        relative = sum(history.relative(run, seed) for seed in seeds) / len(seeds)
        pairs = changes(old.seeds, seeds, history.objective) if old else []
        comparison = compare(pairs, history.objective) if pairs else None
        groups.append(Group(label, len(seeds), len(seeds) - len(passed), mean, relative, comparison))
    return groups


def _split(seeds: list[SeedResult], column: str) -> dict[str, list[SeedResult]]:
    """Each value has a group. Numbers that would make many groups or tiny ones are put in ranges of equal size."""
    having: dict[Value, list[SeedResult]] = defaultdict(list)
    for seed in seeds:
        having[seed.values.get(column, "(none)")].append(seed)
    numbers = sorted(value for value in having if not isinstance(value, str))
    ranges: dict[int, list[float]] = defaultdict(list)
    placed, count = 0, sum(len(having[number]) for number in numbers)
    needs_ranges = len(numbers) > max(_RANGES, min(_MOST_GROUPS, count // _SEEDS_IN_A_GROUP))
    for number in numbers:
        ranges[placed * _RANGES // count if needs_ranges else placed].append(number)
        placed += len(having[number])
    groups = {}
    for members in ranges.values():
        label = f"{members[0]} to {members[-1]}" if len(members) > 1 else str(members[0])
        groups[label] = [seed for number in members for seed in having[number]]
    return groups | {word: having[word] for word in sorted(it for it in having if isinstance(it, str))}
