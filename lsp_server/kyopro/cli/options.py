"""Options that several commands share."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from kyopro.languages.known import DEFAULT, LANGUAGES, language_of
from kyopro.languages.language import Language


def number_up_to(most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if not 0 < value <= most:
            raise ArgumentTypeError(f"{text!r} is not a number above 0 and at most {most:,.0f}")
        return value

    return read


def count_up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        value = number_up_to(most)(text)
        if not value.is_integer():
            raise ArgumentTypeError(f"{text!r} is not a whole number")
        return int(value)

    return read


def add_source_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the solution's source")


def _folder(text: str) -> Path:
    if not os.path.isdir(text):
        raise ArgumentTypeError(f"{text} is not a folder")
    return Path(text)


def add_library_option(add: Callable[..., object]) -> None:
    add("--lib", type=_folder, action="append", default=[], metavar="DIR", help="a library folder of your own")


def chosen_language(name: str | None, path: Path | None) -> Language:
    """The language that `--lang` names, or else the language of the file."""
    if name:
        return LANGUAGES[name]
    return language_of(path) if path else DEFAULT


def add_document_options(parser: ArgumentParser, with_library: bool = True) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, help="the language; by default from the file's extension, or cpp")
    if with_library:
        add_library_option(parser.add_argument)
        parser.add_argument("--line", type=count_up_to(1 << 30), metavar="N", help="the line that the cursor is on")
    parser.add_argument("--stdin-path", type=Path, metavar="FILE", help="the file that standard input stands for")
    parser.add_argument("--json", action="store_true", help="print the edits as JSON, and change nothing")
    parser.set_defaults(lib=[])
