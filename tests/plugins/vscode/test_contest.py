"""Stepping, submitting and official tests."""

import json

from support.archives import write_zip
from support.companion import free_port
from support.extension import code_offered
from support.tools import require, run_script
from support.vscode import wait_until

CASES = {"test/a/two.in": "2\n", "test/a/two.out": "4\n", "test/a/wrong.in": "3\n", "test/a/wrong.out": "6\n"}
SQUARE = "n = int(input())\nprint(n * n)\n"
SQUARE_C = '#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  printf("%d", n * n);\n}\n'
EVALUATE = """
const item = vscode.debug.activeStackItem;
const asked = { expression: args[0], frameId: item?.frameId, context: "watch" };
return item?.frameId ? item.session.customRequest("evaluate", asked).then((it) => it.result, () => null) : null;
"""


def break_at(window, line):
    place = "new vscode.Location(editor.document.uri, new vscode.Position(args[0] - 1, 0))"
    window.call(f"vscode.debug.addBreakpoints([new vscode.SourceBreakpoint({place})])", line)


def stop_debugging(window):
    window.call("vscode.debug.removeBreakpoints(vscode.debug.breakpoints); await vscode.debug.stopDebugging()")
    wait_until(lambda: window.call("return !vscode.debug.activeDebugSession"))


def test_debugpy_stops_at_a_breakpoint_and_then_in_the_users_frame_at_a_crash(window):
    pasted = run_script("paste-lib", "dsu", "--lang", "python").stdout.decode()
    text = f"{pasted}\n\nread = int(open(0).read())\nlimit = read\nlimit = 99\nDsu(read).merge(0, limit)\n"
    window.open(text, "a.py", CASES)
    break_at(window, text.count("\n") - 1)
    window.command("kyopro.cases.focus")
    window.press("Step through wrong")
    wait_until(lambda: window.call(EVALUATE, "limit"), lambda value: value == "3")
    window.command("workbench.action.debug.continue")
    wait_until(lambda: window.call(EVALUATE, "locals()['limit']"), lambda value: value == "99")
    stop_debugging(window)


def test_with_no_adapter_gdb_opens_with_the_editors_breakpoints(window):
    """With no case, no adapter that the machine may have can serve."""
    require("gdb")
    window.open(SQUARE_C, "a.c")
    break_at(window, 5)
    window.palette("Step Through the First Failing Case")
    terminal = window.page.locator(".terminal-wrapper.active .xterm-rows")
    terminal.get_by_text("Starting program").or_(terminal.get_by_text("Breakpoint 1 at")).first.wait_for()
    window.keys.type("41\nprint n + 1\n")
    terminal.get_by_text("$1 = 42").wait_for()
    window.keys.type("quit\n")
    stop_debugging(window)


def test_a_failure_stops_a_submission_and_the_extension_gets_it_anyway(window):
    port, problem = free_port(), {"url": "https://codeforces.com/contest/1850/problem/A"}
    beside = {"test/a/problem.json": json.dumps(problem), "kyopro.toml": f"submit_port = {port}\n"}
    window.open(SQUARE, "a.py", CASES | beside)
    window.keys.press("Control+Alt+s")
    window.case("wrong", "WA")
    window.notification("not submitted: WA: 1 of 2 passed").get_by_role("button", name="Submit anyway").click()
    assert wait_until(lambda: code_offered(port))["sourceCode"] == SQUARE
    window.notification("cph-submit took the code")


def test_the_submit_button_saves_tests_and_copies(window):
    page = window.page.url.partition("?")[0] + "healthz?task=a_1"
    window.open(SQUARE, "a.py", CASES | {"test/a/problem.json": json.dumps({"url": page})})
    window.replace_text(right := SQUARE.replace("n *", "2 *"))
    window.command("kyopro.cases.focus")
    with window.page.context.expect_page() as opening:
        window.press("Submit")
    window.notification("paste the copied bundle")
    opening.value.wait_for_url("**/healthz?task=a_1")
    opening.value.close()
    assert window.call("return vscode.env.clipboard.readText()") == right


def test_official_tests_are_picked_and_summed_up_by_group(window):
    path = window.open(SQUARE, "a.py", CASES)
    tests = {f"large/{n}.{it}": f"{n * k}\n" for n in range(10, 15) for it, k in (("in", 1), ("out", 2))}
    write_zip(path.with_name("tests.zip"), tests | {"small/1.in": "2\n", "small/1.out": "4\n"})
    window.palette("Run Official Tests")
    window.pick("zip", "A zip…")
    window.page.locator(".quick-input-list .monaco-list-row").get_by_text("tests.zip", exact=True).click()
    card = window.case("Official tests", "WA")
    card.get_by_role("row").filter(has_text="large").get_by_text("0 of 5").wait_for()
    card.get_by_text("Also failed: WA large/13, WA large/14").wait_for()
    assert card.locator(".case").count() == 3
    window.case("two")
