"""Emacs: the package, and the lines in the init file that turn it on."""

import os
import sys
from pathlib import Path

from kyopro.base.folders import config_dir
from kyopro.setup.blocks import keep_block
from kyopro.setup.installer import Installer
from kyopro.setup.locations import config_home, folder_from, script_command


def install(installer: Installer) -> None:
    folder = config_dir() / "emacs"
    # The commands are in a file of ours, so that the init file can be shared between machines.
    commands = "".join(
        f"(setq {variable} '({' '.join(map(_lisp_string, script_command(name)))}))\n"
        for variable, name in (("kyopro-command", "kyopro"), ("kyopro-paste-command", "paste-lib"))
    )
    loader = (
        ";;; -*- lexical-binding: t; coding: utf-8 -*-\n"
        "(add-to-list 'load-path (file-name-directory load-file-name))\n"
        f"(require 'kyopro)\n{commands}(kyopro-global-mode)\n"
    )
    installer.copy_plugin("emacs", folder, {"kyopro-init.el": loader.encode()})
    keep_block(installer, _init_file(), ";;", f"(load {_lisp_string(_from_home(folder / 'kyopro-init.el'))} t t)")
    if installer.changes:
        installer.note("Restart Emacs. M-x kyopro-eglot adds completion and indentation, in place of clangd.")


def _home() -> Path:
    if sys.platform == "win32":
        return folder_from("HOME" if os.environ.get("HOME") else "APPDATA", "")
    return Path.home()


def _init_file() -> Path:
    """The init file that Emacs reads. Emacs prefers the old places to the XDG folder."""
    home, xdg = _home(), config_home() / "emacs"
    for path in (home / ".emacs.el", home / ".emacs"):
        if path.is_file():
            return path
    return (xdg if xdg.is_dir() and not (home / ".emacs.d").exists() else home / ".emacs.d") / "init.el"


def _from_home(path: Path) -> str:
    return f"~/{path.relative_to(_home()).as_posix()}" if path.is_relative_to(_home()) else path.as_posix()


def _lisp_string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
