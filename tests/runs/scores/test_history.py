"""Kept runs, and what is said of them."""

import json
import random
import signal

import pytest

from kyopro.runs.scores.comparison import Change, compare, estimate
from support.heuristic import look, score, scores, solve
from support.terminal import wait_until


def test_a_run_is_kept_with_its_source_flags_and_outputs(contest):
    contest.write({"main.c": '#include <stdio.h>\n#include "x.h"\nint main() { puts(X); }', "x.h": '#define X "7"'})
    contest.report("score", "main.c", "--seeds", "0", "--name", "first")
    kept = contest.path / "test/main/scores/0001"
    facts = json.loads((kept / "run.json").read_text())
    assert (facts["version"], facts["name"]) == (1, "first") and "-O2" in facts["flags"]
    assert sorted(it.name for it in (kept / "source").iterdir()) == ["main.c", "x.h"]
    assert (kept / "outputs/0000.out").read_text() == "7\n"
    contest.write({"test/main/1.in": "", "test/main/1.out": "7"})
    assert "not read" not in contest.report("test", "main.c", "-d", "test/main")["note"]


def test_an_edit_during_a_run_does_not_change_it(contest):
    contest.write({"parts/one.py": "ONE = 1"})
    body = "from parts.one import ONE\nopen('main.py', 'w').write('print(2)')\nprint(ONE)"
    assert scores(score(contest, body, "--seeds", "0-1", "-j", "1")) == [1, 1]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_keeps_its_finished_seeds(contest, how):
    solve(contest, "if n == 10: time.sleep(50)\nprint(n)")
    journal = contest.path / "test/main/scores/0001/seeds.jsonl"
    with contest.start("score", "main.py", "--seeds", "0-2", "-j", "2") as process:
        wait_until(lambda: journal.exists() and journal.read_text().count("\n") == 2)
        process.send_signal(how)
        output = process.communicate()[0]
    if how == signal.SIGINT:
        assert process.returncode == 130 and "stopped after 2 of 3 seeds; total 23" in output
    with journal.open("a") as stream:
        stream.write('{"name": "00')
    assert scores(look(contest, "--show")) == [11, 12]


def test_a_best_score_counts_only_for_the_same_input(contest):
    score(contest, "print(100)", "--seeds", "0-1")
    contest.write({"tools/in/0001.txt": "77 0\n"})
    assert [it["relative"] for it in score(contest, "print(50)")["cases"]] == [50, 100]
    answer = look(contest, "--compare")
    assert (answer["losses"], answer["conclusion"]) == (1, "cannot tell yet") and "their number is 1" in answer["note"]


def test_old_outputs_are_dropped_but_scores_and_sources_stay(contest):
    settings = contest.path / "kyopro.toml"
    settings.write_text(f"score_outputs_mb = 1\n{settings.read_text()}")
    for _ in range(2):
        score(contest, "print(n, ' ' * 1200000)", "--seeds", "0")
    kept = [name.removeprefix("test/main/scores/") for name in contest.files()]
    assert "0001/outputs/0000.out" not in kept and {"0001/source/main.py", "0002/outputs/0000.out"} <= {*kept}
    assert [it["total"] for it in look(contest, "--list")["runs"]] == [10, 10]
    (contest.path / "test/main/scores/0001/run.json").write_text('{"version": 2}')
    status, output, messages = contest.run("score", "main.py", "--list")
    assert status == 0 and len(output.splitlines()) == 2 and "newer kyopro" in messages


def test_runs_are_compared_and_grouped(contest):
    score(contest, "print(100)", "--name", "plain")
    report = score(contest, "print('[DATA] mode =', 'ab'[k], file=sys.stderr); print(110 + n)", "--name", "more")
    assert (report["earlier_run"], report["comparison"]["conclusion"]) == (1, "better")
    answer = look(contest, "--compare", "more", "1", "--by", "2")
    assert (answer["conclusion"], answer["losses"], answer["change"]["mean"]) == ("worse", 6, -22.5)
    assert answer["lost_most"][0] == {"name": "0005", "old": 125, "new": 100, "gain": -20}
    assert [(it["label"], it["seeds"]) for it in answer["groups"]] == [("0", 3), ("1", 3)]
    status, output, _ = contest.run("score", "main.py", "--compare", "--by", "mode", "--minimize")
    assert status == 0 and "run 2 (more) against run 1 (plain): worse" in output and "\nb " in output
    assert "there are: 1, 2, mode" in contest.run("score", "main.py", "--show", "--by", "N")[2]


def test_a_run_is_compared_with_the_last_one_that_has_scores(contest):
    score(contest, "print(100)", "--seeds", "0-3")
    assert "against" not in score(contest, "os.abort()", "--seeds", "0")["note"]
    report = score(contest, "print([2000, 100, 50, 200][n - 10])", "--name", "new", "-j", "1", "-t", "50")
    assert report["earlier_run"] == look(contest, "--compare", "new")["old"] == 1
    assert "the worst seeds are 0000 (WA), 0002 (50.00% of its best), 0001 (100)" in report["note"]
    assert "time limits differ" in report["note"] and "kyopro score main.py --html 0003" in report["note"]


def test_many_different_numbers_are_grouped_in_ranges(contest):
    score(contest, "print(n)", "--seeds", "0-9")
    assert [it["seeds"] for it in look(contest, "--by", "1")["groups"]] == [2] * 5


def test_looking_before_the_first_run_says_so(folder):
    solve(folder, "print(n)")
    assert "no run has been kept yet" in folder.run("score", "main.py", "--list")[2]


def test_a_source_is_restored_and_nothing_is_lost(contest):
    contest.write({"other.py": "OLD = 1"})
    score(contest, "print(os.environ['T'])", "--seeds", "0", "--set", "T=3")
    first = (contest.path / "main.py").read_text()
    contest.write({"main.py": "never scored", "other.py": "NEW = 2"})
    status, output, _ = contest.run("score", "main.py", "--restore", "T=3")
    assert status == 0 and "other.py has changed too" in output and "write T=3 into the source" in output
    assert [(contest.path / name).read_text() for name in ("main.py", "other.py")] == [first, "NEW = 2"]
    [backup] = contest.path.glob("test/main/scores/replaced-*/main.py")
    assert backup.read_text() == "never scored" and backup.parent.name in output
    score(contest, "print(5)", "--seeds", "0")
    assert "0002" in contest.run("score", "main.py", "--restore", "1")[1]
    assert contest.run("score", "main.py", "--restore", "9")[0] == 2 and len(look(contest, "--list")["runs"]) == 2


def test_the_interval_is_students():
    assert estimate([1, 2, 3, 4, 5]) == pytest.approx((3, 1.0368, 4.9632), abs=2e-3)


def test_noise_is_seldom_taken_for_a_change():
    rng = random.Random(1)

    def conclusion(shift):
        gains = [rng.gauss(shift, 1) for _ in range(20)]
        return compare([Change("", 100, 100 + gain, gain) for gain in gains], "max").conclusion

    assert 930 < [conclusion(0) for _ in range(1000)].count("cannot tell yet") < 970
    assert {conclusion(2) for _ in range(100)} == {"better"}


def test_there_is_no_answer_while_the_total_goes_the_other_way():
    pairs = [Change("", 1, 2, 50)] * 20 + [Change("", 10000, 9900, -1)] * 20
    assert compare(pairs, "max").conclusion == "cannot tell yet"
