"""Fitting a plain form into a C++ file, so that it reads like the user's own code."""

import re
from collections.abc import Sequence

from kyopro.library.cpp_style import Habits, Style
from kyopro.library.document import Document

_COUNTING_LOOP = re.compile(r"for \(int (\w+) = 0; \1 < (\w+); \+\+\1\)")


def in_style_of(document: Document, line: int, lines: Sequence[str]) -> list[str]:
    """Rewrites `std::`, `long long` and counting loops as the document spells them just above `line`."""
    # Only what stands above the form can be used in it. The added statement gives the style a token to look from.
    above = Document([*document.lines[:line], "int form;"], document.catalogue, document.path, document)
    style = Style(Habits(above), len(above.cpp.outline.token_lines) - 1)

    def standard_name(found: re.Match[str]) -> str:
        # A macro of this name may be switched off around the form, so the form cannot rely on it.
        is_macro = found[1] in document.cpp.macros
        # GCC's policy-based containers include a second priority_queue.
        is_ambiguous = found[1] == "priority_queue" and "__gnu_pbds" in document.cpp.words
        return found[0] if is_macro or is_ambiguous else style.std(found[1])

    text = re.sub(r"\bstd::(\w+)", standard_name, "\n".join(lines))
    text = _COUNTING_LOOP.sub(lambda found: style.loop(found[1], found[2]), text)
    return text.replace("long long", style.type_name("long long")).split("\n")
