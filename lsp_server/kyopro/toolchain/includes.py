"""What a C or C++ source reads: the lines that can be precompiled, and the files that its build depends on."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from kyopro.cpp.preprocessor.directives import Directive, Include
from kyopro.cpp.preprocessor.files import SourceFile
from kyopro.cpp.preprocessor.includes import reachable_directives
from kyopro.cpp.preprocessor.system_headers import BITS
from kyopro.errors import KyoproError
from kyopro.text.files import read_source

# The standard headers neither change these macros nor mind seeing them defined twice.
_SWITCHES = ("_GLIBCXX_DEBUG", "_GLIBCXX_DEBUG_PEDANTIC", "_GLIBCXX_ASSERTIONS", "_USE_MATH_DEFINES", "NDEBUG")
# Only the command line defines these, so a condition on one takes the same branch when it is read again.
_CONDITIONS = ("LOCAL", "DEBUG", "_DEBUG", "ONLINE_JUDGE", "ATCODER")


def prelude_of(text: str, folder: Path) -> str | None:
    """The source's first lines up to `<bits/stdc++.h>`, if reading them ahead of the source cannot change its meaning.

    So they are only known switches, followed by only standard headers: no code, pragma or other macro.
    """
    file = SourceFile.of(text)
    lexed = file.lexed
    first_code = next(
        (number for number, line in enumerate(lexed) if line.tokens and not line.in_directive), len(lexed)
    )
    lines = []
    has_headers = False
    for directive in file.directives:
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

    @cache
    def search(include: Include, beside: Path) -> Path | None:
        """The user's header; the system's are not walked."""
        own = [beside] * include.is_quoted + list(folders)
        for index, folder in enumerate([*own, *system_dirs]):
            tried[path := os.path.join(str(folder), include.name)] = None
            if os.path.isfile(path):
                return Path(path) if index < len(own) else None
        return None

    def find(directive: Directive, file: SourceFile) -> Path | None:
        found = [search(include, (file.path or source).parent) for include in directive.named_headers]
        return found[0] if directive.include else None

    def read(path: Path) -> SourceFile | None:
        try:
            return SourceFile.of(read_source(path).text, path)
        except KyoproError:
            return None

    if root := read(source):
        list(reachable_directives(root, find, read))
    return list(tried)


def read_dependencies(rule_file: str, folder: str | Path) -> list[str]:
    """The files in the make rule that `-MD -MT x` writes."""
    rule = os.fsdecode(Path(rule_file).read_bytes()).replace("\r\n", "\n").replace("\\\n", " ").removeprefix("x:")
    words = re.findall(r"(?:\\ |[^ \n])+", rule)
    return [os.path.join(folder, re.sub(r"\\([ #:])", r"\1", word).replace("$$", "$")) for word in words]
