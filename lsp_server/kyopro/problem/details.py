"""What is known of a problem besides its cases, and the `problem.json` that holds it."""

from __future__ import annotations

import json
import math
import os
import re
from pathlib import Path
from typing import Any, Literal, NamedTuple

from kyopro.base.errors import KyoproError, UsageError, located
from kyopro.base.text.files import write_atomically
from kyopro.problem.case_text import cleaned

FILE_NAME = "problem.json"
FORMAT_VERSION = 1
Objective = Literal["max", "min"]
OBJECTIVES: tuple[Objective, ...] = ("max", "min")


class Problem(NamedTuple):
    name: str = ""
    url: str = ""
    time_limit: float | None = None
    """The limit is in seconds."""
    memory_limit: float | None = None
    """The limit is in MB."""
    interactive: bool = False
    input_file: str = ""
    output_file: str = ""
    """`input_file` and `output_file` are set where the program uses named files instead of its standard streams."""
    tolerance: float | None = None
    ignore_case: bool = False
    checker: str = ""
    interactor: str = ""
    """`checker` and `interactor` are paths from the source's folder."""
    objective: str = ""
    """In a heuristic contest this is "max" or "min"."""
    warnings: tuple[str, ...] = ()
    """The faults of `problem.json` that do not stop a run."""

    @property
    def is_from_heuristic_contest(self) -> bool:
        """Whether the URL is in the series of AtCoder Heuristic Contests."""
        return bool(re.match(r"https?://atcoder\.jp/contests/(?:[\w-]+/tasks/)?ahc\d", self.url))

    @property
    def page(self) -> str:
        return web_page(self.url)

    def completed_by(self, other: Problem) -> Problem:
        """This problem, with the other's facts where it has none."""
        pairs = zip(self, other, strict=True)
        return Problem._make(theirs if ours in (None, "", ()) or ours is False else ours for ours, theirs in pairs)


_PROBLEM_KEYS = {*Problem._fields} - {"warnings"}
_KEYS = {*_PROBLEM_KEYS, "version", "received", "contest"}


def read_json(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(cleaned(path.read_bytes()).decode("utf-8", "replace"))
    except OSError as error:
        raise KyoproError(f"cannot read: {error.strerror}", path) from None
    except json.JSONDecodeError as error:
        raise KyoproError(f"not valid JSON: {error.msg}", path, error.lineno, error.colno) from None
    except (ValueError, RecursionError):
        raise KyoproError("not valid JSON", path) from None
    if not isinstance(value, dict):
        raise KyoproError("a JSON object is expected", path)
    return value


def number_in(table: dict[str, Any], key: str, path: Path | None, most: float) -> float | None:
    """The number under a key. It is None where the key is missing, null or 0, which other tools use for "no limit"."""
    value = table.get(key)
    if value is None:
        return None
    try:
        number = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not 0 <= number <= most:
        raise KyoproError(f"{key} must be a number from 0 to {most:,.0f}, not {value!r:.40}", path)
    return number or None


def text_in(table: dict[str, Any], key: str, path: Path | None) -> str:
    value = table.get(key)
    if value is not None and not isinstance(value, str):
        raise KyoproError(f"{key} must be a string, not {value!r:.40}", path)
    return value or ""


def web_page(url: str) -> str:
    """The URL if it names a web page, or else an empty text. Anyone may have written it, so nothing else is opened."""
    return url if url.startswith(("http://", "https://")) and url.isprintable() else ""


def plain_file_name(name: object) -> str:
    """The name, if it has no folder and is safe on every system. Otherwise the result is empty."""
    is_plain = isinstance(name, str) and name.strip(".") and all(it.isalnum() or it in "._-" for it in name)
    return str(name) if is_plain else ""


def from_companion(table: dict[str, Any], path: Path | None) -> Problem:
    """The problem in the fields of Competitive Companion, which CPH keeps too."""
    milliseconds = number_in(table, "timeLimit", path, 86_400_000)
    files = [table.get(key) for key in ("input", "output")]
    names = [it.get("fileName") if isinstance(it, dict) and it.get("type") == "file" else "" for it in files]
    return Problem(
        name=text_in(table, "name", path),
        url=web_page(text_in(table, "url", path)),  # CPH puts a local problem's path here.
        time_limit=milliseconds and milliseconds / 1000,
        memory_limit=number_in(table, "memoryLimit", path, 1 << 20),
        interactive=table.get("interactive") is True,
        input_file=plain_file_name(names[0]),
        output_file=plain_file_name(names[1]),
    )


def samples_in(table: dict[str, Any], path: Path | None) -> list[tuple[bytes, bytes]]:
    """The `tests` of Competitive Companion and CPH."""
    tests = table.get("tests") or []
    if not isinstance(tests, list) or not all(isinstance(test, dict) for test in tests):
        raise KyoproError("tests must be a list of objects with an input and an output", path)
    texts = [(text_in(test, "input", path), text_in(test, "output", path)) for test in tests]
    return [(given.encode("utf-8", "replace"), wanted.encode("utf-8", "replace")) for given, wanted in texts]


def from_own_file(table: dict[str, Any], path: Path) -> Problem:
    if (number_in(table, "version", path, 1 << 20) or 0) > FORMAT_VERSION:
        raise KyoproError("this file was written by a newer kyopro; please upgrade", path)
    warnings = []
    for key in sorted(table.keys() - _KEYS):
        from difflib import get_close_matches

        # A misspelt limit would silently change verdicts.
        if near := get_close_matches(key.lower(), _PROBLEM_KEYS, 1, 0.8):
            raise KyoproError(f"unknown key {key}; did you mean {near[0]}?", path)
        warnings.append(located(f"unknown key {key!r:.40} is ignored", path))
    texts = {key: text_in(table, key, path) for key in ("name", "url", "checker", "interactor", "objective")}
    if texts["objective"] not in ("", *OBJECTIVES):
        raise KyoproError(f'objective must be "max" or "min", not {texts["objective"]!r:.40}', path)
    for key in ("input_file", "output_file"):
        texts[key] = text_in(table, key, path)
        if texts[key] != plain_file_name(texts[key]):
            raise KyoproError(f"{key} must be a file name with no folder, not {texts[key]!r}", path)
    return Problem(
        time_limit=number_in(table, "time_limit", path, 86400),
        memory_limit=number_in(table, "memory_limit", path, 1 << 20),
        tolerance=None if table.get("tolerance") is None else number_in(table, "tolerance", path, 1) or 0.0,
        warnings=tuple(warnings),
        interactive=table.get("interactive") in (True, "true"),
        ignore_case=table.get("ignore_case") in (True, "true"),
        **texts,
    )


def own_table(folder: Path) -> dict[str, Any]:
    """The `problem.json` of a folder of cases. The table is empty where there is none."""
    return read_json(folder / FILE_NAME) if os.path.isfile(folder / FILE_NAME) else {}


def write_table(folder: Path, table: dict[str, Any]) -> None:
    text = json.dumps({"version": FORMAT_VERSION, **table}, indent=2, ensure_ascii=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KyoproError(f"cannot write: {error.strerror}", folder) from None
    write_atomically(folder / FILE_NAME, f"{text}\n".encode("utf-8", "backslashreplace"))


def read_tolerance(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        digits = f"; for {text} digits, write 1e-{text}" if text.isdecimal() else ", such as 1e-6"
        raise UsageError(f"the tolerance {text!r} is not an error from 0 to 1{digits}")
    return value


def save_tolerance(folder: Path, tolerance: float | None) -> str:
    """Keep the tolerance in `problem.json`. None removes a saved one."""
    _save(folder, "tolerance", tolerance)
    if tolerance is None:
        return "this problem no longer has a tolerance of its own"
    return f"this problem now allows an error of {tolerance:g}"


def save_ignore_case(folder: Path, ignore_case: bool) -> str:
    _save(folder, "ignore_case", ignore_case or None)
    return f"upper and lower case now count as {'the same' if ignore_case else 'different'} in this problem"


def save_objective(folder: Path, objective: Objective) -> None:
    _save(folder, "objective", objective)


def _save(folder: Path, key: str, value: object) -> None:
    table = own_table(folder) | {key: value}
    if value is None:
        del table[key]
    write_table(folder, table)
