"""Sublime Text: the package goes in the Packages folder, with the path of this kyopro in its settings."""

import json
import sys
from pathlib import Path

from kyopro.setup.installer import Installer
from kyopro.setup.locations import config_home, folder_from, plugin_dir, server_command

_PACKAGE = "LSP-kyopro"
_SETTINGS = f"{_PACKAGE}.sublime-settings"


def install(installer: Installer) -> None:
    candidates = _data_folders()
    folder = next(filter(Path.is_dir, candidates), candidates[0])
    installer.copy_plugin("sublime", folder / "Packages" / _PACKAGE, {_SETTINGS: _settings()})
    if not _has_package(folder, "LSP"):
        installer.note('Install the package "LSP" with Package Control. Until then only the indentation rule works.')
    if _has_package(folder, "LibraryPaste"):
        installer.note("Disable the package LibraryPaste, which has the same commands and keys.")


def _data_folders() -> list[Path]:
    """The folders in which the editor may keep its data. After an upgrade, version 4 keeps that of version 3."""
    if sys.platform == "win32":
        return [folder_from("APPDATA", "AppData/Roaming") / name for name in ("Sublime Text", "Sublime Text 3")]
    if sys.platform == "darwin":
        return [Path.home() / "Library/Application Support" / name for name in ("Sublime Text", "Sublime Text 3")]
    return [config_home() / name for name in ("sublime-text", "sublime-text-3")]


def _has_package(folder: Path, name: str) -> bool:
    return (folder / "Packages" / name).is_dir() or (folder / "Installed Packages" / f"{name}.sublime-package").exists()


def _settings() -> bytes:
    # The LSP package expands $variables in the command, and takes a backslash as an escape there.
    program, *arguments = server_command()
    command = [word.replace("$", "\\$") for word in (Path(program).as_posix(), *arguments)]
    stock = (plugin_dir("sublime") / _SETTINGS).read_text(encoding="utf-8")
    return stock.replace('["kyopro", "lsp"]', json.dumps(command, ensure_ascii=False)).encode()
