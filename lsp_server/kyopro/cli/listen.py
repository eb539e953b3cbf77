"""`kyopro listen`: receive problems from the browser until Ctrl-C."""

from __future__ import annotations

import os
import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.programs import find_program, split_command
from kyopro.base.settings import Settings
from kyopro.base.text.edits import Position
from kyopro.build.building import precompile_for
from kyopro.cli.console import say, settings_for
from kyopro.cli.options import count_up_to
from kyopro.problem.receiving.listener import Listener, Received, State
from kyopro.problem.receiving.paths import check_pattern
from kyopro.process.runner import full_command
from kyopro.process.stopping import end_cleanly


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=count_up_to(65535), metavar="N", help="the port (default: 10043)")
    add("--dir", type=Path, help="where the sources go (default: here)")
    add("--path", metavar="PATTERN", help="a source's path, such as {judge}/{contest}/{index} (default: {name})")
    add("--extension", metavar="EXT", help="the sources' extension, such as py (default: cpp)")
    add("--open", metavar="COMMAND", help="open each source with this (default: the terminal's editor opens the first)")


def run(arguments: Namespace) -> int:
    settings = _settings(arguments)
    folder = arguments.dir or settings.listen_dir or Path()
    if folder.exists() and not folder.is_dir():
        raise KyoproError("not a folder", folder)
    opener = None if arguments.open is None else _split(arguments.open)

    def show_source(received: Received) -> None:
        print(received.source, flush=True)
        if command := _surrounding_editor(received) if opener is None else opener and (*opener, str(received.source)):
            try:
                subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
            except OSError as error:
                say(f"cannot run {command[0]}: {error.strerror}")
        precompile_for(received.source, settings)

    def show_state(state: State) -> None:
        if state == "listening":
            say(f"Listening on port {listener.port}. Click Competitive Companion on a problem or contest page.")
        elif state == "waiting":
            say(f"Port {listener.port} is taken; waiting for it. --port chooses another.")

    end_cleanly()
    listener = Listener(folder, settings, show_source, say, show_state)
    try:
        listener.start()
        listener.wait()
    finally:
        listener.stop()
    return 1


def _settings(arguments: Namespace) -> Settings:
    settings = settings_for(arguments.dir)
    extension = (arguments.extension or settings.listen_extension).removeprefix(".")
    if not extension.isalnum():
        raise UsageError(f"--extension must be a file extension such as cpp, not {extension!r}")
    port, pattern = arguments.port or settings.listen_port, arguments.path or settings.listen_path
    check_pattern(pattern)
    return settings._replace(listen_port=port, listen_extension=extension, listen_path=pattern)


def _split(command: str) -> tuple[str, ...]:
    words = split_command(command)
    return full_command(words, Path.cwd()) if words else ()


def _surrounding_editor(received: Received) -> tuple[str, ...]:
    """The command that shows a problem in the editor whose terminal this is.

    A contest's first problem keeps the focus.
    """
    line, column = (number + 1 for number in received.cursor or Position(0, 0))
    if (server := os.environ.get("NVIM")) and (nvim := find_program("nvim")):
        file = "fnameescape('{}')".format(str(received.source).replace("'", "''"))
        steps = [f"'tab drop ' . {file}"]
        if received.cursor:
            steps.append(f"'call cursor({line}, {column})'")
        commands = ", ".join(steps) if received.is_first else f"'badd +{line} ' . {file}"
        return nvim, "--headless", "--server", server, "--remote-expr", f"execute([{commands}])"
    if received.is_first and os.environ.get("TERM_PROGRAM") == "vscode" and (code := find_program("code")):
        place = f"{received.source}:{line}:{column}" if received.cursor else str(received.source)
        return code, "--reuse-window", "--goto", place
    return ()
