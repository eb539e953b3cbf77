"""The shapes of unexpanded shorthands, which end a statement without a semicolon."""

from collections.abc import Sequence

from kyopro.base.text.df_grammar import starts_with_row
from kyopro.languages.cpp.tokens import is_name, is_number, is_word

SPACED_WORDS = frozenset(("scn", "df", "st"))
COMMA_WORDS = frozenset(("print", "cin", "cout", "cerr", "init", "lam"))
TYPOS = {"retrun": "return", "retunr": "return", "whlie": "while"}
LAMBDA_CONTINUATIONS = frozenset(("(", "{", "<", "->", "mutable", "noexcept", "constexpr"))


def starts_line_shorthand(tokens: Sequence[str], index: int) -> bool:
    """Whether the statement that starts at this token of a line looks like a shorthand."""
    word = tokens[index]
    if index + 1 == len(tokens):
        return word == "lam" or (word == "g" and index > 0 and tokens[index - 1] == ";")
    if word in SPACED_WORDS:
        return is_name(tokens[index + 1]) or (word == "df" and starts_with_row(tokens, index))
    return word in COMMA_WORDS and tokens[index + 1] == ","


def marker_length(tokens: Sequence[str], index: int) -> int:
    """The number of tokens in a `[name]` or `[folder/name]` at this token of a line, or 0."""
    if tokens[index] != "[":
        return 0
    end = index + 1
    while end < len(tokens) and (is_word(tokens[end]) or is_number(tokens[end]) or tokens[end] in "/-+."):
        end += 1
    if end == index + 1 or end == len(tokens) or tokens[end] != "]":
        return 0
    return 0 if end + 1 < len(tokens) and tokens[end + 1] in LAMBDA_CONTINUATIONS else end + 1 - index
