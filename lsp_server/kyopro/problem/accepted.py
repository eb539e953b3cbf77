"""The outputs that the user accepted as right answers, in `test/STEM/accepted/`.

A file's name holds the hashes of the case's input, of the output and of the case's expected output. So an accepted
output lapses when its case is edited. A name without the third hash counts whatever the expected output is.
"""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from kyopro.base.text.files import create_file
from kyopro.problem.case_text import short_hash
from kyopro.problem.solution import Solution


def _of_input(solution: Solution, given: bytes) -> list[Path]:
    folder = solution.home / "accepted"
    return list(folder.glob(f"{short_hash(given)}-*.out")) if folder.is_dir() else []


def accepted_outputs(solution: Solution, given: bytes, expected: bytes | None) -> list[Path]:
    """The files for the case with these texts. The one that was accepted last comes last."""
    paths = [it for it in _of_input(solution, given) if it.stem.split("-")[2:] in ([], [short_hash(expected or b"")])]
    return sorted(paths, key=os.path.getmtime)


def add_accepted(solution: Solution, given: bytes, expected: bytes | None, output: bytes) -> None:
    name = "-".join(map(short_hash, (given, output, expected or b"")))
    create_file(solution.home / "accepted" / f"{name}.out", output)


def drop_accepted(solution: Solution, given: bytes, only: Path | None = None) -> None:
    """Delete one accepted output of the input, or all of them."""
    for path in [only] if only else _of_input(solution, given):
        path.unlink()
        with suppress(OSError):  # The folder goes with its last file.
            path.parent.rmdir()
