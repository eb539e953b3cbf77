"""Real Helix in a terminal, as `kyopro setup helix` configures it, with clangd running too."""

import json
import os
import re
from pathlib import Path

import pytest

from support.programs import output_of
from support.terminal import private_home, terminal
from support.tools import ROOT, require, run_script

CASES = json.loads((ROOT / "tests/cases/indent.json").read_text(encoding="utf-8"))
# Queries cannot see a #define, or count the headers above a body.
BEYOND_QUERIES = {
    "macro made of a loop macro",
    "back after nested bodies",
    "back after a braced inner body",
    "header over two lines",
}
# Escape followed at once by another key would be read as Alt.
ESCAPE = "\x14"
CONFIG = """
[editor]
auto-pairs = false
continue-comments = false
end-of-line-diagnostics = "error"
[keys.insert]
C-t = "normal_mode"
"""
HEAD = "#include <cstdio>\n#include <string>\n"


class Helix:
    def __init__(self, screen, folder):
        self.screen, self.folder, self.type = screen, folder, screen.type
        self._marks = 0

    def open(self, name, text):
        self.path = self.folder / name
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.write_text(text)
        self.type(f":open '{name}'\r:buffer-close-others!\r:indent-style 2\r")
        self._catch_up()

    def saved_text(self):
        self.type(":write\r")
        self.screen.wait_for(f"{self.path.name}' written")
        self._catch_up()
        return self.path.read_text()

    def _catch_up(self):
        """Afterwards the screen shows nothing older than the keys sent so far."""
        self._marks += 1
        self.type(f":echo mark{self._marks}\r")
        self.screen.wait_for(f"\nmark{self._marks}")


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    home = tmp_path_factory.mktemp("helix")
    # A clipboard tool that writes to a file; kyopro itself is not on PATH.
    (home / "bin").mkdir()
    (home / "bin/xclip").write_text('#!/bin/sh\ncat > "$HOME/copying" && mv "$HOME/copying" "$HOME/clipboard"\n')
    (home / "bin/xclip").chmod(0o755)
    folders = [home / "bin", Path(require("clangd")).parent, os.defpath]
    environment = private_home(home) | {"PATH": os.pathsep.join(map(str, folders)), "DISPLAY": "none"}
    (home / ".config/helix").mkdir(parents=True)
    (home / ".config/helix/config.toml").write_text(CONFIG)
    assert run_script("kyopro", "setup", "helix", env=environment).returncode == 0
    # Helix starts servers in the repository's root, and names files from its own folder.
    (home / ".git").mkdir()
    (home / "round 1").mkdir()
    (home / "round 1/first.cpp").write_text("\n#error clangd is up\n#ifdef LOCAL\n[kpm]\n#endif\n")
    with terminal([require("hx"), "first.cpp"], home / "round 1", environment) as screen:
        screen.wait_until(lambda: "no entry kpm" in screen.screen() and "Clangd is up" in screen.screen())
        yield Helix(screen, home / "round 1")


def test_expand_and_paste_give_a_program_that_runs(started):
    body = 'int main() {\n  /* 日本😀 */ df n\n  printf("%d", n + kmp_periods(std::string("abab"))[3]);\n}\n'
    started.open("a b.cpp", HEAD + body)
    started.screen.press("C-M-x")
    started.screen.wait_for("scanf")
    started.type("u")
    assert started.saved_text() == HEAD + body
    started.type("+e")
    started.screen.wait_for("scanf")
    started.type("+pkmp\r")
    started.screen.wait_for("// kyopro")
    assert output_of(started.saved_text(), "40", started.folder) == "42"


def test_a_completion_pastes_its_entry(started):
    started.open("complete.cpp", HEAD + "int main() {\n}\n")
    started.type("geOkmp_peri")
    started.screen.wait_for("kmp_periods")
    # Ctrl-P selects the last item: library names come after clangd's.
    started.type(f"\x10\r{ESCAPE}")
    assert re.search(r"kmp_table.*\nint main\(\) \{\n  kmp_periods\b", started.saved_text(), re.DOTALL)


def test_indenting_and_numbering(started):
    started.open("indent.cpp", "int main() {\nrep(i,n)\nrep(j,n)\nx++;\ny++;\n}\n")
    started.type("+i")
    started.screen.wait_for("5    y++;")
    assert started.saved_text() == "int main() {\n  rep(i,n)\n    rep(j,n)\n      x++;\n  y++;\n}\n"
    started.open("number.py", "a\nb\nc\n")
    started.type("xx+n")
    started.screen.wait_for("02b")
    assert started.saved_text() == "01a\n02b\nc\n"


def test_bundle_reaches_the_clipboard(started):
    main = 'int main() { printf("%d", kmp_periods(std::string("abab"))[3]); }\n'
    started.open("bundle.cpp", HEAD + '#include "string/kmp.hpp"\n' + main)
    started.type("+b")
    clipboard = started.folder.parent / "clipboard"
    started.screen.wait_until(clipboard.exists)
    assert output_of(clipboard.read_text(), "", started.folder) == "2"


def test_the_keys_that_test_stress_and_add_a_case(started):
    started.open("test/run/one.in", "2\n")
    started.open("test/run/one.out", "4\n")
    started.open("run.py", "")
    started.type(f"iprint(int(input()) * 2){ESCAPE}+t")
    started.screen.wait_for("1 of 1 passed")
    (started.folder / "test/run/gen.py").write_text("print(3)\n")
    (started.folder / "test/run/slow.py").write_text("print(int(input()) ** 2)\n")
    started.type("+s")
    started.screen.wait_for("gives the smallest failing input")
    started.type("+a")
    started.screen.wait_until((started.folder / "test/run/custom-1.in").exists)


@pytest.mark.parametrize(
    ("after", "also_missed"), [("\n}\n", "loop macro then if"), ("\n  return 0;\n}\n", "semicolon in a comment")]
)
def test_enter_indents_all_but_the_known_cases(started, after, also_missed):
    missed = set()
    started.open("enter.cpp", "")
    for case in CASES:
        closer = "\n  };" * case["before"].endswith("{")
        started.path.write_text(case["before"] + closer + after)
        started.type(f":reload\r:indent-style 2\r:{len(case['before'].splitlines())}\rA\r@{ESCAPE}")
        if f"\n{'  ' * case['level']}@\n" not in started.saved_text():
            missed.add(case["name"])
    assert missed <= {*BEYOND_QUERIES, also_missed}
