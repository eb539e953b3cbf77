"""Neovim: the plugin, as a package that loads without a line in the user's configuration."""

import json
import os
import re
import sys
from pathlib import Path

from kyopro.setup.installer import Installer
from kyopro.setup.locations import folder_from, plugin_dir, script_command

_HELP_FILE = "kyopro.txt"


def install(installer: Installer) -> None:
    destination = _data_dir() / "site/pack/kyopro/start/kyopro"
    generated = {"lua/kyopro/command.json": json.dumps(script_command()).encode(), "doc/tags": _help_tags()}
    installer.copy_plugin("nvim", destination, generated)
    if (_data_dir() / "lazy/lazy.nvim").is_dir():
        installer.note("lazy.nvim does not load packages, so add this to its list of plugins:")
        installer.note('  { dir = vim.fn.stdpath("data") .. "/site/pack/kyopro/start/kyopro", opts = {} },')


def _data_dir() -> Path:
    name = os.environ.get("NVIM_APPNAME") or "nvim"
    if sys.platform != "win32":
        return folder_from("XDG_DATA_HOME", ".local/share") / name
    variable = "XDG_DATA_HOME" if os.environ.get("XDG_DATA_HOME") else "LOCALAPPDATA"
    return folder_from(variable, "AppData/Local") / f"{name}-data"


def _help_tags() -> bytes:
    """What `:helptags` would write, so that Neovim need not be run."""
    text = (plugin_dir("nvim") / "doc" / _HELP_FILE).read_text(encoding="utf-8")
    tags = sorted(re.findall(r"(?<!\S)\*([^\s*|]+)\*(?!\S)", text))
    return "".join(f"{tag}\t{_HELP_FILE}\t/*{tag}*\n" for tag in tags).encode()
