"""bash, zsh and fish: completion of options and entry names.

The setup writes argcomplete's shell code out, since argcomplete's own commands are rarely on PATH.
"""

import shlex
import sys
from pathlib import Path

from argcomplete.shell_integration import shellcode

from kyopro.base.folders import config_dir
from kyopro.setup.blocks import keep_block
from kyopro.setup.installer import Installer
from kyopro.setup.locations import config_home, folder_from

COMMANDS = ("kyopro", "paste-lib")
_START_ZSH_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }\n"


def install_bash(installer: Installer) -> None:
    # The terminals of macOS start login shells, which do not read .bashrc.
    _source_completion(installer, "bash", login_file() if sys.platform == "darwin" else Path.home() / ".bashrc")


def install_zsh(installer: Installer) -> None:
    _source_completion(installer, "zsh", folder_from("ZDOTDIR", "") / ".zshrc", _START_ZSH_COMPLETION)


def install_fish(installer: Installer) -> None:
    for command in COMMANDS:
        path = config_home() / f"fish/completions/{command}.fish"
        keep_block(installer, path, "#", shellcode([command], shell="fish").strip(), allow_crlf=False)


def login_file() -> Path:
    """The start-up file that a login shell of bash reads, which is the first of three that exists."""
    home = Path.home()
    return next(filter(Path.exists, (home / ".bash_profile", home / ".bash_login")), home / ".profile")


def _source_completion(installer: Installer, shell: str, startup_file: Path, prelude: str = "") -> None:
    script = config_dir() / f"completion.{shell}"
    installer.write(script, (prelude + shellcode(COMMANDS, shell=shell)).encode())
    quoted = shlex.quote(script.as_posix())
    keep_block(installer, startup_file, "#", f"if [ -r {quoted} ]; then . {quoted}; fi", allow_crlf=False)
    if installer.changes:
        installer.note("Completion works in shells started from now on.")
