import re

import pytest

from support.vscode import wait_until

MAIN = "#include <cstdio>\n\nint main() {\n  ¦\n}\n"


def test_accepting_a_completion_pastes_its_entry_and_undo_removes_it(window):
    window.open(MAIN)
    window.keys.type("km", delay=60)
    row = window.page.locator(".suggest-widget.visible .monaco-list-row", has_text="kmp").first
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


@pytest.mark.parametrize(("typed", "entry"), [("uf", "dsu"), ("segtree", "segment_tree")])
def test_the_picker_takes_an_exact_other_name_however_soon_enter_comes(window, typed, entry):
    window.open(MAIN)
    window.keys.press("Control+Alt+y")
    window.page.wait_for_selector(".quick-input-widget input:focus")
    window.keys.type(f"{typed}\n")
    assert re.findall(r"// kyopro \S+ (\w+)", wait_until(window.text, lambda text: "kyopro" in text))[-1] == entry


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.cpp", "int main() {\n  int n;\n  return n;¦\n}\n"), ("a.py", "def main():\n    n = 1\n    return n¦\n")],
)
def test_a_pasted_entry_is_folded_and_other_folds_remain(window, name, text):
    def shown():
        return window.page.locator(".editor-instance .view-lines").inner_text().replace("\xa0", " ")

    window.open(text, name)
    window.command("kyopro.pasteLibrary", "dsu")
    wait_until(shown, lambda lines: "kyopro" in lines and "main" in lines and "merge" not in lines)
    window.command("editor.fold")
    wait_until(shown, lambda lines: "return" not in lines)
    window.command("editor.unfoldAll")
    wait_until(shown, lambda lines: "merge" in lines or "self" in lines or "private" in lines)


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


def test_an_empty_file_gets_the_template_with_the_cursor_in_main(window):
    window.open("")
    window.keys.press("Control+Alt+x")
    wait_until(window.text_with_cursor, lambda text: "¦" in text.partition("int main")[2].rpartition("}")[0])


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
