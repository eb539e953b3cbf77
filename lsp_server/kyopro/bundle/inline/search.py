"""Which headers are inlined, where they are, and what they are called in the bundle."""

import os
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path, PureWindowsPath

from kyopro.languages.cpp.preprocessor.directives import Include
from kyopro.languages.cpp.preprocessor.includes import find_include
from kyopro.languages.cpp.preprocessor.system_headers import UMBRELLA_HEADERS, is_system_folder, is_system_header
from kyopro.languages.language import SearchPath
from kyopro.problem.solution import Solution

MISSING_ADVICE = "add its folder with -I or include_dirs, or list it in judge_headers if the judge has it"


def is_left_to_judge(name: str, judge_headers: Iterable[str]) -> bool:
    """Whether `judge_headers` lists the name. Each pattern is a name or a folder, and may have wildcards."""
    patterns = (pattern.strip('<>"').rstrip("/") for pattern in judge_headers)
    return any(fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}/*") for pattern in patterns)


def without_local_path(name: str) -> str:
    spelled = PureWindowsPath(name)
    return spelled.name if spelled.anchor else name


class HeaderSearch:
    """Finds the file that an include names when the solution is tested. The compiler's own headers are not found."""

    def __init__(self, solution: Solution) -> None:
        path = solution.search_path
        early = [folder for folder in path.folders if folder not in path.after_system and not is_system_folder(folder)]
        late = [folder for folder in (*path.after_system, solution.source.parent) if not is_system_folder(folder)]
        self.folders = [*early, *late]
        self._before_system = path._replace(folders=tuple(early))
        self._after_system = SearchPath(folders=tuple(late))
        self._solution = solution
        self.forced = path.forced
        self.find = cache(self._find)

    def _find(self, include: Include, beside: Path) -> Path | None:
        # A copy of <bits/stdc++.h> on the include path stands in for the one that the judge has.
        if include.name in UMBRELLA_HEADERS:
            return None
        found = find_include(include, beside, self._before_system)
        if not found and not is_system_header(include.name):
            found = find_include(include, None, self._after_system)
            if found and self._is_installed(include):
                return None
        if not found and "\\" in include.name:
            return self._find(include._replace(name=include.name.replace("\\", "/")), beside)
        return Path(os.path.realpath(found.parent), found.name) if found else None

    def _is_installed(self, include: Include) -> bool:
        from kyopro.build.compilers import find_compiler

        kind = self._solution.language.compilers
        compiler = find_compiler(kind) if kind else None
        return compiler is not None and any(os.path.isfile(Path(it, include.name)) for it in compiler.system_dirs)

    def is_left_to_judge(self, include: Include) -> bool:
        return is_left_to_judge(include.name, self._solution.settings.judge_headers)

    def has_folder_of(self, include: Include) -> bool:
        """Whether the name starts with a folder of the user's, and so is no header of the judge's."""
        first, slash, _ = include.name.partition("/")
        return bool(slash) and any(os.path.isdir(folder / first) for folder in self.folders)


def label_of(path: Path, include: Include) -> str:
    """A header's name in the bundle: the name as it was written, unless that tells where the file is kept."""
    name = include.name.replace("\\", "/")
    if without_local_path(name) != name or ".." in name.split("/"):
        name = path.name
    return "".join(character if character.isprintable() else "?" for character in name).rstrip("\\")
