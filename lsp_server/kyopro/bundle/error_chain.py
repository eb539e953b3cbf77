"""The includes or imports that lead to a file, for error messages."""

import os
from collections.abc import Sequence
from pathlib import Path

from kyopro.base.errors import KyoproError

Link = tuple[Path, int]
_MAX_LINKS_SHOWN = 12


def shown(path: Path) -> Path:
    """The path relative to the current folder, if the file is below that folder."""
    try:
        return path.relative_to(os.getcwd())
    except (ValueError, OSError):
        return path


def chained_error(message: str, chain: Sequence[Link], verb: str, kind: type[KyoproError] = KyoproError) -> KyoproError:
    """An error at the chain's last link, followed by the files that lead there. `verb` is as in "included from"."""
    links = [f"\n  {verb} from {shown(path)}:{line}" for path, line in reversed(chain[:-1])]
    if len(links) > _MAX_LINKS_SHOWN:
        links[_MAX_LINKS_SHOWN - 2 : -1] = ["\n  ..."]
    return kind(message + "".join(links), shown(chain[-1][0]), chain[-1][1])
