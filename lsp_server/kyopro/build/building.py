"""From a source in any language to a program that can be run."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.settings import LanguageCommands, Settings, load_settings
from kyopro.base.text.files import read_source
from kyopro.build import cache, precompiled
from kyopro.build.checks import debugger_flags, without_checked_iterators
from kyopro.build.compile_command import EXECUTABLE
from kyopro.build.compile_flags import Recipe, names_no_program, recipe_for, written_out
from kyopro.build.compilers import beside_compiler, run_compiler
from kyopro.build.diagnostics import CompileError, read_diagnostics
from kyopro.build.native import Compilation, NativeCompileError, compile_native
from kyopro.languages.known import LANGUAGES, TEXT, configured_commands, language_of, table_name
from kyopro.languages.language import Language
from kyopro.process.pythons import AS_ON_A_JUDGE
from kyopro.process.runner import Program, Runner, full_command

if TYPE_CHECKING:
    from kyopro.languages.toolchain import Toolchain

# These give a stack trace for every kind of crash. Leaks are no fault in a contest.
_SANITIZER_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:allow_addr2line=1",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
_NOT_CACHED = (
    "this build took the slow way: the compile command names further files or is not one for GCC or clang,"
    " so it runs as it is written, with no cache"
)


class Built(NamedTuple):
    program: Program
    messages: str = ""
    """The compiler's warnings."""
    was_cached: bool = False
    notes: tuple[str, ...] = ()
    """What the user should know about the build, such as why it was slow."""
    flags: tuple[str, ...] = ()
    """The compiler and its flags. A toolchain's own flags are left out."""

    def new_notes(self) -> list[str]:
        """The notes that no earlier call has returned, in any run. Call this only to show them."""
        return list(filter(cache.is_first_time, self.notes))


class Builder:
    """Builds programs into a runner's scratch folder, so they last as long as that runner."""

    def __init__(self, settings: Settings, pypy: bool = False) -> None:
        self._settings = settings
        self._pypy = pypy
        self.links_statically = False
        """Whether to link statically where that works. Such a program starts several times as fast."""
        self.describes_variables = False
        """Whether a debug build has all that a debugger needs. A stack trace needs less, which compiles sooner."""
        self.checks_iterators = True
        """Whether a debug build checks iterators. That makes sorting a large input take seconds."""
        self._headers: list[precompiled.PrecompiledHeader | None] = []
        self.inputs: set[str] = set()
        """The paths on which the builds so far depend, failed ones too."""

    def build(self, source: Path, folders: Sequence[Path], runner: Runner, debug: bool = False) -> Built:
        """`folders` are those that kyopro adds to the source's search path."""
        source = Path(os.path.abspath(source))
        self.inputs.add(str(source))
        if not source.is_file():
            raise KyoproError("no such file", source)
        language, commands = language_commands(source, self._settings)
        work = runner.folder / os.urandom(4).hex()
        work.mkdir()
        if language.is_python and not commands.compile:
            return Built(self._python(source, folders, commands, debug, runner, work))
        if (toolchain := language.toolchain()) and _leaves_it_to_us(commands, debug):
            return self._with_toolchain(toolchain, source, commands, debug, runner, work)
        recipe = recipe_for(language, commands, source.parent, debug)
        if not recipe:
            return self._as_written(source, folders, language, commands, debug, runner, work)
        if self.describes_variables:
            recipe = recipe._replace(flags=debugger_flags(recipe.flags))
        if not self.checks_iterators:
            recipe = recipe._replace(flags=without_checked_iterators(recipe.flags))
        # On macOS the line numbers are in a folder beside the program, which the cache does not hold.
        keep = not (debug and sys.platform == "darwin")
        try:
            compiled = compile_native(self._compilation(source, recipe, folders), runner, work, keep)
        except NativeCompileError as error:
            self.inputs.update(error.inputs)
            self._headers.append(error.header)
            raise
        self.inputs.update(compiled.inputs)
        self._headers.append(compiled.header)
        command = full_command(_filled(commands.run or ("{binary}",), source, work), source.parent)
        environment = {name: f"{value}:{os.environ.get(name, '')}" for name, value in _SANITIZER_OPTIONS.items()}
        program = Program(command, str(source.parent), environment | beside_compiler(recipe.compiler.path), source)
        flags = (recipe.compiler.path, *recipe.flags, *recipe.link_flags)
        return Built(program, compiled.messages, compiled.was_cached, compiled.notes, flags)

    def has_debug_build(self, source: Path) -> bool:
        language, commands = language_commands(source, self._settings)
        return bool(language.compilers or (language.toolchain() and _leaves_it_to_us(commands, debug=True)))

    def build_ahead(self, source: Path, folders: Sequence[Path], text: str) -> bool:
        """Put in the cache what `build` will make once the source holds this text. The result says whether it compiled.

        The user has not asked for it, so no program that a folder's settings name is run.
        """
        source = Path(os.path.abspath(source))
        if not (recipe := _unasked_recipe(source, self._settings, debug=False)):
            return False
        with Runner(measure_memory=False) as runner:
            work = runner.folder / "ahead"
            work.mkdir()
            try:
                compiled = compile_native(self._compilation(source, recipe, folders), runner, work, unsaved=text)
            except CompileError:
                return False
        precompiled.start_in_background(filter(None, [compiled.header]))
        return True

    def precompile_in_background(self) -> None:
        """This is called when the work is done, so that it neither slows the run nor outlives a cancelled one."""
        headers, self._headers = self._headers, []
        precompiled.start_in_background(filter(None, dict.fromkeys(headers)))

    def _compilation(self, source: Path, recipe: Recipe, folders: Sequence[Path]) -> Compilation:
        limit_mb, encoding = self._settings.cache_limit_mb, self._settings.encoding
        return Compilation(source, recipe, list(folders), limit_mb, self.links_statically, encoding)

    def _python(
        self, source: Path, folders: Sequence[Path], commands: LanguageCommands, debug: bool, runner: Runner, work: Path
    ) -> Program:
        from kyopro.build.interpreted import python_program

        words = (debug and commands.debug) or commands.run
        if words:
            words = words if any("{source}" in word for word in words) else (*words, "{source}")
            words = full_command(_filled(words, source, work, keep="{source}"), source.parent)
        program = python_program(source, words, folders, self._pypy, self._settings.encoding, runner, work)
        self.inputs.update(map(str, source.parent.glob("*.py")))
        return program._replace(environment={**program.environment, "PYTHONFAULTHANDLER": "1"}) if debug else program

    def _with_toolchain(
        self, toolchain: Toolchain, source: Path, commands: LanguageCommands, debug: bool, runner: Runner, work: Path
    ) -> Built:
        from kyopro.build.toolchains import build_job, compile_with

        flags = _filled((debug and commands.debug) or commands.compile, source, work)
        job = build_job(toolchain, source, flags, debug, self._settings.encoding, runner, work)
        result = compile_with(toolchain, job, self._settings)
        self.inputs.update(result.inputs or ())
        words = _filled(commands.run, source, work)
        command = full_command(words if _names_a_program(words) else toolchain.command(job, words), source.parent)
        program = Program(command, str(source.parent), toolchain.environment(job), source)
        return Built(program, result.messages, result.was_cached, flags=(job.compiler, *flags))

    def _as_written(
        self,
        source: Path,
        folders: Sequence[Path],
        language: Language,
        commands: LanguageCommands,
        debug: bool,
        runner: Runner,
        work: Path,
    ) -> Built:
        """The product is never cached, since nothing tells us which other files the user's command reads."""
        compile_words = (debug and commands.debug) or commands.compile
        messages = ""
        environment = {}
        if compile_words:
            if language.compilers:
                compile_words = written_out(language, compile_words)
                environment["CPATH"] = os.pathsep.join(filter(None, (*map(str, folders), os.environ.get("CPATH"))))
            if not any("{source}" in word for word in compile_words):
                compile_words = (*compile_words, "{source}")
            if not commands.run and not any("{binary}" in word for word in compile_words):
                table = table_name(source.suffix, self._settings) or language.name
                raise UsageError(f"languages.{table} needs {{binary}} in its compile command, or a run command")
            command = full_command(_filled(compile_words, source, work), source.parent)
            succeeded, messages = run_compiler(command, source.parent, runner, work, os.devnull, **environment)
            environment = beside_compiler(command[0])
            if not succeeded:
                raise CompileError(source, messages, read_diagnostics(messages, source, failed=True))
        elif not commands.run and (language is not TEXT or not os.access(source, os.X_OK)):
            raise UsageError("no way to run this kind of file: add a [languages.NAME] table to kyopro.toml", source)
        words = commands.run or (("{binary}",) if compile_words else ("{source}",))
        if not compile_words and not any("{" in word for word in words):
            words = (*words, "{source}")
        command = full_command(_filled(words, source, work), source.parent)
        notes = (_NOT_CACHED,) if compile_words and language.compilers else ()
        # The program may be a Python script of a kind that we do not know, such as a checker with a `#!` line.
        program = Program(command, str(source.parent), environment | AS_ON_A_JUDGE, source)
        return Built(program, messages, notes=notes, flags=compile_words)


def language_commands(source: Path, settings: Settings) -> tuple[Language, LanguageCommands]:
    """A table with a name of the user's own gets none of a built-in language's ways: its commands run as written."""
    commands = configured_commands(source, settings)
    if table_name(source.suffix, settings) not in ("", *LANGUAGES):
        return TEXT, commands
    return language_of(source, settings), commands


def _names_a_program(words: Sequence[str]) -> bool:
    """Whether a setting is a whole command, and not only options for the built-in one."""
    return bool(words) and not words[0].startswith("-")


def _leaves_it_to_us(commands: LanguageCommands, debug: bool) -> bool:
    """Whether the built-in toolchain compiles. A `run` command by itself, such as `java {source}`, needs no build."""
    compile_words = (debug and commands.debug) or commands.compile
    return not _names_a_program(compile_words or commands.run)


def _filled(words: Sequence[str], source: Path, work: Path, keep: str = "") -> list[str]:
    values = {"{source}": source, "{binary}": work / EXECUTABLE, "{build}": work, "{dir}": source.parent}
    known = {name: str(value) for name, value in values.items() if name != keep} | {"{stem}": source.stem}
    return [re.sub(r"\{\w+\}", lambda found: known.get(found[0], found[0]), word) for word in words]


def _unasked_recipe(source: Path, settings: Settings, debug: bool) -> Recipe | None:
    """The result is None unless the compiler is the default one, or the user's own settings name it."""
    language, commands = language_commands(source, settings)
    users = load_settings(source.parent, {"folder_settings": False}).settings.languages.get(language.name)
    programs = [os.path.expanduser(word) for word in (*commands.compile[:1], *commands.debug[:1]) if word[:1] != "-"]
    # Even in the user's own settings, a relative path names a program of the folder.
    is_users = commands == users and all(os.path.isabs(it) or not os.path.dirname(it) for it in programs)
    if not (is_users or names_no_program(commands)):
        return None
    return recipe_for(language, commands, source.parent, debug)


def precompile_for(source: Path, settings: Settings, text: str | None = None) -> bool:
    """Start building the source's precompiled headers in the background. The result says whether any was due.

    `text` stands in for a source that is not written yet. The call is safe when a file is opened: no program that a
    folder's settings name is run.
    """
    source = Path(os.path.abspath(source))
    headers = []
    try:
        if text is None:
            text = read_source(source, settings.encoding).text
        for debug in (False, True) if settings.explain else (False,):
            if recipe := _unasked_recipe(source, settings, debug):
                job = Compilation(source, recipe, (), settings.cache_limit_mb)
                file = job.file_of(text)
                headers += job.fitted_to(file, job.reach(file)).headers(file)[0][:1]
        return bool(precompiled.start_in_background(headers))
    except (KyoproError, OSError):
        return False


def compile_error_of(
    text: str, language: Language, settings: Settings, include_dirs: Sequence[Path] = ()
) -> str | None:
    """The compiler's message, or None if the text compiles and links by itself, as it must on a judge.

    Of the user's compile command only the compiler and the standard count. `include_dirs` hold the judge's headers.
    """
    name = f"bundle{language.suffixes[0]}"
    words = settings.languages.get(language.name, LanguageCommands()).compile
    compiler = (words[0], "-O2") if words and not words[0].startswith("-") else ()
    commands = LanguageCommands(compile=(*compiler, *(word for word in words if word.startswith("-std"))))
    recipe = recipe_for(language, commands, Path.cwd(), False) or recipe_for(
        language, LanguageCommands(), Path(), False
    )
    assert recipe
    with Runner(measure_memory=False) as runner:
        source = runner.folder / "alone" / f"main{language.suffixes[0]}"
        source.parent.mkdir()
        source.write_bytes(text.encode("utf-8", "surrogateescape"))
        folders = [Path(os.path.abspath(folder)) for folder in include_dirs]
        try:
            job = Compilation(source, recipe, folders, settings.cache_limit_mb)
            message, header = None, compile_native(job, runner, runner.folder, keep=False).header
        except NativeCompileError as error:
            message, header = error.text.replace(str(source), name), error.header
    precompiled.start_in_background(filter(None, [header]))
    return message
