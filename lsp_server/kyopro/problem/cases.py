"""Finding a source's test cases, in our layout and those of other tools, and adding one."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.text.files import create_file
from kyopro.build.cache import key_of
from kyopro.problem.case_text import cleaned
from kyopro.problem.details import FILE_NAME, Problem, from_own_file, own_table, read_json
from kyopro.problem.single_files import CaseFile, single_files

_MOST_WARNINGS = 5
_START_BYTES = 1 << 14
_CASE_WORD = re.compile(r"(?i)(?<![a-z])(?:in|out|ans|input|output|answer|expected|exp)(?![a-z])")
# Hidden files, editors' backups and sources are never part of a case.
_NO_CASE = re.compile(r"^[.#]|~$|\.(?:swp|bak|py|c|cc|cpp|cxx|h|hpp|json)$")


class Case(NamedTuple):
    name: str
    """The name is unique among the source's cases."""
    input_path: Path
    expected_path: Path | None
    embedded: tuple[bytes | None, bytes | None] | None = None
    """The texts of a case that another tool keeps inside its own file, which the paths then name."""
    is_shared: bool = False
    """Whether the case belongs to a whole folder, and so does not say which solution it is for."""
    group: str = ""
    """The subtask or folder of an official test."""
    validator_flags: tuple[str, ...] = ()
    """What a Kattis package passes to its output validator for this case."""
    full_points: float | None = None
    is_temporary: bool = False
    """Whether the files were unpacked from a zip, and so go when the run ends."""

    @property
    def paths(self) -> list[Path]:
        return [self.input_path, *([self.expected_path] if self.expected_path else [])]

    @property
    def was_generated(self) -> bool:
        """Whether a stress test found the case, or it was cut out of another."""
        return self.input_path.name.startswith(("stress-", "test-")) and not self.is_shared

    @property
    def was_added(self) -> bool:
        """Whether kyopro saved the case for the user."""
        return self.was_generated or self.input_path.name.startswith("custom-")

    @property
    def path_for_expected(self) -> Path:
        """Where an expected output would be found."""
        if (blank := self.input_path.with_suffix(".ans")).is_file():  # CP Editor reads this before an `.out`.
            return blank
        name = self.input_path.name
        name = re.sub(r"^in_(?=\d+\.txt$)", "out_", re.sub(r"_input(?=\d+\.txt$)", "_output", name))
        return self.input_path.with_name(re.sub(r"(?i)\.in$", ".out", name))

    def read_input(self, encoding: str = "") -> bytes:
        data = self.embedded[0] if self.embedded else None
        return cleaned(_read(self.input_path) if data is None else data, encoding)

    def read_expected(self, encoding: str = "") -> bytes | None:
        if not self.expected_path:
            return None
        data = self.embedded[1] if self.embedded else None
        data = cleaned(_read(self.expected_path) if data is None else data, encoding)
        # A case that the user adds starts with a blank output to fill in.
        return None if self.input_path.name.startswith("custom-") and not data.strip() else data

    def expected_start(self, encoding: str = "") -> bytes:
        """The first whole words of the expected output, which may be huge. A file that cannot be read has none."""
        try:
            if self.expected_path and not self.embedded and self.expected_path.stat().st_size > _START_BYTES:
                with open(self.expected_path, "rb") as stream:
                    return b" ".join(cleaned(stream.read(_START_BYTES), encoding).split()[:-1])
            return self.read_expected(encoding) or b""
        except (OSError, KyoproError):
            return b""

    def fingerprint(self) -> str:
        return key_of(self.read_input(), self.read_expected())


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise KyoproError(f"cannot read: {error.strerror}", path) from None


def case_folder(source: Path) -> Path:
    """Where kyopro keeps this source's cases."""
    return source.parent / "test" / source.stem


def find_cases(source: Path | None) -> list[Case]:
    """Every case that may be the source's. With no source, the result is the current folder's cases."""
    folder = source.parent if source else Path()
    found = []
    # A problem that was received into a folder has its own samples, so the folder's cases are not for it.
    if not (source and "received" in own_table(case_folder(source))):
        shared = [*_pairs(folder / "test"), *_pairs(folder / "tests"), *_atcoder_tools(folder)]
        found += [case._replace(is_shared=True) for case in shared]
    if source:
        found += [
            *_beside(source),
            *(case for it in single_files(source) for case in _cases_in(it)),
            *_pairs(case_folder(source)),
        ]
    return named_apart(found)


def find_problem(source: Path | None, directory: Path | None = None) -> Problem:
    """The limits and URL, from `problem.json` and then from other tools' files."""
    folders = [*([directory] if directory else []), case_folder(source) if source else Path("test")]
    path = next((folder / FILE_NAME for folder in folders if os.path.isfile(folder / FILE_NAME)), None)
    own = from_own_file(read_json(path), path) if path else Problem()
    for other in single_files(source) if source else ():
        own = own.completed_by(other.problem)
    return own


def chosen_cases(cases: list[Case], names: Sequence[str]) -> list[Case]:
    """The cases with these names, or all cases where no names are given."""
    known = [case.name for case in cases]
    for name in names:
        if name not in known:
            raise UsageError(f"no case is named {name}; there are: {', '.join(known) or 'none'}")
    return [case for case in cases if not names or case.name in names]


def samples_among(cases: Sequence[Case]) -> list[Case]:
    """The judge's own cases; where there are none, those that the user wrote."""
    written = [case for case in cases if not case.was_generated]
    return [case for case in written if case.input_path.name.startswith("sample")] or written


def is_transcript(home: Path, problem: Problem, case: Case) -> bool:
    """Whether a case of an interactive problem shows a conversation, and so does not hold the judge's secret."""
    received = own_table(home).get("received")
    if isinstance(received, dict) and received:
        return case.fingerprint() in received.values()
    if not (case.embedded or case.input_path.name.startswith("sample")):
        return False
    said = [line.strip() for line in (case.read_expected() or b"").splitlines() if line.strip()]
    return any(line.startswith((b"?", b"!")) for line in said) or (problem.interactive and len(said) > 1)


def looks_like_case(name: str) -> bool:
    return bool(_CASE_WORD.search(name))


def stray_files(source: Path | None, cases: Sequence[Case]) -> list[str]:
    """A warning for each file that looks like part of a case, but is not read as one."""
    used = {path for case in cases for path in case.paths}
    unanswered = {case.input_path for case in cases if not case.expected_path}
    homes = [case_folder(source)] if source else []
    warnings = []
    for folder in dict.fromkeys([*homes, *(path.parent for path in unanswered if path.suffix.lower() == ".in")]):
        stems = tuple(f"{path.stem.lower()}." for path in unanswered if path.parent == folder)
        for name in file_names(folder):
            is_alike = name.lower().startswith(stems) or (folder in homes and looks_like_case(name))
            if is_alike and folder / name not in used and not _NO_CASE.search(name):
                warnings.append(f"{folder / name} is not read: a case is NAME.in with NAME.out or NAME.ans")
    return warnings[:_MOST_WARNINGS]


def add_case(source: Path, given: bytes = b"", expected: bytes | None = b"", prefix: str = "custom") -> Case:
    """Save a case under the first free name. With None for `expected` the case is only run."""
    for number in count(1):
        if case := create_case(case_folder(source), f"{prefix}-{number}", given, expected):
            return case
    raise AssertionError


def create_case(folder: Path, name: str, given: bytes, expected: bytes | None) -> Case | None:
    """Write a case, or return None if its name is taken.

    The input is written last, as it is what makes the case exist.
    """
    case = Case(name, folder / f"{name}.in", None if expected is None else folder / f"{name}.out")
    if any(os.path.lexists(folder / f"{name}{suffix}") for suffix in (".in", ".out", ".ans")):
        return None
    if case.expected_path and not create_file(case.expected_path, expected or b""):
        return None
    return case if create_file(case.input_path, given) else None


def file_names(folder: Path) -> list[str]:
    """The names of the folder's files, in natural order."""
    try:
        names = [entry.name for entry in os.scandir(folder) if entry.is_file()]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise KyoproError(f"cannot read: {error.strerror}", folder) from None
    return sorted(names, key=natural_order)


def natural_order(name: str) -> str:
    """A key for sorting by which 2 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name)


def _matching(folder: Path, pattern: str, name: str, *expected: str, blank_is_unset: bool = False) -> Iterator[Case]:
    """The cases whose input files match. `name` and `expected` are templates for what `pattern` matched."""
    names = file_names(folder)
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


def _beside(source: Path) -> Iterator[Case]:
    """The cases of CompetiTest and of CP Editor. Both leave an expected output blank until the user fills it in."""
    folder, stem = source.parent, re.escape(source.stem)
    yield from _matching(folder, rf"({stem})_input(\d+)\.txt", r"\1_input\2", r"\1_output\2.txt", blank_is_unset=True)
    yield from _matching(folder, rf"({stem}_\d+)\.in", r"\1", r"\1.ans", r"\1.out", blank_is_unset=True)


def _cases_in(file: CaseFile) -> Iterator[Case]:
    for number, (given, wanted) in file.cases.items():
        paths = [text if isinstance(text, Path) else file.path for text in (given, wanted)]
        embedded = None if isinstance(given, Path) else given, None if isinstance(wanted, Path) else wanted
        yield Case(f"{file.tool}-{number}", paths[0], paths[1] if wanted else None, embedded)


def named_apart(cases: list[Case]) -> list[Case]:
    """The cases, renamed where two of them have one name."""
    named: dict[str, Case] = {}
    for case in cases:
        name = case.name if case.name not in named else f"{case.input_path.parent.name}/{case.name}"
        while name in named:
            name += "'"
        named[name] = case._replace(name=name)
    return list(named.values())
