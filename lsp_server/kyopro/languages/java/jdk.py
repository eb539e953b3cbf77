"""Building a Java solution with javac, and starting it."""

import os
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from kyopro.base.programs import find_program
from kyopro.languages.java.classes import classes_in
from kyopro.languages.toolchain import STACK_BYTES, BuildJob, BuildResult, Toolchain

# The user's locale would change a decimal point and translate the compiler's messages.
_AS_ON_A_JUDGE = (
    *("-Duser.language=en", "-Duser.country=US", "-XX:-UsePerfData"),
    *("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"),
)
# By default the heap is sized by the machine's memory, and garbage alone could pass a problem's limit.
_MEMORY = ("-XX:+UseSerialGC", "-Xms64m", "-Xmn32m", "-XX:MaxRAMPercentage=75")
# Reporting an overflow takes six times the stack's memory unless StackReservedPages is 0. Java 8 lacks that option.
_STACK = (f"-Xss{STACK_BYTES >> 20}m", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0")
_QUICK_START = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")


class Jdk(Toolchain):
    compiler = "javac"
    package = "a JDK"

    def homes(self) -> list[Path]:
        return [Path(os.environ["JAVA_HOME"], "bin")] if os.environ.get("JAVA_HOME") else []

    def identity(self, job: BuildJob) -> object:
        # On macOS, javac is a stub that follows this variable.
        return os.environ.get("JAVA_HOME")

    def compile(self, job: BuildJob) -> BuildResult:
        """Compiles the source by itself, as on a judge, since its neighbours have classes of the same names."""
        from zipfile import ZipFile

        names = classes_in(job.text)
        copy, classes = job.product.with_name(f"{names.file_stem}.java"), job.product.with_name("classes")
        copy.write_bytes(job.text.encode("utf-8", "surrogateescape"))
        classes.mkdir()
        options = [f"-J{option}" for option in (*_AS_ON_A_JUDGE, *_QUICK_START)]
        options += ["-g", "-proc:none", "-encoding", "UTF-8", "-cp", str(classes), "-d", str(classes)]
        output = job.call([job.compiler, *options, *job.flags, str(copy)])
        messages = _readable(output.stdout + output.stderr, copy, job)
        if not output.succeeded:
            return BuildResult(False, messages)
        if not names.main:
            missing = "error: no class has the method `public static void main(String[] args)`\n"
            return BuildResult(False, messages + job.message_at(job.source, 1, 1, missing))
        with ZipFile(job.product, "w") as jar:
            for path in classes.rglob("*.class"):
                jar.write(path, path.relative_to(classes))
        return BuildResult(True, messages)

    def command(self, job: BuildJob, options: Sequence[str]) -> Sequence[str]:
        # The `java` on the PATH may be an older one, which cannot read this compiler's classes.
        java = find_program(str(Path(job.compiler).resolve().with_name("java"))) or "java"
        checks = ["-ea"] if job.debug else []
        main = classes_in(job.text).main
        assert main
        return java, *_AS_ON_A_JUDGE, *_MEMORY, *_STACK, *checks, "-cp", str(job.product), *options, main

    def environment(self, job: BuildJob) -> Mapping[str, str]:
        # In the C locale, the JVM cannot open a path that is not ASCII.
        return {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}


def _readable(messages: str, copy: Path, job: BuildJob) -> str:
    """The messages with the source's name, and with the column that javac shows only by a caret."""

    def placed(found: re.Match[str]) -> str:
        return job.message_at(job.source, int(found[1]), len(found[3]) + 1, f"{found[2]}{found[3]}^")

    messages = re.sub(rf"^{re.escape(str(copy))}:(\d+): (.*\n.*\n)( *)\^", placed, messages, flags=re.MULTILINE)
    return messages.replace(str(copy), str(job.source))
