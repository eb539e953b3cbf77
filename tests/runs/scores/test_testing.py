"""`kyopro test` on a heuristic problem, which is also what a submission runs."""

import json

import pytest

from support.heuristic import TESTER, add_tools, solve

SAMPLE = {"test/main/sample-1.in": "10 0\n", "test/main/sample-1.out": "999\n"}


def report_on(folder, body):
    solve(folder, body)
    return folder.report("test", "main.py")


def test_any_valid_output_passes(contest):
    contest.write(SAMPLE)
    report = report_on(contest, "print(n)")
    assert (report["verdict"], report["cases"][0]["points"]) == ("AC", 10) and "kyopro score main.py" in report["note"]
    report = report_on(contest, "print(2000)")
    assert report["verdict"] == "WA" and "too large" in report["cases"][0]["message"]
    assert "has an objective" in report["assumptions"][0]


@pytest.mark.parametrize(
    ("task", "verdict"), [("ahc001/tasks/ahc001_a", "RAN"), ("cup/tasks/ahc016_a", "RAN"), ("abc1/tasks/abc1_a", "WA")]
)
def test_the_url_tells_a_heuristic_problem_before_the_tools_are_there(folder, task, verdict):
    folder.write(SAMPLE | {"test/main/problem.json": json.dumps({"url": f"https://atcoder.jp/contests/{task}"})})
    report = report_on(folder, "print(n)")
    assert report["verdict"] == verdict and ("nothing checks" in report["note"]) == (verdict == "RAN")


def test_the_tools_do_not_judge_an_ordinary_problem_in_their_folder(folder):
    add_tools(folder)
    folder.write(SAMPLE)
    assert report_on(folder, "print(n)")["cases"][0]["expected"] == "999\n"


def test_a_tester_gets_the_first_seed_and_not_the_samples(contest):
    add_tools(contest, tester=TESTER)
    contest.write(SAMPLE)
    assert "kyopro score makes its inputs" in report_on(contest, "print(n)")["error"]
    contest.write({"tools/in/0000.txt": "7 0\n", "tools/in/0001.txt": "8 0\n"})
    assert [(it["name"], it["points"]) for it in report_on(contest, "print(n)")["cases"]] == [("0000", 7)]


def test_a_stress_test_does_not_blame_another_valid_output(contest):
    contest.write(SAMPLE | {"test/main/gen.py": "print(10, 0)"})
    solve(contest, "print(n)")
    report = contest.report("stress", "main.py", "-n", "2")
    assert (report["verdict"], report["cases"]) == ("RAN", [])
