"""Finding a source's test cases, in our layout and those of other tools, and adding one."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from kyopro.errors import KyoproError
from kyopro.judge.case_text import cleaned
from kyopro.judge.problem import FILE_NAME, Problem, from_companion, from_own_file, read_json, text_in
from kyopro.judge.reports import CaseResult
from kyopro.text.files import create_file


class Case(NamedTuple):
    name: str
    """Unique among the source's cases."""
    input_path: Path
    expected_path: Path | None
    embedded: tuple[bytes, bytes | None] | None = None
    """The input and expected output of a case that is kept inside another tool's file, which both paths then name."""

    def read_input(self, encoding: str = "") -> bytes:
        return cleaned(self.embedded[0] if self.embedded else _read(self.input_path), encoding)

    def read_expected(self, encoding: str = "") -> bytes | None:
        data = self.embedded[1] if self.embedded else _read(self.expected_path) if self.expected_path else None
        return None if data is None else cleaned(data, encoding)

    def label(self, result: CaseResult) -> CaseResult:
        expected = os.path.abspath(self.expected_path) if self.expected_path else None
        return replace(result, name=self.name, input_path=os.path.abspath(self.input_path), expected_path=expected)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise KyoproError(f"cannot read: {error.strerror}", path) from None


def case_folder(source: Path) -> Path:
    """Where kyopro keeps this source's cases."""
    return source.parent / "test" / source.stem


def find_cases(source: Path | None, directory: Path | None = None) -> list[Case]:
    """With `directory`, only the cases there. With no source, those of the current folder."""
    if directory:
        if not directory.is_dir():
            raise KyoproError("no such folder", directory)
        found = [*_pairs(directory), *_atcoder_tools(directory)]
        found += _beside(directory / source.name, pairs_too=False) if source else ()
        return _named_apart(found or (list(_pairs(directory / source.stem)) if source else []))
    folder = source.parent if source else Path()
    found = []
    # These belong to a whole folder, so not to a problem that was received into it with samples of its own.
    if not (source and "received" in _own_table(case_folder(source))):
        found += [*_pairs(folder / "test"), *_pairs(folder / "tests"), *_atcoder_tools(folder)]
    if source:
        found += [*_beside(source), *_cph_cases(source), *_pairs(case_folder(source))]
    return _named_apart(found)


def find_problem(source: Path | None, directory: Path | None = None) -> Problem:
    """The limits and URL, from `problem.json` and then from CPH's file."""
    folders = [*([directory] if directory else []), case_folder(source) if source else Path("test")]
    path = next((folder / FILE_NAME for folder in folders if (folder / FILE_NAME).is_file()), None)
    own = from_own_file(read_json(path), path) if path else Problem()
    if source and (cph := _cph_file(source)):
        return Problem._make(
            ours or theirs for ours, theirs in zip(own, from_companion(read_json(cph), cph), strict=True)
        )
    return own


def add_case(source: Path, given: bytes = b"", expected: bytes | None = b"", prefix: str = "custom") -> Case:
    """Save a case under the first free name. With None for `expected` the case is only run."""
    for number in count(1):
        if case := create_case(case_folder(source), f"{prefix}-{number}", given, expected):
            return case
    raise AssertionError


def create_case(folder: Path, name: str, given: bytes, expected: bytes | None) -> Case | None:
    """None if the name is taken. The input comes last, as it is what makes the case exist."""
    case = Case(name, folder / f"{name}.in", None if expected is None else folder / f"{name}.out")
    if any(os.path.lexists(folder / f"{name}{suffix}") for suffix in (".in", ".out", ".ans")):
        return None
    if case.expected_path and not create_file(case.expected_path, expected or b""):
        return None
    return case if create_file(case.input_path, given) else None


def _own_table(folder: Path) -> dict[str, Any]:
    return read_json(folder / FILE_NAME) if (folder / FILE_NAME).is_file() else {}


def _file_names(folder: Path) -> list[str]:
    """In natural order, so that 2 comes before 10."""
    try:
        names = [entry.name for entry in os.scandir(folder) if entry.is_file()]
    except (FileNotFoundError, NotADirectoryError):
        return []
    return sorted(names, key=lambda name: re.sub(r"\d+", lambda number: number[0].zfill(20), name))


def _matching(folder: Path, pattern: str, name: str, *expected: str, blank_is_unset: bool = False) -> Iterator[Case]:
    """`name` and `expected` are templates for what `pattern` matched."""
    names = _file_names(folder)
    present = {file.lower(): file for file in names} | {file: file for file in names}
    for match in filter(None, map(re.compile(pattern).fullmatch, names)):
        spellings = [match.expand(template) for template in expected]
        found = next(filter(None, map(present.get, [*spellings, *map(str.lower, spellings)])), None)
        if found and blank_is_unset and not (folder / found).stat().st_size:
            found = None
        yield Case(match.expand(name), folder / match.string, folder / found if found else None)


def _pairs(folder: Path) -> list[Case]:
    cases = _matching(folder, r"([^.].*)\.(?i:in)", r"\1", r"\1.out", r"\1.ans")
    return sorted(cases, key=lambda case: not case.name.startswith("sample"))


def _atcoder_tools(folder: Path) -> Iterator[Case]:
    return _matching(folder, r"in_(\d+)\.txt", r"in_\1", r"out_\1.txt")


def _beside(source: Path, pairs_too: bool = True) -> Iterator[Case]:
    """CompetiTest's and CP Editor's. Both leave an expected output blank until the user fills it in."""
    folder, stem = source.parent, re.escape(source.stem)
    yield from _matching(folder, rf"({stem})_input(\d+)\.txt", r"\1_input\2", r"\1_output\2.txt", blank_is_unset=True)
    if pairs_too:
        yield from _matching(folder, rf"({stem}_\d+)\.in", r"\1", r"\1.ans", r"\1.out", blank_is_unset=True)


def _cph_file(source: Path) -> Path | None:
    """The hash in its name is of the source's path, so after a move the newest file is the best guess."""
    folder = source.parent / ".cph"
    pattern = re.compile(rf"\.{re.escape(source.name)}_[^.]+\.prob")
    files = [folder / name for name in _file_names(folder) if pattern.fullmatch(name)]
    if not files:
        return None
    from hashlib import md5

    own_hash = md5(os.fsencode(os.path.abspath(source)), usedforsecurity=False).hexdigest()
    return max(files, key=lambda path: (own_hash in path.name, path.stat().st_mtime))


def samples_in(table: dict[str, Any], path: Path | None) -> list[tuple[bytes, bytes]]:
    """The `tests` of Competitive Companion and CPH."""
    tests = table.get("tests") or []
    if not isinstance(tests, list) or not all(isinstance(test, dict) for test in tests):
        raise KyoproError("tests must be a list of objects with an input and an output", path)
    texts = [(text_in(test, "input", path), text_in(test, "output", path)) for test in tests]
    return [(given.encode("utf-8", "replace"), wanted.encode("utf-8", "replace")) for given, wanted in texts]


def _cph_cases(source: Path) -> Iterator[Case]:
    if path := _cph_file(source):
        for number, (given, wanted) in enumerate(samples_in(read_json(path), path), 1):
            yield Case(f"cph-{number}", path, path if wanted else None, (given, wanted or None))


def _named_apart(cases: list[Case]) -> list[Case]:
    named: dict[str, Case] = {}
    for case in cases:
        name = case.name if case.name not in named else f"{case.input_path.parent.name}/{case.name}"
        while name in named:
            name += "'"
        named[name] = case._replace(name=name)
    return list(named.values())
