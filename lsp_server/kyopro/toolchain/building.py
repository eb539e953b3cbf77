"""From a source in any language to a program that can be run."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.errors import KyoproError, UsageError
from kyopro.settings import LanguageCommands, Settings, load_settings
from kyopro.text.files import read_source
from kyopro.text.languages import language_of
from kyopro.toolchain import precompiled
from kyopro.toolchain.compile_flags import recipe_for, written_out
from kyopro.toolchain.diagnostics import CompileError, read_diagnostics
from kyopro.toolchain.native import EXECUTABLE, Compilation, NativeCompileError, compile_native, run_compiler
from kyopro.toolchain.runner import Program, Runner, full_command

# A stack trace for every kind of crash. Leaks are no fault in a contest.
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}


class Built(NamedTuple):
    program: Program
    messages: str = ""
    """The compiler's warnings."""
    was_cached: bool = False


class Builder:
    """Builds programs into a runner's scratch folder, so they last as long as that runner."""

    def __init__(
        self,
        settings: Settings,
        include_dirs: Callable[[str], Sequence[Path]] = lambda _: (),
        pypy: bool = False,
        static: bool = False,
    ) -> None:
        """`include_dirs` gives the library folders for "cpp", "c" or "python"."""
        self._settings = settings
        self._include_dirs = include_dirs
        self._pypy = pypy
        self._static = static
        self._missing_headers: set[precompiled.PrecompiledHeader | None] = set()
        self.inputs: set[str] = set()
        """The paths on which the builds so far depend, failed ones too."""

    def build(self, source: Path, runner: Runner, debug: bool = False) -> Built:
        source = Path(os.path.abspath(source))
        self.inputs.add(str(source))
        if not source.is_file():
            raise KyoproError("no such file", source)
        language, commands = language_commands(source, self._settings)
        work = runner.folder / os.urandom(4).hex()
        work.mkdir()
        if language == "python" and not commands.compile:
            return Built(self._python(source, commands, debug, runner, work))
        recipe = recipe_for(language, commands, source.parent, debug) if language in ("cpp", "c") else None
        if not recipe:
            return self._as_written(source, language, commands, debug, runner, work)
        limit_mb, encoding = self._settings.cache_limit_mb, self._settings.encoding
        job = Compilation(source, recipe, self._folders(language), limit_mb, self._static, encoding)
        try:
            compiled = compile_native(job, runner, work)
        except NativeCompileError as error:
            self.inputs.update(error.inputs)
            self._missing_headers.add(error.missing_header)
            raise
        self.inputs.update(compiled.inputs)
        self._missing_headers.add(compiled.missing_header)
        command = full_command(_filled(commands.run or ("{binary}",), source, work), source.parent)
        environment = {name: f"{value}:{os.environ.get(name, '')}" for name, value in _SANITIZER_OPTIONS.items()}
        return Built(Program(command, str(source.parent), environment, source), compiled.messages, compiled.was_cached)

    def precompile_in_background(self) -> None:
        """Called when the work is done, so that it neither slows the run nor outlives a cancelled one."""
        while self._missing_headers:
            if header := self._missing_headers.pop():
                precompiled.start_in_background(header)

    def _folders(self, language: str) -> list[Path]:
        return [Path(os.path.abspath(folder)) for folder in self._include_dirs(language)]

    def _python(self, source: Path, commands: LanguageCommands, debug: bool, runner: Runner, work: Path) -> Program:
        from kyopro.toolchain.interpreted import python_program

        words = (debug and commands.debug) or commands.run
        if words:
            words = words if any("{source}" in word for word in words) else (*words, "{source}")
            words = full_command(_filled(words, source, work, keep="{source}"), source.parent)
        program = python_program(
            source, words, self._folders("python"), self._pypy, self._settings.encoding, runner, work
        )
        self.inputs.update(map(str, source.parent.glob("*.py")))
        return program._replace(environment={**program.environment, "PYTHONFAULTHANDLER": "1"}) if debug else program

    def _as_written(
        self, source: Path, language: str, commands: LanguageCommands, debug: bool, runner: Runner, work: Path
    ) -> Built:
        """Never cached, since nothing tells us which other files the compiler reads."""
        compile_words = (debug and commands.debug) or commands.compile
        messages = ""
        if compile_words:
            environment = {}
            if language in ("cpp", "c"):
                compile_words = written_out(language, compile_words)
                folders = (*map(str, self._folders(language)), os.environ.get("CPATH"))
                environment["CPATH"] = os.pathsep.join(filter(None, folders))
            if not any("{source}" in word for word in compile_words):
                compile_words = (*compile_words, "{source}")
            if not commands.run and not any("{binary}" in word for word in compile_words):
                raise UsageError(f"languages.{language} needs {{binary}} in its compile command, or a run command")
            command = full_command(_filled(compile_words, source, work), source.parent)
            succeeded, messages = run_compiler(command, source.parent, runner, work, **environment)
            if not succeeded:
                raise CompileError(source, messages, read_diagnostics(messages, source, failed=True))
        elif not commands.run and (language != "text" or not os.access(source, os.X_OK)):
            raise UsageError("no way to run this kind of file: add a [languages.NAME] table to kyopro.toml", source)
        words = commands.run or (("{binary}",) if compile_words else ("{source}",))
        if not compile_words and not any("{" in word for word in words):
            words = (*words, "{source}")
        command = full_command(_filled(words, source, work), source.parent)
        return Built(Program(command, str(source.parent), source=source), messages)


def language_commands(source: Path, settings: Settings) -> tuple[str, LanguageCommands]:
    """A table claims the extensions that it lists; one that lists none claims its own name."""
    extension = source.suffix.removeprefix(".")
    for name, commands in settings.languages.items():
        if extension in [listed.removeprefix(".") for listed in commands.extensions]:
            return name, commands
    language: str = language_of(source)
    if language == "text" and extension in settings.languages:
        language = extension
    return language, settings.languages.get(language, LanguageCommands())


def _filled(words: Sequence[str], source: Path, work: Path, keep: str = "") -> list[str]:
    values = {"{source}": source, "{binary}": work / EXECUTABLE, "{build}": work, "{dir}": source.parent}
    known = {name: str(value) for name, value in values.items() if name != keep} | {"{stem}": source.stem}
    return [re.sub(r"\{\w+\}", lambda found: known.get(found[0], found[0]), word) for word in words]


def precompile_for(source: Path, settings: Settings, debug: bool = False) -> bool:
    """Start building the source's precompiled header in the background. Says whether there was one to build.

    It is safe when a file is opened: only a compile command from the user's own settings file is ever run.
    """
    from kyopro.toolchain.includes import prelude_of

    source = Path(os.path.abspath(source))
    language, commands = language_commands(source, settings)
    trusted = load_settings(source.parent, {"folder_settings": False}).settings
    if commands not in (LanguageCommands(), trusted.languages.get(language)):
        return False
    try:
        prelude = prelude_of(read_source(source).text, source.parent) if language == "cpp" else None
        recipe = recipe_for(language, commands, source.parent, debug) if prelude else None
        header = Compilation(source, recipe, (), settings.cache_limit_mb).header(prelude) if recipe else None
        return bool(header and precompiled.start_in_background(header))
    except (KyoproError, OSError):
        return False


def compile_error_of(
    text: str, settings: Settings, name: str = "main.cpp", include_dirs: Sequence[Path] = ()
) -> str | None:
    """None if the text compiles and links by itself, as on a judge; otherwise the compiler's message.

    Of the user's compile command only the compiler and the standard count. `include_dirs` hold the judge's headers.
    """
    language = "c" if language_of(name) == "c" else "cpp"
    words = settings.languages.get(language, LanguageCommands()).compile
    compiler = (words[0], "-O2") if words and not words[0].startswith("-") else ()
    commands = LanguageCommands(compile=(*compiler, *(word for word in words if word.startswith("-std"))))
    recipe = recipe_for(language, commands, Path.cwd(), False) or recipe_for(
        language, LanguageCommands(), Path(), False
    )
    assert recipe
    with Runner(measure_memory=False) as runner:
        source = runner.folder / "alone" / f"main.{language}"
        source.parent.mkdir()
        source.write_bytes(text.encode("utf-8", "surrogateescape"))
        folders = [Path(os.path.abspath(folder)) for folder in include_dirs]
        try:
            job = Compilation(source, recipe, folders, settings.cache_limit_mb)
            message, header = None, compile_native(job, runner, runner.folder, keep=False).missing_header
        except NativeCompileError as error:
            message, header = error.text.replace(str(source), name), error.missing_header
    if header:
        precompiled.start_in_background(header)
    return message
