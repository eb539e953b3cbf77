"""Finding files that a compiler might read in place of the headers that it read before."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path


def shadowing_files(headers: Collection[str], folders: Iterable[Path], roots: Iterable[str | Path]) -> list[str]:
    """The other files in `folders` that have the name by which a header is included from one of the `roots`."""
    listings = {folder: _names_in(folder) for folder in folders}
    listed = set().union(*listings.values())
    paths = [path for path in map(os.path.normpath, headers) if not listed.isdisjoint(path.lower().split(os.sep))]
    prefixes = {os.path.join(form(root), "") for root in roots for form in (os.path.normpath, os.path.realpath)}
    found = {
        os.path.normpath(os.path.join(folder, name))
        for path in paths
        for name in _include_names(path, prefixes)
        for folder, names in listings.items()
        if name.partition(os.sep)[0].lower() in names
    }
    return sorted(filter(os.path.isfile, found.difference(paths)))


def _names_in(folder: Path) -> set[str]:
    """The names are in lower case, since the file system may ignore case."""
    try:
        return set(map(str.lower, os.listdir(folder)))
    except OSError:
        return set()


def _include_names(path: str, prefixes: Collection[str]) -> Iterator[str]:
    """The names by which the header can be included. Under no known root, any end of its path may be one."""
    own = [prefix for prefix in prefixes if path.startswith(prefix)]
    starts = map(len, own) if own else (at + 1 for at, character in enumerate(path) if character == os.sep)
    return (path[start:] for start in starts)
