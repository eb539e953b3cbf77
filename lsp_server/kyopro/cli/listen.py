"""`kyopro listen`."""

from __future__ import annotations

import os
import shlex
import subprocess
from argparse import ArgumentParser, Namespace
from pathlib import Path
from shutil import which

from kyopro.cli.console import say, settings_for
from kyopro.cli.judging import count_up_to, end_cleanly
from kyopro.errors import KyoproError, UsageError
from kyopro.receive.listener import Listener
from kyopro.settings import Settings
from kyopro.toolchain.building import precompile_for
from kyopro.toolchain.runner import full_command


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=count_up_to(65535), metavar="N", help="the port (default: 10043)")
    add("--dir", type=Path, help="where the sources go (default: here)")
    add("--extension", metavar="EXT", help="the sources' extension, such as py (default: cpp)")
    add("--open", metavar="COMMAND", help="open each source with this (default: the VS Code or Neovim we run in)")


def run(arguments: Namespace) -> int:
    settings = _settings(arguments)
    folder = arguments.dir or settings.listen_dir or Path()
    if folder.exists() and not folder.is_dir():
        raise KyoproError("not a folder", folder)
    opener = _opener(arguments.open)

    def show_source(source: Path) -> None:
        print(source, flush=True)
        if opener:
            try:
                subprocess.Popen([*opener, str(source)], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
            except OSError as error:
                say(f"cannot run {opener[0]}: {error.strerror}")
        precompile_for(source, settings)

    def show_state(is_listening: bool) -> None:
        if is_listening:
            say(f"Listening on port {listener.port}. Click Competitive Companion on a problem or contest page.")
        else:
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
    return settings._replace(listen_port=arguments.port or settings.listen_port, listen_extension=extension)


def _opener(command: str | None) -> tuple[str, ...]:
    if command is not None:
        try:
            words = shlex.split(command, posix=os.name != "nt")
        except ValueError as error:
            raise UsageError(f"cannot split the command {command!r}: {error}") from None
    elif os.environ.get("NVIM") and which("nvim"):
        words = ["nvim", "--headless", "--server", os.environ["NVIM"], "--remote-tab"]
    elif os.environ.get("TERM_PROGRAM") == "vscode" and which("code"):
        words = ["code", "--reuse-window"]
    else:
        words = []
    return full_command(words, Path.cwd()) if words else ()
