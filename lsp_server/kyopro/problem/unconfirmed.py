"""A failing input that may not be valid. It waits in the cache until the user agrees to make it a case."""

import os
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.folders import cache_area
from kyopro.base.text.files import write_atomically
from kyopro.problem.case_edits import add_new_case
from kyopro.problem.case_text import short_hash
from kyopro.problem.cases import Case
from kyopro.problem.solution import Solution


def _paths(solution: Solution) -> tuple[Path, Path]:
    stem = cache_area("unconfirmed") / short_hash(os.fsencode(os.path.realpath(solution.source)))
    return stem.with_suffix(".in"), stem.with_suffix(".out")


def hold_input(solution: Solution, given: bytes, expected: bytes | None) -> None:
    """This input takes the place of the one that was held before."""
    input_path, expected_path = _paths(solution)
    input_path.unlink(missing_ok=True)
    expected_path.unlink(missing_ok=True)
    if expected is not None:
        write_atomically(expected_path, expected)
    write_atomically(input_path, given)


def keep_input(solution: Solution) -> Case:
    """Saves the input that was held last as a case."""
    input_path, expected_path = _paths(solution)
    if not input_path.is_file():
        raise KyoproError("no stress test has left an input to keep", solution.source)
    expected = expected_path.read_bytes() if expected_path.is_file() else None
    return add_new_case(solution, input_path.read_bytes(), expected, "stress")
