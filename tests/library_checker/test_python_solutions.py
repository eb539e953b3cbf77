"""Runs python/<problem>.py on the Library Checker's small cases, on CPython and PyPy."""

import sys

import pytest

from support.judge_cases import SOLUTIONS, check_solution, python_entries_environment
from support.tools import require


@pytest.mark.parametrize("script", sorted(SOLUTIONS.glob("python/*.py")), ids=lambda script: script.stem)
@pytest.mark.parametrize("interpreter", ["cpython", "pypy3"])
def test_solution(script, interpreter):
    python = sys.executable if interpreter == "cpython" else require(interpreter)
    check_solution(script.stem, [python, "-S", script], python_entries_environment())
