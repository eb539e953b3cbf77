"""Rust."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.languages.language import Crash, Language

if TYPE_CHECKING:
    from kyopro.languages.debuggers.adapters import Adapter
    from kyopro.languages.debuggers.session import DebugSession
    from kyopro.languages.toolchain import Toolchain


class Rust(Language):
    name = "rust"
    title = "Rust"
    suffixes = entry_suffixes = (".rs",)
    indent_unit = "    "
    panic_function = "rust_panic"
    skeletons = Path(__file__).with_name("skeletons")
    codeforces_compilers = ((75, "Rust 2021"),)

    def toolchain(self) -> Toolchain:
        from kyopro.languages.rust.rustc import Rustc

        return Rustc()

    def debugger(self, session: DebugSession) -> list[str]:
        from kyopro.languages.debuggers.native import native_debugger

        return native_debugger(session, prefixes=("rust-", ""))

    def adapters(self, session: DebugSession) -> list[Adapter]:
        from kyopro.languages.debuggers.adapters import native_adapters

        return native_adapters(session)

    def read_crash(self, stderr: str, source: Path, succeeded: bool) -> Crash | None:
        from kyopro.languages.rust.crashes import read_crash

        return read_crash(stderr, source.name)

    def check_alone(self, source: Path, text: str, at_atcoder: bool) -> list[str]:
        from kyopro.languages.rust.submitting import check_alone

        return check_alone(source, text)
