"""The constraints file decides what is generated, how outputs are compared, and which inputs are trusted."""

import subprocess
import sys

import pytest

from support.contest_folder import verdicts

READ = "n = int(input())\na = list(map(int, input().split()))\n"
SUM = f"{READ}print(sum(a))\n"
STATED = "input n\ninput a[n]\n1 <= n <= 1000\n1 <= a <= 1e9\n"
FILE, GENERATOR = "test/a/constraints.txt", "test/a/gen.py"


def c_program(body):
    return f"#include <stdio.h>\n#include <assert.h>\nint main(void) {{ {body} }}\n"


def c_sum(statement="s += x;", start="long long s = 0;"):
    reading = f'int n, x, last = 0; scanf("%d", &n); {start} while (n--) {{ scanf("%d", &x); {statement} last = x; }}'
    return c_program(f'{reading} printf("%lld\\n", (long long)s);')


@pytest.fixture
def problem(folder):
    """Neither sample repeats a value."""
    folder.write({"test/a/sample-1.in": "4\n3 1 4 9\n", "test/a/sample-1.out": "17\n"})
    folder.write({"test/a/sample-2.in": "3\n10 20 5\n", "test/a/sample-2.out": "35\n"})
    folder.write({"a.c": c_sum(), "test/a/brute.py": SUM})
    return folder


def text_of(folder, name):
    return (folder.path / name).read_text()


def generated(folder, seed=1):
    return subprocess.run([sys.executable, GENERATOR, str(seed)], cwd=folder.path, capture_output=True).stdout.split()


def steps(report):
    return {action["command"]: action["arguments"] for action in report["actions"]}


def saved(folder):
    return sorted(path.name for path in folder.path.glob("test/a/stress*"))


def test_the_guessed_file_follows_the_samples_until_it_is_edited(problem):
    assert problem.run("constraints", "a.c")[:2] == (0, f"{FILE}\n")
    assert "distinct(a)" in text_of(problem, FILE) and "# weak guess" in text_of(problem, FILE)
    problem.write({"test/a/sample-3.in": "2\n7 7\n"})
    problem.run("new", "gen", "a.c")
    assert "distinct(a)" not in text_of(problem, FILE)
    problem.write({FILE: (edited := text_of(problem, FILE) + "a = 777\n"), "test/a/sample-4.in": "1\n0\n"})
    assert problem.report("stress", "a.c", "-n", 3)["verdict"] == "AC"
    assert text_of(problem, FILE) == edited and set(generated(problem)[1:]) == {b"777"}


def test_a_file_with_no_format_gains_the_guesses_and_keeps_its_bytes(problem):
    typed = "# Mine.\r\ntolerance 1e-4".encode("utf-16")
    problem.write({FILE: typed})
    problem.run("new", "gen", "a.c")
    data = (problem.path / FILE).read_bytes()
    assert data.startswith(typed) and "\r\ninput a[n] " in data.decode("utf-16") and generated(problem)


def test_a_df_line_outranks_the_guess_also_once_it_is_expanded(folder):
    folder.write({"a.cpp": "int main() {}", "test/a/sample-1.in": "2 2\n1 2\n2 3\n2 4\n"})
    folder.run("new", "gen", "a.cpp")
    for source in ("int main() {\n  df rows,k,g:tree(rows*k)\n}", "int main() {}"):
        folder.write({"a.cpp": source})
        folder.run("new", "gen", "a.cpp")
        assert "tree(u, v, 1..rows*k)" in text_of(folder, FILE) and "rows * k" in text_of(folder, GENERATOR)


@pytest.mark.parametrize("command", [["test"], ["stress"], ["new", "gen"], ["constraints"]])
def test_a_mistake_is_reported_with_its_line(problem, command):
    problem.write({FILE: STATED + "b <= 5\n"})
    status, _, message = problem.run(*command, "a.c")
    assert status == 1 and f"{FILE}:5: no `input` line has the name `b`" in message


def test_an_edited_generator_is_kept(problem):
    problem.run("new", "gen", "a.c")
    edited = text_of(problem, GENERATOR).replace("SMALL_SIZE = 8", "SMALL_SIZE = 3")
    problem.write({GENERATOR: edited})
    problem.run("new", "gen", "a.c")
    problem.write({FILE: STATED})
    report = problem.report("stress", "a.c", "-n", 3)
    assert report["verdict"] == "AC" and "does not follow the newer constraints" in report["note"]
    assert text_of(problem, GENERATOR) == edited


def test_a_guessed_generator_of_an_earlier_kyopro_is_used_and_doubted(problem):
    old = "# This generator is a guess from the samples: check it against the statement.\nprint('2\\n5 5')\n"
    problem.write({GENERATOR: old, "a.c": c_sum("s += x * (x != last);")})
    report = problem.report("stress", "a.c")
    assert (report["verdict"], report["doubtful"], text_of(problem, GENERATOR)) == ("WA", True, old)


def test_a_failure_that_breaks_a_guess_says_so_and_is_saved_only_on_request(problem):
    problem.write({"a.c": c_sum("s += x * (x != last);")})
    assert problem.run("case", "keep", "a.c")[0] == 1
    report = problem.report("stress", "a.c", "-n", 120)
    assert report["summary"].startswith("wrong if values may repeat in a; ") and report["iterations"] > 60
    assert report["doubtful"] and not saved(problem) and "distinct" not in report["assumptions"][0]
    assert steps(report).items() >= {"kyopro.keepInput": [], "kyopro.confirmGuess": ["distinct(a)"]}.items()
    assert problem.run("case", "keep", "a.c")[1] == "saved as test/a/stress-1.in\n"
    assert verdicts(problem.results("a.c"))["stress-1"] == "WA"
    # The user has agreed that values may repeat.
    assert problem.report("stress", "a.c", "-n", 120)["summary"].startswith("seed ")


def test_a_confirmed_guess_is_never_broken(problem):
    problem.write({"a.c": c_sum("s += x * (x != last);")})
    problem.run("constraints", "a.c")
    assert problem.run("constraints", "a.c", "--confirm", "distinct(a)")[0] == 0
    assert problem.run("constraints", "a.c", "--confirm", "distinct(a)")[0] == 1
    assert problem.report("stress", "a.c", "-n", 120)["verdict"] == "AC"


def test_a_failure_that_keeps_every_guess_is_found_first(problem):
    problem.write({"a.c": c_sum("s += x * (x != last) + (x == 7);")})
    report = problem.report("stress", "a.c", "-n", 200)
    values = report["cases"][0]["input"].split()[1:]
    assert report["summary"].startswith("seed ") and "7" in values and len(set(values)) == len(values)
    assert report["doubtful"] and not saved(problem)


def test_a_pass_names_what_it_assumed(problem):
    report = problem.report("stress", "a.c", "-n", 120)
    assert (report["verdict"], report["iterations"]) == ("AC", 120)
    assert "1 <= a <= 10^9" in report["assumptions"][0] and "distinct" not in report["assumptions"][0]
    assert "also tried without these guesses: 2 <= n; distinct(a)" in report["note"]


def test_a_brute_force_that_needs_a_guess_does_not_end_the_search(problem):
    problem.write({"test/a/brute.py": f"{SUM}assert len(set(a)) == n"})
    report = problem.report("stress", "a.c", "-n", 120)
    assert (report["verdict"], "distinct(a)" in report["assumptions"][0]) == ("AC", True)
    assert "a helper fails if values may repeat in a" in report["note"]


@pytest.mark.parametrize(
    ("more", "is_saved"), [("", True), ("unread: The sum is even.", False), ("several answers", False)]
)
def test_only_a_certain_failure_is_saved(problem, more, is_saved):
    problem.write({FILE: STATED + more, "a.c": c_sum("s += x + (x == 7);")})
    report = problem.report("stress", "a.c")
    assert (report["verdict"], report["doubtful"], bool(saved(problem))) == ("WA", not is_saved, is_saved)
    assert any("The sum is even." in it for it in report["assumptions"]) == ("unread" in more)
    assert (steps(report).get("kyopro.new") == ["checker"]) == ("several" in more)


def test_an_invalid_input_of_the_users_generator_is_not_saved(problem):
    problem.write({FILE: STATED, GENERATOR: "print('1\\n0')", "a.c": c_sum("assert(x); s += x;")})
    report = problem.report("stress", "a.c")
    assert report["cases"][0]["invalid"] == "line 2: a = 0 breaks `1 <= a <= 10^9`" and not saved(problem)


def test_a_failure_on_an_input_that_the_generator_got_wrong_does_not_count(folder):
    tables = "input n, a[n][n], b[n][n]\n1 <= n <= 2\n1 <= a, b <= 9\na < b\n"
    code = 'int n, a[4], b; scanf("%d", &n); for (int i = 0; i < n * n; i++) scanf("%d", a + i);'
    folder.write({FILE: tables, "a.c": c_program(code + 'scanf("%d", &b); assert(a[0] < b);')})
    report = folder.report("stress", "a.c", "-n", 20)
    assert 0 < report["iterations"] < 20 and "cannot keep `a < b`" in report["assumptions"][0]


def test_a_typed_case_that_breaks_a_fact_is_marked(problem):
    cases = {"custom-1": "2\n5 0\n", "custom-2": "3\n1 2\n", "custom-3": "2\n4 4\n"}
    problem.write({f"test/a/{name}.in": text for name, text in cases.items()})
    problem.write({FILE: STATED + "distinct(a)  # guess\n"})
    marks = {name: case["invalid"] for name, case in problem.results("a.c").items() if case["invalid"]}
    assert marks == {"custom-1": "line 2: a = 0 breaks `1 <= a <= 10^9`", "custom-2": "line 2: expected `a[n]`"}
    assert "invalid input: line 2: a = 0" in problem.run("test", "a.c")[1]


def test_the_tolerance_and_letter_case_apply_by_themselves(folder):
    folder.write({"a.py": "print('YES 0.3334')", "test/a/sample-1.in": "1", "test/a/sample-1.out": "Yes 0.33333333"})
    folder.write({FILE: "tolerance 1e-3\nany case\n"})
    assert folder.report("test", "a.py")["verdict"] == "AC"
    assert folder.report("test", "a.py", "-e", "1e-6")["verdict"] == "WA"


def test_several_answers_suggest_a_checker(folder):
    folder.write({"a.py": "print(2)", "test/a/sample-1.in": "6", "test/a/sample-1.out": "3", FILE: "several answers"})
    (case,) = folder.report("test", "a.py")["cases"]
    assert "the problem has several right answers" in case["hint"] and steps(case)["kyopro.new"] == ["checker"]


@pytest.mark.parametrize(("start", "verdict"), [("int s = 0;", "RE"), ("long long s = 0;", "RAN")])
def test_the_largest_values_run_under_the_overflow_checks(problem, start, verdict):
    problem.write({FILE: STATED, "a.cpp": c_sum(start=start)})
    report = problem.report("stress", "a.cpp", "--max")
    assert (report["verdict"], report["assumptions"], report["doubtful"]) == (verdict, [], False)
    assert {shape["verdict"] for shape in report["shapes"]} == {"RAN"}
    if verdict == "RE":
        assert "signed integer overflow" in report["summary"] and report["cases"][0]["line"] == 3


@pytest.mark.parametrize(("statement", "is_doubted"), [("s = (int)(s + x);", True), ("s += x;", False)])
def test_a_negative_answer_on_the_largest_inputs_is_doubted(problem, statement, is_doubted):
    problem.write({FILE: STATED, "a.c": c_sum(statement)})
    assert ("looks like an overflow" in problem.report("stress", "a.c", "--max")["summary"]) == is_doubted


def test_a_long_long_that_is_added_to_an_int_is_named_as_an_assumption(problem):
    problem.write({FILE: STATED, "a.c": c_sum("s += wide;", "int s = 0; long long wide = 1000000000;")})
    report = problem.report("stress", "a.c", "--max")
    assert "line 3 stores a long long in an int, and no check can see whether it fits" in report["assumptions"]


def test_an_int_that_cannot_hold_its_input_is_named(problem):
    problem.write({FILE: "input n\ninput x[n]\n1 <= n <= 5\n1 <= x <= 1e18\n", "a.c": c_sum("s ^= x & 1;")})
    assert problem.report("stress", "a.c", "--max")["summary"].startswith("line 3 reads x into an int")


def test_an_overflow_that_small_values_miss_is_found_on_large_ones(problem):
    problem.write({FILE: STATED, "a.c": c_sum(start="int s = 0;")})
    report = problem.report("stress", "a.c", "-n", 20)
    (case,) = report["cases"]
    assert (report["verdict"], saved(problem)) == ("WA", ["stress-1.in", "stress-1.out"])
    assert int(case["expected"]) == sum(map(int, case["input"].split()[1:])) >= 2**31 and "32-bit" in case["hint"]


@pytest.mark.parametrize("infinity", ["10**18", "2**59", "0x3F3F3F3F"])
def test_an_infinity_that_is_too_small_is_found_on_large_values(problem, infinity):
    problem.write({FILE: STATED.replace("1e9", "2*10^18"), "test/a/brute.py": f"{READ}print(min(a))"})
    problem.write({"a.py": f"{READ}print(min({infinity}, *a))", "test/a/sample-1.out": "1", "test/a/sample-2.out": "5"})
    report = problem.report("stress", "a.py", "-n", 2)
    (case,) = report["cases"]
    assert int(case["actual"]) == eval(infinity) < int(case["expected"]) and "an infinity" in report["summary"]


@pytest.mark.parametrize(
    "answer",
    ["sum(min(x, 5000) for x in a)", "sum(a) if max(a) < 5000 else 1 / 0", "sum(1 for x in a for _ in range(x))"],
    ids=["wrong", "crashes", "slow"],
)
def test_a_brute_force_need_not_cope_with_large_values(problem, answer):
    problem.write({FILE: STATED, "test/a/brute.py": f"{READ}print({answer})\n"})
    assert problem.report("stress", "a.c", "-n", 20)["verdict"] == "AC"


MANY = "tests t\ninput n\ninput a[n]\n1 <= t <= {}\n1 <= n\ntotal(n) <= {}\n1 <= a <= 1000\n"


def many_tests(folder, statement, limits=(10000, 200000)):
    def program(statement):
        test = f'scanf("%d", &n); s = 0; total += n; while (n--) {{ scanf("%d", &x); s += x; }} {statement}'
        loop = f'for (int i = 0; i < t; i++) {{ {test} printf("%d\\n", s); }}'
        return c_program(f'int t, n, x, s, total = 0; scanf("%d", &t); {loop}')

    folder.write({FILE: MANY.format(*limits), "a.c": program(statement), "test/a/brute.c": program("")})
    return folder.report("stress", "a.c", "-n", 1500)


def test_many_tests_share_a_run_within_the_limits(folder):
    log = 'if (i == t - 1) fprintf(fopen("runs", "a"), "%d %d\\n", t, total);'
    report = many_tests(folder, log, (150, 500))
    runs = [tuple(map(int, line.split())) for line in text_of(folder, "runs").splitlines()]
    assert (report["verdict"], report["iterations"], report["tests"]) == ("AC", 1500, sum(t for t, _ in runs))
    assert 30 < max(t for t, _ in runs) <= 150 and max(total for _, total in runs) <= 500


def test_a_rare_failure_among_many_tests_is_shrunk_to_one(folder):
    report = many_tests(folder, "s += s == 57;")
    count, _, *values = map(int, text_of(folder, "test/a/stress-1.in").split())
    assert (report["verdict"], count, sum(values)) == ("WA", 1, 57)
    assert generated(folder, report["seed"])


def test_tests_that_fail_only_together_are_reported(folder):
    report = many_tests(folder, "s += i == 9;")
    assert report["verdict"] == "WA" and "not reset between tests" in report["summary"]
    assert 10 <= int(text_of(folder, "test/a/stress-1.in").split()[0]) <= 12
