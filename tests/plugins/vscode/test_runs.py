import re
import subprocess

import pytest

from support.tools import require
from support.vscode import descendants, wait_until

SUM = '#include <cstdio>\nint main() {\n  int a, b;\n  scanf("%d%d", &a, &b);\n  printf("%d\\n", a * b);\n}\n'
CASES = {"test/a/even.in": "2 2\n", "test/a/even.out": "4\n", "test/a/odd.in": "20 3\n", "test/a/odd.out": "23\n"}


@pytest.fixture(autouse=True)
def _tall_window(window):
    """The Testing view lists every solution that was run so far, and draws only the rows that fit."""
    size = window.page.viewport_size
    window.page.set_viewport_size({**size, "height": 2000})
    yield
    window.page.set_viewport_size(size)


def case_row(window, name, state):
    icon = window.page.locator(f".codicon-testing-{state}-icon")
    row = window.page.locator(".test-explorer .monaco-list-row", has_text=name, has=icon)
    row.wait_for()
    return row


def show_cases(window, path):
    """Unfolds this file in the Testing view, and no other."""
    window.status(re.compile("^WA"))
    window.command("workbench.view.testing.focus")
    window.command("testing.collapseAll")
    row = case_row(window, f"{path.parent.name}/{path.name}", "failed")
    # In one step, since the view may unfold it by itself at any moment.
    wait_until(lambda: row.evaluate("row => (row.querySelector('.collapsed')?.click(), row.ariaExpanded === 'true')"))


def click_lens(window, title):
    window.page.locator(".codelens-decoration a", has_text=title).first.click()


def test_a_code_lens_runs_the_cases_and_a_wrong_answer_has_a_diff(window):
    path = window.open(SUM, beside=CASES)
    click_lens(window, "Run")
    show_cases(window, path)
    case_row(window, "even", "passed")
    case_row(window, "odd", "failed").click()
    for text in ("23", "60"):
        window.page.locator(".monaco-diff-editor .view-line", has_text=text).first.wait_for()


def test_a_run_saves_first_and_the_testing_view_reruns_one_case(window):
    path = window.open("print(0)\n", "a.py", CASES)
    window.replace_text("print(4)\n")
    window.palette("Run Tests")
    show_cases(window, path)
    case_row(window, "even", "passed")
    case_row(window, "odd", "failed")
    assert path.read_text() == "print(4)\n"
    window.replace_text("print(23)\n")
    row = case_row(window, "odd", "unset")
    row.hover()
    row.get_by_label("Run Test", exact=True).click()
    case_row(window, "odd", "passed")
    assert "outdated" in case_row(window, "even", "unset").inner_text()

    window.call("await vscode.window.showTextDocument(vscode.Uri.file(args[0]))", str(path.parent / "test/a/odd.out"))
    window.replace_text("24\n")
    window.keys.press("Control+s")
    case_row(window, "odd", "unset")
    (path.parent / "test/a/even.in").unlink()
    window.page.locator(".test-explorer .monaco-list-row", has_text="even").wait_for(state="detached")


def test_a_compile_error_appears_at_its_line(window):
    window.open("int main() {\n  return missing;\n}\n", beside=CASES)
    window.palette("Run Tests")
    ours = "vscode.languages.getDiagnostics(editor.document.uri).filter((it) => it.source !== 'clang')"
    assert wait_until(lambda: window.call(f"return {ours}.map((it) => it.range.start.line)")) == [1]


def test_stress_saves_a_failing_case(window):
    helpers = {"test/a/gen.py": "import sys\nprint(sys.argv[1])\n", "test/a/brute.py": "print(input())\n"}
    path = window.open("print(min(int(input()), 5))\n", "a.py", helpers)
    window.palette("Stress Test")
    show_cases(window, path)
    case_row(window, "stress", "failed")
    assert [case.read_text() for case in path.parent.glob("test/a/*.in")] == ["6\n"]


def test_a_run_shows_progress_and_can_be_cancelled(window, editor_process):
    def stress_runs():
        return descendants(editor_process.pid, "kyopro.runs.child")

    window.open(
        "print(1)\n", "a.py", {"test/a/brute.py": "print(1)\n", "test/a/gen.py": "import time\ntime.sleep(0.1)\n"}
    )
    progress = window.page.locator(".statusbar-item", has_text="kyopro stress")
    for cancel in (
        lambda: window.palette("Cancel Run"),
        lambda: window.command("testing.cancelRun"),
        lambda: window.press("Stop"),
        lambda: window.command("workbench.action.closeAllEditors"),
    ):
        window.palette("Stress Test")
        window.status(re.compile(r"\d inputs"))
        progress.wait_for()
        assert stress_runs()
        cancel()
        progress.wait_for(state="hidden")
        wait_until(stress_runs, lambda runs: not runs)


def test_a_solution_is_played_by_hand_in_the_terminal(window):
    window.open("print('twice is', 2 * int(input('number? ')))\n", "Bob's $a.py")
    window.palette("Run in Terminal")
    terminal = window.page.locator(".terminal-wrapper.active .xterm-rows")
    terminal.get_by_text("number?").wait_for()
    window.keys.type("21\n")
    terminal.get_by_text("twice is 42").wait_for()
    for turn in range(2):
        window.replace_text(f"input('again {turn}? ')\n")
        window.palette("Run in Terminal")
        terminal.get_by_text(f"again {turn}?").wait_for()
    window.keys.type("\n")


def test_a_run_that_a_save_starts_is_shown(window):
    window.configure("kyopro.testOnSave", True)
    try:
        window.open("print(0)\n", "a.py", CASES)
        window.replace_text("print(4)\n")
        window.keys.press("Control+s")
        window.page.locator(".statusbar-item", has_text="WA: 1 of 2 passed").wait_for()
        window.command("kyopro.cases.focus")
        window.case("odd", "WA")
    finally:
        window.configure("kyopro.testOnSave", None)


def test_bundling_copies_the_unsaved_buffer(window, tmp_path):
    path = window.open("", beside={"mine.hpp": "inline int answer() { return 42; }\n"})
    window.replace_text('#include "mine.hpp"\nint main() { return answer(); }\n')
    window.palette("Bundle and Copy")
    window.notification("Copied the bundle")
    copied = window.page.evaluate("navigator.clipboard.readText()")
    subprocess.run([require("g++"), "-xc++", "-", "-o", tmp_path / "a"], input=copied, text=True, check=True)
    assert subprocess.run(tmp_path / "a").returncode == 42
    assert path.read_text() == ""


def test_a_failure_on_the_largest_inputs_is_not_pinned_to_a_line_of_the_solution(window):
    helpers = {"test/a/gen.py": "print('1\\n' * 3)\n", "test/a/problem.json": '{"time_limit": 0.1}'}
    path = window.open("import sys\nimport os\nimport re\nwhile True:\n    pass\n", "a.py", helpers)
    window.palette("Stress Test on the Largest Inputs")
    window.status(re.compile("^TLE"))
    window.command("workbench.view.testing.focus")
    case_row(window, f"{path.parent.name}/a.py", "failed")
    assert window.page.locator(".editor-instance").get_by_text("over the time limit").count() == 0


def test_java_has_the_code_lenses(window):
    require("javac")
    text = "public class Main {\n    public static void main(String[] args) { System.out.println(4); }\n}\n"
    path = window.open(text, "a.java", CASES)
    click_lens(window, "Run")
    show_cases(window, path)
    case_row(window, "even", "passed")


def test_a_run_waits_for_a_save_that_the_editor_has_begun(window):
    window.open("print(0)\n", "a.py", CASES)
    window.replace_text("print(4)\n")
    window.call(
        """
        const slow = vscode.workspace.onWillSaveTextDocument((event) => {
          slow.dispose();
          event.waitUntil(new Promise((resolve) => setTimeout(resolve, 1000)));
          vscode.commands.executeCommand("kyopro.runTests");
        });
        await editor.document.save();
        """
    )
    window.status("1 of 2 passed")


def test_a_files_row_drops_the_verdict_of_an_older_text(window):
    path = window.open("exit(1)\n", "a.py", {"test/a/gen.py": "print(1)\n"})
    window.palette("Stress Test on the Largest Inputs")
    window.status(re.compile("^RE"))
    window.command("workbench.view.testing.focus")
    row = window.page.locator(".test-explorer .monaco-list-row", has_text=f"{path.parent.name}/a.py")
    wait_until(row.inner_text, lambda text: "RE," in text)
    window.replace_text("pass\n")
    window.command("kyopro.runStressMax")
    window.command("workbench.view.testing.focus")
    wait_until(row.inner_text, lambda text: "RE," not in text)
