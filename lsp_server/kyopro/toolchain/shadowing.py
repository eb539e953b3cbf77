"""Finding files that a compiler might read in place of the headers that it read before."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path


def shadowing_files(headers: Collection[str], folders: Iterable[Path], roots: Iterable[str | Path]) -> list[str]:
    """The other files in `folders` that have the name by which a header is included from one of the `roots`."""
    prefixes = {os.path.join(form(root), "") for root in roots for form in (os.path.normpath, os.path.realpath)}
    paths = list(map(os.path.normpath, headers))
    by_first_part: dict[str, list[str]] = {}
    for name in (name for path in paths for name in _include_names(path, prefixes)):
        by_first_part.setdefault(name.partition(os.sep)[0].lower(), []).append(name)  # The file system may ignore case.
    found: set[str] = set()
    for folder in folders:
        try:
            shared = by_first_part.keys() & map(str.lower, os.listdir(folder))
        except OSError:
            continue
        found.update(os.path.normpath(folder / name) for part in shared for name in by_first_part[part])
    return sorted(filter(os.path.isfile, found.difference(paths)))


def _include_names(path: str, prefixes: Collection[str]) -> Iterator[str]:
    """For a header under no known root, every end of its path."""
    own = [prefix for prefix in prefixes if path.startswith(prefix)]
    starts = map(len, own) if own else (at + 1 for at, character in enumerate(path) if character == os.sep)
    return (path[start:] for start in starts)
