"""Precompiled headers: one for each compiler, set of flags and prelude, built by a process of its own."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from kyopro.base.folders import cache_area
from kyopro.build import cache
from kyopro.build.compilers import Compiler, run_compiler
from kyopro.build.option_pragmas import OPTION_PRAGMA, Usage, faithful_usage, header_flags
from kyopro.build.shadowing import shadowing_files
from kyopro.process.runner import Runner, lower_own_priority

_RETRY_SECONDS = 3600
_DAY = 86400
_START = "import sys; sys.path.append(sys.argv[1]); from kyopro.build.precompiled import main; main(sys.argv[2:])"


class PrecompiledHeader(NamedTuple):
    compiler: Compiler
    flags: tuple[str, ...]
    prelude: str
    folder: str
    """Where the compiler runs, if a flag holds a relative path."""
    cache_limit_mb: int

    @property
    def key(self) -> str:
        return cache.key_of("precompiled", self.compiler.identity, self.flags, self.prelude, self.folder)

    @property
    def prelude_file(self) -> Path:
        """The file stays for good, since clang checks it at each use."""
        return cache_area("preludes") / f"{cache.key_of('prelude', self.prelude)}.h"


class Ready(NamedTuple):
    header: PrecompiledHeader
    flags: list[str]
    """The flags that make the compiler load the header."""
    inputs: dict[str, Any]
    """The files that the header was made from."""
    held_pragmas: int = 0
    """How many of the source's first `#pragma GCC optimize` and `target` lines must be left out."""


def first_ready(
    headers: Sequence[PrecompiledHeader], include_dirs: Sequence[Path], work: Path
) -> tuple[Ready | None, str]:
    """The first header that can be used, which is put in `work`; or else why the best one cannot."""
    reasons = []
    for header in headers:
        if isinstance(result := _ready(header, include_dirs, work), Ready):
            return result, ""
        reasons.append(result)
    return None, "".join(reasons[:1])


def _ready(header: PrecompiledHeader, include_dirs: Sequence[Path], work: Path) -> Ready | str:
    found = cache.find(header.key)
    if not found:
        return _hindrance(header) or "the standard headers are not precompiled yet; that follows in the background"
    product, record = found
    # The header is built without the library folders, so that all projects share it. One may hold a `math.h`.
    if shadows := shadowing_files(record["inputs"], include_dirs, [*header.compiler.system_dirs, *include_dirs]):
        return f"{shadows[0]} takes the place of a standard header, so the precompiled ones cannot be used"
    try:
        cache.link(product, work / "prelude.h.gch")
    except OSError as error:
        return f"the precompiled header cannot be read: {error.strerror}"
    if header.compiler.family == "clang":
        return Ready(header, ["-include-pch", str(work / "prelude.h.gch")], record["inputs"])
    usage = Usage(*record["usage"])
    return Ready(header, header_flags(work, usage.macros), record["inputs"], usage.held_pragmas)


def discard(header: PrecompiledHeader) -> None:
    """Drop a header that the compiler could not load. If that happens twice, the compiler cannot load any."""
    now = time.time()
    is_again = _refused_at(header) > now - _DAY
    cache.drop(header.key)
    cache.write_record(header.key, {"refused_at": now, "retry_at": now + 7 * _DAY if is_again else 0})


def _refused_at(header: PrecompiledHeader) -> float:
    return float((cache.read_record(header.key) or {}).get("refused_at", 0))


def _hindrance(header: PrecompiledHeader) -> str:
    record = cache.read_record(header.key) or {}
    if record.get("needs_mb", 0) > header.cache_limit_mb:
        return f"the precompiled header needs {record['needs_mb']} MB, more than cache_limit_mb"
    if record.get("changes_code"):
        return "precompiling these pragmas would change the code; try one `#pragma GCC optimize`, then one `target`"
    if record.get("retry_at", 0) > time.time():
        return f"{header.compiler.path} cannot {'load' if _refused_at(header) else 'build'} the precompiled header"
    return ""


def is_wanted(header: PrecompiledHeader) -> bool:
    return not _hindrance(header) and not cache.find(header.key)


def start_in_background(headers: Iterable[PrecompiledHeader]) -> subprocess.Popen[bytes] | None:
    """The process builds the headers in turn, ends by itself within seconds, and holds none of our streams."""
    wanted = [json.dumps(header) for header in headers if is_wanted(header)]
    if not wanted:
        return None
    return subprocess.Popen(
        [sys.executable, "-I", "-c", _START, str(Path(__file__).parents[2]), *wanted],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=cache_area("preludes"),
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def build(header: PrecompiledHeader) -> None:
    """This does nothing if another process is building the same header."""
    from filelock import FileLock, Timeout

    with suppress(Timeout), FileLock(cache_area("preludes") / f"{header.key}.lock", timeout=0):
        if is_wanted(header):
            # The source will include it again, so a header that cannot be read twice must fail here instead.
            cache.put(header.prelude_file, (header.prelude + OPTION_PRAGMA.sub("", header.prelude)).encode())
            with Runner(measure_memory=False) as runner:
                _build(header, runner)


def _build(header: PrecompiledHeader, runner: Runner) -> None:
    from kyopro.build.includes import read_dependencies

    started = time.time_ns()
    is_gcc = header.compiler.family == "gcc"
    # MinGW adds `.exe` to a name with no extension.
    product, rule = runner.folder / "prelude.h.gch", runner.path("rule")
    words = ("-x", "c++-header", str(header.prelude_file), "-o", str(product), "-MD", "-MT", "x", "-MF", rule)
    run = partial(_run, header, runner)
    if not run(*words):
        cache.write_record(header.key, {"retry_at": time.time() + _RETRY_SECONDS})
    elif not (usage := faithful_usage(header.prelude, runner.folder, run) if is_gcc else Usage()):
        cache.write_record(header.key, {"changes_code": True})
    elif (needs_mb := (product.stat().st_size >> 20) + 8) > header.cache_limit_mb:
        cache.write_record(header.key, {"needs_mb": needs_mb})
    elif inputs := cache.describe_inputs(read_dependencies(rule, header.folder or runner.folder), started):
        cache.store(header.key, product, inputs, header.cache_limit_mb, usage=usage, refused_at=_refused_at(header))


def _run(header: PrecompiledHeader, runner: Runner, *words: str) -> bool:
    command = (header.compiler.path, *header.flags, *words)
    return run_compiler(command, Path(header.folder or runner.folder), runner, runner.folder).succeeded


def main(descriptions: Sequence[str]) -> None:
    lower_own_priority()
    for compiler, flags, *rest in map(json.loads, descriptions):
        build(PrecompiledHeader(Compiler(*compiler), tuple(flags), *rest))
