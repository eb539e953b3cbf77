"""`Toolchain`: how a language that GCC does not compile is built. `build/` supplies the cache and runs the commands."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.text.lines import split_lines

STACK_BYTES = 512 << 20
"""The stack of a program whose size must be chosen before it runs. macOS allows no more on ARM."""
STACK_LINK_FLAGS = {
    "msvc": (f"-Wl,/STACK:{STACK_BYTES}",),
    "mingw": (f"-Wl,--stack,{STACK_BYTES}",),
    "apple": (f"-Wl,-stack_size,{STACK_BYTES:#x}",),
}
"""The flags for GCC or clang on the targets whose linker fixes the size of the main thread's stack."""


class ToolOutput(NamedTuple):
    succeeded: bool
    stdout: str
    stderr: str


class BuildJob(NamedTuple):
    compiler: str
    """The full path of the toolchain's compiler."""
    source: Path
    text: str
    is_converted: bool
    """Whether the source is in another encoding, so that only `text` is UTF-8."""
    flags: tuple[str, ...]
    """The user's options for the compiler."""
    debug: bool
    product: Path
    """The one file to make. Its folder is empty scratch space."""
    call: Callable[[Sequence[str]], ToolOutput]
    """Runs a command in the source's folder."""

    def message_at(self, file: Path, line: int, column: int, message: str) -> str:
        """The first line of a message as GCC writes it, which editors can read. `column` counts characters."""
        if file == self.source:
            start = "".join(split_lines(self.text)[line - 1 : line])[: column - 1]
            column = len(start.encode("utf-8", "replace")) + 1
        return f"{file}:{line}:{column}: {message}"


class BuildResult(NamedTuple):
    succeeded: bool
    messages: str
    inputs: Sequence[str] | None = ()
    """The files that were read besides the source. None means that they are unknown, so nothing is cached."""
    was_cached: bool = False


class Toolchain(ABC):
    compiler: str
    """The name of the program to look for."""
    package: str
    """What a user who lacks the compiler must install."""

    def homes(self) -> list[Path]:
        """The folders in which the compiler may be when it is not on the PATH."""
        return []

    def identity(self, job: BuildJob) -> object:
        """What the product depends on, besides the job and the compiler's file. It joins the cache's key."""
        return None

    @abstractmethod
    def compile(self, job: BuildJob) -> BuildResult:
        """Makes `job.product`."""

    def command(self, job: BuildJob, options: Sequence[str]) -> Sequence[str]:
        """The command that runs the product. `options` are the user's."""
        return str(job.product), *options

    def environment(self, job: BuildJob) -> Mapping[str, str]:
        """The variables to set for the product."""
        return {}
