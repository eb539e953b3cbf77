"""Java."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.errors import KyoproError
from kyopro.languages.language import Crash, Language

if TYPE_CHECKING:
    from kyopro.languages.toolchain import Toolchain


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
        from kyopro.languages.java.crashes import read_crash

        return read_crash(stderr, source.name)

    def check_alone(self, source: Path, text: str, at_atcoder: bool) -> list[str]:
        from kyopro.languages.java.classes import classes_in

        names = classes_in(text)
        if at_atcoder and names != ("Main", "Main"):
            raise KyoproError("AtCoder wants `main` in a class Main, with no package and no other public class", source)
        return ["most judges refuse a `package` line"] if "." in (names.main or "") else []
