"""Finding a compiler, learning what it is, and running it."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import MissingToolError
from kyopro.base.programs import find_program
from kyopro.base.text.encodings import has_legacy_bytes
from kyopro.build import cache
from kyopro.languages.language import Language, NativeCompilers
from kyopro.process.runner import Limits, Program, Runner

_LIMITS = Limits(seconds=120, memory_mb=4096, output_bytes=1 << 30, stack_mb=64)
_MAX_MESSAGE_BYTES = 1 << 18
_FEWER_PAGE_FAULTS = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"
_PROBE = b"""
#if __has_include(<bits/stdc++.h>)
#define HAS_BITS 1
#endif
#if __has_include(<print>)
#define HAS_PRINT 1
#endif
#if __has_include(<__config>)
#include <__config>
#endif
"""
_TARGET_MACROS = {"_MSC_VER": "msvc", "__MINGW32__": "mingw", "__CYGWIN__": "mingw", "__APPLE__": "apple"}
_VARIABLES = (
    *("CPATH", "CPLUS_INCLUDE_PATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "SDKROOT", "DEVELOPER_DIR"),
    *("COMPILER_PATH", "GCC_EXEC_PREFIX", "CCC_OVERRIDE_OPTIONS", "SOURCE_DATE_EPOCH", "LD_RUN_PATH"),
)


class Compiler(NamedTuple):
    path: str
    family: str
    """The family is "gcc" or "clang", whatever the program is called."""
    version: str
    standard: str
    """The newest of the judges' standards that the compiler has."""
    has_bits: bool
    """Whether the compiler has `<bits/stdc++.h>`. If not, kyopro supplies one."""
    system_path: str
    """Where the compiler looks for headers after the `-I` folders, in the form of PATH."""
    target: str
    """The system that the programs are for: "msvc", "mingw", "apple", or empty for any other."""
    has_print: bool
    """Whether the compiler has `<print>`."""
    libcxx: int
    """The major version of libc++, or 0 for another standard library."""

    @property
    def identity(self) -> object:
        return _identity(self.path)

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])

    @property
    def system_dirs(self) -> list[str]:
        return list(filter(None, self.system_path.split(os.pathsep)))


class CompilerRun(NamedTuple):
    succeeded: bool
    messages: str


def _identity(path: str) -> object:
    return path, cache.stamp(path), [os.environ.get(name) for name in _VARIABLES]


def describe(path: str, kind: NativeCompilers, options: Sequence[str] = ()) -> Compiler | None:
    """The result is None for a program that does not take GCC's options. `options` choose a library or a target."""
    key = cache.key_of("compiler", _identity(path), kind.dialect, options)
    known = cache.read_record(key)
    if known and list(known) == list(Compiler._fields):
        return Compiler(**known)
    environment = os.environ | beside_compiler(path)
    for standard in kind.standards:
        command = [path, *options, f"-std={standard}", "-v", "-dM", "-E", "-x", kind.dialect, "-"]
        try:
            probe = subprocess.run(command, input=_PROBE, capture_output=True, timeout=30, env=environment)
        except (OSError, subprocess.TimeoutExpired):
            return None
        macros = dict(re.findall(r"#define (\w+) (\d+)", probe.stdout.decode("latin-1")))
        if probe.returncode == 0 and ("__GNUC__" in macros or "__clang__" in macros):
            family, major, minor = "gcc", "__GNUC__", "__GNUC_MINOR__"
            if "__clang__" in macros:
                family, major, minor = "clang", "__clang_major__", "__clang_minor__"
            version = f"{macros.get(major)}.{macros.get(minor)}"
            listed = [line[1:] for line in compiler_text(probe.stderr).splitlines() if line.startswith(" ")]
            folders = [folder for folder in listed if os.path.isabs(folder) and os.path.isdir(folder)]
            compiler = Compiler(
                path,
                family,
                version,
                standard,
                has_bits="HAS_BITS" in macros,
                system_path=os.pathsep.join(folders),
                target=next((target for macro, target in _TARGET_MACROS.items() if macro in macros), ""),
                has_print="HAS_PRINT" in macros,
                libcxx=int(macros.get("_LIBCPP_VERSION", "0")[:2]),
            )
            cache.write_record(key, compiler._asdict())
            return compiler
    return None


def find_compiler(kind: NativeCompilers) -> Compiler | None:
    """The default compiler. A real GCC is preferred, as Apple's `g++` is clang."""
    gcc, *others = kind.programs
    fallback = None
    for name in (gcc, *(f"{gcc}-{version}" for version in range(20, 6, -1)), *others):
        if (path := find_program(name)) and (compiler := describe(path, kind)):
            if compiler.family == "gcc":
                return compiler
            fallback = fallback or compiler
    return fallback


def require_compiler(language: Language) -> Compiler:
    assert language.compilers
    if compiler := find_compiler(language.compilers):
        return compiler
    gcc, clang, _ = language.compilers.programs
    raise MissingToolError(f"no compiler found: install {gcc} or {clang}, or set languages.{language.name}.compile")


def quick_linker() -> list[str]:
    """The flags that choose a faster linker, if one is installed."""
    return ["-fuse-ld=gold"] if sys.platform == "linux" and find_program("ld.gold") else []


def beside_compiler(path: str) -> dict[str, str]:
    """The environment in which Windows finds the compiler's DLLs first, for the compiler and for its programs."""
    if sys.platform != "win32":
        return {}
    return {"PATH": os.pathsep.join([os.path.dirname(path), os.environ.get("PATH", "")])}


def compiler_text(data: bytes) -> str:
    """On Windows, a GCC before 13 writes paths in the ANSI code page, between lines of UTF-8 source."""
    if sys.platform != "win32":
        return os.fsdecode(data)
    lines = ((line, line.decode("utf-8", "surrogateescape")) for line in data.splitlines(keepends=True))
    return "".join(line.decode("mbcs", "replace") if has_legacy_bytes(text) else text for line, text in lines)


def run_compiler(
    command: tuple[str, ...], folder: Path, runner: Runner, work: Path, stdin: str = os.devnull, **added: str
) -> CompilerRun:
    # Messages must be in English, since we read them. Temporary files go where they are sure to be removed.
    environment = {"LANGUAGE": "en", "TMPDIR": str(work), **beside_compiler(command[0]), **added}
    environment["GLIBC_TUNABLES"] = os.environ.get("GLIBC_TUNABLES", _FEWER_PAGE_FAULTS)
    run = runner.run(Program(command, str(folder), environment), _LIMITS, stdin, "compiler")
    messages = ""
    for path in (run.stdout, run.stderr):
        with open(path, "rb") as stream:
            data = stream.read(_MAX_MESSAGE_BYTES).replace(b"\r\n", b"\n")
            messages += compiler_text(data) if sys.platform == "win32" else data.decode("utf-8", "replace")
    if run.exceeded:
        messages += f"kyopro: the compiler was stopped at its {run.exceeded.replace('idle', 'time')} limit\n"
    return CompilerRun(run.succeeded, messages)
