"""Compiling a language through its `Toolchain` and the build cache."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.base.programs import find_program
from kyopro.base.settings import Settings
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.files import read_source
from kyopro.build import cache
from kyopro.build.compile_command import EXECUTABLE
from kyopro.build.diagnostics import CompileError, read_diagnostics
from kyopro.languages.toolchain import BuildJob, BuildResult, Toolchain, ToolOutput
from kyopro.process.runner import Limits, Program, Runner, full_command

# A first build may have to compile many dependencies.
_LIMITS = Limits(seconds=900, memory_mb=8192, output_bytes=1 << 30, stack_mb=64)
_MAX_MESSAGE_CHARACTERS = 1 << 18


def find_toolchain_compiler(toolchain: Toolchain) -> str | None:
    names = (toolchain.compiler, *(str(home / toolchain.compiler) for home in toolchain.homes()))
    return next(filter(None, map(find_program, names)), None)


def build_job(
    toolchain: Toolchain, source: Path, flags: Sequence[str], debug: bool, encoding: str, runner: Runner, work: Path
) -> BuildJob:
    if not (compiler := find_toolchain_compiler(toolchain)):
        raise MissingToolError(f"{toolchain.compiler} was not found: install {toolchain.package}")
    saved = read_source(source, encoding)
    call = partial(_call, runner, source.parent, work)
    return BuildJob(
        compiler, source, saved.text, saved.encoding != "utf-8", tuple(flags), debug, work / EXECUTABLE, call
    )


def compile_with(toolchain: Toolchain, job: BuildJob, settings: Settings) -> BuildResult:
    """Makes the job's product, or takes it from the cache. Raises CompileError."""
    started = time.time_ns()
    compiler = (job.compiler, cache.stamp(job.compiler), toolchain.identity(job))
    key = cache.key_of("toolchain", compiler, job.source, job.text, job.flags, job.debug)
    if found := cache.find(key):
        product, record = found
        with suppress(OSError):  # Another run may have evicted it just now.
            cache.link(product, job.product)
            return BuildResult(True, record["messages"], list(record["inputs"]), was_cached=True)
    result = toolchain.compile(job)
    result = result._replace(messages=result.messages[:_MAX_MESSAGE_CHARACTERS])
    if not result.succeeded:
        advice = [f"the file is not UTF-8: {ENCODING_ADVICE}"] if has_legacy_bytes(job.text) else []
        raise CompileError(job.source, result.messages, read_diagnostics(result.messages, job.source, True), advice)
    if result.inputs is None or _names_a_file(job) or read_source(job.source, settings.encoding).text != job.text:
        return result
    if (inputs := cache.describe_inputs(result.inputs, started)) is not None:
        with suppress(OSError, KyoproError):
            cache.store(key, job.product, inputs, settings.cache_limit_mb, messages=result.messages)
    return result


def _names_a_file(job: BuildJob) -> bool:
    """Whether a flag names a file or folder, such as a library, whose changes the cache could not see."""
    values = (flag.rpartition("=")[2].removeprefix("@") for flag in job.flags)
    return any(value and ("/" in value or os.path.exists(job.source.parent / value)) for value in values)


def _call(runner: Runner, folder: Path, work: Path, words: Sequence[str]) -> ToolOutput:
    program = Program(full_command(words, folder), str(folder), {"TMPDIR": str(work)})
    run = runner.run(program, _LIMITS, label="compiler")
    stdout, stderr = (Path(path).read_text("utf-8", "replace") for path in (run.stdout, run.stderr))
    if run.exceeded:
        stderr += f"kyopro: the compiler was stopped at its {run.exceeded.replace('idle', 'time')} limit\n"
    return ToolOutput(run.succeeded, stdout, stderr)
