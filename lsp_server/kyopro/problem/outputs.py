"""The last output of each case. It is kept in the cache, under the case's input, so that it can be accepted."""

from __future__ import annotations

import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from kyopro.base.folders import cache_area
from kyopro.problem.case_text import short_hash


class LastOutput:
    """The files that the last run of one input left."""

    def __init__(self, source: Path, given: bytes) -> None:
        stem = f"{short_hash(os.fsencode(os.path.realpath(source)))}-{short_hash(given)}"
        self.path = cache_area("outputs") / f"{stem}.out"
        self.test_input = self.path.with_suffix(".test.in")
        self.test_answer = self.path.with_suffix(".test.out")
        """`test_input` and `test_answer` hold the one wrong test of an input that has many."""

    def forget(self) -> None:
        for path in (self.path, self.test_input, self.test_answer):
            path.unlink(missing_ok=True)

    def keep(self, printed: str) -> str:
        """Move the file of a run's output here, and return its new path."""
        return str(shutil.move(printed, self.path))


def trim_outputs(limit_mb: int, in_use: Collection[str | None]) -> None:
    """Drop the oldest outputs until they fit in the room that the builds leave in the cache."""
    outputs = _files_in(cache_area("outputs"))
    excess = sum(size for _, size, _ in (*outputs, *_files_in(cache_area("builds")))) - (limit_mb << 20)
    for _, size, path in sorted(outputs):
        if excess > 0 and path not in in_use:
            with suppress(OSError):
                os.unlink(path)
            excess -= size


def _files_in(folder: Path) -> list[tuple[float, int, str]]:
    """The time, size and path of each file below the folder."""
    files = []
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # Another run may be removing the file.
                status = os.stat(path := os.path.join(parent, name))
                files.append((status.st_mtime, status.st_size, path))
    return files
