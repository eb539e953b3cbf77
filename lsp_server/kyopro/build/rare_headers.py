"""Leaving out the rarely used parts of `<bits/stdc++.h>`, for a program that cannot notice.

GCC instantiates the templates that these parts use at the end of every build, even from a precompiled header. That is a
third of the time that a short solution takes. The parts bring in no header that the rest does not, so a program can
notice them only through one of their names, or by adding to namespace `std`.
"""

import re

from kyopro.build.compile_flags import Recipe
from kyopro.build.includes import Reach, tokens_of
from kyopro.languages.cpp.preprocessor.system_headers import is_standard_header

# Each part's include guard, and a pattern for all the names that it declares outside a namespace of its own.
_PARTS = {
    "_GLIBCXX_FILESYSTEM": r"filesystem",
    "_GLIBCXX_FUTURE": r"future|\b(?:promise|packaged_task|async|launch)\b",
    "_GLIBCXX_REGEX": r"regex|sub_match\b|\b(?:match_results|w?[cs]match)\b",
    "_GLIBCXX_BITS_SPECFUN_H": (
        r"MATH_SPEC_FUNCS|math_spec|\b(?:(?:assoc_|sph_)?(?:laguerre|legendre)|beta|(?:comp_)?ellint_\d"
        r"|cyl_bessel_[ijk]|sph_bessel|(?:cyl|sph)_neumann|expint|hermite|riemann_zeta|airy_[ab]i|(?:conf_)?hyperg)[fl]?\b"
    ),
}
# A specialisation is an error if a part has instantiated the same template, and an overload may be chosen there.
_ADDS_TO_STD = r"\bnamespace (?:std|__gnu_cxx) [^;]|\b(?:struct|class) (?::: )?std ::|\btemplate < > [^;{]*\bstd ::"
_NOTICES = "|".join([*_PARTS, *_PARTS.values(), _ADDS_TO_STD])
# In these versions of GCC no other standard header needs the parts.
_VERSIONS = range(12, 16)


def omitting_flags(recipe: Recipe, reach: Reach) -> tuple[str, ...]:
    """The flags that leave the parts out. There are none unless all that the program includes is known."""
    compiler = recipe.compiler
    if compiler.family != "gcc" or not compiler.has_bits or compiler.major not in _VERSIONS:
        return ()
    if not reach.is_complete or not all(map(_is_known, reach.system_headers)):
        return ()
    macros = (it for before, it in zip(("", *recipe.flags), recipe.flags, strict=False) if "-D" in (before, it[:2]))
    texts = (*(it.removeprefix("-D") for it in macros), *map(tokens_of, reach.files))
    if any(re.search(_NOTICES, text) for text in texts):
        return ()
    return tuple(f"-D{guard}" for guard in _PARTS)


def _is_known(header: str) -> bool:
    """Whether the system's header is known to use none of the parts."""
    is_usual = is_standard_header(header) and header != "execution"
    return is_usual or header.startswith(("ext/pb_ds/", "ext/rope", "bits/allocator.h")) or header.endswith("intrin.h")
