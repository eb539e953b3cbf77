import json

import pytest

from kyopro.base.settings import Settings
from kyopro.runs.findings import finding_in
from support.tools import run_script

MOODY = """#include <cstdio>
#include <vector>
int main() {
  volatile int mood = getchar(), big = 2000000000;
  Fenwick<int> f(3);
  if (mood == 'l') f.add(3, 1);
  if (mood == 'o') big = big - mood + big;
  std::printf("%d\\n", big);
}
"""


def line_of(text, words):
    return next(number for number, line in enumerate(text.splitlines(), 1) if words in line)


def test_the_cause_follows_the_verdict_and_is_at_the_users_own_line(folder):
    folder.write({"a.cpp": MOODY, "kyopro.toml": ""})
    assert run_script("paste-lib", "fenwick", "--into", "a.cpp", cwd=folder.path).returncode == 0
    text = (folder.path / "a.cpp").read_text()
    folder.cases(library=("l", "0"), overflow=("o", "3999999889"), plain=("p", "1"))
    *events, report = map(json.loads, folder.run("test", "a.cpp", "--progress")[1].splitlines())
    assert [event["event"] for event in events[-3:]] == ["verdict", "finding", "finding"]
    assert events[-3]["report"]["summary"] == report["summary"]
    library, overflow, plain = report["cases"]
    assert (library["verdict"], library["line"]) == ("RE", line_of(text, "f.add(3, 1)"))
    assert "Assertion" in library["finding"]["message"]
    assert (overflow["verdict"], overflow["finding"]["line"]) == ("WA", line_of(text, "big = big"))
    assert "signed integer overflow" in overflow["finding"]["message"] and "2^32" in overflow["hint"]
    assert plain["finding"] is None
    shown = folder.run("test", "a.cpp", "--case", "overflow")[1]
    assert shown.index("WA: 0 of 1") < shown.index("if (mood == 'o')")


def test_a_python_crash_in_a_pasted_entry_is_at_the_call(folder):
    folder.write({"a.py": "f = Fenwick(3)\nf.add(3, 1)\n"})
    run_script("paste-lib", "fenwick", "--into", "a.py", cwd=folder.path)
    folder.cases(x="")
    assert folder.results("a.py")["x"]["line"] == line_of((folder.path / "a.py").read_text(), "f.add(3, 1)")


def test_with_explaining_off_the_hint_names_the_command_of_its_place(folder):
    folder.write({"a b.c": "int main(void) { *(volatile int*)0 = 1; }"})
    folder.cases(x="")
    assert "kyopro test 'a b.c' --debug --case=x" in folder.results("a b.c")["x"]["hint"]
    case = folder.results("a b.c", "--for-editor")["x"]
    assert "--" not in case["hint"] and case["actions"][0]["command"] == "kyopro.debug"


@pytest.mark.parametrize(
    ("stderr", "line", "message"),
    [
        ("Assertion failed: n > 0, file C:\\w\\a.cpp, line 5\r\n", 5, "Assertion failed: n > 0"),
        ("Assertion failed: (n > 0), function main, file a.cpp, line 5.\n", 5, "Assertion failed: (n > 0)"),
        ("a.cpp:3 x = 1\nx: /w/a.cpp:5: int main(): Assertion `x' failed.\n", 5, "Assertion `x' failed"),
        ("x: /w/data.cpp:5: int f(): Assertion `x' failed.\n", None, "Assertion `x' failed"),
    ],
)
def test_assertions_of_every_system_are_read(tmp_path, stderr, line, message):
    finding = finding_in(stderr, tmp_path / "a.cpp", Settings())
    assert (finding.line, finding.message) == (line, message)


def test_of_chained_exceptions_the_last_is_told_at_its_own_line(folder):
    folder.write({"a.py": "try:\n    [][0]\nexcept IndexError:\n    1 / 0\n"})
    folder.cases(x="")
    finding = folder.results("a.py")["x"]["finding"]
    assert finding["line"] == 4 and finding["message"].startswith("ZeroDivisionError")


def test_the_debug_text_of_a_program_that_ends_well_is_no_finding(tmp_path):
    assert finding_in("Error: too few.\nAssertion 1 holds\n", tmp_path / "a.cpp", Settings(), crashed=False) is None
