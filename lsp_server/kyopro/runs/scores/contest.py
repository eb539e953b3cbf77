"""What a heuristic contest's folder says: which way is better, which seeds to run, and where the tools are."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.text.files import read_source
from kyopro.problem.details import OBJECTIVES, Objective
from kyopro.problem.solution import Solution

MOST_SEEDS = 100_000
_PAHCER_FILE = "pahcer_config.toml"


def contest_folder(solution: Solution) -> Path:
    """The folder that holds `tools`. It is one level up where the source is in `src`, as in a Cargo project."""
    folder = solution.source.absolute().parent
    return folder.parent if folder.name == "src" and not (folder / "tools").is_dir() else folder


def stated_objective(solution: Solution) -> Objective | None:
    """The objective in `problem.json`, or else in pahcer's settings. It is never guessed."""
    stated = solution.problem.objective or str(_pahcer_table(solution, "problem").get("objective")).lower()
    return next((it for it in OBJECTIVES if it == stated), None)


def objective_of(solution: Solution) -> Objective:
    """The objective. Raises UsageError if none is stated."""
    if objective := stated_objective(solution):
        return objective
    raise UsageError("say once whether a higher or a lower score is better: --maximize or --minimize", solution.source)


def pahcer_seeds(solution: Solution) -> range | None:
    table = _pahcer_table(solution, "test")
    start, end = table.get("start_seed", 0), table.get("end_seed")
    if end is None:
        return None
    if type(start) is not int or type(end) is not int or not 0 <= start < end <= start + MOST_SEEDS:
        message = f"start_seed and end_seed must be whole numbers that give from 1 to {MOST_SEEDS:,} seeds"
        raise KyoproError(message, contest_folder(solution) / _PAHCER_FILE)
    return range(start, end)


def read_seed_range(text: str) -> range:
    """`A-B` includes both ends, and `A` is one seed."""
    ends = text.strip().split("-")
    if len(ends) > 2 or not all(end.isdecimal() and len(end) < 19 for end in ends):
        raise UsageError(f"the seeds {text!r} are not a range such as 0-99")
    seeds = range(int(ends[0]), int(ends[-1]) + 1)
    if not 0 < len(seeds) <= MOST_SEEDS:
        raise UsageError(f"the range {text} must hold from 1 to {MOST_SEEDS:,} seeds")
    return seeds


def _pahcer_table(solution: Solution, name: str) -> dict[str, Any]:
    path = contest_folder(solution) / _PAHCER_FILE
    if not path.is_file():
        return {}
    import tomllib

    try:
        table = tomllib.loads("\n".join(read_source(path).text.splitlines())).get(name)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise KyoproError(f"not valid TOML: {error}", path) from None
    return table if isinstance(table, dict) else {}
