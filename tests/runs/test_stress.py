import json
import random

import pytest

from support.contest_folder import SUM_C, SUM_PYTHON
from support.tools import require

GENERATOR = "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(random.choice([7, 70, 700, 7000, 1]), 0)"


def test_the_smallest_failure_is_shown_and_saved_once(folder):
    folder.write({"a.c": SUM_C.replace("a + b", "a % 7 ? a : 0"), "gen.py": GENERATOR, "slow.py": SUM_PYTHON})
    command = ["stress", "a.c", "--gen", "gen.py", "--brute", "slow.py", "--seed", 5, "-j", 1]
    seed = next(it for it in range(5, 99) if random.Random(it).choice(range(5)) < 4)
    status, output, _ = folder.run(*command)
    assert (
        status == 1
        and f"seed {seed} " in output
        and "brute force: slow.py" in output
        and "saved as test/a/stress-1.in" in output
    )
    assert folder.report(*command)["seed"] == seed
    saved = {path.name: path.read_text() for path in (folder.path / "test/a").iterdir()}
    assert saved == {"stress-1.in": "7 0\n", "stress-1.out": "7\n"}
    assert folder.report("test", "a.c")["verdict"] == "WA"


def test_a_right_solution_passes_each_seed_once(folder):
    generator = 'import sys\nopen("seeds", "a").write(sys.argv[1] + " ")\nprint(1, 2)'
    folder.write({"a.cpp": SUM_C, "gen.py": generator, "slow.py": SUM_PYTHON})
    status, output, _ = folder.run("stress", "a.cpp", "--gen", "gen.py", "--brute", "slow.py", "-n", 40, "--progress")
    *events, report = map(json.loads, output.splitlines())
    assert (status, report["verdict"], report["iterations"]) == (0, "RAN", 40)
    assert {event["event"] for event in events} == {"start", "compiled", "progress"}
    assert sorted(map(int, (folder.path / "seeds").read_text().split())) == list(range(1, 41))
    assert "same input for every seed" in report["note"]


@pytest.mark.parametrize(("fault", "verdict"), [("1 / 0", "RE"), ("while True: pass", "TLE")])
def test_without_a_brute_force_it_finds_crashes_and_time_outs(folder, fault, verdict):
    folder.write({"a.py": f"if input() == '3':\n    {fault}", "gen.py": "import sys; print(sys.argv[1])"})
    report = folder.report("stress", "a.py", "--gen", "gen.py", "-t", 0.3)
    assert (report["verdict"], report["seed"]) == (verdict, 3)
    assert [path.name for path in (folder.path / "test/a").iterdir()] == ["stress-1.in"]


@pytest.mark.parametrize(
    ("broken", "text", "message"),
    [
        ("gen.py", "1 / 0", "the generator failed on seed 1: exit status 1"),
        ("gen.py", "?", "the generator ("),
        ("slow.py", "exit(4)", "the brute force failed on seed 1: exit status 4"),
    ],
)
def test_a_broken_helper_is_named_and_nothing_is_saved(folder, broken, text, message):
    folder.write({"a.py": "", "gen.py": "", "slow.py": ""} | {broken: text})
    report = folder.report("stress", "a.py", "--gen", "gen.py", "--brute", "slow.py", "-j", 1)
    assert report["verdict"] == "FAIL" and report["error"].startswith(message)
    assert not (folder.path / "test").exists()


@pytest.mark.parametrize(
    "text",
    [
        "import sys, threading, time\nthreading.Thread(target=lambda: (time.sleep(0.02), print(input()))).start()",
        "import atexit\natexit.register(print, input())",
        "out = open(1, 'w')\nout.write(open(0).read())",
        "import sys\ndef main(): print(input())\nif __name__ == '__main__': main(); sys.stdout.close()",
        "import sys\nprint(sys.stdin.buffer.read().decode())\nsys.exit()",
        "import math\nassert not hasattr(math, 'seen')\nmath.seen = print(input())",
        "import helper\nhelper.out.write(input())",
        "import builtins\nbuiltins.read = lambda: input()\nout = open(1, 'w')\nout.write(read())",
        "from typing import List\nclass N:\n def f(self): pass\nx: List[N]\nout = open(1, 'w')\nout.write(input())",
        "def f(): pass\nout = open(1, 'w')\nout.write(input())\nexit()",
        "import ctypes\nctypes.CDLL(None).printf(input().encode())",
        "import sys\nsys.stdin.read()\nsys.stdin.seek(0)\nprint(input())",
    ],
)
@pytest.mark.slow
def test_forking_a_brute_force_gives_no_false_failure(folder, text):
    folder.write({"slow.py": text, "gen.py": "import sys; print(sys.argv[1])", "a.py": "print(input())"})
    folder.write({"helper.py": "out = open(1, 'w')"})
    assert folder.report("stress", "a.py", "--gen", "gen.py", "--brute", "slow.py", "-n", 3, "-j", 1)["verdict"] == "AC"


def test_a_solution_always_gets_a_fresh_interpreter(folder, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    folder.write({"a.py": "print(hash('a'), file=open('hashes', 'a'))", "gen.py": ""})
    folder.report("stress", "a.py", "--gen", "gen.py", "-n", 8, "-j", 1)
    assert len(set((folder.path / "hashes").read_text().split())) == 8


def test_the_generators_output_is_what_a_saved_case_would_be(folder):
    folder.write({"a.py": "assert open(0, 'rb').read() == b'1\\n2\\n'", "gen.py": "print(end='1\\r\\n2')"})
    assert folder.report("stress", "a.py", "--gen", "gen.py", "-n", 1, "-j", 1)["verdict"] == "RAN"


@pytest.mark.parametrize("flags", [[], ["--pypy"]])
def test_an_unseeded_generator_still_varies(folder, flags):
    if flags:
        require("pypy3")
    folder.write({"a.c": "int main(void) {}", "gen.py": "import random; print(random.random())"})
    report = folder.report("stress", "a.c", "--gen", "gen.py", "-n", 24, "-j", 1, *flags)
    assert report["verdict"] == "RAN" and "same input" not in report["note"]


def test_without_a_brute_force_it_says_at_once_and_at_the_end_that_nothing_is_compared(folder):
    folder.write({"a.py": "print(input())", "gen.py": GENERATOR})
    start, *_, report = map(json.loads, folder.run("stress", "a.py", "-n", 5, "--progress")[1].splitlines())
    assert "not compared" in start["note"] and start["helpers"] == {"gen": str(folder.path / "gen.py")}
    assert (report["verdict"], report["compared"]) == ("RAN", False)
    assert "not compared" in report["summary"] and "kyopro new brute a.py" in report["note"]
    assert report["memory_mb"] > 1 and f"{report['cpu_ms']} ms" in report["summary"]


@pytest.mark.parametrize(
    ("program", "verdict", "warning"),
    [("def main(): print(1)", "RAN", "every output was empty"), ("print('No')", "AC", "every output was the same")],
)
def test_outputs_that_never_vary_get_a_warning(folder, program, verdict, warning):
    folder.write({"a.py": program, "slow.py": program, "gen.py": "import sys; print(sys.argv[1])"})
    report = folder.report("stress", "a.py", "-n", 8)
    assert report["verdict"] == verdict and warning in report["note"]


def test_another_problems_helpers_are_not_used(folder):
    folder.write({"a.py": SUM_PYTHON, "b.cpp": "", "gen.py": "print('b')", "slow.py": "print('b')"})
    folder.write({"test/a/sample-1.in": "1 2", "test/a/sample-1.out": "3"})
    report = folder.report("stress", "a.py", "-n", 5)
    assert (report["verdict"], report["helpers"]) == ("RAN", {"gen": str(folder.path / "test/a/gen.py")})
    assert "slow.py is not used, as it may be for b.cpp" in report["note"]
    folder.write({"a_slow.py": SUM_PYTHON})
    assert folder.report("stress", "a.py", "-n", 5)["verdict"] == "AC"
    assert not list(folder.path.glob("test/a/stress*"))


def test_from_a_wrong_answer_to_a_tiny_case_with_only_a_brute_force(folder):
    reading = "n = int(input())\na = list(map(int, input().split()))\n"
    folder.write({"a.py": f"from mine import largest\n{reading}print(largest(a[: max(n - 1, 1)]))\n"})
    folder.write({"mine.py": "largest = max", "test/a/sample-1.in": "4\n3 9 4 1", "test/a/sample-1.out": "9"})
    folder.write({"test/a/sample-2.in": "3\n70 10 10", "test/a/sample-2.out": "70"})
    status, path, _ = folder.run("new", "brute", "a.py")
    brute = folder.path / path.strip()
    assert (status, brute) == (0, folder.path / "test/a/brute.py") and reading in brute.read_text()
    unfinished = folder.report("stress", "a.py")
    assert unfinished["verdict"] == "FAIL" and not list(folder.path.glob("test/a/stress*"))
    brute.write_text(brute.read_text().replace("[: max(n - 1, 1)]", ""))
    assert folder.run("new", "brute", "a.py")[1] == path and "largest(a))" in brute.read_text()
    report = folder.report("stress", "a.py")
    assert report["verdict"] == "WA" and folder.run("case", "keep", "a.py")[0] == 0
    assert len((folder.path / "test/a/stress-1.in").read_text().split()) == 3


def test_a_brute_force_that_fails_a_sample_is_not_trusted(folder):
    folder.write({"a.py": SUM_PYTHON, "test/a/brute.py": "print(0)", "test/a/gen.py": "print(1, 1)"})
    folder.write({"test/a/sample-1.in": "1 2", "test/a/sample-1.out": "3"})
    report = folder.report("stress", "a.py")
    assert report["verdict"] == "FAIL" and "brute force is wrong on a sample" in report["summary"]
    assert not list(folder.path.glob("test/a/stress*"))


def test_a_brute_force_that_rejects_a_guessed_input_points_at_the_generator(folder):
    folder.write({"a.py": SUM_PYTHON, "test/a/brute.py": "assert False", "test/a/sample-1.in": "1 2"})
    report = folder.report("stress", "a.py")
    assert report["verdict"] == "FAIL" and "guess is wrong: edit test/a/constraints.txt" in report["note"]


def test_with_no_format_a_skeleton_is_written_and_nothing_is_run(folder):
    folder.write({"a.py": ""})
    status, _, message = folder.run("stress", "a.py")
    assert status == 1 and "only a skeleton" in message and (folder.path / "test/a/gen.py").is_file()


def test_the_largest_inputs_name_the_shape_that_is_too_slow(folder):
    quadratic_on_equal_items = r"""#include <stdio.h>
    int a[1000000];
    int main(void) {
      int n; volatile long steps = 0;
      scanf("%d", &n);
      for (int i = 0; i < n; i++) scanf("%d", a + i);
      for (int i = 0; i < n; i++) for (int j = i; j < n && a[j] == a[i]; j++) steps++;
    }"""
    folder.write({"a.c": quadratic_on_equal_items, "test/a/sample-1.in": "5\n3 1 4 1 500000"})
    folder.write({"test/a/sample-2.in": "3\n20 7 1000"})
    report = folder.report("stress", "a.c", "--max", "-t", 0.3)
    verdicts = {shape["name"]: shape["verdict"] for shape in report["shapes"]}
    assert (report["verdict"], verdicts["random"], verdicts["largest values"]) == ("TLE", "RAN", "TLE")
    assert "fails on largest values" in report["summary"] and f"assumed bounds: {report['bounds']}" in report["note"]
    assert "200000" in report["bounds"]
    assert report["cases"][0]["name"] == "largest values" and "stopped at the limit of 300 ms" in report["summary"]


@pytest.mark.parametrize("brute", ["", "print(0)"], ids=["unwritten", "wrong on a sample"])
def test_a_crash_is_saved_without_a_doubtful_answer(folder, brute):
    folder.write({"a.py": "1 / 0", "test/a/brute.py": brute, "test/a/gen.py": "print(1)"})
    folder.cases(**{"sample": ("1", "3")} if brute else {})
    assert folder.report("stress", "a.py", "-j", 1)["verdict"] == "RE"
    assert [path.name for path in folder.path.glob("test/a/stress*")] == ["stress-1.in"]


def test_nothing_is_saved_when_both_programs_fail_a_sample(folder):
    folder.write({"a.py": "print(1)", "test/a/brute.py": "print(0)", "test/a/gen.py": "print(1)"})
    folder.cases(sample=("1", "3"))
    assert "the brute force fails a sample" in folder.report("stress", "a.py", "-j", 1)["note"]
    assert not list(folder.path.glob("test/a/stress*"))


def test_a_generator_that_prints_nothing_is_blamed(folder):
    folder.write({"a.py": "input()", "test/a/gen.py": "def main(): print(1)"})
    assert folder.report("stress", "a.py", "-j", 1)["error"].startswith("the generator prints nothing")
    assert not list(folder.path.glob("test/a/stress*"))


def test_a_checker_that_needs_expected_outputs_compares_nothing_without_a_brute_force(folder):
    folder.write({"a.py": "print(input())", "test/a/gen.py": GENERATOR})
    folder.run("new", "checker", "a.py")
    report = folder.report("stress", "a.py", "-n", 2, "-j", 1)
    assert (report["verdict"], report["compared"]) == ("RAN", False) and "kyopro new brute" in report["note"]


def test_a_choice_too_long_to_record_loses_no_failure(folder):
    generator = "import random, sys\nassert sys.argv[1] == '1'\nprint(hex(random.getrandbits(20000)))"
    folder.write({"a.py": "1 / 0", "test/a/gen.py": generator})
    assert folder.report("stress", "a.py", "-j", 1)["verdict"] == "RE"


def test_an_input_whose_shrinking_is_cut_short_is_not_said_to_be_its_seeds(folder):
    generator = (
        "import random\nrandom.seed(1)\nprint(*(random.randint(1, 10**9) for _ in range(random.randint(1, 300))))"
    )
    folder.write({"a.py": "assert len(input().split()) < 30", "test/a/gen.py": generator})
    with folder.start("stress", "a.py", "-j", 1, "--progress") as run:
        inputs = (it["case"]["input"] for it in map(json.loads, run.stdout) if it.get("case"))
        first = next(inputs)
        next(it for it in inputs if it != first)
        run.terminate()
        assert "shrunk from" in json.loads(run.stdout.readlines()[-1])["summary"]


def test_a_brute_force_that_is_only_a_copy_of_the_solution_proves_nothing(folder):
    folder.write({"a.py": SUM_PYTHON, "test/a/gen.py": GENERATOR})
    folder.run("new", "brute", "a.py")
    folder.write({"a.py": f"{SUM_PYTHON}\nedited = True\n"})
    assert folder.report("stress", "a.py", "-n", 2)["error"].endswith("of its own yet: finish test/a/brute.py")


def test_the_largest_inputs_say_that_they_repeat_no_value(folder):
    folder.write({"a.py": "", "test/a/sample-1.in": "5\n30 10 400 20 500000"})
    assert "distinct(a)" in folder.report("stress", "a.py", "--max")["assumptions"][0]


def test_the_lowest_failing_seed_counts_although_a_later_one_fails_sooner(folder):
    folder.write({"a.py": "import time\ntime.sleep(0.5 * (input() == '1'))\nexit(1)"})
    folder.write({"gen.py": "import sys; print(sys.argv[1])"})
    assert folder.report("stress", "a.py", "-j", 2)["seed"] == 1


def test_two_programs_that_share_a_misreading_do_not_pass(folder):
    folder.write({"a.py": "print(input())", "test/a/brute.py": "print(input())", "test/a/gen.py": GENERATOR})
    folder.cases(sample=("3", "6"))
    report = folder.report("stress", "a.py", "-n", 5)
    assert report["verdict"] == "WA" and "both fail sample" in report["summary"]


@pytest.mark.parametrize(("wrong", "verdict"), [("a.py", "WA"), ("test/a/brute.py", "FAIL")])
def test_no_pass_while_either_program_fails_a_sample(folder, wrong, verdict):
    folder.write({"a.py": SUM_PYTHON, "test/a/brute.py": SUM_PYTHON, "test/a/gen.py": GENERATOR})
    folder.write({wrong: "print(input().split()[0])"})
    folder.cases(sample=("1 2", "3"))
    assert folder.report("stress", "a.py", "-n", 3)["verdict"] == verdict


@pytest.mark.parametrize(("value", "verdict"), [("seed // 12", "RAN"), ("seed % 2", "AC")])
def test_a_generator_that_does_not_follow_its_seed_proves_nothing(folder, value, verdict):
    generator = f"import sys\nseed = int(sys.argv[1])\nprint({value}, 1)"
    folder.write({"a.c": SUM_C, "test/a/brute.py": SUM_PYTHON, "test/a/gen.py": generator})
    report = folder.report("stress", "a.c", "-n", 30, "-j", 1)
    assert report["verdict"] == verdict and "different" in report["summary"]
    assert ("clock" in report["note"]) == (verdict == "RAN")


@pytest.mark.parametrize(
    ("answer", "brute", "verdict"),
    [("n", "n / 1", "AC"), ("n + (n > 9)", "n / 1", "WA"), ("n", "'%g' % n", "FAIL")],
)
def test_integer_answers_stay_exact_when_the_brute_force_prints_reals(folder, answer, brute, verdict):
    folder.write({"a.py": f"n = int(input())\nprint({answer})", "test/a/brute.py": f"n = int(input())\nprint({brute})"})
    folder.write({"test/a/gen.py": "print(45015001)"})
    folder.cases(sample=("6", "6"))
    assert folder.report("stress", "a.py", "-n", 2, "-j", 1)["verdict"] == verdict
    assert [it.read_text() for it in folder.path.glob("test/a/stress*.out")] == (
        ["45015001\n"] if verdict == "WA" else []
    )
