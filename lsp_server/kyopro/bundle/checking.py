"""Compiles a bundle as a judge would, to decide between the pruned and the whole one."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import MissingToolError
from kyopro.build.building import compile_error_of
from kyopro.problem.solution import Solution

_MAX_LINES_OF_MESSAGE = 12


class CheckResult(NamedTuple):
    warnings: tuple[str, ...] = ()
    needs_whole: bool = False
    """Whether the pruned bundle does not compile."""
    fails: bool = False
    """Whether the whole bundle does not compile either."""


def check_bundle(pruned: str, whole: str, solution: Solution, judge_folders: Sequence[Path]) -> CheckResult:
    """Compiles the pruned text, and then the whole one if that fails. `judge_folders` hold the judge's headers."""
    language, settings = solution.language, solution.settings
    try:
        error = compile_error_of(pruned, language, settings, judge_folders)
        if error is None:
            return CheckResult()
        whole_error = error if whole == pruned else compile_error_of(whole, language, settings, judge_folders)
    except MissingToolError as missing:
        return CheckResult((f"the bundle was not checked: {missing.message}",))
    if whole_error is None:
        message = f"the pruned bundle does not compile, so this one is not pruned:\n{_shortened(error)}"
        return CheckResult((message,), needs_whole=True)
    return CheckResult((f"the bundle does not compile here:\n{_shortened(whole_error)}",), needs_whole=True, fails=True)


def _shortened(message: str) -> str:
    lines = message.strip().splitlines()
    first = next((index for index, line in enumerate(lines) if "error" in line or "undefined" in line), 0)
    return "\n".join(lines[first : first + _MAX_LINES_OF_MESSAGE])
