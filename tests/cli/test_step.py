import pytest

from support.tools import require, run_script

pytestmark = pytest.mark.editor

CRASH = """#include <cstdio>
#include <vector>
int pick(const std::vector<int>& values, int index) {
  return values[index];
}
int main() {
  int index;
  scanf("%d", &index);
  printf("%d\\n", pick({7, 8, 9}, index));
}
"""
PYTHON = """import heapq
def least(values):
    return heapq.nsmallest(1, values, key=int)
values = open(0).read().split()
print(least(values)[0])
"""


def step(folder, commands, *arguments):
    done = run_script("kyopro", "step", *arguments, stdin=commands.encode(), cwd=folder.path)
    return done.stdout.decode() + done.stderr.decode()


def test_gdb_stops_the_first_failing_case_in_the_users_frame(folder):
    require("gdb")
    folder.write({"it's $a/a.cpp": CRASH})
    for name, (given, expected) in {"1": ("0", "7"), "2": ("\ufeff5\r\n", "-1")}.items():
        folder.write({f"it's $a/test/a/{name}.in": given, f"it's $a/test/a/{name}.out": expected})
    output = step(folder, "print index\nprint values\n", "it's $a/a.cpp")
    assert "$1 = 5" in output and "{7, 8, 9}" in output and "4\t  return values[index];" in output
    output = step(folder, "break 4\ncontinue\nprint index\n", "it's $a/a.cpp", "1")
    assert "starts again" in output and "$1 = 0" in output


def test_gdb_stops_at_a_breakpoint_and_at_an_overflow(folder):
    require("gdb")
    folder.write(
        {"a.c": 'int scanf(const char*, ...);\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  n++;\n  n *= n;\n}'}
    )
    folder.cases(x="99999")
    output = step(folder, "print n\ncontinue\nprint n\n", "a.c", "-b", 5)
    assert "$1 = 99999" in output and "signed integer overflow" in output and "$2 = 100000" in output


def test_gdb_stops_at_a_rust_panic(folder):
    require("gdb")
    require("rustc")
    folder.write(
        {"a.rs": "fn main() {\n    let values = vec![7, 8];\n    let at = values.len();\n    values[at];\n}\n"}
    )
    assert "$1 = 2" in step(folder, "print at\n", "a.rs")


def test_pdb_reads_the_terminal_while_the_solution_reads_the_case(folder):
    folder.write({"a.py": PYTHON})
    folder.cases(good=("3 2", "2"), bad=("3 x", "3"))
    output = step(folder, "p values\n", "a.py")
    assert "ValueError" in output and "a.py(3)least()" in output and "['3', 'x']" in output
    assert "['3', '2']" in step(folder, "b 3\nc\np values\n", "a.py", "good")
    assert "['3', '2']" in step(folder, "p values\n", "a.py", "--break", 5, "good")


def test_pdb_stops_at_a_crash_in_a_thread(folder):
    folder.write(
        {"a.py": "import threading\ndef f():\n    n = int(input())\n    1 // n\nthreading.Thread(target=f).start()"}
    )
    folder.cases(x="0")
    assert "n is 0" in step(folder, "print('n is', n)\n", "a.py")


def test_a_mistake_starts_no_debugger(folder):
    folder.write({"a.py": "print(1)", "b.py": "print("})
    folder.cases(x="")
    assert "no case is named y; there are: x" in step(folder, "", "a.py", "y")
    assert step(folder, "", "b.py").splitlines()[-1].startswith("CE: line 1")
