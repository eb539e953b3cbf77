"""The functions that check a setting's value and convert it.

Each takes the value and the folder that a relative path counts from. Its ValueError says what the value must be.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any


def _only(expected: str, is_valid: Callable[[Any], object]) -> Callable[[object, Path], Any]:
    """Makes a reader that gives a valid value back as it is."""

    def read(value: object, _folder: Path) -> object:
        if not is_valid(value):
            raise ValueError(expected)
        return value

    return read


def _is_text(value: object) -> bool:
    return isinstance(value, str) and "\0" not in value


def _extends_ascii(name: Any) -> bool:
    try:
        return "#include".encode(name) == b"#include"
    except (LookupError, TypeError, ValueError):
        return False


def _is_url(value: object) -> bool:
    # The URL is written into a line comment, which a line break or a final backslash would spoil.
    pattern = r"https?://[^/@ \\]+(/[^ \\]*)?"
    return isinstance(value, str) and value.isprintable() and re.fullmatch(pattern, value) is not None


flag = _only("true or false", lambda it: isinstance(it, bool))
text = _only("a string", _is_text)
url = _only("an http(s) URL with no credentials", lambda it: it == "" or _is_url(it))
io_style = _only('"auto", "scanf" or "cin"', lambda it: it in ("auto", "scanf", "cin"))
port = _only("a whole number from 1 to 65535", lambda it: type(it) is int and 0 < it <= 65535)
size = _only(f"a whole number from 1 to {1 << 20}", lambda it: type(it) is int and 0 < it <= 1 << 20)
seconds = _only("a number above 0 and at most 86400", lambda it: type(it) in (int, float) and 0 < it <= 86400)
tolerance = _only("an error from 0 to 1, such as 1e-6", lambda it: type(it) in (int, float) and 0 <= it <= 1)
encoding = _only(
    'the name of an encoding that extends ASCII, such as "cp932" or "cp1251"', lambda it: it == "" or _extends_ascii(it)
)


def extension(value: object, _folder: Path) -> str:
    if not isinstance(value, str) or not value.removeprefix(".").isalnum():
        raise ValueError('a file extension such as "cpp"')
    return value.removeprefix(".")


def strings(value: object, _folder: Path) -> tuple[str, ...]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(map(_is_text, items)):
        raise ValueError("a list of strings")
    return tuple(items)


def words(value: object, folder: Path) -> tuple[str, ...]:
    from kyopro.base.programs import split_command

    return strings(split_command(value) if isinstance(value, str) else value, folder)


def path(value: object, folder: Path) -> Path:
    return folder / os.path.expanduser(str(text(value, folder)))


def paths(value: object, folder: Path) -> tuple[Path, ...]:
    return tuple(path(item, folder) for item in strings(value, folder))


def language_numbers(value: object, _folder: Path) -> dict[str, int]:
    if not isinstance(value, dict) or not all(type(number) is int and number > 0 for number in value.values()):
        raise ValueError("a table from file extensions to the language numbers of Codeforces, such as { cpp = 89 }")
    return {extension.removeprefix("."): number for extension, number in value.items()}
