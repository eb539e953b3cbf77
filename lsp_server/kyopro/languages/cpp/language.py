"""C++ and C."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from kyopro.languages.language import Crash, Narrowing, NativeCompilers, NativeLanguage, SearchPath, Syntax


class _CFamily(NativeLanguage):
    syntax = Syntax.C
    skeletons = Path(__file__).with_name("skeletons")
    include_variable = ""
    """The environment variable that holds system folders for this language alone."""

    def library_folders(self, algorithms: Path) -> list[Path]:
        return [algorithms / "cpp"]

    def search_path(self, own: Sequence[Path], flags: Sequence[str], folder: Path) -> SearchPath:
        """The folders in the order in which GCC and clang search them."""

        def named_by(option: str) -> list[Path]:
            return [folder / os.path.expanduser(name) for name in option_values(flags, option)]

        def listed_in(variable: str) -> list[Path]:
            return [folder / name for name in variable_values(variable)]

        system = [*named_by("-isystem"), *listed_in(self.include_variable)]
        last = [it for it in named_by("-idirafter") if it not in system]
        # A folder that is also a system folder is searched only in that later place.
        first = [it for it in (*named_by("-I"), *own, *listed_in("CPATH")) if it not in (*system, *last)]
        return SearchPath(
            own=tuple(own),
            folders=tuple(dict.fromkeys([*first, *system, *last])),
            for_quotes=tuple(it for it in named_by("-iquote") if it not in (*system, *last)),
            after_system=tuple(last),
            forced=tuple(os.path.expanduser(it) for it in option_values(flags, "-include") if it != "-pch"),
        )

    def narrowings(self, source: Path, text: str, search: SearchPath, wide_inputs: Collection[str]) -> list[Narrowing]:
        from kyopro.base.text.lines import split_lines
        from kyopro.languages.cpp.narrowing import narrowings
        from kyopro.languages.cpp.source import CppSource

        return list(dict.fromkeys(narrowings(CppSource(split_lines(text), source, search), wide_inputs)))

    def read_crash(self, stderr: str, source: Path, succeeded: bool) -> Crash | None:
        from kyopro.languages.cpp.crashes import read_crash

        return read_crash(stderr, source.name, succeeded)


class Cpp(_CFamily):
    name = "cpp"
    title = "C++"
    suffixes = (".cpp", ".cc", ".cxx", ".c++", ".C")
    entry_suffixes = (".hpp", ".cpp", ".h", ".cc", ".cxx", ".hh", ".hxx", ".c++", ".ipp", ".tcc", ".inl")
    has_stl = True
    # An older compiler knows a standard only by the name that it had as a draft.
    compilers = NativeCompilers(
        ("g++", "clang++", "c++"), ("gnu++23", "gnu++2b", "gnu++20", "gnu++2a", "gnu++17"), dialect="c++"
    )
    include_variable = "CPLUS_INCLUDE_PATH"
    codeforces_compilers = ((91, "G++23"), (89, "G++20"), (54, "G++17"))


class C(_CFamily):
    name = "c"
    title = "C"
    suffixes = (".c",)
    entry_suffixes = (".c", ".h")
    compilers = NativeCompilers(
        ("gcc", "clang", "cc"),
        ("gnu17", "gnu11"),
        dialect="c",
        # C gives an `inline` function no body to call, which shows only where nothing is inlined.
        debug_flags=("-Dinline=__attribute__((unused))",),
        link_flags=("-lm",),
    )
    include_variable = "C_INCLUDE_PATH"
    codeforces_compilers = ((43, "GCC C11"),)


def option_values(flags: Sequence[str], option: str) -> list[str]:
    """The values of a compiler's option. A value is joined to its option, as in `-Ilib`, or is the next word."""
    pairs = zip(flags, (*flags[1:], ""), strict=False)
    return [flag.removeprefix(option) or following for flag, following in pairs if flag.startswith(option)]


def variable_values(variable: str) -> list[str]:
    """The folders in a variable such as CPATH. To a compiler an empty item means the current folder."""
    return os.environ[variable].split(os.pathsep) if os.environ.get(variable) else []
