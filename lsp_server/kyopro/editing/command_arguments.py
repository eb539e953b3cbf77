"""The positional arguments of commands, which some editors can only send as strings."""

from collections.abc import Sequence
from typing import Any

from kyopro.base.errors import UsageError


def text_argument(arguments: Sequence[Any], index: int) -> str | None:
    value = arguments[index] if index < len(arguments) else None
    if value is not None and (not isinstance(value, str) or "\0" in value):
        raise UsageError(f"argument {index + 1} must be text, not {value!r}")
    return value


def line_argument(arguments: Sequence[Any], index: int) -> int | None:
    """A line or column, which the user counts from 1 and the result counts from 0."""
    value = arguments[index] if index < len(arguments) else None
    return None if value is None else counted_from_one(value)


def counted_from_one(value: object) -> int:
    if not str(value).isdecimal() or len(str(value)) > 9 or not int(str(value)):
        raise UsageError(f"a line or column is a whole number from 1, not {value!r}")
    return int(str(value)) - 1
