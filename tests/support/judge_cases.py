"""Runs a solution on a Library Checker problem's small cases.

Where several answers are right, tests/library_checker/validators/<problem>.py has
`validate(given, actual, expected)`, which takes the three texts and asserts that the actual answer is right.
"""

import os
import runpy
import subprocess

from support.tools import ROOT, outside_data

SOLUTIONS = ROOT / "tests/library_checker"


def python_entries_environment():
    """An environment in which Python imports entries by bare name, and leaves no bytecode beside them."""
    folders = [*map(str, (ROOT / "algorithms/python").iterdir()), os.environ.get("PYTHONPATH")]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, folders)), "PYTHONDONTWRITEBYTECODE": "1"}


def check_answer(problem, given, actual, expected):
    validator = SOLUTIONS / "validators" / f"{problem}.py"
    if validator.exists():
        runpy.run_path(str(validator))["validate"](given, actual, expected)
    else:
        right = actual.split() == expected.split()
        assert right, f"expected {expected[:200]!r}, got {actual[:200]!r}"


def case_folders():
    return [outside_data("judge"), outside_data("judge-more")]


def check_solution(problem, command, environment=None):
    cases = sorted(case for folder in case_folders() for case in folder.glob(f"{problem}/*.in"))
    assert cases, f"{problem} has no cases"
    for case in cases:
        print(case.name)  # Names the case in the report of a failure.
        given = case.read_text()
        done = subprocess.run(command, input=given, env=environment, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        check_answer(problem, given, done.stdout, case.with_suffix(".out").read_text())
