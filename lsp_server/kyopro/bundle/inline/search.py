"""Which headers are inlined, where they are, and what they are called in the bundle."""

import os
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path, PureWindowsPath

from kyopro.languages.cpp.preprocessor.directives import Include
from kyopro.languages.cpp.preprocessor.includes import find_include
from kyopro.languages.cpp.preprocessor.system_headers import UMBRELLA_HEADERS, is_standard_header, is_system_folder
from kyopro.languages.language import SearchPath


def is_left_to_judge(name: str, judge_headers: Iterable[str]) -> bool:
    """A pattern is a name, a folder, or either with wildcards."""
    patterns = (pattern.strip('<>"').rstrip("/") for pattern in judge_headers)
    return any(fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}/*") for pattern in patterns)


def without_local_path(name: str) -> str:
    spelled = PureWindowsPath(name)
    return spelled.name if spelled.anchor else name


class HeaderSearch:
    def __init__(self, solution: Path, search_path: SearchPath, judge_headers: Sequence[str]) -> None:
        folders = (*search_path.folders, solution.parent)
        self.folders = [Path(os.path.realpath(folder)) for folder in folders if not is_system_folder(folder)]
        self._search_path = search_path._replace(folders=tuple(self.folders))
        self.judge_headers = judge_headers
        self.find = cache(self._find)

    def _find(self, include: Include, beside: Path) -> Path | None:
        # `queue` beside the solution is more likely the program built from queue.cpp than a header.
        if is_standard_header(include.name) and not (include.is_quoted and "." in include.name):
            return None
        # A copy of <bits/stdc++.h> on the include path stands in for the one that the judge has.
        found = None if include.name in UMBRELLA_HEADERS else find_include(include, beside, self._search_path)
        if not found and "\\" in include.name:
            return self._find(include._replace(name=include.name.replace("\\", "/")), beside)
        return Path(os.path.realpath(found.parent), found.name) if found else None

    def is_left_to_judge(self, include: Include) -> bool:
        return is_left_to_judge(include.name, self.judge_headers)

    def has_folder_of(self, include: Include) -> bool:
        """Whether the name starts with a folder of the user's, and so is no header of the judge's."""
        first, slash, _ = include.name.partition("/")
        return bool(slash) and any(os.path.isdir(folder / first) for folder in self.folders)

    def label(self, path: Path, include: Include) -> str:
        """The name as it was written, unless that tells where the file is kept."""
        name = include.name.replace("\\", "/")
        if without_local_path(name) != name or ".." in name.split("/"):
            name = path.name
        return "".join(character if character.isprintable() else "?" for character in name).rstrip("\\")
