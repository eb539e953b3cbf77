"""Precompiled headers: one for each compiler, set of flags and prelude, built by a process of its own."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kyopro.text.files import write_atomically
from kyopro.toolchain import cache
from kyopro.toolchain.compilers import Compiler
from kyopro.toolchain.runner import Limits, Program, Runner
from kyopro.toolchain.shadowing import namesakes

COMPILER_LIMITS = Limits(seconds=120, memory_mb=4096, output_bytes=1 << 30, stack_mb=64)
_RETRY_SECONDS = 3600
_START = "import sys; sys.path.append(sys.argv[1]); from kyopro.toolchain.precompiled import main; main(sys.argv[2])"


class PrecompiledHeader(NamedTuple):
    compiler: Compiler
    flags: tuple[str, ...]
    prelude: str
    folder: str
    """Where the compiler runs, if a flag may hold a relative path."""
    cache_limit_mb: int

    @property
    def key(self) -> str:
        return cache.key_of("header", self.compiler.identity, self.flags, self.prelude, self.folder)

    @property
    def prelude_file(self) -> Path:
        """It stays for good, since clang checks it at each use."""
        return cache.area("preludes") / f"{cache.key_of(self.prelude * 2)}.h"


def flags_to_use(
    header: PrecompiledHeader, include_dirs: Sequence[Path], work: Path
) -> tuple[list[str], dict[str, Any]] | None:
    """The flags that bring the header in, and the files that it stands for. None where it is not built or unfit."""
    found = cache.find(header.key)
    # The header is built without the library folders, so that all projects share it. One may hold a `math.h`.
    if not found or namesakes(found[1]["inputs"], include_dirs):
        return None
    try:
        cache.link(found[0], work / "prelude.h.gch")
    except OSError:
        return None
    if header.compiler.family == "clang":
        return ["-include-pch", str(work / "prelude.h.gch")], found[1]["inputs"]
    (work / "prelude.h").write_text(header.prelude)  # GCC reads the text if it refuses the precompiled form.
    return ["-include", str(work / "prelude.h")], found[1]["inputs"]


def is_wanted(header: PrecompiledHeader) -> bool:
    record = cache.read_record(header.key) or {}
    failed_lately = record.get("failed", 0) > time.time() - _RETRY_SECONDS
    fits = record.get("needs_mb", 0) <= header.cache_limit_mb
    return not failed_lately and fits and not cache.find(header.key)


def start_in_background(header: PrecompiledHeader) -> subprocess.Popen[bytes] | None:
    """The process ends by itself within seconds, and holds none of our streams."""
    if not is_wanted(header):
        return None
    return subprocess.Popen(
        [sys.executable, "-I", "-c", _START, str(Path(__file__).parents[2]), json.dumps(header)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=cache.area("preludes"),
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def build(header: PrecompiledHeader) -> None:
    """Does nothing if another process is building the same header."""
    from filelock import FileLock, Timeout

    from kyopro.toolchain.includes import read_dependencies

    with suppress(Timeout), FileLock(cache.area("preludes") / f"{header.key}.lock", timeout=0):
        if not is_wanted(header):
            return
        if not header.prelude_file.exists():
            # The source will include it again, so a header that cannot be read twice must fail here instead.
            write_atomically(header.prelude_file, header.prelude.encode() * 2)
        with Runner(measure_memory=False) as runner:
            started = time.time_ns()
            product, rule = runner.folder / "header", runner.path("rule")
            folder = header.folder or str(runner.folder)
            command = (header.compiler.path, *header.flags, "-x", "c++-header", str(header.prelude_file))
            command += ("-o", str(product), "-MD", "-MT", "x", "-MF", rule)
            if not runner.run(Program(command, folder, {"TMPDIR": str(runner.folder)}), COMPILER_LIMITS).succeeded:
                cache.write_record(header.key, {"failed": time.time()})
            elif (needs_mb := (product.stat().st_size >> 20) + 8) > header.cache_limit_mb:
                cache.write_record(header.key, {"needs_mb": needs_mb})
            elif inputs := cache.describe_inputs(read_dependencies(rule, folder), started):
                cache.store(header.key, product, inputs, header.cache_limit_mb)


def main(description: str) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    compiler, flags, *rest = json.loads(description)
    build(PrecompiledHeader(Compiler(*compiler), tuple(flags), *rest))
