"""One call of a C or C++ compiler, with the shortcuts that save time and the ways back when one fails."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.text.encodings import Decoded
from kyopro.build import cache, precompiled
from kyopro.build.compile_flags import Recipe
from kyopro.build.compilers import quick_linker, run_compiler
from kyopro.build.precompiled import PrecompiledHeader, Ready
from kyopro.process.runner import Runner

if TYPE_CHECKING:
    from kyopro.languages.cpp.preprocessor.files import SourceFile

EXECUTABLE = "program.exe" if sys.platform == "win32" else "program"
_LINK_FAILED = re.compile(r"collect2|ld returned|linker command")
_SOURCE_FAILED = re.compile(r":\d+: (?:fatal )?error: |kyopro: the compiler was stopped")
_HEADER_FAILED = re.compile(r"PCH|_pch_|precompiled|prelude\.h|internal compiler error|AST file")


class CompileCommand:
    def __init__(
        self,
        recipe: Recipe,
        source: Path,
        saved: Decoded | None,
        include_dirs: Sequence[Path],
        static: bool,
        work: Path,
    ) -> None:
        """`saved` is what the source holds; None for a text that is not saved yet."""
        self.work = work
        self.used_header: PrecompiledHeader | None = None
        self._recipe, self._source, self._saved, self._static = recipe, source, saved, static
        self._words = [recipe.compiler.path, *recipe.flags, *(f"-I{folder}" for folder in include_dirs), "-pipe"]
        self._words += ["-MD", "-MT", "x", "-MF", str(work / "rule"), "-o", str(work / EXECUTABLE)]
        if recipe.compiler.family == "gcc" and recipe.compiler.major >= 11:
            self._words.append("-fdiagnostics-column-unit=byte")
        self._input = [str(source)]
        self._copy = work / "unsaved" / source.name
        if not saved:
            self._words.append(f"-ffile-prefix-map={self._copy.parent}={source.parent}")

    def _supply(self, text: str) -> str:
        """The compiler's standard input. A text that comes that way finds the headers that the source would find."""
        # Only UTF-16, UTF-32 and the `encoding` setting convert a file. Any other reaches the compiler byte for byte.
        if self._saved and (self._saved.text, self._saved.encoding) == (text, "utf-8"):
            self._input = [str(self._source)]
            return os.devnull
        data = text.encode("utf-8", "surrogateescape")
        if not self._saved:  # Messages quote the lines of the file that they name.
            self._copy.parent.mkdir(exist_ok=True)
            self._copy.write_bytes(data)
        name = json.dumps(str(self._source if self._saved else self._copy), ensure_ascii=False)
        (self.work / "text").write_bytes(f"#line 1 {name}\n".encode("utf-8", "surrogateescape") + data)
        is_c = self._source.suffix == ".c" and "++" not in os.path.basename(self._recipe.compiler.path)
        language = [] if any(flag.startswith("-x") for flag in self._recipe.flags) else ["-x", "c" if is_c else "c++"]
        self._input = [*language, "-"]
        return str(self.work / "text")

    def run(self, runner: Runner, file: SourceFile, ready: Ready | None) -> tuple[bool, str]:
        """Whether the source compiled, and the compiler's messages."""
        from kyopro.build.prelude import without_pragmas

        header_flags = ready.flags if ready else []
        wanted_flags = self._quick_link_flags()
        refusal = cache.key_of("cannot link with", wanted_flags, self._recipe.compiler.identity, self._recipe.flags)
        quick_flags = [] if cache.read_record(refusal) else wanted_flags
        while True:
            if ready and header_flags and ready.held_pragmas:
                text = without_pragmas(file, ["optimize", "target"], self._recipe.defined_macros, ready.held_pragmas)
            else:
                text = "".join(file.lines)
            stdin = self._supply(text)
            words = (*self._words, *header_flags, *self._input, *self._recipe.link_flags, *quick_flags)
            succeeded, messages = run_compiler(words, self._source.parent, runner, self.work, stdin)
            if not succeeded and quick_flags and _LINK_FAILED.search(messages):
                quick_flags = []
            elif not succeeded and header_flags and _may_be_the_headers_fault(messages):
                header_flags = []
            else:
                break
        if succeeded and quick_flags != wanted_flags:  # Without this, every build would compile twice.
            cache.write_record(refusal, {"flags": wanted_flags})
        if ready and header_flags:
            self.used_header = ready.header
        elif ready and succeeded:
            precompiled.discard(ready.header)
        if ready:
            messages = messages.replace(str(ready.header.prelude_file), "<precompiled header>")
        return succeeded, messages.replace(str(self._copy), str(self._source))

    def files_read(self) -> list[str]:
        """The headers that the compiler read."""
        from kyopro.build.includes import read_dependencies

        paths = read_dependencies(str(self.work / "rule"), self._source.parent)
        main, scratch = os.path.normpath(self._source.parent / self._input[-1]), self.work.parent.name
        return [path for path in paths if os.path.normpath(path) != main and scratch not in path]

    def _quick_link_flags(self) -> list[str]:
        """These flags only save time, so a link that fails with them is tried again without."""
        flags = " ".join((*self._recipe.flags, *self._recipe.link_flags))
        if sys.platform != "linux" or any(word in flags for word in ("-fuse-ld", "-flto", "-static")):
            return []
        if self._static and "-fsanitize" not in flags and _static_threads_work():
            return ["-static"]
        return quick_linker()


def _may_be_the_headers_fault(messages: str) -> bool:
    """Some builds of MinGW die on loading a precompiled header, without a word."""
    is_explained = _SOURCE_FAILED.search(messages) or _LINK_FAILED.search(messages)
    unquoted = "\n".join(line for line in messages.splitlines() if "error" in line and not line.startswith(" "))
    return not is_explained or bool(_HEADER_FAILED.search(unquoted))


def _static_threads_work() -> bool:
    """Before glibc 2.34 a static program that starts a thread crashes."""
    if sys.platform != "linux":
        return False
    try:
        version = (os.confstr("CS_GNU_LIBC_VERSION") or "").split()[-1]
        return tuple(map(int, version.split(".")[:2])) >= (2, 34)
    except (ValueError, OSError, IndexError):
        return False
