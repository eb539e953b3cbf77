"""`rin` at the end of the cursor's line is `rep(i,n)`. The rule has no fixed word, so it is not in RULES."""

from collections.abc import Sequence

from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule
from kyopro.editing.shorthand.expansion import Expansion
from kyopro.languages.cpp.tokens import is_name


def _has_shape(tokens: Sequence[str], index: int) -> bool:
    word = tokens[index]
    is_last = index == len(tokens) - 1
    return is_last and len(word) > 2 and word[0] == "r" and word[1].isalpha() and is_name(word) and word != "rep"


def _expand(here: Occurrence) -> Expansion | None:
    variable, bound = here.word[1], here.word[2:]
    source = here.source
    if not here.starts_statement or not here.is_in_function or not here.needs_semicolon or here.token(here.end) == "(":
        return None
    if here.word in source.macros or source.symbols.anywhere(here.word) or here.may_be_declared_unseen(_has_shape):
        return None
    symbol = source.symbols.lookup(bound, here.index)
    is_value = bound in source.macros or bool(symbol and symbol.declared.kind == "variable")
    if bound.isdecimal() or is_value or (len(bound) == 1 and variable in "ijk"):
        return here.becomes(here.style.loop(variable, bound))
    return None


RULE = Rule((), _has_shape, _expand)
