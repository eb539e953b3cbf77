"""`kyopro doctor`: checks what works on this machine, and gives a remedy for what does not."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.base.folders import cache_area, cache_dir
from kyopro.base.programs import find_program
from kyopro.base.settings import LoadedSettings, Settings, load_settings, user_file
from kyopro.build import cache
from kyopro.build.building import Builder
from kyopro.build.compilers import find_compiler
from kyopro.build.diagnostics import CompileError
from kyopro.build.toolchains import find_toolchain_compiler
from kyopro.languages.known import CPP, DEFAULT, LANGUAGES, PYTHON
from kyopro.library.catalogue import Catalogue
from kyopro.library.folders import user_dirs
from kyopro.library.origin import source_url, url_advice
from kyopro.process.pythons import find_python
from kyopro.process.runner import Limits, Runner
from kyopro.setup.locations import script_command
from kyopro.setup.targets import SHELLS, TARGETS

_COMPILER_REMEDIES = {
    "darwin": "run `brew install gcc`, or `xcode-select --install` for clang",
    "win32": "install MinGW-w64, for example through MSYS2, and put its bin folder on PATH",
}


class Check(NamedTuple):
    level: Literal["ok", "advice", "FAULT"]
    text: str
    remedy: str = ""


def examine() -> dict[str, Iterator[Check]]:
    """The findings under each heading."""
    loaded = load_settings()
    return {
        f"kyopro {__version__}": _installation(),
        "Compilers": _compilers(loaded.settings),
        "Settings": _settings(loaded),
        "Library": _library(loaded.settings),
        "Editors and shell": _editors(),
    }


def _installation() -> Iterator[Check]:
    if on_path := find_program("kyopro"):
        yield Check("ok", f"on PATH as {on_path}")
    else:
        yield Check("advice", "kyopro is not on PATH", f"run `{script_command()[0]} setup path`")
    existing = next(folder for folder in (cache_dir(), *cache_dir().absolute().parents) if folder.exists())
    if existing.is_dir() and os.access(existing, os.W_OK):
        yield Check("ok", f"builds are cached in {cache_dir()}")
    else:
        yield Check("FAULT", f"cannot write to {cache_dir()}", "set XDG_CACHE_HOME to a folder that you can write")


def _compilers(settings: Settings) -> Iterator[Check]:
    remedy = _COMPILER_REMEDIES.get(sys.platform, "install g++ or clang with your system's package manager")
    for language in LANGUAGES.values():
        name = language.title
        if (toolchain := language.toolchain()) and (path := find_toolchain_compiler(toolchain)):
            yield Check("ok", f"{name}: {path}")
        if not language.compilers:
            continue
        if compiler := find_compiler(language.compilers):
            described = f"{name}: {compiler.family} {compiler.version}, {compiler.standard}, {compiler.path}"
            fault = _first_program_fault(settings) if language is DEFAULT else ""
            yield Check("FAULT", f"{described}: {fault}", remedy) if fault else Check("ok", described)
        else:
            is_needed = language is DEFAULT and language.name not in settings.languages
            yield Check("FAULT" if is_needed else "advice", f"{name}: no compiler found", remedy)
    yield Check("ok", f"Python: {find_python()}")
    if pypy := find_python(pypy=True):
        yield Check("ok", f"PyPy: {pypy}")
    else:
        yield Check("advice", "PyPy: not found", "install pypy3 if you submit with it")
    for table, commands in settings.languages.items():
        for key in ("compile", "debug", "run"):
            program = "".join(getattr(commands, key)[:1])
            # Options alone go to the default compiler, and a placeholder or a relative path depends on the solution.
            is_checkable = program[:1] not in ("", "-", ".") and "{" not in program
            if is_checkable and not find_program(os.path.expanduser(program)):
                yield Check("FAULT", f"languages.{table}.{key}: {program} not found", "install it, or correct the name")


def _first_program_fault(settings: Settings) -> str:
    """Why the default compiler cannot build and run the usual first lines. The text is empty if it can.

    The check also starts to precompile those lines, so the first real test is quick.
    """
    source = cache_area("preludes") / "first.cpp"
    cache.put(source, b"#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(4, 6); }\n")
    builder = Builder(Settings(cache_limit_mb=settings.cache_limit_mb))
    try:
        with Runner() as runner:
            run = runner.run(builder.build(source, (), runner).program, Limits(30, 256))
    except CompileError as error:
        return f"it cannot compile <bits/stdc++.h>: {error.diagnostics[0].message}"
    except KyoproError as error:
        return str(error)
    builder.precompile_in_background()
    return "" if run.succeeded else f"its programs do not run (status {run.status:#x})"


def _settings(loaded: LoadedSettings) -> Iterator[Check]:
    for path in loaded.files:
        yield Check("ok", f"read {path}")
    if not loaded.files:
        yield Check("ok", f"the defaults apply; settings go in {user_file()}")
    for warning in loaded.warnings:
        yield Check("FAULT", warning, "correct or remove that setting")
    if advice := url_advice(loaded.settings):
        yield Check("advice", "source_url is not set", advice)
    else:
        yield Check("ok", f"source_url is {source_url(loaded.settings)}")


def _library(settings: Settings) -> Iterator[Check]:
    for key in ("library", "snippets", "include_dirs"):
        for path in getattr(settings, key):
            if not (path.exists() if key == "snippets" else path.is_dir()):
                yield Check("FAULT", f"{key}: {path} is missing", f"create the folder, or take it out of {key}")
    for folder in user_dirs(settings):
        yield Check("ok", f"your folder {folder}")
    for language in (CPP, PYTHON):
        entries = Catalogue(settings, language).visible
        own = [entry for entry in entries if not entry.is_bundled]
        yield Check("ok", f"{language.title}: {len(entries)} entries, {len(own)} of them yours")
        for entry in own:
            try:
                _ = entry.header
            except KyoproError as error:
                yield Check("FAULT", str(error), "correct the file, or move it out of the library")


def _editors() -> Iterator[Check]:
    own_shell = Path(os.environ.get("SHELL", "")).stem
    for name, target in TARGETS.items():
        if (name in SHELLS and name != own_shell) or not any(map(find_program, target.programs)):
            continue
        try:
            if target.is_set_up():
                yield Check("ok", f"{target.title} is set up")
            else:
                yield Check("advice", f"{target.title} is not set up, or not up to date", f"run `kyopro setup {name}`")
        except (KyoproError, OSError) as error:
            yield Check("FAULT", f"{target.title}: {error}", f"mend that, and run `kyopro setup {name}`")
