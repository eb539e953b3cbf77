"""Finding the headers that a file includes, and walking through them."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from kyopro.languages.cpp.preprocessor.directives import Directive, Include
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.language import SearchPath

MAX_INCLUDE_DEPTH = 200

_File = TypeVar("_File")
_Item = TypeVar("_Item")
_Source = TypeVar("_Source", bound=SourceFile)


def include_places(include: Include, beside: Path | None, search: SearchPath) -> Iterator[Path]:
    """The paths that a compiler tries, in order, given the includer's folder and the search path."""
    folders = (beside, *search.for_quotes, *search.folders) if include.is_quoted else search.folders
    return (folder / include.name for folder in folders if folder)


def find_include(include: Include, beside: Path | None, search: SearchPath) -> Path | None:
    """The file that a compiler would read."""
    return next(filter(os.path.isfile, include_places(include, beside, search)), None)


def file_identity(path: Path) -> object:
    """A value that is equal for all the paths of one file."""
    try:
        status = os.stat(path)
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(os.path.realpath(path))


class IncludeWalk(Generic[_File, _Item]):
    """Goes through a file's items in a compiler's order. The items of a file that is entered come next.

    The walk yields each item with its file. When a file ends, it yields that file with None.
    """

    def __init__(self) -> None:
        self.open_files: list[_File] = []
        self._items: list[Iterator[_Item]] = []

    @property
    def is_too_deep(self) -> bool:
        return len(self.open_files) > MAX_INCLUDE_DEPTH

    def enter(self, file: _File, items: Iterable[_Item]) -> None:
        self.open_files.append(file)
        self._items.append(iter(items))

    def __iter__(self) -> Iterator[tuple[_File, _Item | None]]:
        while self.open_files:
            file, item = self.open_files[-1], next(self._items[-1], None)
            if item is None:
                del self.open_files[-1], self._items[-1]
            yield file, item


def reachable_directives(
    root: _Source, find: Callable[[Directive, _Source], Path | None], read: Callable[[Path], _Source | None]
) -> Iterator[tuple[_Source, Directive | None]]:
    """Walks through a file and its headers, each header once. `find` says which file a directive includes."""
    walk = IncludeWalk[_Source, Directive]()
    walk.enter(root, root.directives)
    identity_of = cache(file_identity)
    seen = {identity_of(root.path)} if root.path else set()
    for file, directive in walk:
        yield file, directive
        if directive and (path := find(directive, file)) and identity_of(path) not in seen:
            seen.add(identity_of(path))
            if header := read(path):
                walk.enter(header, header.directives)
