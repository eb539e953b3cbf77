"""Driving a terminal program in a private tmux, and waiting for conditions."""

import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from support.tools import require

PATIENCE = int(os.environ.get("KYOPRO_TEST_PATIENCE", "90"))


def wait_until(condition, describe=lambda: "", seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out\n{describe()}"
        time.sleep(0.02)
    return value


def private_home(folder):
    """The environment of a user whose home is `folder`, with nothing in it.

    The cache is shared, since `kyopro setup` would precompile headers in each new one.
    """
    folder.mkdir(parents=True, exist_ok=True)
    theirs = (
        "XDG_CONFIG",
        "XDG_DATA",
        "XDG_STATE",
        "XDG_RUNTIME",
        "TMUX",
        "ZDOTDIR",
        "NVIM",
        "DISPLAY",
        "WAYLAND_DISPLAY",
    )
    environment = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
    # Under a home with an apostrophe Neovim finds its plugins through the shell, and sh finds none.
    return environment | {"HOME": str(folder), "LANG": "C.UTF-8", "SHELL": require("bash")}


class Terminal:
    def __init__(self, socket, environment):
        self._command = [require("tmux"), "-S", socket, "-u", "-f", os.devnull]
        self._environment = environment

    def tmux(self, *arguments, check=True):
        command = [*self._command, *map(str, arguments)]
        return subprocess.run(command, env=self._environment, check=check, capture_output=True, text=True).stdout

    def type(self, text):
        self.tmux("send-keys", "-H", *(f"{byte:x}" for byte in text.encode()))

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def screen(self):
        return self.tmux("capture-pane", "-p", "-J")

    def wait_until(self, condition):
        return wait_until(condition, self.screen)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.screen())


@contextmanager
def terminal(command, folder, environment):
    # A socket's path must be short, which pytest's folders are not.
    with tempfile.TemporaryDirectory() as short:
        opened = Terminal(Path(short, "tmux"), environment)
        opened.tmux("new-session", "-d", "-x", 120, "-y", 40, "-c", folder, "env", *command)
        try:
            yield opened
        finally:
            opened.tmux("kill-server", check=False)
