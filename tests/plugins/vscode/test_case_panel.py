import json
import re

from support.statements import LIST_PROBLEM, PAGE_WITH_AN_UNREAD_SENTENCE, SUM_OF_LIST
from support.vscode import wait_until

PRODUCT = "a, b = map(int, input().split())\nprint(a * b)\n"
CASES = {"test/a/even.in": "2 2\n", "test/a/even.out": "4\n", "test/a/odd.in": "20 3\n", "test/a/odd.out": "23\n"}


def run(window, text=PRODUCT, name="a.py", beside=CASES):
    path = window.open(text, name, beside)
    window.keys.press("Control+Alt+b")
    return path


def test_a_key_shows_each_case_beside_the_code_and_an_output_is_accepted(window):
    path = run(window)
    odd = window.case("odd", "WA")
    window.status("1 of 2 passed")
    assert [odd.get_by_label(it, exact=True).input_value() for it in ("Input", "Expected")] == ["20 3", "23"]
    assert odd.get_by_label("Output", exact=True).locator("mark").inner_text() == "60"
    window.keys.type("#")
    window.expect(PRODUCT + "#¦")
    odd.get_by_role("button", name=re.compile("^accept", re.IGNORECASE)).click()
    window.status("2 of 2 passed")
    assert path.read_text() == PRODUCT + "#"
    odd.get_by_text("1 other output is accepted too").wait_for()
    odd.get_by_role("button", name=re.compile("undo", re.IGNORECASE)).click()
    window.status("1 of 2 passed")


def test_beside_a_checker_nothing_is_offered_to_accept(window):
    run(window, beside=CASES | {"test/a/checker.py": "raise SystemExit(1)\n"})
    card = window.case("odd", "WA")
    card.get_by_label("Output", exact=True).wait_for()
    assert card.get_by_role("button", name=re.compile("accept", re.IGNORECASE)).count() == 0


def test_a_case_is_added_edited_run_and_deleted_by_keyboard(window):
    path = window.open(PRODUCT, "a.py", CASES)
    window.palette("Add Test Case")
    card = window.case("custom-1")
    card.locator("textarea:focus").wait_for()
    window.keys.type("6 7")
    window.keys.press("Control+Enter")
    window.case("custom-1", "RAN")
    window.keys.press("Tab")
    window.keys.type("42")
    window.keys.press("Control+Alt+b")
    window.case("custom-1", "AC")
    window.status("2 of 3 passed")
    assert [(path.parent / f"test/a/custom-1.{it}").read_text() for it in ("in", "out")] == ["6 7\n", "42\n"]

    for key in ("Shift+Tab", "Shift+Tab", "Enter", "Enter"):
        window.keys.press(key)
    card.wait_for(state="detached")
    window.status("1 of 2 passed")
    assert not list(path.parent.glob("test/a/custom*"))
    window.keys.press("Escape")
    window.page.locator(".monaco-editor.focused").wait_for()


def test_commands_in_a_cases_file_act_on_its_solution(window):
    path = window.open(PRODUCT, "a.py", CASES)
    window.call("await vscode.window.showTextDocument(vscode.Uri.file(args[0]))", str(path.parent / "test/a/odd.out"))
    window.replace_text("60\n")
    window.palette("Run Tests")
    window.status("2 of 2 passed")
    window.palette("Add Test Case")
    window.case("custom-1")
    assert not (path.parent / "test/a/test").exists()


def test_markup_stays_text_and_a_10_mb_case_is_edited_in_its_file(window):
    markup = "<img src=x onerror=document.body.remove()></pre><b>bold</b>"
    large = {"test/a/<i>.in": "1234\n" * 2_000_000, "test/a/<i>.out": "<u>\n"}
    path = run(window, f"import sys\nprint({markup!r})\nprint(sys.stdin.read())\n", beside=large)
    card = window.case("<i>", "WA")
    assert card.get_by_label("Output", exact=True).inner_text().startswith(markup)
    assert window.panel.locator("img, b, i, u").count() == 0 and len(card.inner_text()) < 30_000
    assert not card.get_by_label("Input", exact=True).is_editable()
    assert "default-src 'none'" in window.panel.locator("meta[http-equiv]").get_attribute("content")
    card.get_by_label("Expected", exact=True).fill("7")
    wait_until((path.parent / "test/a/<i>.out").read_text, "7\n".__eq__)
    assert (path.parent / "test/a/<i>.in").stat().st_size == 10_000_000
    card.locator(".input").get_by_role("button", name="open").click()
    window.wait_for_file(path.parent / "test/a/<i>.in")


def test_a_crash_is_explained_at_its_line(window):
    crash = '#include <cstdio>\nint a[3];\nint main() {\n  int n;\n  scanf("%d", &n);\n  return a[n << 26];\n}\n'
    run(window, crash, "a.cpp", {"test/a/1.in": "9\n", "test/a/1.out": "1\n"})
    window.case("1", "RE").get_by_role("button", name="Line 6").click()
    wait_until(lambda: window.call("return editor.selection.active.line") == 5)
    ours = "vscode.languages.getDiagnostics(editor.document.uri).filter((it) => it.source === 'kyopro')"
    assert wait_until(lambda: window.call(f"return {ours}.map((it) => it.range.start.line)")) == [5]


def test_a_hints_action_saves_a_tolerance_which_is_shown_until_it_is_removed(window):
    path = run(window, "print(0.3333)\n", beside={"test/a/1.in": "\n", "test/a/1.out": "0.333333333\n"})
    window.case("1", "WA").get_by_role("button", name=re.compile("^Allow an error")).click()
    window.case("1", "AC")
    assert "tolerance" in (path.parent / "test/a/problem.json").read_text()
    window.panel.get_by_text("Numbers may be off by").wait_for()
    window.press("remove")
    window.case("1", "WA")


def test_letter_case_is_ignored_until_that_is_turned_off(window):
    window.open("print('YES')\n", "a.py", {"test/a/1.in": "\n", "test/a/1.out": "Yes\n"})
    window.palette("Toggle Ignoring Letter Case")
    window.case("1", "AC")
    window.press("turn off")
    window.case("1", "WA")


def test_the_wrong_test_of_many_becomes_a_case(window):
    solution = "for _ in range(int(input())):\n    input()\n    print(max(map(int, input().split())))\n"
    many = {"test/a/sample-1.in": "3\n1\n5\n2\n7 8\n3\n4 0 0\n", "test/a/sample-1.out": "5\n15\n4\n"}
    run(window, solution, beside=many)
    wrong = window.case("sample-1", "WA").locator(".wrong-test")
    assert wrong.get_by_label("Input").inner_text() == "1\n2\n7 8"
    window.press("Save test 2 as a case")
    window.status("0 of 2 passed")


def test_stress_writes_its_helpers_and_runs_on_the_next_press(window):
    solution = "n = int(input())\na = list(map(int, input().split()))\nprint(max(a[:2]))\n"
    samples = {"test/a/sample-1.in": "3\n5 9 4\n", "test/a/sample-1.out": "9\n", "test/a/sample-2.in": "2\n1 7\n"}
    path = run(window, solution, beside=samples)
    window.status("1 of 1 passed")
    window.press("Stress")
    window.wait_for_file(path.parent / "test/a/brute.py")
    window.panel.get_by_text("Finish brute.py").wait_for()
    assert "int(input())" in window.text() and (path.parent / "test/a/gen.py").exists()
    window.replace_text(solution.replace("[:2]", ""))
    window.press("Stress")
    window.status("that input may be invalid")
    assert not list(path.parent.glob("test/a/stress*"))
    window.press("Save this input as a case")
    assert window.case("stress-1", "WA").get_by_label("Input", exact=True).input_value().startswith("3\n")
    window.press("Largest")
    window.case("Largest inputs").get_by_text("answers were not compared").wait_for()
    window.panel.get_by_text("More", exact=True).click()
    window.press("checker")
    window.wait_for_file(path.parent / "test/a/checker.py")


def test_a_key_reads_the_copied_statement_and_the_panel_shows_what_follows(window):
    path = window.open(SUM_OF_LIST, "a.py", LIST_PROBLEM)
    window.copy_html(PAGE_WITH_AN_UNREAD_SENTENCE)
    window.keys.press("Control+Alt+v")
    window.panel.get_by_text("every lantern is lit").wait_for()
    window.case("custom-1").get_by_text("breaks a constraint").wait_for()
    window.page.locator(".monaco-editor.focused").wait_for()
    window.press("Stress")
    window.status(re.compile(r"[1-9]\d* inputs"))
    window.press("Stop")
    window.page.locator(".monaco-editor.focused").wait_for()
    window.case("Stress").get_by_text("with no failure").wait_for()
    window.case("Stress").get_by_text("every lantern is lit").wait_for()
    window.press("Constraints")
    window.wait_for_file(path.parent / "test/a/constraints.txt")


def test_where_the_clipboard_may_not_be_read_the_statement_is_pasted_into_a_box(window):
    path = window.open(SUM_OF_LIST, "a.py", LIST_PROBLEM)
    window.copy_html(PAGE_WITH_AN_UNREAD_SENTENCE)
    window.page.context.clear_permissions()
    try:
        window.keys.press("Control+Alt+v")
        window.panel.locator("textarea[aria-label=Statement]:focus").wait_for()
        assert not (path.parent / "test/a/constraints.txt").exists()
    finally:
        window.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    window.keys.press("Control+v")
    window.panel.get_by_text("every lantern is lit").wait_for()


def test_a_fault_inside_a_pasted_entry_has_both_its_lines(window):
    window.open("Dsu(2).find(5)\n", "a.py", CASES)
    window.command("kyopro.pasteLibrary", "dsu")
    last_line = len(wait_until(window.text, lambda text: "class Dsu" in text).splitlines())
    window.keys.press("Control+Alt+Enter")
    card = window.case("even", "RE")
    card.get_by_role("button", name=f"Line {last_line}", exact=True).wait_for()
    card.locator("p", has_text="inside a pasted entry").get_by_role("button").click()
    wait_until(lambda: window.call("return editor.selection.active.line"), lambda line: 0 < line < last_line - 1)


def test_a_tab_is_green_only_while_its_text_has_passed_all_that_was_run(window):
    def tab(tone):
        window.panel.locator(f"button.problem[aria-current=true]{tone}").wait_for()

    contest = {f"test/{it}/problem.json": json.dumps({"name": it, "received": {}, "contest": "c"}) for it in "ab"}
    cases = {"test/a/1.in": "1\n", "test/a/1.out": "2\n", "test/a/2.in": "2\n", "test/a/2.out": "4\n"}
    double = "n = int(input())\nprint(2 * n)\n"
    run(window, f"{double}assert n < 1000\n", beside=contest | cases | {"b.py": "", "test/a/gen.py": "print(10**6)\n"})
    tab(".passed")
    window.panel.locator("button.primary", has_text="Bundle").wait_for()
    window.press("Largest")
    tab(".failed")
    window.press("Run all")
    window.case("Largest inputs", "RE").get_by_role("button", expanded=False).wait_for()
    window.status(re.compile("^REit fails on the largest inputs; 2 of 2 passed"))
    tab(".failed")

    window.replace_text(double)
    window.case("Largest inputs").get_by_text("outdated").wait_for()
    window.press("Run 1")
    window.status("1 outdated")
    window.case("2", "AC").get_by_text("outdated").wait_for()
    tab(":not(.passed, .failed)")
    window.press("Run all")
    tab(".passed")


def test_the_failing_case_is_shown_while_it_shrinks(window):
    generator = "import random\nprint(*(random.randint(1, 10**9) for _ in range(random.randint(20, 40))))\n"
    helpers = {"test/a/gen.py": generator, "test/a/brute.py": "import time\ntime.sleep(0.2)\nprint(1)\n"}
    window.open("print(2)\n", "a.py", helpers)
    window.palette("Stress Test")
    window.panel.locator("body:has(.status .spinner) .case.failed .input pre").wait_for()
    window.press("Stop")
    window.panel.get_by_role("button", name="Run all").wait_for()


def test_a_renamed_solution_keeps_its_cases(window):
    path = window.open(PRODUCT, "a.py", CASES)
    rename = "const edit = new vscode.WorkspaceEdit(); edit.renameFile(...args.map(vscode.Uri.file));"
    window.call(f"{rename} await vscode.workspace.applyEdit(edit)", str(path), str(path.with_name("b.py")))
    window.wait_for_file(path.with_name("b.py"))
    wait_until((path.parent / "test/b/odd.in").exists)
    window.palette("Run Tests")
    window.status("1 of 2 passed")


def test_a_shorthand_that_was_not_expanded_is_named_and_a_button_expands_it(window):
    run(window, "df a,b\nprint(a * b)\n")
    window.panel.get_by_text("line 1 still has the shorthand").wait_for()
    window.press("Expand and test")
    window.status("1 of 2 passed")
    assert window.text() == PRODUCT
