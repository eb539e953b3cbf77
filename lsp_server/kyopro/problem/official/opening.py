"""Finding the tests of one problem in the folder or zip that the user names."""

from __future__ import annotations

import os
import re
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import case_folder
from kyopro.problem.details import FILE_NAME
from kyopro.problem.official.layouts import answer_folders, files_below, pair_files
from kyopro.problem.official.official_tests import OfficialTests
from kyopro.problem.solution import Solution

_PACKAGE_FILES = ("problem.yaml", "problem.xml")
_PROBLEM_LETTER = re.compile(r"[A-Z]\d?|Ex")
_CHECKER = re.compile(r"(?i)(?:check|checker|chk|interactor)\.(?:cpp|cc|py)")
_MOST_NAMED = 20


def open_tests(path: Path, solution: Solution, scratch: Path) -> OfficialTests:
    """A zip is unpacked into `scratch`. The path may go on to a folder inside the zip, as in `tests.zip/A`."""
    archive = next((it for it in (path, *path.parents) if it.is_file()), None)
    if archive:
        from kyopro.problem.official.archives import unpack

        unpack(archive, scratch)
    folder = scratch / path.relative_to(archive) if archive else path

    def shown(text: object) -> str:
        return str(text).replace(str(scratch), str(archive)) if archive else str(text)

    try:
        if not folder.is_dir():
            raise KyoproError("no such folder or zip", folder)
        tests = _read_folder(folder, solution)
    except KyoproError as error:
        raise KyoproError(shown(error)) from None
    notes = [f"{it} is not read, as it does not pair with an input or an answer" for it in tests.unread[:_MOST_NAMED]]
    if len(tests.unread) > _MOST_NAMED:
        notes.append(f"{len(tests.unread) - _MOST_NAMED} more files that look like cases are not read")
    cases = [case._replace(is_temporary=bool(archive)) for case in tests.cases]
    return tests._replace(cases=cases, notes=tuple(map(shown, (*tests.notes, *notes))))


def _read_folder(folder: Path, solution: Solution) -> OfficialTests:
    real = folder.resolve()
    if answers := answer_folders(real):
        # The user named a folder such as `in`, whose answers are beside it.
        root = real.parent if folder.name != real.name else folder.parent
        return OfficialTests(
            *pair_files(root, [it for part in (real, *answers) for it in files_below(root / part.name)])
        )
    others = {case_folder(neighbour).resolve() for neighbour in solution.neighbours}
    files = [it for it in files_below(folder) if not _is_others(it, folder, solution, others)]
    if packages := _outermost(sorted({it.parent for it in files if it.name in _PACKAGE_FILES})):
        return _read_package(_chosen(packages, folder, solution), solution)
    # A download often wraps everything in a folder or two.
    root = Path(os.path.commonpath([it.parent for it in files])) if files else folder
    tests = pair_files(root, files)
    groups = {root / case.group for case in tests.cases}
    tops = sorted({root / it.relative_to(root).parts[0] for it in groups - {root}})
    is_contest = sum(bool(_PROBLEM_LETTER.fullmatch(it.name)) for it in tops) > 1
    # A whole contest's download has a folder for each problem.
    if root not in groups and len(tops) > 1 and (is_contest or _named_after(tops, solution)):
        return _read_folder(_chosen(tops, folder, solution), solution)
    helpers = [it for it in files if _CHECKER.fullmatch(it.name) and it not in solution.helpers.values()]
    notes = tuple(f"{it} is not used unless --checker or --interactor names it" for it in helpers)
    return OfficialTests(*tests, notes=notes)


def _is_others(path: Path, folder: Path, solution: Solution, homes: set[Path]) -> bool:
    """Whether the file is one that kyopro or an editor keeps for another purpose or another solution."""
    if path.name.startswith(tuple(f"{it.stem}_{word}" for it in solution.neighbours for word in ("input", "output"))):
        return True
    if path.parent == folder:
        return False
    is_accepted = path.parent.name == "accepted" and path.suffix == ".out"
    is_home = (path.parent / FILE_NAME).is_file() and path.parent.parent.name == "test"
    return is_accepted or path.parent.resolve() in homes or (is_home and path.parent.name != solution.source.stem)


def _outermost(folders: list[Path]) -> list[Path]:
    return [it for it in folders if not any(other in it.parents for other in folders)]


def _named_after(folders: list[Path], solution: Solution) -> list[Path]:
    """The folders with the solution's name, or with the letter that starts it as in `A_Theatre_Square`."""
    stem = solution.source.stem.lower()
    letter = stem.partition("_")[0]
    exact = [it for it in folders if it.name.lower() == stem and not stem.isdigit()]
    return exact or [it for it in folders if it.name.lower() == letter and _PROBLEM_LETTER.fullmatch(it.name)]


def _chosen(problems: list[Path], folder: Path, solution: Solution) -> Path:
    matching = problems if len(problems) == 1 else _named_after(problems, solution)
    if len(matching) != 1:
        raise KyoproError(f"this holds {len(problems)} problems; name one, such as {problems[0]}", folder)
    return matching[0]


def _read_package(root: Path, solution: Solution) -> OfficialTests:
    if (root / "problem.yaml").is_file():
        from kyopro.problem.official.kattis import read_kattis

        return read_kattis(root, solution)
    from kyopro.problem.official.polygon import read_polygon

    return read_polygon(root)
