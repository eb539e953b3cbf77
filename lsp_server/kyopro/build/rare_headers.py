"""Leaving three rarely used headers out of `<bits/stdc++.h>`, for a program that cannot notice.

GCC instantiates the templates that they use at the end of every build, even from a precompiled header. That is a
quarter of the time that a short solution takes. They bring in no header that the rest does not, so a program can notice
them only through one of their names, or by adding to namespace `std`.
"""

import re
from pathlib import Path

from kyopro.build.compile_flags import Recipe
from kyopro.build.includes import Reach, tokens_of
from kyopro.languages.cpp.language import option_values
from kyopro.languages.cpp.preprocessor.system_headers import is_standard_header

# These are all the names that the headers in `empty_headers/` declare outside a namespace of their own.
_NAMES = r"filesystem|future|regex|sub_match\b|\b(?:promise|packaged_task|async|launch|match_results|w?[cs]match)\b"
# A specialisation is an error if one of them has instantiated the same template, and an overload may be chosen there.
_ADDS_TO_STD = r"\bnamespace (?:std|__gnu_cxx) [^;]|\b(?:struct|class) (?::: )?std ::|\btemplate < > [^;{]*\bstd ::"
# In these versions of GCC no other standard header needs them.
_VERSIONS = range(12, 16)


def omitting_flags(recipe: Recipe, reach: Reach) -> tuple[str, ...]:
    """The flags that leave the headers out. There are none unless all that the program includes is known."""
    compiler = recipe.compiler
    if compiler.family != "gcc" or not compiler.has_bits or compiler.major not in _VERSIONS:
        return ()
    if not reach.is_complete or not all(map(_is_known, reach.system_headers)):
        return ()
    texts = (*option_values(recipe.flags, "-D"), *map(tokens_of, reach.files))
    if any(re.search(f"{_NAMES}|{_ADDS_TO_STD}", text) for text in texts):
        return ()
    return "-isystem", str(Path(__file__).with_name("empty_headers"))


def _is_known(header: str) -> bool:
    """Whether the system's header is known to use none of the three."""
    is_usual = is_standard_header(header) and header != "execution"
    return is_usual or header.startswith(("ext/pb_ds/", "ext/rope", "bits/allocator.h")) or header.endswith("intrin.h")
