"""What the setups of the shells share. They write out argcomplete's code, whose own commands are rarely on PATH."""

import shlex
from pathlib import Path

from kyopro.base.folders import config_dir
from kyopro.setup.blocks import keep_block
from kyopro.setup.installer import Installer

COMMANDS = ("kyopro", "paste-lib")


def login_file() -> Path:
    """The start-up file that a login shell of bash reads, which is the first of three that exists."""
    home = Path.home()
    return next(filter(Path.exists, (home / ".bash_profile", home / ".bash_login")), home / ".profile")


def completion_code(shell: str, *commands: str) -> str:
    from argcomplete.shell_integration import shellcode

    return shellcode(commands, shell=shell)


def source_completion(installer: Installer, shell: str, startup_file: Path, prelude: str = "") -> None:
    script = config_dir() / f"completion.{shell}"
    installer.write(script, (prelude + completion_code(shell, *COMMANDS)).encode())
    quoted = shlex.quote(script.as_posix())
    keep_block(installer, startup_file, "#", f"if [ -r {quoted} ]; then . {quoted}; fi", allow_crlf=False)
    if installer.changes:
        installer.note("Completion works in shells started from now on.")
