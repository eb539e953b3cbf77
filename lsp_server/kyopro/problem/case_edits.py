"""Changing a solution's cases. Each change returns a line that says what it did."""

from __future__ import annotations

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import write_atomically
from kyopro.problem.accepted import accepted_outputs, add_accepted, drop_accepted
from kyopro.problem.case_text import cleaned
from kyopro.problem.cases import Case, add_case, chosen_cases, find_cases
from kyopro.problem.outputs import LastOutput
from kyopro.problem.solution import Solution


def _case(solution: Solution, name: str) -> Case:
    return chosen_cases([*solution.cases, *solution.others_cases], [name])[0]


def _texts(solution: Solution, case: Case) -> tuple[bytes, bytes | None]:
    return case.read_input(solution.settings.encoding), case.read_expected(solution.settings.encoding)


def why_not_editable(solution: Solution, case: Case) -> str:
    """Why kyopro may not change or delete the case. The answer is empty if it may."""
    if case.embedded:
        return f"{case.name} is kept in another tool's file; change it with that tool"
    if case.is_shared and solution.neighbours:
        return f"{case.name} belongs to the whole folder and may be for {solution.neighbours[0].name}; change its file"
    return ""


def _editable(solution: Solution, name: str) -> Case:
    case = _case(solution, name)
    if reason := why_not_editable(solution, case):
        raise KyoproError(reason, case.input_path)
    return case


def edit_case(solution: Solution, name: str, given: bytes | None, expected: bytes | None) -> str:
    """Change a case's texts. A text that is None stays as it is. With a blank expected output the case is only run."""
    case = _editable(solution, name)
    old_input, old_expected = _texts(solution, case)
    if given is not None:
        write_atomically(case.input_path, cleaned(given))
    if expected and expected.strip():
        write_atomically(case.expected_path or case.path_for_expected, cleaned(expected))
    elif expected is not None and case.expected_path:
        case.expected_path.unlink()
    changes = ((given, old_input), (expected, old_expected or b""))
    if any(new is not None and cleaned(new) != old for new, old in changes):
        drop_accepted(solution, old_input)
    return f"saved {name}"


def delete_case(solution: Solution, name: str) -> str:
    case = _editable(solution, name)
    drop_accepted(solution, _texts(solution, case)[0])
    for path in case.paths:
        path.unlink()
    return f"deleted {name}"


def why_not_acceptable(solution: Solution) -> str:
    """Why no output can be accepted. The answer is empty for a problem whose outputs are judged by comparing them."""
    if judge := solution.helpers.get("checker") or solution.helpers.get("interactor"):
        return f"{judge.name} judges this problem's outputs; change it to accept this one"
    return "this problem is interactive, so only an interactor can judge it" if solution.problem.interactive else ""


def accept_output(solution: Solution, name: str) -> str:
    """The output becomes the expected one where there is none. Otherwise both are right."""
    case = _case(solution, name)
    given, expected = _texts(solution, case)
    if reason := why_not_acceptable(solution):
        raise KyoproError(reason)
    if not (last := LastOutput(solution.source, given).path).is_file():
        raise KyoproError(f"{name} has no output to accept; run it first")
    output = cleaned(last.read_bytes())
    if expected is not None and output.split() == expected.split():
        return f"this output is already the expected one of {name}"
    if expected is None and output.strip() and not why_not_editable(solution, case):
        edit_case(solution, name, None, output)
        add_accepted(solution, given, output, output)  # This file lets the step be undone.
        return f"this is now the expected output of {name}"
    add_accepted(solution, given, expected, output)
    return f"this output is now right for {name} too"


def unaccept_output(solution: Solution, name: str) -> str:
    """Undo the last `accept_output` of the case."""
    case = _case(solution, name)
    given, expected = _texts(solution, case)
    if not (accepted := accepted_outputs(solution, given, expected)):
        raise KyoproError(f"no output of {name} was accepted")
    _, output_hash, *expected_hash = accepted[-1].stem.split("-")
    if expected_hash == [output_hash] and not why_not_editable(solution, case):
        edit_case(solution, name, None, b"")
        return f"{name} has no expected output again"
    drop_accepted(solution, given, only=accepted[-1])
    return f"the output that you accepted last no longer counts for {name}"


def extract_test(solution: Solution, name: str) -> Case:
    """Save the one wrong test among a case's many."""
    last = LastOutput(solution.source, _texts(solution, _case(solution, name))[0])
    if not last.test_input.is_file():
        raise KyoproError(f"the last run of {name} singled out no test")
    answer = last.test_answer.read_bytes() if last.test_answer.is_file() else None
    return add_new_case(solution, last.test_input.read_bytes(), answer, "test")


def add_new_case(solution: Solution, given: bytes, expected: bytes | None, prefix: str) -> Case:
    """Add a case, unless an equal one was added in the same way before."""
    wanted = given, None if expected is None else cleaned(expected)
    for case in find_cases(solution.source):
        if case.name.startswith(f"{prefix}-") and (case.read_input(), case.read_expected()) == wanted:
            return case
    return add_case(solution.source, given, expected, prefix)
