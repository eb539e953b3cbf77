"""Our own lines in a file of the user's, kept between two comments so that a later setup can replace them.

`comment` is what starts a comment in the file's language.
"""

import os
import re
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.setup.installer import Installer


def keep_block(
    installer: Installer, path: Path, comment: str, body: str, allow_crlf: bool = True, owner: str = "kyopro"
) -> None:
    """Puts `body` in place of the earlier block, or at the end of the file."""
    first, last = _marks(comment, owner)
    block = f"{first}\n{body.rstrip()}\n{last}"

    def change(text: str) -> str:
        if first in text:
            return block.join(_around_block(text, first, last, path))
        gap = "\n" if text.endswith("\n") else "\n\n"
        return f"{text}{gap}{block}\n" if text else f"{block}\n"

    installer.edit(path, change, allow_crlf)


def has_block(path: Path, comment: str) -> bool:
    return os.path.isfile(path) and _marks(comment)[0].encode() in path.read_bytes()


def remove_block(installer: Installer, path: Path, comment: str, separator: str) -> None:
    """Removes our block. `separator` takes its place if the user has lines on both sides of it."""

    def change(text: str) -> str:
        before, after = _around_block(text, *_marks(comment), path)
        after = after.removeprefix("\n")
        return before + separator + after if before.strip() and after.strip() else before.removesuffix("\n") + after

    if has_block(path, comment):
        installer.edit(path, change)


def _marks(comment: str, owner: str = "kyopro") -> tuple[str, str]:
    return f"{comment} >>> {owner} setup rewrites these lines", f"{comment} <<< {owner}"


def _around_block(text: str, first: str, last: str, path: Path) -> tuple[str, str]:
    before, _, rest = text.partition(first)
    closed = re.search(rf"{re.escape(last)}(?=\s|\Z)", rest)
    if not closed:
        message = f"the line `{last}` is missing; remove kyopro's lines and run the setup again"
        raise KyoproError(message, path, before.count("\n") + 1)
    return before, rest[closed.end() :]
