"""`kyopro bundle`: one file of a solution and what it includes."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import write_atomically
from kyopro.bundle.solution import bundle_solution
from kyopro.cli.console import say, settings_for
from kyopro.cli.options import add_library_option, add_source_argument
from kyopro.languages.known import LANGUAGES
from kyopro.problem.solution import Solution


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_source_argument(parser)
    add("-I", dest="include_dirs", metavar="DIR", type=Path, action="append", default=[], help="look for headers here")
    add_library_option(add)
    add("--lang", choices=LANGUAGES, help="the language, by default from the extension")
    add("-o", "--output", metavar="FILE", type=Path, help="write the bundle here, not to stdout")
    add("--no-prune", action="store_true", help="keep the library code that the solution does not use")
    add("--check", action="store_true", help="compile the bundle, and give the unpruned one if that fails")
    add("--copy", action="store_true", help="check the bundle and put it on the clipboard")


def run(arguments: Namespace) -> int:
    # Bundling makes many small objects and almost no garbage.
    gc.disable()
    path: Path = arguments.file
    settings = settings_for(path.parent, arguments.lib)
    settings = settings._replace(include_dirs=(*arguments.include_dirs, *settings.include_dirs))
    solution = Solution(path, settings, LANGUAGES.get(arguments.lang))
    text = solution.language.read_text(path, settings.encoding)
    bundle = bundle_solution(solution, text, prune=not arguments.no_prune, check=arguments.check or arguments.copy)
    for warning in bundle.warnings:
        say(warning)
    to_file = arguments.output not in (None, Path("-"))
    if to_file:
        _refuse_to_overwrite(arguments.output, bundle.inputs)
        write_atomically(arguments.output, bundle.data)
    elif arguments.output or not arguments.copy:
        sys.stdout.buffer.write(bundle.data)
    if arguments.copy:
        from kyopro.base.clipboard import copy

        say(f"{len(bundle.data):,} bytes {copy(bundle.as_unicode().text)}")
    return 1 if bundle.fails_check else 0


def _refuse_to_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    if os.path.exists(output) and any(os.path.samefile(output, path) for path in inputs):
        raise KyoproError("the bundle is made from this file, so it is not overwritten", output)
