"""The parts of the shorthand language that differ between C++ and Python."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from kyopro.editing.shorthand.cpp import brackets as cpp_brackets
from kyopro.editing.shorthand.cpp.statements import statement_expansions
from kyopro.editing.shorthand.expansion import Expansion, Marker
from kyopro.editing.shorthand.python import brackets as python_brackets
from kyopro.editing.shorthand.python.df import df_expansions
from kyopro.languages.language import Syntax
from kyopro.library.document import Document


class Dialect(NamedTuple):
    is_entry_marker: Callable[[Document, Marker, tuple[str, ...]], bool]
    """Whether a `[name]` that starts a line asks for an entry. It is given the rest of that line's tokens."""
    is_random_marker: Callable[[Document, Marker, str, str], bool]
    """Whether a `[rand]` or `[500}` asks for a number. It is given the token before and the token after."""
    statements: Callable[[Document, Sequence[int], int | None], Iterable[Expansion]]
    """The statement shorthands on the given lines. It is also given the cursor's line."""


_DIALECTS: dict[Syntax | None, Dialect] = {
    Syntax.C: Dialect(cpp_brackets.is_entry_marker, cpp_brackets.is_random_marker, statement_expansions),
    Syntax.PYTHON: Dialect(python_brackets.is_entry_marker, python_brackets.is_random_marker, df_expansions),
}


def dialect_of(document: Document) -> Dialect | None:
    """A text in any other language has no dialect. Its only shorthands are the random numbers."""
    return _DIALECTS.get(document.language.syntax)
