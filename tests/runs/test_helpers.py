import json
import shlex
import subprocess

import pytest

from kyopro.base.settings import Settings
from kyopro.problem.helpers import solution_of
from support.contest_folder import SUM_C, SUM_PYTHON, verdicts
from support.tools import SCRIPTS

GUESSER = {
    "a.py": "l, r = 1, int(input())\nwhile l < r:\n m = (l + r) // 2\n print('?', m, flush=True)\n"
    " l, r = (m + 1, r) if input() == '>' else (l, m)\nprint('!', l)",
    "a.c": r"""#include <stdio.h>
    int main(void) {
      int l = 1, r; char reply; scanf("%d", &r);
      while (l < r) {
        int m = (l + r) / 2;
        printf("? %d\n", m); fflush(stdout); scanf(" %c", &reply);
        if (reply == '>') l = m + 1; else r = m;
      }
      printf("! %d\n", l);
    }""",
}


@pytest.mark.parametrize(("name", "text"), [("a.py", SUM_PYTHON), ("a.c", SUM_C)])
def test_a_new_checker_works_and_is_found(folder, name, text):
    folder.write({name: text})
    folder.cases(right=("1 2", "3"), wrong=("1 2", "4"))
    path = folder.run("new", "checker", name)[1].strip()
    report = folder.report("test", name)
    assert report["helpers"] == {"checker": str(folder.path / path)}
    assert [case["verdict"] for case in report["cases"]] == ["AC", "WA"]
    assert report["cases"][1]["message"].startswith("the checker says")


@pytest.mark.parametrize("name", GUESSER)
def test_a_new_interactor_works_and_gets_no_transcript(folder, name):
    folder.write({name: GUESSER[name], "test/a/problem.json": '{"interactive": true}'})
    folder.write({"test/a/sample-1.in": "100\n<\n=", "test/a/sample-1.out": "? 50\n? 25\n! 25"})
    assert f"kyopro new interactor {name}" in folder.report("test", name)["note"]
    folder.run("new", "interactor", name)
    assert verdicts(folder.results(name)) == {"interaction": "AC"}
    folder.write({"test/a/mine.in": "1000 777"})
    results = folder.results(name)
    assert list(results) == ["mine"] and results["mine"]["transcript"][-1]["text"] == "! 777"


def test_an_interactor_gets_the_expected_file(folder):
    folder.write(
        {"a.py": "print(5)", "test/a/interactor.py": "import sys\nassert open(sys.argv[3]).read() == input() + '\\n'"}
    )
    folder.cases(right=("", "5"), wrong=("", "6"))
    assert verdicts(folder.results("a.py")) == {"right": "AC", "wrong": "WA"}


def test_an_accepted_output_is_right_beside_the_expected_one_and_for_that_input_only(folder):
    folder.write({"a.py": "print(2, 1)", "test/a/custom-1.in": "x", "test/a/custom-1.out": ""})
    folder.cases(sample=("3", "1 2"))
    assert "run it first" in folder.run("case", "accept", "a.py", "sample")[2]
    results = folder.results("a.py")
    assert verdicts(results) == {"sample": "WA", "custom-1": "RAN"}
    assert "kyopro case accept a.py sample" in results["sample"]["hint"]
    assert [folder.run("case", "accept", "a.py", name)[0] for name in results] == [0, 0]
    assert verdicts(folder.results("a.py")) == {"sample": "AC", "custom-1": "AC"}
    folder.write({"a.py": "print(1, 2)"})
    assert verdicts(folder.results("a.py")) == {"sample": "AC", "custom-1": "WA"}
    folder.write({"a.py": "print(2, 1)", "test/sample.in": "4"})
    assert folder.run("case", "delete", "a.py", "custom-1")[0] == 0
    assert verdicts(folder.results("a.py")) == {"sample": "WA"}


def test_another_tools_case_is_never_deleted(folder):
    folder.write({"a.py": "", ".cph/.a.py_1.prob": json.dumps({"tests": [{"input": "1"}]})})
    status, _, message = folder.run("case", "delete", "a.py", "cph-1")
    assert status == 1 and "another tool" in message and (folder.path / ".cph/.a.py_1.prob").exists()


@pytest.mark.parametrize(
    ("path", "solution"),
    [
        ("test/a/custom-1.in", "a.cpp"),
        ("test/b/brute.py", "b.py"),
        ("b_gen.py", "b.py"),
        ("a_input0.txt", "a.cpp"),
        ("test/1.in", None),
        ("notes.txt", None),
        ("gen.py", "gen.py"),
        ("b.py", "b.py"),
        ("b_checker.py", "b_checker.py"),
        ("test/contest/c_input0.txt", "test/contest/c.py"),
    ],
)
def test_a_case_or_helper_stands_for_its_solution(folder, path, solution):
    folder.write(dict.fromkeys(["a.cpp", "b.py", "test/b_checker/1.in", "test/contest/c.py", path], ""))
    assert solution_of(folder.path / path, Settings()) == (solution and folder.path / solution)


@pytest.mark.parametrize(
    ("name", "text", "status", "output", "message"),
    [
        ("a.py", SUM_PYTHON + "exit(7)", 7, "3\n", ""),
        ("a.c", SUM_C, 0, "3\n", ""),
        ("a.c", "int main(void) { *(volatile int*)0 = 1; }", 139, "", "RE: SIGSEGV"),
        ("a.c", "?", 1, "", "CE: line 1"),
        (
            "a.c",
            "int f(int n) { volatile char a[99]; a[0] = 0; return n ? f(n - 1) + a[0] : 0; }\n"
            "int main(void) { return f(1e6); }",
            0,
            "",
            "",
        ),
    ],
    ids=["python", "c", "crash", "no build", "deep"],
)
def test_run_uses_the_terminals_streams(folder, name, text, status, output, message):
    folder.write({name: text, "test/a/checker.py": "?"})
    done = subprocess.run(
        [SCRIPTS / "kyopro", "run", name], cwd=folder.path, input="1 2", capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (status, output) and message in done.stderr


def test_with_no_expected_output_a_checker_refuses_only_what_it_can_tell_is_wrong(folder):
    checker = (
        "import sys\nactual, expected = (int(open(it).read()) for it in sys.argv[2:])\nassert 0 < actual == expected"
    )
    folder.write({"a.py": "print(input())", "test/a/checker.py": checker})
    folder.cases(possible="1", impossible="-1")
    assert verdicts(folder.results("a.py")) == {"possible": "RAN", "impossible": "WA"}


def test_a_new_helper_says_which_one_it_replaces(folder):
    folder.write({"a.py": SUM_PYTHON, "a_slow.py": SUM_PYTHON})
    assert "in place of a_slow.py" in folder.run("new", "brute", "a.py")[2]


def test_a_hints_command_works_for_names_with_a_leading_dash(folder):
    folder.write({"-a.py": "print(2, 1)"})
    folder.cases(**{"-x": ("", "1 2")})
    hint = folder.results("./-a.py")["-x"]["hint"]
    assert folder.run(*shlex.split(hint.splitlines()[1].partition(": kyopro ")[2]))[0] == 0
    assert verdicts(folder.results("./-a.py")) == {"-x": "AC"}


@pytest.mark.parametrize(("directory", "is_offered"), [("test", True), ("other", False)])
def test_no_command_names_a_case_that_it_would_not_find(folder, directory, is_offered):
    folder.write({"a.py": "print(2, 1)", "other/x.in": "", "other/x.out": "1 2"})
    folder.cases(x=("", "1 2"))
    assert ("case accept" in folder.results("a.py", "-d", directory)["x"]["hint"]) == is_offered


def test_no_output_is_said_to_be_accepted_where_a_checker_decides(folder):
    folder.write({"a.py": "print(2, 1)", "test/a/checker.py": "assert False"})
    folder.cases(x=("", "1 2"))
    folder.results("a.py")
    status, _, message = folder.run("case", "accept", "a.py", "x")
    assert status == 1 and "checker.py judges" in message
