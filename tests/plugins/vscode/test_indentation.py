import json
import re

import pytest

from support.tools import ROOT
from support.vscode import wait_until

CASES = json.loads((ROOT / "tests/cases/indent.json").read_text(encoding="utf-8"))
TOP = "#define rep(i,n) for (int i = 0; i < (n); ++i)\nint main() {\n"


def test_shared_cases_beside_clangd(window):
    # VS Code detects the cases' two spaces in this text.
    window.open(TOP + "  x++;\n}\n")
    for case in CASES:
        window.replace_text(case["before"])
        window.keys.type("\n;", delay=60)
        window.expect(f"{case['before']}\n{'  ' * case['level']};¦")


def test_the_cursor_follows_the_indent_and_one_undo_takes_both_back(window):
    before = TOP + "  rep(i,n)¦\n}\n"
    window.open(before)
    window.keys.press("Enter")
    window.expect(TOP + "  rep(i,n)\n    ¦\n}\n")
    window.keys.press("Control+z")
    window.expect(before)


def test_typing_with_no_pause_loses_nothing(window):
    window.open(TOP + "  rep(i,n)¦\n}\n")
    window.keys.type("\nrep(j,m)\nfor(;;)for(;;)\nx++;\ny++;")
    window.expect(TOP + "  rep(i,n)\n    rep(j,m)\n      for(;;)for(;;)\n        x++;\n  y++;¦\n}\n")


def test_a_brace_and_else_go_back_to_their_headers(window):
    window.open(TOP + "  rep(i,n)\n    if (a)\n      x++;¦\n}\n")
    window.keys.type("\nelse ", delay=60)
    window.expect(TOP + "  rep(i,n)\n    if (a)\n      x++;\n    else ¦\n}\n")
    window.replace_text(TOP + "  rep(i,n)¦\n}\n")
    window.type_lines("\n{\n", delay=60)
    window.expect(TOP + "  rep(i,n)\n  {\n    ¦\n  }\n}\n")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("{\n", "  {\n    ¦\n  }"),
        ("{\nx++;\ny++;", "  {\n    x++;\n    y++;¦\n  }"),
        ("{\nif (a) {\nx++;", "  {\n    if (a) {\n      x++;¦\n    }\n  }"),
    ],
)
def test_a_closing_brace_catches_up_with_a_slow_server(window, typed, expected):
    window.open(TOP + "  rep(i,n)¦\n}\n")
    window.keys.press("Enter")
    window.expect(TOP + "  rep(i,n)\n    ¦\n}\n")
    wanted = f"{TOP}  rep(i,n)\n{expected}\n}}\n"
    with window.paused_server():
        window.type_lines(typed)
        wait_until(window.text, lambda text: text.count("\n") == wanted.count("\n"))
    window.expect(wanted)


def test_indentation_that_the_user_removes_stays_removed(window):
    window.open(TOP + "  rep(i,n)¦\n}\n")
    window.keys.press("Enter")
    window.expect(TOP + "  rep(i,n)\n    ¦\n}\n")
    window.keys.press("Backspace")
    window.keys.type("rep(j,m)\n")
    window.expect(TOP + "  rep(i,n)\n  rep(j,m)\n    ¦\n}\n")


def test_clangd_does_not_reformat_even_when_it_registers_last(window):
    window.open(TOP + "  if (a)   f( b );¦\n}\n")
    window.call("await clangd.restart()")
    window.keys.type("\nrep(i,n)\n", delay=60)
    expected = TOP + "  if (a)   f( b );\n  rep(i,n)\n    ¦\n}\n"
    window.expect(expected)
    # It would have: and once it has answered this, it has answered anything asked before.
    assert window.call(
        "return vscode.commands.executeCommand('vscode.executeFormatOnTypeProvider', editor.document.uri,"
        " new vscode.Position(3, 2), '\\n', { tabSize: 2, insertSpaces: true })"
    )
    assert window.text_with_cursor() == expected


def test_correct_indentation_of_a_file(window):
    window.open("int main() {\nfor (;;)\nx++;\n}\n")
    window.palette("Correct Indentation")
    wait_until(window.text, re.compile(r"int main\(\) \{\n( +)for \(;;\)\n\1\1x\+\+;\n\}\n").fullmatch)
