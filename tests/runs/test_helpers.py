import hashlib
import json
import shlex
import subprocess
import sys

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


def test_an_interactive_problem_with_no_interactor_gets_no_ac(folder):
    folder.write({"a.py": "print('! 1')", "test/a/problem.json": '{"interactive": true}'})
    folder.write({"test/a/sample-1.in": "1", "test/a/sample-1.out": "! 1"})
    assert "no interactor" in folder.report("test", "a.py")["error"]
    assert "no interactor" in folder.report("stress", "a.py")["error"]
    folder.write({"test/a/mine.in": "1", "test/a/mine.out": "! 1"})
    assert verdicts(folder.results("a.py")) == {"mine": "RAN"}


def test_an_interactor_alone_makes_a_problem_interactive(folder):
    folder.write({"a.py": GUESSER["a.py"]})
    folder.run("new", "interactor", "a.py")
    assert verdicts(folder.results("a.py")) == {"interaction": "AC"}
    folder.write({"test/a/sample-1.in": "100\n<\n=", "test/a/sample-1.out": "? 50\n? 25\n! 25"})
    folder.write({"test/a/sample-2.in": "1000 777"})
    assert verdicts(folder.results("a.py")) == {"sample-2": "AC"}


@pytest.mark.parametrize("name", GUESSER)
def test_a_new_interactor_blames_the_party_at_fault(folder, name):
    folder.write({name: ""})
    interactor = folder.run("new", "interactor", name)[1].strip()
    said = {1: b"hello", 2: b"?", 3: b"? x", 4: b"\xff 1", 5: b"? 99", 6: b"", 7: b"hello 1"}
    folder.write({"b.py": f"import os\nos.write(1, {said}[int(input())])"})
    folder.cases(broken="no number", **{f"n{n}": f"{n} 1" for n in said})
    results = verdicts(folder.results("b.py", "--interactor", interactor))
    assert results == {"broken": "FAIL"} | {f"n{n}": "WA" for n in said}


@pytest.mark.parametrize("flags", [[], ["--judge-command", f"{sys.executable} test/a/checker.py"]])
def test_a_checkers_asserts_hold_whatever_the_environment_says(folder, monkeypatch, flags):
    folder.write({"a.py": "print(1)"})
    folder.cases(x=("", "2"))
    folder.run("new", "checker", "a.py")
    monkeypatch.setenv("PYTHONOPTIMIZE", "1")
    assert folder.results("a.py", *flags)["x"]["message"] == "the checker says: the output is not the expected one"


def test_an_accept_can_be_undone_and_lapses_when_its_case_changes(folder):
    folder.write({"a.py": "print(2, 1)", "test/a/custom-1.in": "x"})
    folder.cases(sample=("3", "1 2"))
    for command, wanted in (("accept", ["AC", "AC"]), ("unaccept", ["WA", "RAN"]), ("accept", ["AC", "AC"])):
        for name in folder.results("a.py"):
            assert folder.run("case", command, "a.py", name)[0] == 0
        assert list(verdicts(folder.results("a.py")).values()) == wanted
    folder.cases(sample=("3", "1 3"))
    assert folder.results("a.py")["sample"]["verdict"] == "WA"
    assert [folder.run("case", "delete", "a.py", name)[0] for name in ("sample", "custom-1")] == [0, 0]
    assert folder.files() == ["a.py", "kyopro.toml"]


def test_an_output_that_the_first_release_accepted_still_counts(folder):
    name = "-".join(hashlib.sha256(text).hexdigest()[:12] for text in (b"3\n", b"2 1\n"))
    folder.write({"a.py": "print(2, 1)", f"test/a/accepted/{name}.out": "2 1\n"})
    folder.cases(sample=("3", "1 2"))
    assert verdicts(folder.results("a.py")) == {"sample": "AC"}


def test_a_problem_keeps_that_letter_case_is_ignored(folder):
    folder.write({"a.py": "print('Yes')"})
    folder.cases(yes=("", "YES"), no=("1", "NO"))
    assert verdicts(folder.results("a.py", "--ignore-case")) == {"yes": "AC", "no": "WA"}
    hint = folder.results("a.py")["yes"]["hint"]
    folder.run(*shlex.split(hint.partition(": kyopro ")[2]))
    assert verdicts(folder.results("a.py")) == {"yes": "AC", "no": "WA"}


def test_the_folders_cases_are_not_another_solutions(folder):
    folder.write({"a.py": SUM_PYTHON, "b.py": "print(input())", "test/b/1.in": "x", "test/b/1.out": "x"})
    folder.write({"c.py": "", "test/c/custom-1.in": ""})
    folder.cases(shared=("1 2", "3"))
    report = folder.report("test", "b.py")
    assert [case["name"] for case in report["cases"]] == ["1"] and "may be for a.py" in report["note"]
    assert "may be a case for a.py" in folder.results("c.py")["shared"]["hint"]
    assert [folder.run("case", "delete", name, "shared")[0] for name in ("b.py", "c.py")] == [1, 1]
    assert verdicts(folder.results("a.py")) == {"shared": "AC"}


def test_kept_outputs_stay_within_the_caches_limit(folder, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.path / "cache"))
    folder.write({"a.py": "print('x' * 900_000)", "kyopro.toml": "cache_limit_mb = 2"})
    for number in range(4):
        folder.cases(x=str(number))
        assert folder.results("a.py")["x"]["actual_path"]
    assert len(list(folder.path.glob("cache/kyopro/outputs/*"))) == 2


def test_a_failure_on_a_legacy_input_names_the_setting(folder):
    folder.write({"a.py": "print(input())"})
    folder.cases(x=("Вася".encode("cp1251"), "Вася".encode("cp1251")))
    assert "encoding =" in folder.results("a.py")["x"]["hint"]
