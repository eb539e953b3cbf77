"""What the words of a sample say about their type."""

import re
from collections.abc import Sequence

_INTEGER = re.compile(r"-?(?:0|[1-9][0-9]{0,19})")
_DECIMAL = re.compile(r"-?[0-9]{1,30}(?:\.[0-9]+)?")
# A value this large suggests a bound of 10^9 or more, where sums overflow 32 bits.
_WIDE = 10**8
_MIN_CHARACTERS = 4


def integers(words: Sequence[str]) -> list[int] | None:
    return [int(word) for word in words] if all(map(_INTEGER.fullmatch, words)) else None


def is_numeric(word: str) -> bool:
    return _DECIMAL.fullmatch(word) is not None


def is_tag(word: str) -> bool:
    """Whether the word could name a kind of query."""
    return len(word) == 1 or not is_numeric(word)


def suffix_of(words: Sequence[str]) -> str:
    """The `df` suffix of a type that holds all these words."""
    numbers = integers(words)
    if numbers is not None:
        largest = max(map(abs, numbers), default=0)
        return "" if largest < _WIDE else "l" if largest < 2**63 else "s"
    if all(map(is_numeric, words)) and any("." in word for word in words):
        return "f"
    is_character = len(words) >= _MIN_CHARACTERS and all(len(word) == 1 and word.isascii() for word in words)
    return "c" if is_character else "s"
