import json
import re

import pytest

from kyopro.base.settings import Settings
from kyopro.build.checks import fitted_checks
from kyopro.problem.solution import Solution
from kyopro.runs.findings import finding_in
from support.tools import needs_sanitizers, require, run_script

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


@needs_sanitizers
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
    case = folder.results("a b.c")["x"]
    assert "kyopro test 'a b.c' --debug --case=x" in case["hint"] and case["actions"][0]["command"] == "kyopro.debug"


@pytest.mark.parametrize(
    ("stderr", "line", "message"),
    [
        ("Assertion failed: n > 0, file C:\\w\\a.cpp, line 5\r\n", 5, "Assertion failed: n > 0"),
        ("Assertion failed: (n > 0), function main, file a.cpp, line 5.\n", 5, "Assertion failed: (n > 0)"),
        ("a.cpp:3 x = 1\nx: /w/a.cpp:5: int main(): Assertion `x' failed.\n", 5, "Assertion `x' failed"),
        ("/basic_string.h:9: f(): Assertion '__pos <= size()' failed.\n", None, "an index past the end of a string"),
        ("/stl_vector.h:9: f(): Assertion '__n < this->size()' failed.", None, "an index past the end of a container"),
        ("/v1/vector:9: assertion __n < size() failed: index out of bounds\n", None, "index out of bounds"),
        ("/v1/deque:9: libc++ Hardening assertion !empty() failed: an empty deque\n", None, "an empty deque"),
        ("libc++abi: terminating due to uncaught exception of type std::a: b\n", None, "uncaught 'std::a': b"),
        ("x: /w/data.cpp:5: int f(): Assertion `x' failed.\n", None, "Assertion `x' failed"),
    ],
)
def test_assertions_of_every_system_are_read(tmp_path, stderr, line, message):
    finding = finding_in(Solution(tmp_path / "a.cpp", Settings()), stderr, succeeded=False)
    assert (finding.line, finding.message) == (line, message)


def test_of_chained_exceptions_the_last_is_told_at_its_own_line(folder):
    folder.write({"a.py": "try:\n    [][0]\nexcept IndexError:\n    1 / 0\n"})
    folder.cases(x="")
    finding = folder.results("a.py")["x"]["finding"]
    assert finding["line"] == 4 and finding["message"].startswith("ZeroDivisionError")


def test_the_debug_text_of_a_program_that_ends_well_is_no_finding(tmp_path):
    assert finding_in(Solution(tmp_path / "a.cpp", Settings()), "Error: too few.\nAssertion 1 holds\n", True) is None


def test_a_fault_inside_a_pasted_entry_is_shown_with_its_call(folder):
    folder.write({"a.py": "f = Fenwick(3)\nf.add(3, 1)\n"})
    run_script("paste-lib", "fenwick", "--into", "a.py", cwd=folder.path)
    folder.cases(x="")
    shown = folder.run("test", "a.py")[1]
    assert re.search(r"in a pasted entry, at a.py:\d+: assert .*\n +called at a.py:\d+: f.add", shown)


def test_a_crash_in_a_thread_is_the_cause_of_the_missing_output(folder, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    folder.write({"a.py": "import threading\ndef main():\n    [][0]\nthreading.Thread(target=main).start()"})
    folder.cases(x=("", "1"))
    case = folder.results("a.py")["x"]
    assert (case["line"], case["hint"]) == (3, "") and case["finding"]["message"].startswith("IndexError")


ENDLESS = """#include <stdio.h>
int next[2] = {1, 0};
int depth(int v) {
  volatile int own = v;
  return depth(next[v]) + own;
}
int main(void) {
  return depth(getchar() % 2);
}
"""


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.c", ENDLESS, 5),
        ("a.py", "import sys\nsys.setrecursionlimit(10**9)\ndef f(n):\n    return f(n + 1) + 1\nf(0)", 4),
    ],
)
@needs_sanitizers
def test_endless_recursion_is_named_at_its_call(folder, name, text, line):
    folder.write({name: text, "kyopro.toml": ""})
    folder.cases(x="r")
    finding = folder.results(name, "-m", 64, "-t", 20)["x"]["finding"]
    assert "recursion" in finding["message"] and finding["line"] == line


@pytest.mark.parametrize(
    "said",
    [
        "allocator is out of memory trying to allocate 0xba43b74000 bytes",
        "requested allocation size 0x10000000001 (0x10000001008 after adjustments) exceeds maximum supported size",
        "attempting double-free on 0x602000000010 in thread T0:",
        "heap-buffer-overflow on address 0x6020 at pc 0x1",
        "SEGV on unknown address 0x0 (pc 0x1)",
        "use-after-poison on address 0x6020",
    ],
)
def test_a_sanitizers_cause_is_put_in_words(tmp_path, said):
    finding = finding_in(Solution(tmp_path / "a.cpp", Settings()), f"==1==ERROR: AddressSanitizer: {said}\n", False)
    assert len(finding.message.split()) > 3 and "0x" not in finding.message


HEAVY = """#include <algorithm>
#include <cstdio>
#include <queue>
#include <set>
int main() {
  int mood = getchar();
  if (mood == 'e') return *std::set<int>().begin();
  std::vector<int> sorted(mood == 'u' ? 3 : 100000);
  if (mood == 'u') sorted[0] = 9;
  long long comparisons = 0;
  auto less = [&](int a, int b) { return comparisons++, a < b; };
  std::priority_queue<int, std::vector<int>, decltype(less)> heap(less);
  for (int i = 0; i < 3000; i++) heap.push(-i), (void)std::lower_bound(sorted.begin(), sorted.end(), 1, less);
  while (!heap.empty()) heap.pop();
  std::puts(comparisons < 300000 ? "few" : "many");
}
"""


@needs_sanitizers
def test_a_debug_build_keeps_the_complexity_and_its_checks(folder):
    folder.write({"a.cpp": HEAVY})
    folder.cases(heavy=("h", "few"), empty="e", unsorted="u")
    results = folder.results("a.cpp", "--debug", "-t", 60)
    assert results["heavy"]["verdict"] == "AC"
    assert "past-the-end" in results["empty"]["finding"]["message"]
    assert "not partitioned" in results["unsorted"]["finding"]["message"]


@pytest.mark.parametrize(
    ("text", "keeps_iterators"),
    [
        ("map<int, list<int>::iterator> at;", True),
        ("list<int>::iterator at[N];", True),
        ("vector<decltype(a.begin())> at;", True),
        ("#include <ext/pb_ds/assoc_container.hpp>", True),
        ("for (set<int>::iterator it = s.begin(); it != s.end(); ++it)", False),
    ],
)
def test_a_program_that_keeps_iterators_is_not_built_with_checked_ones(text, keeps_iterators):
    assert fitted_checks(("-D_GLIBCXX_DEBUG",), text) == (f"-D_GLIBCXX_{'ASSERTIONS' if keeps_iterators else 'DEBUG'}",)


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({"a.cpp": "#include <atcoder/no_such_part>"}, "github.com/atcoder/ac-library"),
        ({"a.cpp": '#include "h.h"', "h.h": "int x;".encode("utf-16")}, "h.h is in UTF-16"),
    ],
)
def test_a_failed_build_says_what_the_compiler_does_not(folder, files, advice):
    folder.write(files)
    report = folder.report("test", "a.cpp")
    assert report["verdict"] == "CE" and advice in report["note"]


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_refused_call_is_an_error_at_the_call(folder, compiler):
    text = 'template <class T> void f(T) { static_assert(sizeof(T) == 1, "give a char"); }\n'
    text += "template <class T> void g(T x) { f(x); }\nint main() {\n  g(1);\n}\n"
    folder.write({"a.cpp": text, "kyopro.toml": f"languages.cpp.compile = {json.dumps([require(compiler)])}"})
    summary = folder.report("test", "a.cpp")["summary"]
    assert summary.startswith("line 4: ") and "give a char" in summary


def test_a_compilers_message_cannot_steer_the_terminal(folder):
    folder.write({"a.c": '#pragma message "\x1b]0;title\x07"\nint main(void) {}'})
    folder.cases(x="")
    messages = folder.run("test", "a.c")[2]
    assert "title" in messages and "\x1b" not in messages
