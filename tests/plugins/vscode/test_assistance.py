from contextlib import contextmanager

import pytest

from support.vscode import wait_until

MAIN = "#include <cstdio>\n#define rep(i,n) for (int i = 0; i < (n); ++i)\nint main() {\n  int n, num;\n  %s\n}\n"


@contextmanager
def slow_provider(window):
    window.call("clangd.asked = false; clangd.held = new Promise((resolve) => (clangd.release = resolve))")
    try:
        yield
    finally:
        window.call("clangd.release()")


@pytest.mark.parametrize(
    ("start", "early", "listed", "late", "expected"),
    [
        ("scn ¦", "n", "scn n", "um", 'scanf("%d",&num);¦'),
        ("print,d,¦ // end", "(n", "print,d,(n)", ")", 'printf("%d\\n",(n));¦ // end'),
    ],
)
def test_enter_keeps_what_was_typed_since_the_list_was_made(window, start, early, listed, late, expected):
    window.open(MAIN % start)
    window.keys.type(early)
    window.command("editor.action.triggerSuggest")
    window.suggestion(listed)
    with slow_provider(window):
        window.keys.type(late + "\n")
        window.expect(MAIN % expected)


@pytest.mark.parametrize(("early", "late"), [("df a", ",b"), ("scn n", ",num")])
def test_the_list_for_a_shorthand_opens_though_another_provider_is_slow(window, early, late):
    window.open(MAIN % f"{early[:-1]}¦")
    with slow_provider(window):
        window.keys.type(early[-1])
        wait_until(lambda: window.call("return clangd.asked"))
        window.keys.type(late)
    window.suggestion(early + late)


def test_a_list_that_waits_for_a_slow_provider_pastes_nothing_after_a_finished_word(window):
    window.open(MAIN % "int dijk = 0;\n  n = di¦")
    window.keys.type("j")
    window.page.locator(".suggest-widget.visible .monaco-list-row", has_text="dijkstra").first.wait_for()
    with slow_provider(window):
        window.keys.type("k")
        window.page.wait_for_selector(".suggest-widget.visible", state="hidden")


def test_a_loop_is_expanded_before_the_next_key(window):
    window.open(MAIN % "ri¦")
    window.keys.type("n")
    window.suggestion("rin")
    window.keys.type("\n {")
    window.expect(MAIN % "rep(i,n) {¦}")


def test_accepting_a_name_after_a_bracket_pastes_the_entry(window):
    window.open("#include <cstdio>\n¦\nint main() {}\n")
    window.keys.type("[km")
    window.suggestion("kmp")
    window.keys.press("Enter")
    wait_until(window.text_with_cursor, lambda text: "kmp_table" in text and text.endswith("¦\nint main() {}\n"))


def test_a_name_that_starts_as_a_variable_does_is_still_offered(window):
    window.open(MAIN % "num = ¦")
    window.keys.type("n")
    window.page.locator(".suggest-widget.visible .monaco-list-row", has_text="num").first.wait_for()
    window.keys.type("qu")
    window.page.locator(".suggest-widget.visible .monaco-list-row", has_text="nqueens").first.wait_for()


def test_enter_after_a_python_variable_starts_a_line(window):
    window.open("dij = 1\nx = d¦", "a.py")
    window.keys.type("i")
    window.page.locator(".suggest-widget.visible .monaco-list-row", has_text="dijkstra").first.wait_for()
    window.keys.type("j")
    window.page.wait_for_selector(".suggest-widget.visible", state="hidden")
    window.keys.press("Enter")
    window.expect("dij = 1\nx = dij\n¦")


def test_python_keeps_the_files_own_words_beside_the_librarys(window):
    window.open("banana_count = 1\ndistance = 2\nx = ¦", "a.py")
    window.keys.type("bana")
    window.suggestion("banana_count")
    window.keys.type("\n + di")
    for label in ("distance", "dijkstra"):
        window.page.locator(".suggest-widget.visible .monaco-list-row", has_text=label).first.wait_for()
    assert window.text().endswith("x = banana_count + di")


def test_hover_describes_a_missing_entry_and_a_quick_fix_pastes_it(window):
    window.open(MAIN % "D¦su groups(n);")
    sources = "return vscode.languages.getDiagnostics(editor.document.uri).map((it) => it.source)"
    wait_until(lambda: "kyopro" in window.call(sources))
    window.command("editor.action.showHover")
    window.page.locator(".monaco-hover", has_text="merge(a, b)").first.wait_for()
    window.take_quick_fix("Paste dsu")
    wait_until(window.text, lambda text: "class Dsu" in text.partition("int main")[0])


def test_a_second_enter_expands_the_suggested_input_line(window):
    window.open("d¦\n", "a.py", {"test/a/sample-1.in": "3\n5 9 4\n", "test/a/sample-2.in": "2\n1 7\n"})
    window.keys.type("f")
    window.suggestion("df n,a[n]")
    window.keys.press("Enter")
    window.expect("df n,a[n]¦\n")
    window.page.locator(".suggest-widget.visible .focused .codicon-symbol-snippet").wait_for()
    window.keys.press("Enter")
    wait_until(window.text, lambda text: "n = int(input())" in text)


def test_a_long_message_of_the_server_is_shown_whole_and_as_text(window):
    window.open("", "a.py")
    name = "[a name that is far too long for one line](command:workbench.action.closeWindow)"
    window.command("kyopro.paste", name)
    toast = window.notification("far too long")
    toast.locator(".notification-list-item.expanded").wait_for()
    assert not toast.locator(".notification-list-item-message a").count()
