"""Finding the headers that a file includes."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from kyopro.cpp.preprocessor.directives import Include

MAX_INCLUDE_DEPTH = 200


def environment_include_dirs() -> list[Path]:
    return [Path(folder) for folder in os.environ.get("CPLUS_INCLUDE_PATH", "").split(os.pathsep) if folder]


def find_include(include: Include, includer: Path | None, folders: Iterable[Path]) -> Path | None:
    """The file that a compiler would read, given these `-I` folders. None for a system or missing header."""
    beside = [includer.parent] if include.is_quoted and includer else []
    return next(filter(os.path.isfile, (folder / include.name for folder in (*beside, *folders))), None)
