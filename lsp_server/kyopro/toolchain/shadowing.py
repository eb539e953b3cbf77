"""Finding files that a compiler might read in place of the headers that it read before."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from pathlib import Path


def namesakes(headers: Collection[str], folders: Iterable[str | Path]) -> list[str]:
    """The other files whose path from one of the folders is the end of a header's path."""
    paths = [path.replace(os.sep, "/") for path in headers]
    folded = [f"{path.lower()}/" for path in paths]  # The file system may ignore case.
    names = set("".join(folded).split("/"))
    found: set[str] = set()
    for folder in folders:
        try:
            shared = [f"/{name}/" for name in names.intersection(map(str.lower, os.listdir(folder)))]
        except OSError:
            continue
        for name in shared:
            for parts in (path.split("/") for path, key in zip(paths, folded, strict=True) if name in key):
                starts = (at for at, part in enumerate(parts) if part.lower() == name[1:-1])
                found.update(os.path.join(folder, *parts[at:]) for at in starts)
    return sorted(path for path in found if path not in headers and os.path.isfile(path))
