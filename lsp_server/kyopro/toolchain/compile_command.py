"""One call of a C or C++ compiler, with the shortcuts that save time and the ways back when one fails."""

import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from kyopro.programs import find_program
from kyopro.toolchain import precompiled
from kyopro.toolchain.compile_flags import Recipe
from kyopro.toolchain.compilers import run_compiler
from kyopro.toolchain.precompiled import Ready
from kyopro.toolchain.runner import Runner

EXECUTABLE = "program.exe" if sys.platform == "win32" else "program"
_LINK_FAILED = re.compile(r"ld returned|linker command")
_SOURCE_FAILED = re.compile(r":\d+: (?:fatal )?error: |kyopro: the compiler was stopped")
_HEADER_FAILED = re.compile(r"PCH|_pch_|precompiled|prelude\.h|internal compiler error|AST file")


class CompileCommand:
    def __init__(self, recipe: Recipe, source: Path, include_dirs: Sequence[Path], static: bool, work: Path) -> None:
        self.work = work
        self._recipe, self._source, self._static = recipe, source, static
        self._words = [recipe.compiler.path, *recipe.flags, *(f"-I{folder}" for folder in include_dirs), "-pipe"]
        self._words += ["-MD", "-MT", "x", "-MF", str(work / "rule"), "-o", str(work / EXECUTABLE)]
        if recipe.compiler.family == "gcc" and int(recipe.compiler.version.partition(".")[0]) >= 11:
            self._words.append("-fdiagnostics-column-unit=byte")
        self._input = [str(source)]
        self._stdin = os.devnull
        self._copy = work / "unsaved" / source.name

    def read_instead(self, text: str, is_saved: bool) -> None:
        """Compile a text as if the source held it. From standard input, it finds the headers that the source finds."""
        data = text.encode("utf-8", "surrogateescape")
        if not is_saved:  # Messages quote the lines of the file that they name.
            self._copy.parent.mkdir()
            self._copy.write_bytes(data)
            self._words.append(f"-ffile-prefix-map={self._copy.parent}={self._source.parent}")
        name = json.dumps(str(self._source if is_saved else self._copy), ensure_ascii=False)
        self._stdin = str(self.work / "text")
        Path(self._stdin).write_bytes(f"#line 1 {name}\n".encode("utf-8", "surrogateescape") + data)
        is_c = self._source.suffix == ".c" and "++" not in os.path.basename(self._recipe.compiler.path)
        language = [] if any(flag.startswith("-x") for flag in self._recipe.flags) else ["-x", "c" if is_c else "c++"]
        self._input = [*language, "-"]

    def run(self, runner: Runner, ready: Ready | None) -> tuple[bool, str]:
        """Whether it compiled, and the compiler's messages."""
        header_flags = ready.flags if ready else []
        quick_flags = self._quick_link_flags()
        while True:
            words = (*self._words, *header_flags, *self._input, *self._recipe.link_flags, *quick_flags)
            succeeded, messages = run_compiler(words, self._source.parent, runner, self.work, self._stdin)
            if not succeeded and quick_flags and _LINK_FAILED.search(messages):
                quick_flags = []
            elif not succeeded and header_flags and _may_be_the_headers_fault(messages):
                header_flags = []
            else:
                break
        if ready and succeeded and not header_flags:
            precompiled.discard(ready.header)
        if ready:
            messages = messages.replace(str(ready.header.prelude_file), "<precompiled header>")
        return succeeded, messages.replace(str(self._copy), str(self._source))

    def files_read(self) -> list[str]:
        """But for the text that was compiled."""
        from kyopro.toolchain.includes import read_dependencies

        paths = read_dependencies(str(self.work / "rule"), self._source.parent)
        main = self._source.parent / self._input[-1]
        return [path for path in paths if Path(path) != main and self.work.parent.name not in path]

    def _quick_link_flags(self) -> list[str]:
        """They only save time, so a link that fails with them is tried again without."""
        flags = " ".join((*self._recipe.flags, *self._recipe.link_flags))
        if sys.platform != "linux" or any(word in flags for word in ("-fuse-ld", "-flto", "-static")):
            return []
        if self._static and "-fsanitize" not in flags and _static_threads_work():
            return ["-static"]
        return ["-fuse-ld=gold"] if find_program("ld.gold") else []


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
