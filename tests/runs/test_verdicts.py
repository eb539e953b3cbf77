import json
import sys

import pytest

from kyopro.process.endings import describe_status
from kyopro.process.runner import SYSTEM
from support.contest_folder import SUM_C, SUM_PYTHON, verdicts
from support.tools import needs_sanitizers, require

MOODY = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int down(int n) { volatile char frame[100]; frame[0] = 1; return n ? down(n - 1) + frame[0] : 0; }
int main(void) {
  char mood[20];
  static char block[1 << 16];
  scanf("%19s", mood);
#define IS(name) !strcmp(mood, name)
  if (IS("spin")) for (volatile int i = 0;; i = 0);
  if (IS("sleep")) sleep(100);
  if (IS("doze")) for (;;) usleep(1000);
  if (IS("eat")) for (;;) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }
  if (IS("flood")) for (memset(block, 'x', sizeof block);;) fwrite(block, 1, sizeof block, stdout);
  if (IS("crash")) *(volatile int*)0 = 1;
  if (IS("deep") && down(1000000) != 1000000) return 1;
  if (IS("bottomless")) down(-1);
  if (IS("chatty")) fputs("debug text\n", stderr);
  puts("ok");
  return IS("status") ? 3 : 0;
}
"""


def test_each_verdict(folder):
    wanted = {
        **dict.fromkeys(["calm", "deep", "chatty"], "AC"),
        **dict.fromkeys(["eat", "bottomless"], "MLE"),
        **dict.fromkeys(["crash", "status"], "RE"),
        "flood": "OLE",
    }
    folder.write({"a.c": MOODY})
    folder.cases(**{mood: (mood, "ok") for mood in wanted})
    folder.cases(wrong=("calm", "no"), open="calm", unread=("calm " + "x " * 5_000_000, "ok"))
    results = folder.results("a.c", "-t", 20, "-m", 200)
    assert verdicts(results) == wanted | {"wrong": "WA", "open": "RAN", "unread": "AC"}
    assert (results["chatty"]["stderr"], results["chatty"]["actual"]) == ("debug text\n", "ok\n")
    assert results["calm"]["memory_mb"] < (10 if SYSTEM == "linux" else 30) < 100 < results["deep"]["memory_mb"]
    assert len(results["flood"]["actual"]) < 10_000 > len(results["unread"]["input"])
    assert "SIGSEGV" in results["crash"]["message"] and results["status"]["message"] == "exit status 3"


def test_spinning_and_sleeping_both_time_out(folder):
    folder.write({"a.c": MOODY, "test/a/problem.json": '{"time_limit": 0.2}'})
    folder.cases(spin="spin", sleep="sleep", doze="doze")
    results = folder.results("a.c", "-j", 3)
    assert set(verdicts(results).values()) == {"TLE"}
    assert results["sleep"]["cpu_ms"] < 100 < 200 <= results["spin"]["cpu_ms"] < 1000


def test_waiting_for_a_core_is_no_time_out(folder):
    folder.write({"a.c": "#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 8); }"})
    folder.cases(**{f"c{number}": ("", "") for number in range(12)})
    assert folder.report("test", "a.c", "-j", 12, "-t", 0.3)["verdict"] == "AC"


@pytest.mark.parametrize(("name", "text"), [("Bob's Σ $x;.cpp", SUM_C), ("-Bob's Σ.py", SUM_PYTHON)])
def test_odd_paths_work_and_the_folder_gets_no_build_products(folder, name, text):
    folder.write({f"my dir#/{name}": text, "my dir#/test/1.in": "\ufeff1 2\r\n", "my dir#/test/1.out": "\ufeff3 \r\n"})
    before = folder.files()
    assert folder.report("test", f"my dir#/{name}")["verdict"] == "AC"
    assert folder.report("test", f"my dir#/{name}")["compile"]["cached"] == name.endswith("cpp")
    assert folder.files() == before


def test_the_display_points_at_the_first_wrong_token(folder):
    folder.write({"a.py": "import sys\nprint('1 2\\n3 44 \\x1b[2J')\nprint('why', file=sys.stderr)"})
    folder.cases(one=("in", "1 2\n3 5 6"))
    status, output, _ = folder.run("test", "a.py")
    assert status == 1
    assert "line 2, column 3: expected 5, got 44" in output
    assert "       3 44 \\x1b[2J\n         ^^\n     stderr\n       why\nWA: 0 of 1 passed" in output
    assert "\x1b" not in output


def test_the_display_reaches_a_wrong_token_deep_in_a_long_output(folder, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    folder.write({"a.py": "print(*[-1 if i == 5000 else i for i in range(9000)], sep=chr(int(input())))"})
    numbers = list(map(str, range(9000)))
    folder.cases(lines=("10", "\n".join(numbers)), words=("32", " ".join(numbers)))
    output = folder.run("test", "a.py")[1]
    assert (
        "       … (4,997 lines)\n       4997\n       4998\n       4999\n       -1\n       ^^\n       5001\n" in output
    )
    *_, line, mark, _ = output.splitlines()
    assert "4999 -1 5001" in line and len(line) <= 60 and mark.index("^^") == line.index("-1")


def test_the_options_of_oj(folder):
    folder.write({"third.py": "print(1 / 3)", "cases/1.in": "", "cases/1.out": "0.33333", "no.py": "exit(1)"})
    common = ["test", "-c", f"'{sys.executable}' third.py", "-d", "cases", "-t", 5, "--mle", 200]
    assert "-e 1e-4" in folder.report(*common)["cases"][0]["hint"]
    assert folder.report(*common, "-e", "1e-4")["verdict"] == "AC"
    assert folder.report(*common, "-e", "1e-6", "--judge-command", f"'{sys.executable}' no.py")["verdict"] == "WA"


def test_events_and_chosen_cases(folder):
    folder.write({"a.py": SUM_PYTHON})
    folder.cases(x=("1 2", "3"), y=("1 2", "4"), z=("2 2", "4"))
    status, output, _ = folder.run("test", "a.py", "--progress", "--case", "x", "--case", "z")
    *events, report = map(json.loads, output.splitlines())
    assert [event["event"] for event in events] == ["start", "compiled", "case", "case"]
    assert (status, report["verdict"], events[0]["cases"]) == (0, "AC", ["x", "z"])
    assert report["cases"][1]["expected_path"] == str(folder.path / "test/z.out")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "needs a FILE"),
        (["b.py"], 1, "b.py: no such file"),
        (["a.py", "-d", "empty"], 1, "no test cases"),
        (["a.py", "--case", "y"], 2, "there are: x"),
        (["a.py", "-t", "nan"], 2, "not a number"),
        (["a.py", "-e", "6"], 2, "write 1e-6"),
        (["a.py", "--save-tolerance"], 2, "and -e"),
        (["a.zig"], 2, "languages.NAME"),
        (["-c", "no-such-program"], 2, "no such program"),
    ],
)
def test_mistakes_get_one_clear_line(folder, arguments, status, message):
    folder.write({"a.py": "", "a.zig": "", "test/x.in": "", "empty/.keep": ""})
    done = folder.run("test", *arguments)
    assert done[0] == status and message in done[2] and "Traceback" not in done[2]


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [("a.cpp", 'int main() {\n\t"é"; nope;\n}', (2, 7)), ("a.py", "x = 1\nif x\n  pass", (2, 5))],
)
def test_compile_errors_have_their_place(folder, name, text, place):
    folder.write({name: text})
    report = folder.report("test", name)
    first = report["compile"]["diagnostics"][0]
    assert (report["verdict"], first["severity"], first["file"]) == ("CE", "error", str(folder.path / name))
    assert (first["line"], first["column"]) == place
    assert first["message"] in report["compile"]["text"]


@needs_sanitizers
def test_debug_finds_the_failing_line(folder):
    text = """#include <cstdio>
#include <vector>
int main() {
  std::vector<int> v(3); int n = getchar();
  if (n == 'v') return v[3] * 0;
  if (n == 'o') n += 2147483600;
  new int;
}"""
    folder.write({"a.cpp": text})
    folder.cases(vector="v", overflow="o", leak="l")
    results = folder.results("a.cpp", "--debug")
    assert {name: case["line"] for name, case in results.items()} == {"vector": 5, "overflow": 6, "leak": None}
    assert "a.cpp:5: if (n == 'v')" in folder.run("test", "a.cpp", "--debug", "--case", "vector")[1]


def test_a_python_crash_has_its_line(folder):
    folder.write({"a.py": "def f():\n    1 / 0\nf()"})
    folder.cases(x="")
    assert folder.results("a.py")["x"]["line"] == 2


@pytest.mark.parametrize("flags", [[], ["--pypy"]])
def test_python_finds_the_library_after_the_standard_one(folder, flags):
    if flags:
        require("pypy3")
    text = "import bisect, kmp, mine, sys\nprint(bisect.bisect([1], 2), mine.X, sys.implementation.name)"
    folder.write({"a.py": text, "lib/mine.py": "X = 7", "lib/bisect.py": "raise SystemExit(1)"})
    folder.cases(x=("", "1 7 pypy" if flags else "1 7 cpython"))
    before = folder.files()
    assert folder.report("test", "a.py", "--lib", "lib", *flags)["verdict"] == "AC"
    assert folder.files() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_source_in_any_encoding(folder, encoding, user_config):
    (user_config / "config.toml").write_text('encoding = "cp932"')
    c = '#include "h.h"\r\nint main(void) { // 結果を表示する表\r\n  puts("はい"); }'
    folder.write({"a.c": c.encode(encoding), "h.h": "#include <stdio.h>", "h.py": ""})
    folder.write({"a.py": 'import h # 結果を表示\r\nprint("はい")'.encode(encoding)})
    folder.cases(x=("", "はい"))
    folder.write({"kyopro.toml": 'encoding = "cp932"'})
    assert [folder.report("test", name)["verdict"] for name in ("a.c", "a.py")] == ["AC", "AC"]


def test_another_language_through_the_settings(folder):
    table = '[languages.shell]\nextensions = ["sh"]\ncompile = "cp {source} {build}/x"\nrun = "sh {build}/x"'
    folder.write({"kyopro.toml": table, "my a.sh": "read a b; echo $((a + b))"})
    folder.cases(x=("1 2", "3"))
    assert folder.report("test", "my a.sh")["verdict"] == "AC"


def test_a_problem_with_named_files(folder):
    folder.write({"test/a/problem.json": '{"input_file": "cow.in", "output_file": "cow.out"}'})
    folder.write({"a.py": "open('cow.out', 'w').write(open('cow.in').read() * 2)"})
    folder.cases(x=("1", "1\n1"))
    assert folder.report("test", "a.py")["verdict"] == "AC"
    assert folder.report("test", "a.py", "-c", f"'{sys.executable}' a.py")["verdict"] == "AC"
    assert not (folder.path / "cow.out").exists()


def test_the_tolerance_of_a_flag_wins_over_the_problems_and_that_over_the_settings(folder, user_config):
    folder.write({"a.py": "print(0.51)", "test/a/problem.json": '{"url": "https://example.com/a"}'})
    folder.cases(x=("", "0.5"))
    (user_config / "config.toml").write_text("tolerance = 0.02")
    assert folder.report("test", "a.py")["verdict"] == "AC"
    assert folder.report("test", "a.py", "-e", 0, "--save-tolerance")["verdict"] == "WA"
    assert folder.report("test", "a.py")["verdict"] == "WA"
    loose = folder.report("test", "a.py", "-e", 0.5)
    assert (loose["verdict"], loose["url"]) == ("AC", "https://example.com/a") and "lets wrong" in loose["note"]


def test_a_stray_file_and_an_unknown_key_are_named_although_all_passes(folder):
    files = {"1.in": "1 2", "1.out": "3", "2.in": "1 1", "2.out.txt": "9", "3.in.txt": "", "notes.md": "", "gen.py": ""}
    folder.write({f"test/a/{name}": text for name, text in files.items()})
    folder.write({"a.py": SUM_PYTHON, "test/a/problem.json": '{"eps": 1e-6}'})
    status, output, _ = folder.run("test", "a.py")
    assert status == 0 and output.count("is not read") == 2
    assert "2.out.txt is not read" in output and "3.in.txt is not read" in output and "unknown key 'eps'" in output


@pytest.mark.parametrize(
    ("status", "words"), [(0xC0000005, "bad memory access"), (0xC00000FD, "stack overflow"), (-8, "division by zero")]
)
def test_a_crash_is_named(status, words):
    assert words in describe_status(status)
