"""The flags of a debug build. Its checks may slow a program by a constant factor, but never change its complexity."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from kyopro.base.folders import cache_area, scratch_name
from kyopro.build import cache
from kyopro.build.compilers import Compiler, beside_compiler, quick_linker

# -g1 has all that a stack trace needs.
_COMMON = ("-O0", "-g1", "-fno-omit-frame-pointer", "-Wall", "-Wextra", "-Wno-sign-compare")
_CHECKED_ITERATORS = "-D_GLIBCXX_DEBUG"
_CHECKED_INDICES = "-D_GLIBCXX_ASSERTIONS"
_SANITIZERS = (
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    # These double the compiler's time. What they find either crashes under the others or does no harm on a judge.
    "-fno-sanitize=null,alignment,vptr,pointer-overflow,object-size,nonnull-attribute,returns-nonnull-attribute",
)
# On newer Linux kernels, older sanitizers crash at random in a relocatable program.
SANITIZER_LINK_FLAGS = ("-no-pie",) if sys.platform == "linux" else ()
_TRIAL_SECONDS = 600
# At each call of these algorithms, which take logarithmic time, libstdc++'s debug mode goes through the whole range.
_WHOLE_RANGE_CHECKS = (
    "heap",
    "heap_pred",
    "partitioned_lower",
    "partitioned_lower_pred",
    "partitioned_upper",
    "partitioned_upper_pred",
)
_SMALL_RANGE = 16
# Debug mode visits every live iterator of a container at each erase, walks a list to splice it, and checks a whole
# pb_ds tree at each step. A program that keeps iterators must name their type.
_SLOW_WITH_CHECKED_ITERATORS = re.compile(
    r"iterator\s*[>,;]|iterator\s+\w+\s*[\[;,]|typedef.*iterator\b|decltype\(.*(?:begin|end)\(|\bsplice\b|pb_ds|\brope\b"
)


def debug_flags(compiler: Compiler, dialect: str) -> list[str]:
    sanitizers = _SANITIZERS if _has_sanitizers(compiler, dialect) else ()
    return [*_COMMON, _CHECKED_ITERATORS, *_library_checks(compiler), *sanitizers]


def _library_checks(compiler: Compiler) -> list[str]:
    if compiler.has_bits:
        return ["-isystem", str(_small_range_folder())]
    if compiler.libcxx >= 18:
        return ["-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"]
    if compiler.libcxx >= 15:
        return ["-D_LIBCPP_ENABLE_ASSERTIONS=1"]
    if compiler.target == "msvc":
        return ["-D_MSVC_STL_HARDENING=1"]
    # Apple's build of an older libc++ lacks the function that this macro makes it call.
    return ["-D_LIBCPP_DEBUG=0"] if compiler.libcxx and compiler.target != "apple" else []


def _has_sanitizers(compiler: Compiler, dialect: str) -> bool:
    """A compiler may take the flags and still lack the runtime, so a trial program decides."""
    if (compiler.family, compiler.target) == ("gcc", "mingw"):
        return False
    key = cache.key_of("sanitizers", compiler.identity, dialect)
    known = cache.read_record(key)
    # A failed trial is soon repeated, since the user may install the runtime.
    if known and (known["works"] or 0 <= time.time() - known["time"] < _TRIAL_SECONDS):
        return bool(known["works"])
    # A build tries both linkers too, and sometimes only one of them finds the runtime.
    command = [compiler.path, *_SANITIZERS, *SANITIZER_LINK_FLAGS, "-x", dialect, "-"]
    works = _builds_and_runs([*command, *quick_linker()]) or _builds_and_runs(command)
    cache.write_record(key, {"works": works, "time": time.time()})
    return works


def _builds_and_runs(command: list[str]) -> bool:
    program = scratch_name().with_suffix(".exe")
    environment = os.environ | beside_compiler(command[0]) | {"ASAN_OPTIONS": "detect_leaks=0"}
    try:
        for words in ([*command, "-o", str(program)], [str(program)]):
            subprocess.run(words, input=b"int main() {}", capture_output=True, check=True, timeout=120, env=environment)
    except (OSError, subprocess.SubprocessError):
        return False
    finally:
        program.unlink(missing_ok=True)
    return True


def fitted_checks(flags: tuple[str, ...], text: str) -> tuple[str, ...]:
    """The flags for one text. Where checked iterators would make it quadratic, only indices are checked."""
    if not _SLOW_WITH_CHECKED_ITERATORS.search(text):
        return flags
    return without_checked_iterators(flags)


def debugger_flags(flags: tuple[str, ...]) -> tuple[str, ...]:
    """The flags of a build to step through. lldb shows every container with checked iterators as empty."""
    return *without_checked_iterators(flags), "-g2"


def without_checked_iterators(flags: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_CHECKED_INDICES if flag == _CHECKED_ITERATORS else flag for flag in flags)


def _small_range_folder() -> Path:
    """A folder whose `debug/debug.h` reads libstdc++'s own, and then keeps its whole-range checks to small ranges."""
    text = "#include_next <debug/debug.h>\n"
    for name in _WHOLE_RANGE_CHECKS:
        more = "" if name == "heap" else ", ..."
        text += (
            f"#if defined(_GLIBCXX_DEBUG) && defined(__glibcxx_check_{name})\n"
            f"#undef __glibcxx_requires_{name}\n"
            f"#define __glibcxx_requires_{name}(F, L{more}) if (std::distance(F, L) <= {_SMALL_RANGE})"
            f" {{ __glibcxx_check_{name}(F, L{more.replace('...', '__VA_ARGS__')}); }}\n"
            "#endif\n"
        )
    header = cache_area("preludes") / cache.key_of(text) / "debug" / "debug.h"
    cache.put(header, text.encode())
    return header.parents[1]
