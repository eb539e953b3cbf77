"""What a token's text says about it, and helpers for runs of tokens."""

from collections.abc import Sequence

from kyopro.base.text.brackets import CLOSERS, OPENERS, after_closer, outer_indices


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


BUILTIN_TYPES = _set(
    "void bool char wchar_t char8_t char16_t char32_t short int long signed unsigned float double auto __int128 _Bool"
)
SPECIFIERS = _set(
    "static extern inline constexpr consteval constinit const volatile mutable thread_local register virtual explicit"
    " friend typename restrict __restrict __restrict__ __extension__"
)
OPERATOR_WORDS = _set("and or xor not bitand bitor compl and_eq or_eq xor_eq not_eq")
CLASS_KEYS = _set("struct class union")
ATTRIBUTE_WORDS = _set("alignas __attribute__ __declspec")
KEYWORDS = (
    BUILTIN_TYPES
    | SPECIFIERS
    | OPERATOR_WORDS
    | CLASS_KEYS
    | _set(
        "alignas alignof asm break case catch concept const_cast continue co_await co_return co_yield decltype default"
        " delete do dynamic_cast else enum export false for goto if namespace new noexcept nullptr operator private"
        " protected public reinterpret_cast requires return sizeof static_assert static_cast switch template this"
        " throw true try typedef typeid using while"
    )
)
_VALUE_KEYWORDS = _set("this true false nullptr")
_NOT_IN_TEMPLATE_ARGUMENTS = _set("; = || ? <<") | CLOSERS
_ANGLE_DEPTHS = {"<": 1, ">": -1, ">>": -2}


def at(tokens: Sequence[str], index: int) -> str:
    """The token at an index, or an empty string past the end."""
    return tokens[index] if index < len(tokens) else ""


def after_optional(tokens: Sequence[str], index: int, *optional: str) -> int:
    """Steps over the token at `index` if it is one of these."""
    return index + 1 if at(tokens, index) in optional else index


def is_word(token: str) -> bool:
    """Whether the token is an identifier or a keyword."""
    if token.isidentifier():
        return True
    first = token[:1]
    return (first in ("$", "_") or first.isalpha() or not first.isascii()) and not is_quoted(token)


def is_name(token: str) -> bool:
    return token not in KEYWORDS and is_word(token)


def is_quoted(token: str) -> bool:
    return not is_number(token) and ('"' in token or "'" in token)


def is_number(token: str) -> bool:
    return token.lstrip(".")[:1].isdigit()


def ends_operand(token: str) -> bool:
    """Whether a `[` or `(` after this token is a subscript or a call."""
    if token in KEYWORDS:
        return token in _VALUE_KEYWORDS
    # A random marker, such as `[500}`, is one token and stands for a number.
    return token.endswith((")", "]", "}")) or is_word(token) or is_number(token) or is_quoted(token)


def after_group(tokens: Sequence[str], index: int) -> int:
    """The index after the token at `index`, or after the whole group that it opens. An open group runs to the end."""
    return after_closer(tokens, index) or len(tokens)


def outer_tokens(tokens: Sequence[str], start: int = 0) -> list[str]:
    """The tokens from `start` on that are outside brackets. A group counts as its opening bracket."""
    return [tokens[index] for index in outer_indices(tokens, range(start, len(tokens)))]


def find_outer(tokens: Sequence[str], index: int, *wanted: str) -> int:
    """The index of the first wanted token from `index` on that is outside brackets, or the end."""
    while index < len(tokens) and tokens[index] not in wanted:
        index = after_group(tokens, index)
    return index


def after_angles(tokens: Sequence[str], index: int) -> int | None:
    """The index after the template arguments that open at `index`, or None if the `<` opens none."""
    depth = 0
    end = min(len(tokens), index + 400)
    while index < end:
        token = tokens[index]
        if token in _NOT_IN_TEMPLATE_ARGUMENTS and not (token == "<<" and is_number(tokens[index - 1])):
            return None
        depth += _ANGLE_DEPTHS.get(token, 0)
        if depth <= 0:
            return index + 1 if depth == 0 else None
        index = after_group(tokens, index) if token in OPENERS else index + 1
    return None


def split_at(tokens: Sequence[str], separator: str = ",", angles: bool = False) -> list[tuple[str, ...]]:
    """Splits at the separators that are outside brackets and, with `angles`, outside template arguments too."""
    parts = []
    start = index = 0
    while index < len(tokens):
        token = tokens[index]
        if token == separator:
            parts.append(tuple(tokens[start:index]))
            start = index = index + 1
        elif token in OPENERS:
            index = after_group(tokens, index)
        else:
            index = (after_angles(tokens, index) if angles and token == "<" else None) or index + 1
    return [*parts, tuple(tokens[start:])]


def inside_angles(tokens: Sequence[str], start: int, end: int) -> tuple[str, ...]:
    """What stands between the `<` at `start` and the `>` before `end`, which may be the second half of a `>>`."""
    return (*tokens[start + 1 : end - 1], *((">",) if tokens[end - 1] == ">>" else ()))
