"""Finding compilers and interpreters, and learning what a compiler is."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from typing import NamedTuple

from kyopro.errors import MissingToolError
from kyopro.programs import find_program
from kyopro.toolchain import cache

# The judges' standards, newest first, each with the name it had as a draft.
_STANDARDS = {"cpp": ("gnu++23", "gnu++2b", "gnu++20", "gnu++2a", "gnu++17"), "c": ("gnu17", "gnu11")}
_NAMES = {"cpp": ("g++", "clang++", "c++"), "c": ("gcc", "clang", "cc")}
_PROBE = b"#if __has_include(<bits/stdc++.h>)\n#define HAS_BITS 1\n#endif\n"
_VARIABLES = (
    *("CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR"),
    *("COMPILER_PATH", "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS", "SOURCE_DATE_EPOCH", "LD_RUN_PATH"),
)


class Compiler(NamedTuple):
    path: str
    family: str
    """Either "gcc" or "clang", whatever the program is called."""
    version: str
    standard: str
    """The newest of the judges' standards that it has."""
    has_bits: bool
    """It has `<bits/stdc++.h>`; otherwise kyopro supplies one."""
    system_path: str
    """Where it looks for headers after the `-I` folders, in the form of PATH."""

    @property
    def identity(self) -> object:
        return _identity(self.path)


def _identity(path: str) -> object:
    return path, cache.stamp(path), [os.environ.get(name) for name in _VARIABLES]


def describe(path: str, language: str = "cpp") -> Compiler | None:
    """None for a program that does not take GCC's options."""
    key = cache.key_of("compiler", _identity(path), language)
    known = cache.read_record(key)
    if known and list(known) == list(Compiler._fields):
        return Compiler(**known)
    for standard in _STANDARDS[language]:
        command = [path, f"-std={standard}", "-v", "-dM", "-E", "-x", "c++" if language == "cpp" else "c", "-"]
        try:
            probe = subprocess.run(command, input=_PROBE, capture_output=True, timeout=30)
        except (OSError, subprocess.TimeoutExpired):
            return None
        macros = dict(re.findall(r"#define (\w+) (\d+)", probe.stdout.decode("latin-1")))
        if probe.returncode == 0 and "__GNUC__" in macros:
            family, major, minor = "gcc", "__GNUC__", "__GNUC_MINOR__"
            if "__clang__" in macros:
                family, major, minor = "clang", "__clang_major__", "__clang_minor__"
            version = f"{macros.get(major)}.{macros.get(minor)}"
            listed = [line[1:] for line in os.fsdecode(probe.stderr).splitlines() if line.startswith(" ")]
            folders = [folder for folder in listed if os.path.isabs(folder) and os.path.isdir(folder)]
            compiler = Compiler(path, family, version, standard, "HAS_BITS" in macros, os.pathsep.join(folders))
            cache.write_record(key, compiler._asdict())
            return compiler
    return None


def find_compiler(language: str = "cpp") -> Compiler | None:
    """The default compiler for "cpp" or "c". A real GCC is preferred, as Apple's `g++` is clang."""
    gcc, *others = _NAMES[language]
    fallback = None
    for name in (gcc, *(f"{gcc}-{version}" for version in range(20, 6, -1)), *others):
        if (path := find_program(name)) and (compiler := describe(path, language)):
            if compiler.family == "gcc":
                return compiler
            fallback = fallback or compiler
    return fallback


def require_compiler(language: str) -> Compiler:
    if compiler := find_compiler(language):
        return compiler
    gcc, clang, _ = _NAMES[language]
    raise MissingToolError(f"no compiler found: install {gcc} or {clang}, or set languages.{language}.compile")


def find_python(pypy: bool = False) -> str | None:
    """The user's interpreter, which has the user's packages. Failing that, CPython is the one that runs kyopro."""
    names = ("pypy3", "pypy") if pypy else ("python",) if sys.platform == "win32" else ("python3",)
    # Windows has a `python` that only opens its app store.
    found = next((path for path in map(find_program, names) if path and "WindowsApps" not in path), None)
    return found or (None if pypy else sys.executable)


def behind_shim(interpreter: str, folder: str) -> str:
    """The interpreter that a version manager's script starts. The script's own time is not the solution's."""
    try:
        with open(interpreter, "rb") as stream:
            if stream.read(2) != b"#!" or "shims" not in interpreter:
                return interpreter
        command = [interpreter, "-Sc", "import os, sys; os.write(1, os.fsencode(sys.executable))"]
        real = os.fsdecode(subprocess.run(command, cwd=folder, capture_output=True, timeout=30).stdout)
    except (OSError, subprocess.TimeoutExpired):
        return interpreter
    return real if os.path.isfile(real) else interpreter
