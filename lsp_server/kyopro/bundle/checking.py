"""Compiles a bundle as a judge would, to decide between the pruned and the whole one."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import MissingToolError
from kyopro.base.settings import Settings
from kyopro.build.building import compile_error_of
from kyopro.languages.language import Language

_MAX_LINES_OF_MESSAGE = 12


class CheckResult(NamedTuple):
    compiles: bool | None
    falls_back: bool = False
    warnings: tuple[str, ...] = ()


def check(
    pruned: str, whole: str, language: Language, settings: Settings, judge_folders: Sequence[Path]
) -> CheckResult:
    """`judge_folders` hold the headers that were left to the judge."""
    try:
        error = compile_error_of(pruned, language, settings, judge_folders)
        if error is None:
            return CheckResult(True)
        whole_error = error if whole == pruned else compile_error_of(whole, language, settings, judge_folders)
    except MissingToolError as missing:
        return CheckResult(None, warnings=(f"the bundle was not checked: {missing.message}",))
    if whole_error is None:
        message = f"the pruned bundle does not compile, so this one is not pruned:\n{_shortened(error)}"
        return CheckResult(True, True, (message,))
    return CheckResult(False, True, (f"the bundle does not compile here:\n{_shortened(whole_error)}",))


def _shortened(message: str) -> str:
    lines = message.strip().splitlines()
    first = next((index for index, line in enumerate(lines) if "error" in line or "undefined" in line), 0)
    return "\n".join(lines[first : first + _MAX_LINES_OF_MESSAGE])
