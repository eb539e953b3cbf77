"""Building a source through the toolchain, and running it."""

import shlex
import subprocess

from kyopro.base.settings import LanguageCommands, Settings
from kyopro.build.building import Builder
from kyopro.build.compile_flags import recipe_for
from kyopro.build.native import Compilation
from kyopro.languages.known import CPP
from kyopro.process.runner import Limits, Runner

DEFAULTS = Settings()
# Quick to precompile, and enough of them to be taken for a template.
SMALL_HEADERS = "".join(
    f"#include <c{name}>\n" for name in ["assert", "ctype", "float", "limits", "stdint", "stdio", "stdlib", "string"]
)


def _built_and_status(source, settings=DEFAULTS, include_dirs=(), debug=False):
    with Runner() as runner:
        built = Builder(settings).build(source, include_dirs, runner, debug)
        return built, runner.run(built.program, Limits(10, 1024)).status


def build_and_run(*arguments, **options):
    """The exit status, and whether the build came from the cache."""
    built, status = _built_and_status(*arguments, **options)
    return status, built.was_cached


def build_with_notes(*arguments, **options):
    built, status = _built_and_status(*arguments, **options)
    return status, "\n".join(built.notes)


def with_command(command):
    return Settings(languages={"cpp": LanguageCommands(compile=tuple(shlex.split(command)))})


def header_of(source, settings=DEFAULTS, debug=False):
    """The precompiled header that suits the source."""
    recipe = recipe_for(CPP, settings.languages.get("cpp", LanguageCommands()), source.parent, debug)
    job = Compilation(source, recipe, (), 1024)
    file = job.file_of(source.read_text())
    return job.fitted_to(file, job.reach(file)).headers(file)[0][0]


def plain_command(source):
    """The compiler and the flags of a default build, with no shortcut."""
    recipe = recipe_for(CPP, LanguageCommands(), source.parent, False)
    return [recipe.compiler.path, *recipe.flags]


def is_code_of_plain_build(source, include_dirs=()):
    """Whether the instructions are those of a build with the same flags and no shortcut."""
    with Runner() as runner:
        built = Builder(DEFAULTS).build(source, include_dirs, runner)
        assert not built.notes and not built.was_cached, built
        plain = runner.path("plain")
        command = [*plain_command(source), *(f"-I{it}" for it in include_dirs), source, "-o", plain]
        if subprocess.run([*command, "-fuse-ld=gold"]).returncode:
            subprocess.run(command, check=True)
        listings = [subprocess.check_output(["objdump", "-d", path]) for path in (plain, built.program.command[0])]
    return len({listing.partition(b"Disassembly")[2] for listing in listings}) == 1
