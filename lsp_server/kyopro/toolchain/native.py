"""Compiling C and C++ through the build cache and the precompiled header."""

from __future__ import annotations

import json
import os
import sys
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.errors import KyoproError
from kyopro.programs import find_program
from kyopro.text.encodings import ENCODING_ADVICE, Decoded, has_legacy_bytes
from kyopro.text.files import read_source
from kyopro.toolchain import cache, precompiled
from kyopro.toolchain.compile_flags import Recipe
from kyopro.toolchain.diagnostics import CompileError, read_diagnostics
from kyopro.toolchain.precompiled import COMPILER_LIMITS, PrecompiledHeader
from kyopro.toolchain.runner import Program, Runner
from kyopro.toolchain.shadowing import namesakes

EXECUTABLE = "program.exe" if sys.platform == "win32" else "program"
_MAX_MESSAGE_BYTES = 1 << 18
_FEWER_PAGE_FAULTS = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"


class Compiled(NamedTuple):
    binary: Path
    messages: str
    inputs: tuple[str, ...] = ()
    """The source, its own headers, and the paths where a new header would be found."""
    was_cached: bool = False
    missing_header: PrecompiledHeader | None = None
    """Building it would speed up the next compilation."""


class Compilation(NamedTuple):
    source: Path
    recipe: Recipe
    include_dirs: Sequence[Path]
    cache_limit_mb: int
    static: bool = False
    """Link statically where that works: such a program starts several times as fast."""
    encoding: str = ""

    def header(self, prelude: str | None) -> PrecompiledHeader | None:
        if not prelude or any(flag.startswith(("-include", "-imacros", "-x")) for flag in self.recipe.flags):
            return None
        folder = str(self.source.parent) if self.recipe.depends_on_folder else ""
        return PrecompiledHeader(self.recipe.compiler, self.recipe.flags, prelude, folder, self.cache_limit_mb)


def compile_native(job: Compilation, runner: Runner, work: Path, keep: bool = True) -> Compiled:
    """The program is put in `work`, where no other run can evict it."""
    started = time.time_ns()
    decoded = read_source(job.source, job.encoding)
    binary = work / EXECUTABLE
    recipe = job.recipe
    key = cache.key_of(
        "program", recipe.compiler.identity, recipe, job.source, decoded.text, job.include_dirs, job.static
    )
    folders = [*recipe.include_dirs(job.source.parent), *job.include_dirs]
    found = cache.find(key) if keep else None
    if found and found[1].get("namesakes") == _namesakes(found[1]["inputs"], job.source, folders):
        try:
            cache.link(found[0], binary)
            record = found[1]
            header = job.header(record["prelude"])
            return Compiled(binary, record["messages"], tuple(record["own"]), True, header)
        except (OSError, KeyError):
            binary.unlink(missing_ok=True)

    from kyopro.toolchain.includes import prelude_of, read_dependencies, searched_paths

    prelude = prelude_of(decoded.text, job.source.parent)
    header = job.header(prelude)
    ready = precompiled.flags_to_use(header, folders, work) if header else None
    own = [str(job.source), *searched_paths(job.source, folders, recipe.compiler.system_path.split(os.pathsep))]
    own += recipe.libraries(job.source.parent)
    succeeded, messages = _compile(job, decoded, ready[0] if ready else [], runner, work)
    if header:
        messages = messages.replace(str(header.prelude_file), "<precompiled header>")
    if not succeeded:
        if has_legacy_bytes(decoded.text):
            messages += f"kyopro: the file is not UTF-8, which may be the cause: {ENCODING_ADVICE}\n"
        raise NativeCompileError(job.source, messages, own, None if ready else header)
    if keep:
        read = [path for path in read_dependencies(str(work / "rule"), job.source.parent) if str(work) not in path]
        known = ready[1] if ready else {}
        inputs = cache.describe_inputs({*own, *read} - known.keys(), started)
        inputs = inputs and dict(sorted((known | inputs).items()))
        # A name that the rule spells in a way we cannot read would hide that header's changes.
        if inputs and all(inputs[path][1] for path in read):
            facts: dict[str, object] = {"messages": messages, "prelude": prelude, "own": own}
            facts["namesakes"] = _namesakes(inputs, job.source, folders)
            try:
                cache.store(key, binary, inputs, job.cache_limit_mb, **facts)
            except (OSError, KyoproError):
                messages += "kyopro: the build cache cannot be written\n"
    return Compiled(binary, messages, tuple(own), False, None if ready else header)


def _namesakes(inputs: Collection[str], source: Path, folders: Sequence[Path]) -> list[str]:
    """They cover what `searched_paths` cannot see: the includes of system headers, and those made by a macro."""
    return namesakes(inputs, [source.parent, *folders])


class NativeCompileError(CompileError):
    def __init__(
        self, source: Path, text: str, inputs: Sequence[str], missing_header: PrecompiledHeader | None
    ) -> None:
        super().__init__(source, text, read_diagnostics(text, source, failed=True))
        self.inputs = inputs
        self.missing_header = missing_header


def _compile(
    job: Compilation, decoded: Decoded, header_flags: list[str], runner: Runner, work: Path
) -> tuple[bool, str]:
    """Whether it compiled, and the compiler's messages."""
    recipe, compiler = job.recipe, job.recipe.compiler
    command = [compiler.path, *recipe.flags, *(f"-I{folder}" for folder in job.include_dirs)]
    command += ["-pipe", "-MD", "-MT", "x", "-MF", str(work / "rule"), "-o", str(work / EXECUTABLE)]
    if compiler.family == "gcc" and int(compiler.version.partition(".")[0]) >= 11:
        command.append("-fdiagnostics-column-unit=byte")
    source = job.source
    if decoded.encoding != "utf-8":
        # UTF-16, UTF-32 or the `encoding` setting. Any other file reaches the compiler byte for byte.
        source = work / job.source.name
        marker = f"#line 1 {json.dumps(str(job.source), ensure_ascii=False)}\n"
        source.write_bytes((marker + decoded.text).encode("utf-8", "surrogateescape"))
        command += ["-iquote", str(job.source.parent)]
    quick_flags = _quick_link_flags(job)
    while True:
        words = (*command, *header_flags, str(source), *recipe.link_flags, *quick_flags)
        succeeded, messages = run_compiler(words, job.source.parent, runner, work)
        if not succeeded and header_flags and any(word in messages for word in ("PCH", "precompiled", "prelude.h.gch")):
            header_flags = []
        elif not succeeded and quick_flags and ("ld returned" in messages or "linker command" in messages):
            quick_flags = []
        else:
            return succeeded, messages


def _quick_link_flags(job: Compilation) -> list[str]:
    """They only save time, so a link that fails with them is tried again without."""
    flags = " ".join((*job.recipe.flags, *job.recipe.link_flags))
    if sys.platform != "linux" or any(word in flags for word in ("-fsanitize", "-fuse-ld", "-flto", "-static")):
        return []
    if job.static and _static_threads_work():
        return ["-static"]
    return ["-fuse-ld=gold"] if find_program("ld.gold") else []


def _static_threads_work() -> bool:
    """Before glibc 2.34 a static program that starts a thread crashes."""
    try:
        version = (os.confstr("CS_GNU_LIBC_VERSION") or "").split()[-1]
        return tuple(map(int, version.split(".")[:2])) >= (2, 34)
    except (ValueError, OSError, IndexError):
        return False


def run_compiler(command: tuple[str, ...], folder: Path, runner: Runner, work: Path, **added: str) -> tuple[bool, str]:
    # Messages in English, since their severities are read; temporary files where they are sure to be removed.
    environment = {"LANGUAGE": "en", "TMPDIR": str(work), **added}
    environment["GLIBC_TUNABLES"] = os.environ.get("GLIBC_TUNABLES", _FEWER_PAGE_FAULTS)
    run = runner.run(Program(command, str(folder), environment), COMPILER_LIMITS, label="compiler")
    messages = ""
    for path in (run.stdout, run.stderr):
        with open(path, "rb") as stream:
            messages += stream.read(_MAX_MESSAGE_BYTES).decode("utf-8", "replace")
    if run.exceeded:
        messages += f"kyopro: the compiler was stopped at its {run.exceeded.replace('idle', 'time')} limit\n"
    return run.succeeded, messages
