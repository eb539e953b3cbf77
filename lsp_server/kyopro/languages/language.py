"""`Language`: all that differs between programming languages. Each language is one subclass."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kyopro.base.text.files import read_source

if TYPE_CHECKING:
    from kyopro.languages.debuggers.adapters import Adapter
    from kyopro.languages.debuggers.session import DebugSession
    from kyopro.languages.toolchain import Toolchain

STACK_OVERFLOW = "the stack overflowed, as it does in endless recursion"


class Syntax(Enum):
    """The families of languages that kyopro has a scanner for. Shorthands, pasting and bundling need one."""

    C = auto()
    PYTHON = auto()


class NativeCompilers(NamedTuple):
    """How GCC and clang compile a language. Its builds get the cache, the sanitizers and our flags."""

    programs: tuple[str, str, str]
    """The names of GCC's driver, of clang's, and of the system's."""
    standards: tuple[str, ...]
    """The judges' standards, newest first."""
    dialect: str
    """The value of `-x`."""
    debug_flags: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()


class SearchPath(NamedTuple):
    """Where a source's includes or imports are looked for. Tests, bundles and the editor all use the same one."""

    own: tuple[Path, ...] = ()
    """The folders that kyopro adds: those of the settings, and then the library's."""
    folders: tuple[Path, ...] = ()
    """All folders in the order of the search. Those that flags and environment variables name are here too."""
    for_quotes: tuple[Path, ...] = ()
    """The folders that come before `folders`, but only for `#include "..."`."""
    after_system: tuple[Path, ...] = ()
    """The last of `folders`, which a compiler tries only after its own."""
    forced: tuple[str, ...] = ()
    """The headers that the compile command includes above the source."""


class Crash(NamedTuple):
    """What a program's stderr says of a fault."""

    message: str
    lines: tuple[int, ...] = ()
    """The source's lines on the call stack, innermost first."""


def stack_overflow(lines: Sequence[int]) -> Crash:
    """A stack overflow at the call that recurs, which says more than the line on which the stack happened to end."""
    recurring = [line for line, _ in Counter(lines).most_common(1)]
    return Crash(STACK_OVERFLOW, (*recurring, *lines))


class Narrowing(NamedTuple):
    """A place where a number may be too large for its variable, unseen by a debug build."""

    line: int
    """Lines count from 1."""
    input_name: str = ""
    """The value of the input that is read there. It is empty where a result is stored."""


class Language:
    """A programming language. This class itself stands for plain text, of which kyopro knows nothing."""

    name = "text"
    """The name in `--lang`, in `[languages.NAME]`, and in the editors' language ids."""
    title = "plain text"
    suffixes: tuple[str, ...] = ()
    """The suffixes of programs. A new source gets the first."""
    entry_suffixes: tuple[str, ...] = ()
    """The suffixes of a library's files, the preferred one first."""
    comment = "//"
    indent_unit = "  "
    syntax: Syntax | None = None
    """The scanner that reads the language.

    A language with no scanner gets no shorthands, library or completion, and is submitted as it is.
    """
    has_stl = False
    """Whether the language has the streams and containers of C++."""
    compilers: NativeCompilers | None = None
    is_python = False
    """Whether a Python interpreter runs the language, with our library on its path."""
    is_always_checked = False
    """Whether a plain run reports a fault as well as a debug run would."""
    skeletons: Path | None = None
    """The folder with our `template` and the first versions of helpers. For a missing helper, Python's is used."""
    panic_function = ""
    """The function in which a debugger must stop, where a crash raises no signal."""
    entry_point = "main"
    """A word that shows that a file is a whole program."""
    codeforces_compilers: tuple[tuple[int, str], ...] = ()
    """The number and title of each compiler that Codeforces has. The first is the default for submitting."""

    def __repr__(self) -> str:
        return self.name

    def toolchain(self) -> Toolchain | None:
        """How to build and start a program, where neither GCC nor Python does it."""
        return None

    def debugger(self, session: DebugSession) -> list[str] | None:
        """The command that starts a terminal debugger on the session's program, if the language has one."""
        return None

    def adapters(self, session: DebugSession) -> list[Adapter]:
        """The ways in which an editor can debug the session's program, the best first."""
        return []

    def check_alone(self, source: Path, text: str, at_atcoder: bool) -> list[str]:
        """The warnings about submitting a text that is not bundled. Raises KyoproError if the judge cannot run it."""
        return []

    def library_folders(self, algorithms: Path) -> list[Path]:
        """The folders of kyopro's own library that go on the search path."""
        return []

    def search_path(self, own: Sequence[Path], flags: Sequence[str], folder: Path) -> SearchPath:
        """Where includes or imports are found. `flags` are those of the compile command, which runs in `folder`."""
        return SearchPath(tuple(own), tuple(own))

    def read_text(self, source: Path, encoding: str) -> str:
        """The source's text, as its compiler or interpreter reads it."""
        return read_source(source, encoding).text

    def narrowings(self, source: Path, text: str, search: SearchPath, wide_inputs: Collection[str]) -> list[Narrowing]:
        """`wide_inputs` are the names of the input's values that do not fit in 32 bits."""
        return []

    def read_crash(self, stderr: str, source: Path, succeeded: bool) -> Crash | None:
        """The fault that stderr reports, if any.

        `succeeded` says that the program ended with status 0, which some faults allow.
        """
        return None


class NativeLanguage(Language):
    """A language that is compiled to machine code, which gdb and lldb can debug."""

    debugger_prefixes: tuple[str, ...] = ("",)
    """The prefixes to try before the debugger's name. `rust-gdb` is a wrapper that adds Rust's printers."""

    def debugger(self, session: DebugSession) -> list[str]:
        from kyopro.languages.debuggers.native import native_debugger

        return native_debugger(session, self.debugger_prefixes)

    def adapters(self, session: DebugSession) -> list[Adapter]:
        from kyopro.languages.debuggers.adapters import native_adapters

        return native_adapters(session)
