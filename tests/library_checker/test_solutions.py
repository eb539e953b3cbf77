"""Runs <problem>.cpp on the Library Checker's small cases. See support/judge_cases.py for validators."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.cpp_builds import build
from support.judge_cases import SOLUTIONS, case_folders, check_solution
from support.tools import outside_data, require

PROBLEMS = sorted(path.stem for path in SOLUTIONS.glob("*.cpp"))


@pytest.fixture(scope="module")
def programs(request):
    require("clang++"), outside_data("judge")
    selected = [item for item in request.session.items if getattr(item, "function", None) is test_solution]
    problems = [item.callspec.params["problem"] for item in selected]
    with ThreadPoolExecutor(int(os.environ.get("KYOPRO_TEST_JOBS", os.cpu_count()))) as pool:
        # clang builds these in half of g++'s time, and the entries' own tests use both.
        yield {it: pool.submit(build, (SOLUTIONS / f"{it}.cpp").read_text(), "clang++") for it in problems}
        pool.shutdown(cancel_futures=True)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_solution(programs, problem):
    check_solution(problem, [programs[problem].result()])


def test_every_problem_has_a_solution():
    assert {path.name for folder in case_folders() for path in folder.iterdir() if path.is_dir()} <= set(PROBLEMS)
