"""Reading a Kattis problem package, in its legacy format and its newer ones."""

from __future__ import annotations

import math
import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.languages.known import program_suffixes
from kyopro.problem.cases import Case
from kyopro.problem.details import Problem, number_in
from kyopro.problem.official.layouts import files_below, pair_files
from kyopro.problem.official.official_tests import OfficialTests
from kyopro.problem.solution import Solution

_MAIN = re.compile(r"\bmain\s*\(|__main__")
_FLAG_KEYS = ("output_validator_flags", "output_validator_args")


def read_kattis(root: Path, solution: Solution) -> OfficialTests:
    path = root / "problem.yaml"
    table = _read_yaml(path)
    kinds = {*_words(table.get("validation")), *_words(table.get("type"))}
    if unsupported := kinds & {"multi-pass", "submit-answer"}:
        raise KyoproError(f"kyopro cannot judge a {min(unsupported)} problem", path)
    if any(it.suffix in solution.language.suffixes for it in files_below(root / "include")):
        raise KyoproError("kyopro cannot build a solution with the grader in this folder", root / "include")
    validator = _validator(root, solution) if "custom" in kinds or "validation" not in table else ""
    if not validator and kinds & {"custom", "interactive"}:
        raise KyoproError("the problem needs an output validator, but the package has none", path)
    limits = _table(table.get("limits"))
    problem = Problem(
        time_limit=number_in(limits, "time_limit", path, 86400) or _domjudge_time_limit(root),
        memory_limit=number_in(limits, "memory", path, 1 << 20),
        interactive="interactive" in kinds,
        checker="" if "interactive" in kinds else validator,
        interactor=validator if "interactive" in kinds else "",
    )
    data = root / "data"
    files = [it for name in ("sample", "secret") for it in files_below(data / name)]
    cases, unread = pair_files(data, [it for it in files if it.suffix in (".in", ".ans")])
    is_minimised = any(_table(table.get(key)).get("objective") == "min" for key in ("scoring", "grading"))

    @cache
    def settings_of(group: Path) -> dict[str, Any]:
        inherited = settings_of(group.parent) if group != data else {}
        return inherited | _read_yaml(group / "testdata.yaml") | _read_yaml(group / "test_group.yaml")

    def completed(case: Case) -> Case:
        settings = settings_of(case.input_path.parent) | _read_yaml(case.input_path.with_suffix(".yaml"))
        flags = [word for it in (table.get("validator_flags"), *map(settings.get, _FLAG_KEYS)) for word in _words(it)]
        return case._replace(validator_flags=tuple(flags), full_points=None if is_minimised else _full_points(settings))

    return OfficialTests([completed(case) for case in cases], unread, problem, is_package=True, is_kattis=True)


def _read_yaml(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        return _table(yaml.safe_load(read_source(path).text))
    except yaml.MarkedYAMLError as error:
        place = (error.problem_mark.line + 1, error.problem_mark.column + 1) if error.problem_mark else ()
        raise KyoproError(f"not valid YAML: {error.problem}", path, *place) from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:  # An impossible date gives a ValueError.
        raise KyoproError(f"not valid YAML: {error}", path) from None


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _words(value: object) -> list[str]:
    """The words of a value. The legacy format has them in one string, and the newer ones in a list."""
    if isinstance(value, dict):
        return _words(value.get("flags"))
    if isinstance(value, list):
        return [str(it) for it in value if not isinstance(it, list | dict)]
    return [] if value is None else str(value).split()


def _full_points(settings: dict[str, Any]) -> float | None:
    """The points of a wholly right answer. They are known only if a group scores as its worst case does."""
    if "min" not in _words(settings.get("grader_flags")):
        return None
    try:
        most = float(_words(settings.get("range"))[1])
    except (IndexError, ValueError):
        return None
    return most if math.isfinite(most) else None


def _domjudge_time_limit(root: Path) -> float | None:
    for name, pattern in ((".timelimit", r"^\s*([\d.]+)"), ("domjudge-problem.ini", r"timelimit\s*=\s*\W?([\d.]+)")):
        if (root / name).is_file() and (found := re.search(pattern, read_source(root / name).text)):
            return number_in({"the time limit": found[1]}, "the time limit", root / name, 86400)
    return None


def _validator(root: Path, solution: Solution) -> str:
    """The source of the package's output validator. It is empty where there is none."""
    files = [it for name in ("output_validator", "output_validators") for it in files_below(root / name)]
    sources = [it for it in files if it.suffix in program_suffixes(solution.settings)]
    mains = sources if len(sources) == 1 else [it for it in sources if _MAIN.search(read_source(it).text)]
    if files and len(mains) != 1:
        raise KyoproError(
            "this folder must hold exactly one validator, in a language that kyopro runs", files[0].parent
        )
    return str(mains[0].absolute()) if mains else ""
