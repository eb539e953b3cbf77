import re

import pytest

from support.vscode import wait_until

MAIN = "#include <cstdio>\n\nint main() {\n  ¦\n}\n"


def test_accepting_a_completion_pastes_its_entry_and_undo_removes_it(window):
    window.open(MAIN)
    window.keys.type("km", delay=60)
    row = window.page.locator(".suggest-widget.visible .monaco-list-row", has_text="kmp_table").first
    row.click()
    wait_until(window.text, lambda text: "kmp_table" in text.partition("int main")[0])
    window.keys.press("Control+z")
    window.expect(MAIN.replace("¦", "km"))


def test_paste_library_finds_an_entry_by_its_summary(window):
    window.open(MAIN)
    window.keys.press("Control+Alt+y")
    window.pick("Knuth", "kmp")
    text = wait_until(window.text_with_cursor, lambda text: "kmp_table" in text)
    assert text.endswith("int main() {\n  ¦\n}\n")
    window.keys.press("Control+z")
    window.expect(MAIN)


def open_picker(window):
    window.keys.press("Control+Alt+y")
    window.page.locator(".quick-input-list .monaco-list-row.focused").wait_for()


@pytest.mark.parametrize(("typed", "entry"), [("uf", "dsu"), ("segtree", "segment_tree")])
def test_the_picker_takes_an_exact_other_name_however_soon_enter_comes(window, typed, entry):
    window.open(MAIN)
    open_picker(window)
    with window.paused_server():
        window.keys.type(f"{typed}\n")
    assert re.findall(r"// kyopro \S+ (\w+)", wait_until(window.text, lambda text: "kyopro" in text))[-1] == entry


def test_the_picker_says_when_nothing_matches_and_pastes_nothing(window):
    window.open(MAIN)
    open_picker(window)
    with window.paused_server():
        window.keys.type("banana\n")
    window.page.get_by_text("No entry or snippet matches").first.wait_for()
    window.keys.press("Enter")
    window.keys.press("Control+a")
    window.keys.type("kmp\n")
    assert re.findall(r"// kyopro \S+ (\w+)", wait_until(window.text, lambda text: "kyopro" in text)) == ["kmp"]


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.cpp", "int main() {\n  int n;\n  return n;¦\n}\n"), ("a.py", "def main():\n    n = 1\n    return n¦\n")],
)
def test_a_pasted_entry_is_folded_though_one_types_on_and_other_folds_remain(window, name, text):
    window.open(text, name)
    window.command("kyopro.pasteLibrary", "dsu")
    # A key arrives while VS Code is waiting for the folds.
    with window.paused_server():
        window.keys.type("   ", delay=400)
    wait_until(window.visible_text, lambda lines: " dsu" in lines and "return n" in lines and "merge" not in lines)
    folds = "return vscode.commands.executeCommand('vscode.executeFoldingRangeProvider', editor.document.uri)"
    main = next(number for number, line in enumerate(window.text().splitlines()) if " main()" in line)
    wait_until(lambda: [fold["start"] for fold in window.call(folds)], lambda starts: main in starts)


def test_the_cursor_stays_in_view_below_an_entry_that_is_not_folded(window):
    window.configure("kyopro.foldPasted", False)
    try:
        tall = "struct Tower {\n" + "".join(f"  int floor{number};\n" for number in range(100)) + "};\n"
        window.open(MAIN, beside={"kyopro.toml": 'library = ["mine"]\n', "mine/tower.hpp": tall})
        window.keys.type("Towe")
        window.page.locator(".suggest-widget.visible .monaco-list-row", has_text="Tower").first.click()
        wait_until(window.text, lambda text: "floor99" in text)
        wait_until(window.visible_text, lambda lines: "floor99" in lines and "int main() {\n  Tower\n" in lines)
    finally:
        window.configure("kyopro.foldPasted", None)


def test_paste_at_the_cursor_from_a_library_named_in_the_settings(window):
    (window.folder / "mine").mkdir()
    (window.folder / "mine/hello.cpp").write_text('puts("$1 ${x}");\n')
    window.configure("kyopro.library", ["${workspaceFolder}/mine"])
    window.open(MAIN)
    window.palette("Paste Library at Cursor")
    window.pick("hello", "hello")
    wait_until(window.text, lambda text: 'int main() {\n  puts("$1 ${x}");\n' in text)
    window.configure("kyopro.library", None)


def test_expanding_is_one_undo_step(window):
    before = "#include <cstdio>\r\nint main() {\r\n  /* 日本😀 */ df n,m\r\n  int seed = [rand];¦\r\n}\r\n"
    window.open(before)
    window.keys.press("Control+Alt+x")
    text = wait_until(window.text, lambda text: "df" not in text)
    assert re.search(r'😀 \*/ int n, ?m;\s+scanf\("%d%d",&n,&m\);\r\n  int seed = \d{6};\r\n', text)
    window.keys.press("Control+z")
    window.expect(before.replace("¦", ""))


def take_template(window, way):
    if way == "key":
        window.keys.press("Control+Alt+x")
    elif way == "list":
        window.keys.type("templ")
        window.suggestion("template")
        window.keys.press("Enter")
    else:
        window.take_quick_fix("Insert the template")


@pytest.mark.parametrize("way", ["key", "list", "quick fix"])
def test_an_empty_file_gets_the_template_in_the_editors_indentation_with_the_cursor_in_main(window, way):
    window.open("")
    take_template(window, way)
    wait_until(window.text_with_cursor, lambda text: text.endswith("int main() {\n    ¦\n    return 0;\n}\n"))


@pytest.mark.parametrize("way", ["key", "list"])
def test_new_lines_follow_the_users_own_template(window, way):
    own = {"kyopro.toml": 'library = ["mine"]\n', "mine/template.cpp": "int main() {\n  \n  return 0;\n}\n"}
    window.open("", beside=own)
    take_template(window, way)
    window.expect("int main() {\n  ¦\n  return 0;\n}\n")
    wait_until(lambda: window.call("return editor.options.indentSize"), lambda width: width == 2)


def test_a_mistake_gets_a_message_with_its_line(window):
    window.open("int a;\n[kmq]\n")
    window.palette("Expand Shorthands")
    assert "kmp" in window.notification("Line 2:").inner_text()
    assert window.text() == "int a;\n[kmq]\n"


def test_rand_expands_in_any_text_file(window):
    window.open("./gen [rand] > 01.in\n", "make.sh")
    window.keys.press("Control+Alt+x")
    wait_until(window.text, re.compile(r"\./gen \d{6} > 01\.in\n").fullmatch)


def test_python_expands(window):
    window.open("df n,m\n", "a.py")
    window.keys.press("Control+Alt+x")
    wait_until(window.text, re.compile(r"n, m = map\(int, ").match)


def test_number_cursors(window):
    window.open("in¦.txt\nin.txt\nin.txt\n", "names.txt")
    window.command("editor.action.insertCursorBelow")
    window.command("editor.action.insertCursorBelow")
    window.palette("Number Cursors")
    window.expect("in01.txt\nin02.txt\nin03.txt\n")


def test_tab_stays_tab(window):
    window.open("// [rand]¦\n")
    window.keys.press("Tab")
    wait_until(window.text, re.compile(r"// \[rand\] +\n").fullmatch)
