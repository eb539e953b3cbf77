"""`kyopro test`: run a solution on its cases, once or after every change."""

from __future__ import annotations

import os
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.settings import load_settings
from kyopro.build.cache import stamp
from kyopro.cli import verdict_display as display
from kyopro.cli.console import say
from kyopro.cli.judging import add_judging_arguments, deliver, request_of
from kyopro.problem.cases import case_folder, find_cases
from kyopro.problem.details import save_ignore_case, save_tolerance
from kyopro.process.stopping import end_cleanly
from kyopro.runs.kinds.test import Test


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, nargs="?", metavar="FILE", help="the solution's source")
    add("-c", "--command", default="", help="run this command instead of building FILE")
    add("-d", "--directory", type=Path, metavar="TESTS", help="run the official tests in this folder or zip")
    add("--case", action="append", default=[], metavar="NAME", help="run only this case; may be repeated")
    add("--watch", action="store_true", help="test again whenever the source, a header or a case changes")
    add("--save-tolerance", action="store_true", help="keep the value of -e for this problem")
    add("--save-ignore-case", action="store_true", help="as --ignore-case, and keep that for this problem")
    add_judging_arguments(parser)


def run(arguments: Namespace) -> int:
    if not arguments.file and not arguments.command:
        raise UsageError("kyopro test needs a FILE, or a command with -c")
    if arguments.save_tolerance:
        if arguments.tolerance is None or not arguments.file or not arguments.file.is_file():
            raise UsageError("--save-tolerance needs a FILE that exists, and -e")
        say(save_tolerance(case_folder(arguments.file), arguments.tolerance))
    if arguments.save_ignore_case:
        if not arguments.file or not arguments.file.is_file():
            raise UsageError("--save-ignore-case needs a FILE that exists")
        say(save_ignore_case(case_folder(arguments.file), True))
    end_cleanly(arguments.parent)
    inputs: set[str] = set()
    if not arguments.watch:
        return _test_once(arguments, inputs)
    while True:
        display.clear_screen()
        started, before = time.time_ns(), _stamps(arguments, inputs)
        try:
            _test_once(arguments, inputs)
        except KyoproError as error:
            display.show_status("")
            say(str(error))
        say("Watching for changes. Ctrl-C stops.")
        # An edit made during the run starts the next run at once.
        seen = _stamps(arguments, inputs)
        if not any(now and now != before.get(path) and now[0] >= started for path, now in seen.items()):
            while _stamps(arguments, inputs) == seen:
                time.sleep(0.1)
        time.sleep(0.05)  # An editor may save in several steps.


def _stamps(arguments: Namespace, inputs: set[str]) -> dict[str, list[int] | None]:
    """The stamp of each file that a run may read. `inputs` are the files on which the builds have depended."""
    source: Path | None = arguments.file
    paths = [*map(Path, inputs), *load_settings(source.parent if source else Path()).files]
    paths += filter(None, [source, arguments.directory])
    paths += filter(os.path.isfile, map(Path, arguments.command.split()))
    for folder in filter(None, [case_folder(source) if source else Path("test"), arguments.directory]):
        # An editor's swap file changes with every keystroke.
        paths += filter(os.path.isfile, folder.glob("[!.#]*[!~]"))
    try:
        paths += [path for case in find_cases(source) for path in case.paths]
    except KyoproError as error:
        paths += [Path(error.path)] if error.path else []
    return {path: stamp(path) for path in map(os.path.abspath, paths)}


def _test_once(arguments: Namespace, inputs: set[str]) -> int:
    return deliver(request_of(Test(tuple(arguments.case)), arguments), arguments, inputs)
