"""Where the inputs and the scores come from, and which seeds fail."""

import json
import os
import shutil

import pytest

from support.heuristic import TESTER, add_tools, score, scores, solve
from support.terminal import terminal
from support.tools import SCRIPTS, require

FAULTS = "if n == 11: os.abort()\nprint('Score = 999', file=sys.stderr)\nprint(2000 if n == 12 else n, flush=True)"


def test_missing_inputs_are_made_and_present_ones_stay(contest):
    contest.write({"tools/seeds.txt": "5\r\n\r\n7\r\n9\r\n", "tools/in/0001.txt": "500 0\r\n".encode("utf-16")})
    assert scores(score(contest, "print(n)")) == [500]
    report = score(contest, "print(n)", "--seeds", "0-3")
    assert [(it["name"], it["score"]) for it in report["cases"]] == [
        ("0000", 15),
        ("0001", 500),
        ("0002", 19),
        ("0003", 13),
    ]
    assert (report["verdict"], report["total"], report["mean"]) == ("AC", 547, 136.75)
    assert not list(contest.path.rglob("vis.html"))


@pytest.mark.parametrize("programs", [{}, {"tester": TESTER}], ids=["vis", "tester"])
def test_a_failed_seed_has_its_reason_and_no_score(contest, programs):
    add_tools(contest, **programs)
    report = score(contest, FAULTS, "--seeds", "0-2", "--minimize")
    assert [(it["verdict"], it["score"]) for it in report["cases"]] == [("AC", 10), ("RE", None), ("WA", None)]
    assert "SIGABRT" in report["cases"][1]["message"] and "too large" in report["cases"][2]["message"]
    assert (report["total"], report["failed"], round(report["relative"])) == (10, 2, 33)
    assert (contest.path / "test/main/scores/0001/outputs/0000.err").read_text() == "Score = 999\n"


def test_older_tools_take_a_path_or_print_a_bare_number(contest):
    add_tools(contest, vis="import sys; print(open(sys.argv[2]).read())")
    assert scores(score(contest, "print(n)", "--seeds", "1")) == [11]
    usage = "import sys\nif len(sys.argv) < 3: sys.exit('Usage: tester <input> <command>')\n"
    add_tools(contest, tester=f"{usage}sys.stdin = open(sys.argv.pop(1))\n{TESTER}")
    assert scores(score(contest, "print(n + 1)", "--seeds", "1")) == [12]


def test_the_wall_time_is_judged(contest):
    report = score(contest, "print(n); time.sleep(0.33)", "--seeds", "0", "-t", "0.3")
    assert (report["verdict"], scores(report)) == ("TLE", [None])


def test_zero_is_a_score_only_where_more_is_better(contest):
    assert scores(score(contest, "print(0)", "--seeds", "0")) == [0]
    assert score(contest, "print(0)", "--seeds", "0", "--minimize")["verdict"] == "WA"
    assert score(contest, "print(7)", "--seeds", "0")["relative"] == 100


def test_the_objective_is_asked_for_once(folder):
    add_tools(folder, seeds=1)
    solve(folder, "print(n)")
    status, _, messages = folder.run("score", "main.py")
    assert status == 2 and "--maximize or --minimize" in messages
    with terminal(["sh", "-c", f"{SCRIPTS}/kyopro score main.py -t 60; cat"], folder.path, dict(os.environ)) as screen:
        screen.wait_for("lower score better?")
        screen.type("l\n")
        screen.wait_for("AC: run 1: 1 seed; total 10")
    assert folder.report("score", "main.py", "-t", "60")["objective"] == "min"


def test_pahcers_objective_and_seeds_are_taken(folder):
    add_tools(folder)
    folder.write(
        {"pahcer_config.toml": '\ufeff[problem]\r\nobjective = "Min"\r\n[test]\nstart_seed = 2\nend_seed = 4\n'}
    )
    report = score(folder, "print(n)", "-t", "60")
    assert (report["objective"], scores(report)) == ("min", [12, 13])


def test_without_tools_the_score_is_the_solutions_or_a_scorers(contest):
    shutil.rmtree(contest.path / "tools")
    assert "there are no inputs" in score(contest, "print(n)")["error"]
    contest.write({"test/main/gen.py": "import sys; print(sys.argv[1], 0)"})
    report = score(contest, "print(n)", "--seeds", "3")
    assert report["verdict"] == "FAIL" and "kyopro new scorer main.py" in report["note"]
    noisy = "print(n, n); print('Score = 1', f'Score = {n}.5', 'x' * 2000000, sep='\\n', file=sys.stderr)"
    report = score(contest, noisy, "--seeds", "3-4")
    assert scores(report) == [3.5, 4.5] and "nothing checked" in report["assumptions"][0]
    assert contest.run("new", "scorer", "main.py")[0] == 0
    report = score(contest, "if n == 3: print(n, n)", "--seeds", "3-4")
    assert scores(report) == [2, None] and report["cases"][1]["message"] == "the scorer says: the output is empty"
    # The scores of another scorer are not the best ones of this scorer.
    assert report["cases"][0]["relative"] == 100


def test_a_checker_may_print_the_score(contest):
    shutil.rmtree(contest.path / "tools")
    contest.write({"test/main/a.in": "4 0\n", "test/main/checker.py": "print('Score = 41')"})
    assert scores(score(contest, "print(n)")) == [41]


@pytest.mark.slow
def test_the_tools_are_built_with_cargo_once(contest):
    require("cargo")
    (contest.path / "tools/vis").unlink()
    vis = 'fn main() { let out = std::env::args().nth(2).unwrap(); print!("Score = {}", TEXT); }'
    contest.write({"tools/Cargo.toml": '[package]\nname = "tools"\nversion = "1.0.0"\nedition = "2021"\n'})
    contest.write({"tools/src/bin/vis.rs": vis})
    assert "cannot find value `TEXT`" in score(contest, "print(n)")["error"]
    contest.write({"tools/src/bin/vis.rs": vis.replace("TEXT", "std::fs::read_to_string(out).unwrap()")})
    assert scores(score(contest, "print(n)", "--seeds", "1")) == [11]
    built = (contest.path / "tools/target/release/vis").stat().st_mtime_ns
    assert scores(score(contest, "print(n)", "--seeds", "2")) == [12]
    assert (contest.path / "tools/target/release/vis").stat().st_mtime_ns == built


def test_a_sweep_is_ranked(contest):
    body = "print(n + int(os.environ['A']) * int(os.environ['B']))"
    report = score(contest, body, "--seeds", "0", "--set", "A=1,4,2", "--set", "B=10")
    assert [(it["name"], it["total"]) for it in report["ranking"]] == [
        ("A=4 B=10", 50),
        ("A=2 B=10", 30),
        ("A=1 B=10", 20),
    ]
    assert (report["run"], scores(report)) == (2, [50])
    assert "against run 3 (A=2 B=10)" in report["note"] and "write A=4 B=10 into the source" in report["note"]
    assert "does not mention" not in report["note"]
    assert "does not mention TYPO" in score(contest, "print(n)", "--seeds", "0", "--set", "TYPO=1")["note"]


@pytest.mark.parametrize("ending", ["stack backtrace:\n  0: unwind", "note: run with `RUST_BACKTRACE=1` to see more"])
def test_a_panic_is_shown_without_its_backtrace(contest, ending):
    panic = f"import sys; sys.exit({'panicked: no token' + chr(10) + ending!r})"
    add_tools(contest, vis=panic)
    cases = score(contest, f"if k: {panic}", "--seeds", "0-1")["cases"]
    assert [it["message"] for it in cases] == [
        "the scorer says: panicked: no token",
        "exit status 1\npanicked: no token",
    ]


def test_the_table_keeps_what_the_tools_print_as_text(contest):
    solve(contest, "print(2000 if k else n, '\\x1b[2J')")
    status, output, _ = contest.run("score", "main.py", "--seeds", "0-1", "--name", "a\x1b[2J")
    assert status == 1 and "\x1b" not in output
    assert "too large: 2000 \\x1b[2J" in output and "1 failed" in output


def test_progress_has_an_event_for_each_seed(contest):
    solve(contest, "print(n)")
    *events, report = map(json.loads, contest.run("score", "main.py", "--seeds", "0-1", "--progress")[1].splitlines())
    assert [it["score"] for it in events if it["event"] == "case"] == scores(report) == [10, 11]


@pytest.mark.parametrize("arguments", ["--seeds 5-2", "--seeds x", "--set T0", "--set T0=1,", "--by 1 --name x"])
def test_bad_arguments_are_refused(contest, arguments):
    solve(contest, "print(n)")
    status, _, messages = contest.run("score", "main.py", *arguments.split())
    assert status == 2 and "Traceback" not in messages and not (contest.path / "test/main/scores").exists()
