import gzip
import json

import pytest

from support.archives import write_zip
from support.contest_folder import SUM_PYTHON, verdicts

ECHO = "print(input())"
VALIDATOR = """import sys
given, answer, feedback, *flags = sys.argv[1:]
printed, wanted = int(input()), int(open(answer).read())
if printed < 0:
    sys.exit(0)
open(feedback + "judgemessage.txt", "w").write(f"{printed} with {flags}")
open(feedback + "score.txt", "w").write(str(min(printed, wanted)))
sys.exit(42 if printed else 43)
"""
# This checker ends as testlib's `quitp` and `_pc` do.
POINTS = """import sys
words = open(sys.argv[2]).read().split()
if words[0] == "pc":
    print(f"partially correct ({words[1]}) so so", file=sys.stderr)
    sys.exit(int(words[1]))
print(f"points {words[0]} well", file=sys.stderr)
sys.exit(7)
"""


def package(folder, settings, cases, **files):
    files = {"problem.yaml": settings, **files}
    for name, (given, answer) in cases.items():
        files |= {f"data/{name}.in": given, f"data/{name}.ans": answer}
    write_zip(folder.path / "p.zip", {f"sum/{name}": text for name, text in files.items()})


def test_a_wrong_solution_fails_on_a_folder_of_inputs(folder):
    folder.write({"a.py": "print(0)", "tests/in/1.txt": "1 2", "tests/out/1.txt": "3"})
    assert verdicts(folder.results("a.py", "-d", "tests/in")) == {"1": "WA"}


def test_many_cases_get_a_summary_by_group_and_the_first_failures_in_full(folder):
    cases = {f"{group}/{n}": (f"{n} 1", n + (group == "easy")) for group in ("easy", "hard") for n in range(25)}
    files = {
        f"{name}.{kind}": str(it) for name, case in cases.items() for kind, it in zip(("in", "out"), case, strict=True)
    }
    write_zip(folder.path / "t.zip", files)
    folder.write({"a.py": SUM_PYTHON})
    status, output, _ = folder.run("test", "a.py", "-d", "t.zip")
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert status == 1 and lines.count("input") == 3 and "… (5 more failed cases)" in lines
    assert [line.split()[:5] for line in lines[lines.index("by group") + 1 :][:2]] == [
        ["AC", "easy", "25", "of", "25"],
        ["WA", "hard", "0", "of", "25"],
    ]
    assert "easy/" not in output and "no time limit" in output


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", "AC WA WA WA"),
        ("case_sensitive", "WA WA WA WA"),
        ("float_absolute_tolerance 1e-2", "AC AC WA WA"),
        ("float_relative_tolerance 1e-2", "AC WA AC AC"),
        ("float_tolerance 1e-2", "AC AC AC AC"),
    ],
)
def test_the_default_validator_follows_the_packages_flags(folder, flags, expected):
    cases = [("yes", "YES"), ("0.005", "0.0000000"), ("1001.0", "1000.0000000"), ("1001", "1000")]
    package(folder, f"validator_flags: {flags}", {f"secret/{n}": case for n, case in enumerate(cases)})
    folder.write({"a.py": ECHO, "test/a/checker.py": "raise SystemExit(1)"})
    assert " ".join(verdicts(folder.results("a.py", "-d", "p.zip")).values()) == expected


def test_an_output_validator_judges_with_its_groups_flags_and_points(folder):
    cases = {"sample/1": ("5", "5"), **{f"secret/g/{n}": (str(n), "5") for n in (-1, 0, 2, 5)}}
    files = {
        "output_validators/v/validator.py": VALIDATOR,
        "data/secret/testdata.yaml": "output_validator_flags: loose",
        "data/secret/g/testdata.yaml": "range: 0 5\ngrader_flags: min",
    }
    package(folder, "validation: custom score\nlimits:\n  memory: 300\n  time_limit: 7", cases, **files)
    folder.write({"a.py": ECHO})
    report = folder.report("test", "a.py", "-d", "p.zip")
    results = {case["name"].removeprefix("secret/g/"): case for case in report["cases"]}
    assert verdicts(results) == {"sample/1": "AC", "-1": "FAIL", "0": "WA", "2": "PC", "5": "AC"}
    assert results["0"]["message"] == "the validator says: 0 with ['loose']" and results["2"]["points"] == 2
    assert [(it["name"], it["passed"], it["total"]) for it in report["groups"]] == [
        ("sample", 1, 1),
        ("secret/g", 1, 4),
    ]
    assert (report["time_limit"], report["memory_limit"], report["assumptions"]) == (7, 300, [])


def test_an_interactive_validator_accepts_a_solution_that_is_slow_to_end(folder):
    validator = "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsys.exit(43 - (input() == '2'))"
    cases = {"sample/1": ("1", "? 1\n! 2"), "secret/1": ("5", "")}
    package(folder, "type: [pass-fail, interactive]", cases, **{"output_validator/v.py": validator})
    folder.write({"a.py": "import time\nprint(int(input()) + 1, flush=True)\ntime.sleep(0.8)"})
    assert verdicts(folder.results("a.py", "-d", "p.zip", "-t", 9)) == {"sample/1": "AC", "secret/1": "WA"}


@pytest.mark.parametrize(
    ("settings", "files", "message"),
    [
        ("validation: custom", {}, "needs an output validator"),
        ("type: multi-pass", {}, "cannot judge a multi-pass"),
        ("a: 1\nb: c: d", {}, "p.zip/sum/problem.yaml:2:5: not valid YAML"),
        ("a: 2020-13-01", {}, "p.zip/sum/problem.yaml: not valid YAML"),
        ("", {"include/python3/main.py": ""}, "grader"),
    ],
)
def test_a_package_that_cannot_be_judged_gets_no_verdict(folder, settings, files, message):
    package(folder, settings, {"secret/1": ("1", "1")}, **files)
    folder.write({"a.py": ECHO})
    assert message in folder.report("test", "a.py", "-d", "p.zip")["error"]


def test_a_polygon_package_brings_its_limits_groups_and_checker(folder):
    description = """<problem><judging input-file="" output-file=""><testset name="tests">
    <time-limit>7000</time-limit><memory-limit>268435456</memory-limit>
    <tests><test group="0"/><test group="1"/><test group="1"/></tests></testset></judging>
    <assets><checker><source path="files/check.py"/></checker></assets></problem>"""
    checker = "import sys\nsys.exit(open(sys.argv[2]).read() != '1\\n')"
    cases = {"tests/01": "1\r\n", "tests/01.a": "9\r\n", "tests/02": "2\r\n", "tests/02.a": "2\r\n"}
    write_zip(folder.path / "p.zip", {"problem.xml": description, "files/check.py": checker, **cases})
    folder.write({"a.py": ECHO})
    report = folder.report("test", "a.py", "-d", "p.zip")
    assert [(it["name"], it["verdict"]) for it in report["groups"]] == [("group 0", "AC"), ("group 1", "WA")]
    assert (report["time_limit"], report["memory_limit"]) == (7, 256) and "2 of its 3 tests" in report["note"]


def test_a_checkers_points_are_full_if_the_expected_output_earns_no_more(folder):
    folder.write({"a.py": ECHO, "test/a/checker.py": POINTS})
    folder.cases(a=("10", "10"), b=("2.5", "10"), c=("0", "10"), d=("pc 3", "10"), e=("pc 0", "10"))
    results = folder.results("a.py")
    assert [(it["verdict"], it["points"]) for it in results.values()] == [
        ("AC", 10),
        ("PC", 2.5),
        ("WA", 0),
        ("PC", 3),
        ("WA", 0),
    ]


def test_the_checker_that_cph_ng_keeps_with_a_problem_judges_it(folder):
    case = {"stdin": {"data": "1"}, "answer": {"data": "2"}}
    stored = {"testcases": [case], "checker": {"path": str(folder.path / "any.py")}, "interactor": None}
    folder.write({"a.py": ECHO, "any.py": "", ".cph-ng/a.py.bin": gzip.compress(json.dumps(stored).encode())})
    assert verdicts(folder.results("a.py")) == {"cph-ng-1": "AC"}
