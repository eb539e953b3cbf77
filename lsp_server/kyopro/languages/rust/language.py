"""Rust."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.languages.language import STACK_OVERFLOW, Crash, NativeLanguage

if TYPE_CHECKING:
    from kyopro.languages.toolchain import Toolchain

# A panic ends only its own thread, so the exit status may still be 0.
_THREAD = r"(?m)^thread '.*?' (?:\(\d+\) )?"
# Before Rust 1.73, the message stood in quotes before the place.
_PANIC = rf"{_THREAD}panicked at (?:'(?P<old>(?s:.*?))', .+|.+:\n(?P<new>.*(?:\n +(?:left|right): .*)*))"
_OVERFLOW = rf"{_THREAD}has overflowed its stack"
_NO_MEMORY = r"(?m)^memory allocation of \d+ bytes failed"


class Rust(NativeLanguage):
    name = "rust"
    title = "Rust"
    suffixes = entry_suffixes = (".rs",)
    indent_unit = "    "
    debugger_prefixes = ("rust-", "")
    panic_function = "rust_panic"
    skeletons = Path(__file__).with_name("skeletons")
    codeforces_compilers = ((75, "Rust 2021"),)

    def toolchain(self) -> Toolchain:
        from kyopro.languages.rust.rustc import Rustc

        return Rustc()

    def read_crash(self, stderr: str, source: Path, succeeded: bool) -> Crash | None:
        # The places are the panic's own and then, in a debug run, those of the backtrace.
        place = re.compile(rf"(?:panicked at |', |^ +at )(?:.*[/\\])?{re.escape(source.name)}:(\d+)", re.MULTILINE)
        if panic := re.search(_PANIC, stderr):
            message = " ".join((panic["old"] or panic["new"] or "panic").split())
            return Crash(message, tuple(map(int, place.findall(stderr, panic.start()))))
        if no_memory := re.search(_NO_MEMORY, stderr):
            return Crash(no_memory[0], tuple(map(int, place.findall(stderr, no_memory.end()))))
        return Crash(STACK_OVERFLOW) if re.search(_OVERFLOW, stderr) else None

    def check_alone(self, source: Path, text: str, at_atcoder: bool) -> list[str]:
        from kyopro.languages.rust.submitting import check_alone

        return check_alone(source, text)
