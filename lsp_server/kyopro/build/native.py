"""Compiling C and C++ through the build cache and the precompiled header."""

from __future__ import annotations

import os
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.files import read_source
from kyopro.build import cache, precompiled
from kyopro.build.advice import advice_on
from kyopro.build.checks import fitted_checks
from kyopro.build.compile_command import EXECUTABLE, CompileCommand
from kyopro.build.compile_flags import Recipe
from kyopro.build.diagnostics import CompileError, read_diagnostics
from kyopro.build.precompiled import PrecompiledHeader
from kyopro.build.shadowing import shadowing_files
from kyopro.languages.cpp.preprocessor.system_headers import BITS
from kyopro.process.runner import Runner

if TYPE_CHECKING:  # A build that is found in the cache needs no lexer.
    from kyopro.build.includes import Reach
    from kyopro.languages.cpp.preprocessor.files import SourceFile

_AS_ON_THE_JUDGE = (
    "ONLINE_JUDGE is defined, as on the judge, since the source would otherwise use files of its own for input and"
    " output; -UONLINE_JUDGE in the compile setting turns that off"
)
_NO_SANITIZERS = (
    "{} has no sanitizers here, so a debug run checks only the standard containers: it misses overflows and plain"
    " arrays, and may name no line"
)


class Compiled(NamedTuple):
    binary: Path
    messages: str
    inputs: tuple[str, ...] = ()
    """The source's own headers, and the paths where a new header would be found."""
    was_cached: bool = False
    header: PrecompiledHeader | None = None
    """The header that suits the source best, unless this build has just used it."""
    notes: tuple[str, ...] = ()


class NativeCompileError(CompileError):
    def __init__(self, source: Path, text: str, inputs: Sequence[str], header: PrecompiledHeader | None) -> None:
        super().__init__(source, text, read_diagnostics(text, source, failed=True), advice_on(text, source, inputs))
        self.inputs = inputs
        self.header = header


class Compilation(NamedTuple):
    source: Path
    recipe: Recipe
    include_dirs: Sequence[Path]
    cache_limit_mb: int
    static: bool = False
    """Whether to link statically where that works. Such a program starts several times as fast."""
    encoding: str = ""

    @property
    def folders(self) -> list[Path]:
        """Where headers are looked for, ahead of the system's."""
        return self.recipe.include_dirs(self.source.parent, self.include_dirs)

    def file_of(self, text: str) -> SourceFile:
        """A debug build leaves out `#pragma GCC optimize`, which would slow the compiler and blur stack traces."""
        from kyopro.build.prelude import without_pragmas
        from kyopro.languages.cpp.preprocessor.files import SourceFile

        if self.recipe.is_checked and "optimize" in text:
            text = without_pragmas(SourceFile.of(text), ["optimize"], self.recipe.defined_macros)
        return SourceFile.of(text, self.source)

    def reach(self, file: SourceFile) -> Reach:
        from kyopro.build.includes import reach_of

        return reach_of(file, self.folders, self.recipe.compiler.system_dirs)

    def fitted_to(self, file: SourceFile, reach: Reach) -> Compilation:
        """The compilation with the flags that this text needs."""
        from kyopro.build.online_judge import redirects_off_the_judge
        from kyopro.build.rare_headers import omitting_flags

        flags = self.recipe.flags
        if "ONLINE_JUDGE" not in " ".join(flags) and redirects_off_the_judge(file):
            flags += ("-DONLINE_JUDGE",)
        if self.recipe.is_checked:
            flags = fitted_checks(flags, "".join(file.lines))
        # Only then is it sure that no macro or declaration of the user's comes before the standard headers.
        if any(f"<{BITS}>" in header.prelude for header in self.headers(file)[0]):
            flags += omitting_flags(self.recipe, reach)
        return self._replace(recipe=self.recipe._replace(flags=flags))

    def headers(self, file: SourceFile) -> tuple[list[PrecompiledHeader], str]:
        """The precompiled headers that would serve, the best first, and the reason if something rules them out."""
        from kyopro.build.prelude import preludes_of

        if not self.recipe.language.has_stl:
            return [], ""
        texts, obstacle = preludes_of(file, self.source.parent, self.recipe.defined_macros)
        if obstacle:
            return [], f"`{obstacle[:60]}` stands above <bits/stdc++.h>, so that cannot be precompiled; move it below"
        if texts and (flag := next((it for it in self.recipe.flags if it.startswith(("-include", "-imacros"))), "")):
            return [], f"the flag {flag} rules out a precompiled header"
        return [self.header(text, self.recipe.flags) for text in texts], ""

    def header(self, prelude: str, flags: Sequence[str]) -> PrecompiledHeader:
        folder = str(self.source.parent) if self.recipe.depends_on_folder else ""
        return PrecompiledHeader(self.recipe.compiler, tuple(flags), prelude, folder, self.cache_limit_mb)

    def shadows(self, inputs: Collection[str]) -> list[str]:
        """The files that shadow a header. `reach` misses the includes of system headers and of macros."""
        folders = [self.source.parent, *self.folders]
        return shadowing_files(inputs, folders, [*folders, *self.recipe.compiler.system_dirs])


def compile_native(
    job: Compilation, runner: Runner, work: Path, keep: bool = True, unsaved: str | None = None
) -> Compiled:
    """The program is put in `work`, where no other run can evict it. `unsaved` is a text that the source will hold."""
    started = time.time_ns()
    saved = read_source(job.source, job.encoding) if unsaved is None else None
    text = saved.text if saved else unsaved or ""
    recipe = job.recipe
    key = cache.key_of("program", recipe.compiler.identity, recipe, job.source, text, job.include_dirs, job.static)
    if keep and (found := _from_cache(key, job, work)):
        return found

    from kyopro.build.includes import untraceable_input

    file = job.file_of(text)
    reach = job.reach(file)
    job = job.fitted_to(file, reach)
    headers, ruled_out = job.headers(file)
    ready, why_not = precompiled.first_ready(headers, job.folders, work)
    best = headers[0] if headers else None
    own = [*reach.tried, *recipe.libraries(job.source.parent)]
    command = CompileCommand(job.recipe, job.source, saved, job.include_dirs, job.static, work)
    succeeded, messages = command.run(runner, file, ready)
    if not succeeded:
        if has_legacy_bytes(text):
            messages += f"kyopro: the file is not UTF-8, which may be the cause: {ENCODING_ADVICE}\n"
        raise NativeCompileError(job.source, messages, own, best)
    notes = [_AS_ON_THE_JUDGE] if "-DONLINE_JUDGE" in set(job.recipe.flags) - set(recipe.flags) else []
    if recipe.is_checked and not any(flag.startswith("-fsanitize=") for flag in recipe.flags):
        notes.append(_NO_SANITIZERS.format(os.path.basename(recipe.compiler.path)))
    slow_because = ruled_out or why_not
    if keep and (not saved or read_source(job.source, job.encoding) == saved):
        read, known = command.files_read(), ready.inputs if ready else {}
        if word := untraceable_input(file, _not_the_systems(set(read) - known.keys(), recipe), recipe.flags):
            slow_because = f"nothing tells which files {word} reads, so the program is never taken from the cache"
        elif (inputs := _described(read, own, known, started)) is not None:
            facts = {"messages": messages, "notes": notes, "own": own, "header": best and [best.prelude, best.flags]}
            try:
                cache.store(key, work / EXECUTABLE, inputs, job.cache_limit_mb, shadows=job.shadows(inputs), **facts)
            except (OSError, KyoproError):
                slow_because = "the build cache cannot be written"
    if slow_because:
        notes.append(f"this build took the slow way: {slow_because}")
    missing = None if command.used_header == best else best
    return Compiled(work / EXECUTABLE, messages, tuple(own), False, missing, tuple(notes))


def _from_cache(key: str, job: Compilation, work: Path) -> Compiled | None:
    product, record = cache.find(key) or (None, {})
    if not product or record["shadows"] != job.shadows(record["inputs"]):
        return None
    try:
        cache.link(product, work / EXECUTABLE)
    except OSError:
        (work / EXECUTABLE).unlink(missing_ok=True)
        return None
    header = job.header(*record["header"]) if record["header"] else None
    return Compiled(work / EXECUTABLE, record["messages"], tuple(record["own"]), True, header, tuple(record["notes"]))


def _not_the_systems(headers: Collection[str], recipe: Recipe) -> list[str]:
    forms = (os.path.normpath, os.path.realpath)
    system = tuple(os.path.join(form(folder), "") for folder in recipe.compiler.system_dirs for form in forms)
    return [path for path in headers if not os.path.normpath(path).startswith(system)]


def _described(read: Sequence[str], tried: Sequence[str], known: dict[str, Any], started: int) -> dict[str, Any] | None:
    """The state of each file that a build read or looked for. The result is None if that cannot be told."""
    new = cache.describe_inputs({*read, *tried} - known.keys(), started)
    if new is None:
        return None
    inputs = dict(sorted((known | new).items()))
    # A name that the rule spells in a way we cannot read would hide that header's changes.
    return inputs if all(inputs[path][1] for path in read) else None
