"""Choosing the compiler and flags for a C or C++ source."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.folders import cache_area
from kyopro.base.settings import LanguageCommands
from kyopro.build import cache
from kyopro.build.checks import SANITIZER_LINK_FLAGS, debug_flags
from kyopro.build.compilers import Compiler, describe, require_compiler
from kyopro.languages.cpp.language import option_values, variable_values
from kyopro.languages.cpp.preprocessor.system_headers import BITS_STAND_IN
from kyopro.languages.known import TEXT, language_of
from kyopro.languages.language import Language
from kyopro.languages.toolchain import STACK_LINK_FLAGS
from kyopro.process.runner import full_command

# With any other flag, such as -fplugin or -B, the compiler might run a program that the flag names.
_INERT_FLAG = re.compile(r"-[DUI].+|-O\w*|-std=[\w+]+|-W[\w=+-]*|-w|-g\d?|-pedantic|-march=[\w-]+|-fsanitize=[\w,-]+")


class Recipe(NamedTuple):
    language: Language
    compiler: Compiler
    flags: tuple[str, ...]
    link_flags: tuple[str, ...]
    is_checked: bool
    """Whether the flags hold our debug checks."""

    def include_dirs(self, folder: Path, own: Sequence[Path] = ()) -> list[Path]:
        """Every folder in which the compiler looks for a header before it tries its own."""
        search = self.language.search_path(own, self.flags, folder)
        return [*search.for_quotes, *search.folders]

    def libraries(self, folder: Path) -> list[str]:
        """Where the linker may find the user's own libraries."""
        places = [folder / name for name in (*option_values(self.link_flags, "-L"), *variable_values("LIBRARY_PATH"))]
        names = option_values(self.link_flags, "-l")
        files = [name[1:] if name[:1] == ":" else f"lib{name}.{kind}" for name in names for kind in ("a", "so")]
        return [str(place / file) for place in places for file in files]

    @property
    def depends_on_folder(self) -> bool:
        has_other_path = any(flag.startswith(("-isysroot", "--sysroot", "-iprefix")) for flag in self.flags)
        return has_other_path or not all(path.is_absolute() for path in self.include_dirs(Path()))

    @property
    def defined_macros(self) -> set[str]:
        return {value.partition("=")[0] for value in option_values(self.flags, "-D")} - set(
            option_values(self.flags, "-U")
        )


def names_no_program(commands: LanguageCommands) -> bool:
    """Whether building with these commands runs only the default compiler."""
    return all(map(_INERT_FLAG.fullmatch, (*commands.compile, *commands.debug)))


def recipe_for(language: Language, commands: LanguageCommands, folder: Path, debug: bool) -> Recipe | None:
    """The result is None unless GCC compiles the language, and for a command that must run just as it is written."""
    kind = language.compilers
    if not kind:
        return None
    chosen = (debug and commands.debug) or commands.compile
    if chosen and not chosen[0].startswith("-"):
        words, compiler = (
            _without_files(chosen[1:]),
            describe(full_command(chosen, folder, may_be_here=False)[0], kind),
        )
    else:
        words = _without_files(chosen if debug and commands.debug else ("-O2", *chosen))
        compiler = require_compiler(language)
    if not compiler or words is None:
        return None
    if options := tuple(word for word in words if word.startswith(("-stdlib=", "--target="))):
        compiler = describe(compiler.path, kind, options) or compiler
    flags: list[str] = []
    link_flags: list[str] = []
    for before, word in zip(("", *words), words, strict=False):
        is_for_linker = word.startswith(("-l", "-L", "-Wl,", "-static")) or before in ("-l", "-L")
        (link_flags if is_for_linker else flags).append(word)
    if not any(flag.startswith(("-std=", "--std")) for flag in flags):
        flags.insert(0, f"-std={compiler.standard}")
    if debug and not commands.debug:
        flags += [*debug_flags(compiler, kind.dialect), *kind.debug_flags]
        link_flags = [flag for flag in link_flags if flag != "-static"]
        link_flags += SANITIZER_LINK_FLAGS
    if language.has_stl and not compiler.has_bits:
        flags += ["-idirafter", str(_stand_in_folder())]
    if language.has_stl and sys.platform == "win32" and (compiler.family, compiler.version) == ("gcc", "8.1"):
        flags.append("-D_GLIBCXX_FILESYSTEM")  # MinGW-w64 8.1 cannot compile its own <filesystem>, so this skips it.
    link_flags = [*STACK_LINK_FLAGS.get(compiler.target, ()), *link_flags, *_libraries(language, compiler)]
    return Recipe(language, compiler, tuple(flags), tuple(link_flags), debug and not commands.debug)


def written_out(language: Language, words: tuple[str, ...]) -> tuple[str, ...]:
    """The whole command, where the settings give only flags for the default compiler."""
    if not words[0].startswith("-"):
        return words
    compiler = require_compiler(language)
    source = () if "{source}" in words else ("{source}",)
    ending = (*STACK_LINK_FLAGS.get(compiler.target, ()), *_libraries(language, compiler), "-o", "{binary}")
    return (compiler.path, f"-std={compiler.standard}", "-O2", *source, *words, *ending)


def _without_files(words: Sequence[str]) -> list[str] | None:
    """The options alone. The result is None if they name further files, whose changes the cache could not see."""
    kept = []
    for before, word in zip(("", *words), words, strict=False):
        if word in ("{source}", "-o") or (before, word) == ("-o", "{binary}"):
            continue
        is_file = language_of(word) is not TEXT or word.endswith((".o", ".a", ".so"))
        if before == "-o" or "{" in word or word.startswith("@") or (is_file and before != "-include"):
            return None
        kept.append(os.path.expanduser(word))
    return kept


def _libraries(language: Language, compiler: Compiler) -> tuple[str, ...]:
    if compiler.target == "msvc" or not language.compilers:
        return ()
    if compiler.target == "mingw" and compiler.has_bits and compiler.has_print:
        return ("-lstdc++exp",)  # MinGW keeps the console's part of `std::print` there.
    return language.compilers.link_flags


def _stand_in_folder() -> Path:
    header = cache_area("preludes") / cache.key_of(BITS_STAND_IN) / "bits" / "stdc++.h"
    cache.put(header, BITS_STAND_IN.encode())
    return header.parents[1]
