"""Which headers are inlined, where they are, and what they are called in the bundle."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PureWindowsPath

from kyopro.cpp.preprocessor.directives import Include
from kyopro.cpp.preprocessor.includes import environment_include_dirs, find_include

_C_HEADERS = (
    "assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg stdatomic"
    " stdbool stddef stdint stdio stdlib string tgmath time uchar wchar wctype"
)
_CPP_HEADERS = (
    "algorithm any array atomic barrier bit bitset charconv chrono codecvt compare complex concepts condition_variable"
    " coroutine deque exception execution expected filesystem flat_map flat_set format forward_list fstream functional"
    " future generator initializer_list iomanip ios iosfwd iostream istream iterator latch limits list locale map"
    " mdspan memory memory_resource mutex new numbers numeric optional ostream print queue random ranges ratio regex"
    " scoped_allocator semaphore set shared_mutex source_location span spanstream sstream stack stacktrace stdexcept"
    " stdfloat stop_token streambuf string string_view strstream syncstream system_error thread tuple type_traits"
    " typeindex typeinfo unordered_map unordered_set utility valarray variant vector version"
)
_PLATFORM_HEADERS = (
    "alloca.h conio.h cpuid.h cxxabi.h dirent.h dlfcn.h execinfo.h fcntl.h io.h malloc.h memory.h omp.h pthread.h"
    " quadmath.h sched.h strings.h termios.h threads.h unistd.h windows.h arm_neon.h arm_acle.h"
)
# A copy of these on the include path stands in for the compiler's own, which the judge has.
_UMBRELLAS = ("bits/stdc++.h", "bits/extc++.h")
_STANDARD = frozenset(
    (
        *_CPP_HEADERS.split(),
        *_PLATFORM_HEADERS.split(),
        *(spelling for name in _C_HEADERS.split() for spelling in (f"c{name}", f"{name}.h")),
        *_UMBRELLAS,
    )
)
_SYSTEM_FOLDERS = ("bits/", "ext/", "sys/", "tr1/", "tr2/", "experimental/", "parallel/", "linux/")


def is_system_header(name: str) -> bool:
    return name in _STANDARD or name.startswith(_SYSTEM_FOLDERS) or name.endswith("intrin.h")


def is_left_to_judge(name: str, judge_headers: Iterable[str]) -> bool:
    """A pattern is a name, a folder, or either with wildcards."""
    patterns = (pattern.strip('<>"').rstrip("/") for pattern in judge_headers)
    return any(fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}/*") for pattern in patterns)


def without_local_path(name: str) -> str:
    spelled = PureWindowsPath(name)
    return spelled.name if spelled.anchor else name


def identity(path: Path) -> object:
    """Equal for all the ways to spell one file."""
    try:
        status = os.stat(path)
    except OSError:
        return path
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(os.path.realpath(path))


class HeaderSearch:
    def __init__(self, solution: Path, given: Sequence[Path], judge_headers: Sequence[str]) -> None:
        folders = (*given, *environment_include_dirs(), solution.parent)
        self.folders = [Path(os.path.realpath(folder)) for folder in folders if not _is_compilers_own(folder)]
        self.judge_headers = judge_headers

    def find(self, include: Include, includer: Path) -> Path | None:
        # `queue` beside the solution is more likely the program built from queue.cpp than a header.
        if include.name in _STANDARD and not (include.is_quoted and "." in include.name):
            return None
        found = None if include.name in _UMBRELLAS else find_include(include, includer, self.folders)
        if not found and "\\" in include.name:
            return self.find(include._replace(name=include.name.replace("\\", "/")), includer)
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


def _is_compilers_own(folder: Path) -> bool:
    return any(
        all(os.path.isfile(folder / name) for name in names) for names in (("cstdio", "iosfwd"), ("stdio.h", "errno.h"))
    )
