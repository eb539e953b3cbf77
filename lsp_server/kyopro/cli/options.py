"""Options that several commands share."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from kyopro.languages.known import DEFAULT, LANGUAGES, language_of
from kyopro.languages.language import Language


def positive_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _folder(text: str) -> Path:
    if not os.path.isdir(text):
        raise ArgumentTypeError(f"{text} is not a folder")
    return Path(text)


def chosen_language(name: str | None, path: Path | None) -> Language:
    """`name` is the value of `--lang`."""
    if name:
        return LANGUAGES[name]
    return language_of(path) if path else DEFAULT


def add_document_options(parser: ArgumentParser, with_library: bool = True) -> None:
    parser.add_argument("--lang", choices=LANGUAGES, help="the language; by default from the file's extension, or cpp")
    if with_library:
        parser.add_argument("--lib", type=_folder, action="append", metavar="DIR", help="a library folder of your own")
        parser.add_argument("--line", type=positive_number, metavar="N", help="the line that the cursor is on")
    parser.add_argument("--stdin-path", type=Path, metavar="FILE", help="the file that standard input stands for")
    parser.add_argument("--json", action="store_true", help="print the edits as JSON, and change nothing")
    parser.set_defaults(lib=[])
