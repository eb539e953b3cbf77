"""Changing a solution's cases. Each change returns a line that says what it did."""

from __future__ import annotations

from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.files import create_file, write_atomically
from kyopro.problem.case_text import cleaned
from kyopro.problem.cases import Case, add_case, chosen_cases, find_cases, find_problem
from kyopro.problem.helpers import find_helper
from kyopro.problem.outputs import accepted_output, last_output


def _case(source: Path, name: str) -> Case:
    return chosen_cases(find_cases(source), [name])[0]


def _editable(source: Path, name: str) -> Case:
    case = _case(source, name)
    if not case.is_editable:
        raise KyoproError(f"{name} is kept in another tool's file; change it with that tool", case.input_path)
    return case


def edit_case(source: Path, name: str, given: bytes | None, expected: bytes | None) -> str:
    """None keeps a text. With a blank expected output the case is only run."""
    case = _editable(source, name)
    if given is not None:
        write_atomically(case.input_path, cleaned(given))
    if expected and expected.strip():
        write_atomically(case.expected_path or case.path_for_expected, cleaned(expected))
    elif expected is not None and case.expected_path:
        case.expected_path.unlink()
    return f"saved {name}"


def delete_case(source: Path, name: str) -> str:
    for path in _editable(source, name).paths:
        path.unlink()
    return f"deleted {name}"


def accept_output(source: Path, name: str, settings: Settings) -> str:
    """An expected output that is already there stays right too."""
    case = _case(source, name)
    given = case.read_input(settings.encoding)
    if not last_output(source, given).is_file():
        raise KyoproError(f"{name} has no output to accept; run it first")
    output = cleaned(last_output(source, given).read_bytes())
    if case.is_editable and case.read_expected() is None and output.strip():
        edit_case(source, name, None, output)
        return f"this is now the expected output of {name}"
    if checker := find_problem(source).checker or find_helper(source, "checker", settings):
        raise KyoproError(f"{Path(checker).name} judges this problem's outputs; change it to accept this one")
    create_file(accepted_output(source, given, output), output)
    return f"this output is now right for {name} too"


def extract_test(source: Path, name: str, encoding: str) -> Case:
    """Save the one wrong test among a case's many."""
    given = _case(source, name).read_input(encoding)
    alone, answer = (last_output(source, given, kind) for kind in ("test.in", "test.out"))
    if not alone.is_file():
        raise KyoproError(f"the last run of {name} singled out no test")
    return add_new_case(source, alone.read_bytes(), answer.read_bytes() if answer.is_file() else None, "test")


def add_new_case(source: Path, given: bytes, expected: bytes | None, prefix: str) -> Case:
    """Add a case, unless an equal one was added in the same way before."""
    wanted = given, None if expected is None else cleaned(expected)
    for case in find_cases(source):
        if case.name.startswith(f"{prefix}-") and (case.read_input(), case.read_expected()) == wanted:
            return case
    return add_case(source, given, expected, prefix)
