"""Our own lines in a file of the user's, kept between two comments so that a later setup can replace them."""

import re
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.setup.installer import Installer


def keep_block(
    installer: Installer, path: Path, comment: str, body: str, allow_crlf: bool = True, owner: str = "kyopro"
) -> None:
    """Put `body` in place of the earlier block, or at the end. `comment` starts a comment in the file's language."""
    first, last = f"{comment} >>> {owner} setup rewrites these lines", f"{comment} <<< {owner}"
    block = f"{first}\n{body.rstrip()}\n{last}"

    def change(text: str) -> str:
        before, opened, rest = text.partition(first)
        if not opened:
            gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
            return f"{text}{gap}{block}\n"
        closed = re.search(rf"{re.escape(last)}(?=\s|\Z)", rest)
        if not closed:
            message = f"the line `{last}` is missing; remove kyopro's lines and run the setup again"
            raise KyoproError(message, path, before.count("\n") + 1)
        return before + block + rest[closed.end() :]

    installer.edit(path, change, allow_crlf)
