"""The first lines of a C++ source, which can be precompiled.

The compiler reads a prelude and then the source, those same lines included. So a prelude holds only what means the same
when it is read twice. The exceptions are the pragmas that `option_pragmas` handles.
"""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from kyopro.languages.cpp.preprocessor.conditions import (
    CONDITION_STARTS,
    CONDITIONS,
    IfState,
    fixed_truth,
    tested_macro,
)
from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.system_headers import UMBRELLA_HEADERS, is_standard_header, is_system_header

# The standard headers neither change these macros nor mind seeing them defined twice.
_SWITCHES = (
    *("_GLIBCXX_DEBUG", "_GLIBCXX_DEBUG_PEDANTIC", "_GLIBCXX_ASSERTIONS", "_GLIBCXX_FILESYSTEM", "_USE_MATH_DEFINES"),
    *("_CRT_SECURE_NO_WARNINGS", "_CRT_SECURE_NO_DEPRECATE", "_USE_MINGW_ANSI_STDIO", "NDEBUG"),
)
_PRAGMAS = ("GCC optimize ", "GCC target ", "GCC diagnostic ignored ", "comment ", "warning ", "optimize ", "region")
# A shorter list of headers is one solution's own, and precompiling each such list would cost more than it saves.
_HEADERS_OF_A_TEMPLATE = 8


class Preludes(NamedTuple):
    texts: tuple[str, ...]
    """The preludes, longest first. Each ends with a large header, and is the start of the prelude before it."""
    obstacle: str = ""
    """The line that keeps `<bits/stdc++.h>` out of the preludes."""


def preludes_of(file: SourceFile, folder: Path, defined: Collection[str] = ()) -> Preludes:
    """`defined` are the macros of the command line."""
    lines: list[str] = []
    headers: list[str] = []
    ends: list[int] = []
    last_header = 0
    obstacle = ""
    for number, step in _steps(file, defined):
        line = step if isinstance(step, str) else _harmless(step, folder, is_after_header=bool(headers))
        if line is None or (line.startswith("#pragma") and not _is_one_line(number, file)):
            obstacle = file.lines[number].strip()
            break
        lines.append(line)
        if isinstance(step, Directive) and step.include:
            headers.append(step.include.name)
            last_header = len(lines)
            if _is_large(step.include.name) and set(headers) & set(UMBRELLA_HEADERS):
                ends.append(len(lines))
    if not ends and len(headers) >= _HEADERS_OF_A_TEMPLATE:
        ends.append(last_header)
    wants_umbrella = any(it.include and it.include.name in UMBRELLA_HEADERS for it in file.directives)
    texts = tuple("".join(f"{line}\n" for line in lines[:end]) for end in reversed(ends))
    return Preludes(texts, obstacle if wants_umbrella and not texts else "")


def without_pragmas(file: SourceFile, kinds: Collection[str], defined: Collection[str], most: int | None = None) -> str:
    """The text with blank lines in place of the first `most` `#pragma GCC KIND` lines that the compiler reads."""
    pragmas = [
        number
        for number, step in _steps(file, defined)
        if isinstance(step, Directive) and step.name == "pragma" and _is_one_line(number, file)
        if any(step.arguments[:2] == ("GCC", kind) for kind in kinds)
    ][:most]
    return "".join("\n" if number in pragmas else line for number, line in enumerate(file.lines))


def _is_one_line(number: int, file: SourceFile) -> bool:
    """Whether no comment or backslash joins the line to its neighbours."""
    return file.lexed[number].entry == file.lexed[number].exit == file.lexed[0].entry


def _is_large(header: str) -> bool:
    return header in UMBRELLA_HEADERS or not is_standard_header(header)


_Step = Directive | tuple[str, ...] | str


def _steps(file: SourceFile, defined: Collection[str]) -> Iterator[tuple[int, _Step]]:
    """The directives and the lines of tokens that the compiler reads. A check stands in for each condition."""
    directives = {directive.first_line: directive for directive in file.directives}
    state = IfState()
    for number, line in enumerate(file.lexed):
        directive = directives.get(number)
        if not directive or directive.name not in CONDITIONS:
            if not state.is_dead and (step := directive or (not line.in_directive and line.tokens)):
                yield number, step
        elif directive.name not in CONDITION_STARTS and not state.depth:
            yield number, directive
        else:
            truth, check = _decided(directive, defined)
            is_evaluated = directive.name != "endif" and not state.assuming(directive.name, True).is_dead
            if check and is_evaluated:
                yield number, check
            state = state.assuming(directive.name, truth)


def _decided(condition: Directive, defined: Collection[str]) -> tuple[bool, _Step]:
    """The condition's truth, and lines that fail to compile if that is wrong, as when a wrapper defines the macro."""
    if (truth := fixed_truth(condition.name, condition.arguments)) is not None:
        return truth, ""
    macro, wanted = tested_macro(condition.name, condition.arguments) or ("", False)
    if not macro or macro.startswith("__") or macro in _SWITCHES:
        return False, condition
    opposite = "ifndef" if macro in defined else "ifdef"
    return wanted == (macro in defined), f"#{opposite} {macro}\n#error\n#endif"


def _harmless(step: Directive | tuple[str, ...], folder: Path, is_after_header: bool) -> str | None:
    if not isinstance(step, Directive):
        is_using = step[:2] == ("using", "namespace") and step[2:] in (("std", ";"), ("__gnu_pbds", ";"))
        return " ".join(step) if is_using and is_after_header else None
    if include := step.include:
        is_own = not is_system_header(include.name) or (include.is_quoted and (folder / include.name).exists())
        return None if is_own else f"#include <{include.name}>"
    words = " ".join(step.arguments)
    is_switch = step.name in ("define", "undef") and words.removesuffix(" 1") in _SWITCHES and not is_after_header
    return f"#{step.name} {words}" if is_switch or (step.name == "pragma" and words.startswith(_PRAGMAS)) else None
