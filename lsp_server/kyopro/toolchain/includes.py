"""What a C or C++ source reads: the lines that can be precompiled, and the files that its build depends on."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from kyopro.cpp.lexer import CLEAN, LexedLine, lex_line
from kyopro.cpp.preprocessor.directives import Directive, Include, read_directives
from kyopro.errors import KyoproError
from kyopro.text.files import read_source
from kyopro.text.lines import split_lines

BITS = "bits/stdc++.h"
# The standard headers neither change these macros nor mind seeing them defined twice.
_SWITCHES = ("_GLIBCXX_DEBUG", "_GLIBCXX_DEBUG_PEDANTIC", "_GLIBCXX_ASSERTIONS", "_USE_MATH_DEFINES", "NDEBUG")
# Only the command line defines these, so a condition on one takes the same branch when it is read again.
_CONDITIONS = ("LOCAL", "DEBUG", "_DEBUG", "ONLINE_JUDGE", "ATCODER")


def _lex(text: str) -> list[LexedLine]:
    lexed = []
    carry = CLEAN
    for line in split_lines(text):
        lexed.append(lex_line(line, carry))
        carry = lexed[-1].exit
    return lexed


def prelude_of(text: str, folder: Path) -> str | None:
    """The source's first lines up to `<bits/stdc++.h>`, if reading them ahead of the source cannot change its meaning.

    So they are only known switches, followed by only standard headers: no code, pragma or other macro.
    """
    lexed = _lex(text)
    first_code = next(
        (number for number, line in enumerate(lexed) if line.tokens and not line.in_directive), len(lexed)
    )
    lines = []
    has_headers = False
    for directive in read_directives(lexed):
        include = directive.include
        if directive.first_line > first_code:
            break
        if include and not directive.depth and not (include.is_quoted and (folder / include.name).exists()):
            if include.name != BITS and not include.name.replace("_", "").isalpha():
                break
            has_headers = True
            lines.append(f"#include <{include.name}>\n")
            if include.name == BITS:
                return "".join(lines)
        elif not has_headers and _is_switch(directive):
            lines.append(f"#{' '.join((directive.name, *directive.arguments))}\n")
        else:
            break
    return None


def _is_switch(directive: Directive) -> bool:
    name, *value = directive.arguments or ("",)
    if directive.name in ("ifdef", "ifndef"):
        return name in _CONDITIONS
    if directive.name == "define":
        return name in _SWITCHES and value in ([], ["1"])
    return directive.name in ("else", "endif")


def searched_paths(source: Path, folders: Sequence[Path], system_dirs: Sequence[str] = ()) -> list[str]:
    """Every path tried for the includes of the source and its own headers: a file that appears there matters."""
    tried: dict[str, None] = {}
    files = [str(source)]
    visited = {os.path.realpath(source)}
    for file in files:
        try:
            directives = read_directives(_lex(read_source(Path(file)).text))
        except KyoproError:
            continue
        for include in (include for directive in directives for include in _named_headers(directive)):
            for folder in [Path(file).parent] * include.is_quoted + list(folders):
                path = os.path.join(folder, include.name)
                tried[path] = None
                if os.path.isfile(path):
                    if (real := os.path.realpath(path)) not in visited:
                        visited.add(real)
                        files.append(path)
                    break
            else:
                for folder_name in system_dirs:
                    tried[path := os.path.join(folder_name, include.name)] = None
                    if os.path.isfile(path):
                        break
    return list(tried)


def _named_headers(directive: Directive) -> list[Include]:
    if directive.include:
        return [directive.include]
    tests = "".join(directive.arguments).split("__has_include(")[1:]
    return [Include(test.partition(")")[0][1:-1], test.startswith('"')) for test in tests]


def read_dependencies(rule_file: str, folder: str | Path) -> list[str]:
    """The files in the make rule that `-MD -MT x` writes."""
    rule = os.fsdecode(Path(rule_file).read_bytes()).replace("\r\n", "\n").replace("\\\n", " ").removeprefix("x:")
    words = re.findall(r"(?:\\ |[^ \n])+", rule)
    return [os.path.join(folder, re.sub(r"\\([ #:])", r"\1", word).replace("$$", "$")) for word in words]
