import ast
import json
import re

from support.tools import ROOT

PACKAGE = ROOT / "plugins/sublime"


def test_the_plugin_is_python_3_8():
    assert ast.parse((PACKAGE / "plugin.py").read_text(), feature_version=(3, 8)).body


def test_every_key_and_palette_entry_names_a_command(editor):
    _view, plugin = editor("")
    files = [*PACKAGE.glob("*.sublime-keymap"), PACKAGE / "Default.sublime-commands"]
    names = {entry["command"] for path in files for entry in json.loads(path.read_text())} - {"edit_settings"}
    defined = {name for name in vars(plugin) if re.fullmatch(r"(?!Lsp)[A-Z]\w+Command", name)}
    assert {name.title().replace("_", "") + "Command" for name in names} == defined


def test_on_windows_no_key_is_taken_from_plain_text():
    assert not (PACKAGE / "Default (Windows).sublime-keymap").exists()
    assert all(binding.get("context") for binding in json.loads((PACKAGE / "Default.sublime-keymap").read_text()))


def test_expanding_edits_and_reports_mistakes(editor):
    view, plugin = editor("[kmq]\n/* 😀 */ int seed = [rand];\n")
    plugin.LibraryPasteCommand(view).run(None)
    assert re.fullmatch(r"\[kmq\]\n/\* 😀 \*/ int seed = \d{6};\n", view.text)
    assert view.statuses[0].startswith("kyopro: line 1: ")


def test_the_template_puts_the_cursor_in_main(editor):
    view, plugin = editor("")
    plugin.LibraryPasteCommand(view).run(None)
    assert view.text.index("int main") < view.selection[0].b < view.text.rindex("}")


def test_a_reply_to_older_text_is_dropped(editor):
    view, plugin = editor("int seed = [rand];\n")
    view.before_reply = lambda: setattr(view, "version", 1)
    plugin.LibraryPasteCommand(view).run(None)
    assert view.text == "int seed = [rand];\n"
    assert "changed meanwhile" in view.statuses[0]


def test_rand_expands_in_a_shell_script(editor):
    view, plugin = editor("# 😀\n./gen 😀 [rand]", "make.sh")
    plugin.LibraryPasteCommand(view).run(None)
    assert re.fullmatch(r"# 😀\n\./gen 😀 \d{6}", view.text)


def test_pasting_from_the_list(editor):
    view, plugin = editor("int main() {}\n")
    view.wanted_row = "no such summary"
    plugin.InsertMacroCommand(view).run(None)
    assert view.text == "int main() {}\n"
    view.wanted_row = "Knuth"
    plugin.InsertMacroCommand(view).run(None)
    assert "kmp" in view.text.partition("int main")[0]


def test_numbering(editor):
    view, plugin = editor("// 😀\n// b\n")
    view.selection.add(4)
    view.selection.add(9)
    plugin.KyoproNumberCommand(view).run(None)
    assert view.text == "// 😀01\n// b02\n"
