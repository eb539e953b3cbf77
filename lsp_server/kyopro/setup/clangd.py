"""clangd: the library folders and checks for contest bugs, as one more document in the user's config.yaml."""

import json
import re
import subprocess
import sys
from pathlib import Path

from kyopro.base.programs import find_program
from kyopro.base.settings import load_settings
from kyopro.languages.known import CPP
from kyopro.library.folders import library_dirs
from kyopro.setup.blocks import keep_block
from kyopro.setup.installer import Installer
from kyopro.setup.locations import folder_from

PROGRAMS = ("clangd",)
_FIRST_TO_ASSUME_CPP17 = 16
_CHECKS = (
    "bugprone-fold-init-type",
    "bugprone-implicit-widening-of-multiplication-result",
    "bugprone-inaccurate-erase",
    "bugprone-integer-division",
    "bugprone-misplaced-widening-cast",
    "bugprone-suspicious-semicolon",
    "performance-inefficient-algorithm",
)


def install(installer: Installer) -> None:
    # The file applies to every folder, so the current one's kyopro.toml has no say.
    settings = load_settings(options={"folder_settings": False}).settings
    flags = "".join(
        f"    - {json.dumps(f'-I{folder}', ensure_ascii=False)}\n" for folder in library_dirs(settings, CPP)
    )
    checks = "".join(f"      - {check}\n" for check in _CHECKS)
    document = f"---\nCompileFlags:\n  Add:\n{flags}Diagnostics:\n  ClangTidy:\n    Add:\n{checks}..."
    keep_block(installer, _config_file(), "#", document)
    if installer.changes and _version() < _FIRST_TO_ASSUME_CPP17:
        # A flag added here would also override the standard of the user's other projects.
        installer.note(
            "This clangd assumes C++14 and the library needs C++17: "
            "put the line -std=gnu++20 in a file compile_flags.txt above your solutions."
        )


def _config_file() -> Path:
    if sys.platform == "win32":
        return folder_from("LOCALAPPDATA", "AppData/Local") / "clangd/config.yaml"
    if sys.platform == "darwin":
        return Path.home() / "Library/Preferences/clangd/config.yaml"
    return folder_from("XDG_CONFIG_HOME", ".config") / "clangd/config.yaml"


def _version() -> int:
    """clangd's major version; a recent one where that is unknown."""
    program = find_program("clangd")
    banner = subprocess.run([program, "--version"], capture_output=True).stdout if program else b""
    match = re.search(rb"version (\d+)", banner)
    return int(match[1]) if match else _FIRST_TO_ASSUME_CPP17
