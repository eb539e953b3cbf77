"""Finding a solution's helpers, and finding the solution that a case or a helper belongs to."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Literal

from kyopro.base.settings import Settings
from kyopro.languages.known import program_suffixes
from kyopro.problem.cases import case_folder, file_names, find_cases

HelperKind = Literal["gen", "brute", "checker", "interactor", "scorer"]
ROLES: dict[HelperKind, str] = {
    "gen": "generator",
    "brute": "brute force",
    "checker": "checker",
    "interactor": "interactor",
    "scorer": "scorer",
}
_STEMS: dict[HelperKind, tuple[str, ...]] = {
    "gen": ("gen", "generator"),
    "brute": ("brute", "slow", "naive"),
    "checker": ("checker",),
    "interactor": ("interactor",),
    "scorer": ("scorer",),
}
_HELPER_STEM = re.compile(rf"(?:(.*)_)?(?:{'|'.join(stem for stems in _STEMS.values() for stem in stems)})")
_CASE_SUFFIXES = (".in", ".out", ".ans", ".txt", ".json", ".prob")


def find_helper(source: Path, kind: HelperKind, settings: Settings) -> Path | None:
    """The solution's helper of this kind.

    A plain `gen.py` beside it counts only if the folder has no other solution.
    """
    if own := _named(case_folder(source), _STEMS[kind], settings):
        return own
    if kind not in ("gen", "brute"):
        return None
    beside = _named(source.parent, tuple(f"{source.stem}_{stem}" for stem in _STEMS[kind]), settings)
    shared = _named(source.parent, _STEMS[kind], settings)
    return beside or (
        shared if shared and shared.name != source.name and not other_solutions(source, settings) else None
    )


def passed_over(source: Path, kind: HelperKind, settings: Settings) -> str:
    """Why a helper beside the solution was not taken. The answer is empty if there is no such helper."""
    shared, rivals = _named(source.parent, _STEMS[kind], settings), other_solutions(source, settings)
    if not shared or not rivals:
        return ""
    home = case_folder(source).relative_to(source.parent)
    return f"{shared.name} is not used, as it may be for {rivals[0].name}; if not, name it or move it to {home}{os.sep}"


def solution_of(path: Path, settings: Settings, preferred: tuple[Path, ...] = ()) -> Path | None:
    """The solution that a case file or a helper belongs to. Any other file is a solution itself.

    A file that is named like a helper, but has cases of its own, is a solution too. Where several solutions have a
    claim, one of `preferred` wins.
    """
    is_case = path.suffix.lower() in _CASE_SUFFIXES
    helper = _HELPER_STEM.fullmatch(path.stem)
    if not is_case and (not helper or os.path.isdir(case_folder(path))):
        return path
    # A contest's own folder may be in one named `test` too.
    above = _sources(path.parents[2], settings) if path.parent.parent.name == "test" else []
    claims = [it for it in above if it.stem == path.parent.name]
    if not claims and is_case:
        folder = path.parent.parent if path.parent.name in ("test", "tests", ".cph") else path.parent
        claims = [it for it in _solutions(folder, settings) if any(path in case.paths for case in find_cases(it))]
    elif not claims and helper:
        claims = [it for it in _solutions(path.parent, settings) if helper[1] in (None, it.stem)]
    chosen = next((it for it in preferred if it in claims), None)
    if chosen or len({it.stem for it in claims}) == 1:
        return chosen or max(claims, key=os.path.getmtime)
    return None if is_case else path


def _sources(folder: Path, settings: Settings) -> list[Path]:
    """The files in the folder that kyopro can run."""
    names = file_names(folder)
    return [folder / name for suffix in program_suffixes(settings) for name in names if name.endswith(suffix)]


def _named(folder: Path, stems: tuple[str, ...], settings: Settings) -> Path | None:
    sources = _sources(folder, settings)
    return next((path for stem in stems for path in sources if path.stem == stem), None)


def _solutions(folder: Path, settings: Settings) -> list[Path]:
    return [path for path in _sources(folder, settings) if not _HELPER_STEM.fullmatch(path.stem)]


def other_solutions(source: Path, settings: Settings) -> list[Path]:
    """The solutions in the source's folder, other than the same problem in another language."""
    return [path for path in _solutions(source.parent, settings) if path.stem != source.stem]
