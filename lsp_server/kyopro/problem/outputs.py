"""Outputs that outlast a run: the last one of each case, in the cache, and those that the user accepted as right.

Both are filed under the case's input, so that none is ever taken for the answer to another.
"""

from __future__ import annotations

import os
import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from kyopro.base.folders import cache_area
from kyopro.problem.cases import case_folder

_KEPT_SECONDS = 24 * 3600


def _key(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def last_output(source: Path, given: bytes, kind: str = "out") -> Path:
    """The kinds `test.in` and `test.out` are the texts of the one wrong test among many."""
    return cache_area("outputs") / _key(os.fsencode(os.path.realpath(source))) / f"{_key(given)}.{kind}"


def forget_output(source: Path, given: bytes) -> None:
    for kind in ("out", "test.in", "test.out"):
        last_output(source, given, kind).unlink(missing_ok=True)


def keep_output(source: Path, given: bytes, printed: str) -> Path:
    kept = last_output(source, given)
    if not kept.parent.is_dir():
        for old in kept.parents[1].glob("*"):
            with suppress(OSError):  # Another run may be removing it too.
                if old.stat().st_mtime < time.time() - _KEPT_SECONDS:
                    shutil.rmtree(old)
        kept.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(printed, kept)
    return kept


def accepted_output(source: Path, given: bytes, output: bytes) -> Path:
    return case_folder(source) / "accepted" / f"{_key(given)}-{_key(output)}.out"


def accepted_outputs(source: Path, given: bytes) -> list[Path]:
    return sorted((case_folder(source) / "accepted").glob(f"{_key(given)}-*.out"))
