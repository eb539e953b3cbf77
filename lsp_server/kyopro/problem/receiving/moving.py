"""Moving a solution's cases after the solution was renamed."""

from __future__ import annotations

import os
import shutil
from pathlib import Path
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import case_folder, find_cases
from kyopro.problem.details import FILE_NAME, read_json, write_table
from kyopro.problem.receiving.contests import is_source


def move_cases(old: Path, new: Path) -> bool:
    """Move the cases, and say whether there were any.

    Nothing is overwritten, and what a solution in another language shares is copied.
    """
    if not (is_source(old) and is_source(new) and new.is_file()):
        return False
    moves = {source: target for source, target in _moves(old, new).items() if str(source) != str(target)}
    for source, target in moves.items():
        # Where file names ignore case, a.cpp may become A.cpp.
        if os.path.lexists(target) and not source.samefile(target):
            raise KyoproError("this path exists already", target)
    is_shared = any(it.stem == old.stem and is_source(it) and it != new for it in old.parent.glob("*.*"))
    for source, target in moves.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        if is_shared and old.name not in source.name:
            (shutil.copytree if source.is_dir() else shutil.copy2)(source, target)
        else:
            shutil.move(source, target)
    if case_folder(old) in moves and (path := case_folder(new) / FILE_NAME).is_file():
        table = read_json(path)
        if (moved := _with_helpers_moved(table, old, new)) != table:
            write_table(path.parent, moved)
    return bool(moves)


def _moves(old: Path, new: Path) -> dict[Path, Path]:
    moves = {case_folder(old): case_folder(new)} if case_folder(old).is_dir() else {}
    # Other tools name their files after the source, and keep them beside it or in a hidden folder.
    for path in {it for case in find_cases(old) for it in (case.input_path, case.expected_path) if it}:
        if not path.is_relative_to(old.parent):
            continue
        folder = path.parent.relative_to(old.parent)
        was, now = (old.name, new.name) if old.name in path.name else (old.stem, new.stem)
        is_beside_or_hidden = str(folder).startswith(".")
        if is_beside_or_hidden and path.name.removeprefix(".").startswith(was):
            moves[path] = new.parent / folder / path.name.replace(was, now, 1)
    return moves


def _with_helpers_moved(table: dict[str, Any], old: Path, new: Path) -> dict[str, Any]:
    """The table with new paths for its checker and interactor. Those paths start from the source's folder."""
    moved = dict(table)
    for key in ("checker", "interactor"):
        if isinstance(name := table.get(key), str) and name and not os.path.isabs(name):
            path = Path(os.path.normpath(old.parent / name))
            if path.is_relative_to(case_folder(old)):
                path = case_folder(new) / path.relative_to(case_folder(old))
            moved[key] = Path(os.path.relpath(path, new.parent)).as_posix()
    return moved
