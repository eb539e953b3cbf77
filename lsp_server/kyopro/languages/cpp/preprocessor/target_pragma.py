"""Finds a `#pragma GCC target` above the standard headers, which GCC 13 and 14 cannot compile."""

from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.system_headers import UMBRELLA_HEADERS

EARLY_TARGET_ADVICE = (
    "GCC 13 and 14, which Codeforces has, cannot compile the standard headers below `#pragma GCC target`;"
    " move the pragma below the includes, or put `#include <bits/allocator.h>` above it"
)
# These headers read <bits/allocator.h>, whose destructor GCC then fails to inline.
_WITH_ALLOCATOR = (
    *UMBRELLA_HEADERS,
    "bits/allocator.h",
    "iostream",
    "string",
    "vector",
    "map",
    "set",
    "queue",
    "deque",
)


def early_target_line(file: SourceFile) -> int | None:
    """The index of the pragma's line, if the pragma comes before the first header that it would break."""
    found = None
    for directive in (it for it in file.directives if not it.is_dead):
        if directive.include and directive.include.name in _WITH_ALLOCATOR:
            return found
        if found is None and directive.name == "pragma" and directive.arguments[:2] == ("GCC", "target"):
            found = directive.first_line
    return None
