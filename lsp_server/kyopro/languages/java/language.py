"""Java."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.errors import KyoproError
from kyopro.languages.language import Crash, Language, stack_overflow

if TYPE_CHECKING:
    from kyopro.languages.toolchain import Toolchain

# An exception ends only its own thread, so the exit status may still be 0.
_UNCAUGHT = r'(?m)^Exception in thread ".*?" .'
_FAULT = r'(?m)(?:\AException in thread ".*?"|^Caused by:) (.+)'
_OWN_FRAME = r"(?m)^\tat (?!java\.|javax\.|jdk\.|sun\.).*\((.+):(\d+)\)$"


class Java(Language):
    name = "java"
    title = "Java"
    suffixes = entry_suffixes = (".java",)
    indent_unit = "    "
    skeletons = Path(__file__).with_name("skeletons")
    is_always_checked = True
    codeforces_compilers = ((87, "Java 21"),)

    def toolchain(self) -> Toolchain:
        from kyopro.languages.java.jdk import Jdk

        return Jdk()

    def read_crash(self, stderr: str, source: Path, succeeded: bool) -> Crash | None:
        if not (uncaught := re.search(_UNCAUGHT, stderr)):
            return None
        trace = stderr[uncaught.start() :]
        # The last cause is the first fault, as when a static initialiser throws.
        *_, first_fault = re.finditer(_FAULT, trace)
        frames = re.findall(_OWN_FRAME, trace[first_fault.end() :]) or re.findall(_OWN_FRAME, trace)
        # Our build names the file after its public class. A user's own command may compile further files.
        in_source = [int(line) for file, line in frames if file == source.name]
        lines = tuple(in_source or (int(line) for _, line in frames))
        message = re.sub(r"^java\.\w+\.", "", first_fault[1])
        return stack_overflow(lines) if message == "StackOverflowError" else Crash(message, lines)

    def check_alone(self, source: Path, text: str, at_atcoder: bool) -> list[str]:
        from kyopro.languages.java.classes import classes_in

        names = classes_in(text)
        if at_atcoder and names != ("Main", "Main"):
            raise KyoproError("AtCoder wants `main` in a class Main, with no package and no other public class", source)
        return ["most judges refuse a `package` line"] if "." in (names.main or "") else []
