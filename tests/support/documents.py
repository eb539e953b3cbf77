"""Expanding, pasting and compiling texts in tests."""

import json
import subprocess
from functools import cache

from kyopro.base.settings import Settings
from kyopro.base.text.edits import apply_edits
from kyopro.base.text.lines import split_lines
from kyopro.editing.shorthand.expanding import expand
from kyopro.languages.known import LANGUAGES
from kyopro.library.catalogue import Catalogue
from kyopro.library.document import Document
from kyopro.library.folders import user_dirs
from kyopro.library.pasting import paste_by_name
from support.cpp_builds import build, check_syntax
from support.tools import ROOT, require

PRELUDE = "#include <bits/stdc++.h>\nusing namespace std;\nusing ll = long long;\n"
PRELUDE += "#define rep(i,n) for (int i = 0; i < (n); ++i)\n"
# As a flag, this would need a precompiled header of its own.
FORMAT_ERRORS = '#pragma GCC diagnostic error "-Wformat"\n'


def cases(name):
    return json.loads((ROOT / f"tests/cases/{name}.json").read_text("utf-8"))


def document(text, language="cpp", path=None, **settings):
    has_own_entries = settings or user_dirs(Settings())
    catalogue = Catalogue(Settings(**settings), LANGUAGES[language]) if has_own_entries else _our_catalogue(language)
    return Document(split_lines(text), catalogue, path)


@cache
def _our_catalogue(language):
    """Our entries do not change while the tests run, so each is read and scanned once."""
    return Catalogue(Settings(), LANGUAGES[language])


def expanded(text, language="cpp", line=None, path=None, **settings):
    """The text and the messages. `line` counts from 1."""
    before = document(text, language, path, **settings)
    change, _ = expand(before, line and line - 1, seed=1)
    return apply_edits(before.lines, change.edits), [problem.message for problem in change.problems]


def pasted(text, *names, line=None, language="cpp", path=None, **settings):
    before = document(text, language, path, **settings)
    return apply_edits(before.lines, paste_by_name(before, names, line)[0].edits)


def in_main(body, prelude=PRELUDE):
    return prelude + "signed main() {\n" + "".join(f"  {line}\n" for line in body.split("\n")) + "}\n"


def assert_compiles(program):
    """Much quicker than `output_of`, with which it shares the precompiled header."""
    headers = ["bits/stdc++.h"] if program.startswith("#include <bits/stdc++.h>") else []
    check_syntax(program, "g++", precompiled=headers)


def output_of(program, given="", compiler="g++", flags=("-std=c++17",)):
    require(compiler)
    executable = build(program, compiler, flags, precompiled=program.startswith("#include <bits/stdc++.h>"))
    return subprocess.run([executable], input=given, capture_output=True, text=True, timeout=60, check=True).stdout
