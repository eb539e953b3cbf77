"""clangd: the library folders and checks for contest bugs, in the `.clangd` file of a folder of solutions."""

import json
import re
import subprocess
import sys
from pathlib import Path

from kyopro.base.folders import state_dir
from kyopro.base.programs import find_program
from kyopro.base.settings import load_settings
from kyopro.languages.cpp.preprocessor.system_headers import BITS, BITS_STAND_IN
from kyopro.languages.known import CPP
from kyopro.library.folders import search_path
from kyopro.setup.blocks import has_block, keep_block, remove_block
from kyopro.setup.installer import Installer
from kyopro.setup.locations import config_home, folder_from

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
_PROJECT_FILES = ("CMakeLists.txt", "compile_commands.json", "meson.build", "configure", "WORKSPACE", "MODULE.bazel")


def install(installer: Installer) -> None:
    # Version 0.1 wrote its block in the user's own file, which applies to all projects.
    remove_block(installer, _user_file(), "#", separator="---\n")
    folder = _solutions_folder()
    folders = [f"-I{it}" for it in search_path(None, CPP, load_settings(folder).settings).own]
    # Apple's clangd has no <bits/stdc++.h>. Where there is a real one, it comes first.
    stand_ins = state_dir() / "include"
    installer.write(stand_ins / BITS, BITS_STAND_IN.encode())
    document = {
        "If": _scope(folder, installer),
        "CompileFlags": {"Add": [*folders, f"-idirafter{stand_ins}"]},
        "Diagnostics": {"ClangTidy": {"Add": _CHECKS}},
    }
    # JSON is valid YAML. The marks around it keep it apart from the user's own documents in the file.
    keep_block(installer, folder / ".clangd", "#", f"---\n{json.dumps(document, ensure_ascii=False, indent=2)}\n...")
    if installer.changes and _version() < _FIRST_TO_ASSUME_CPP17:
        installer.note(
            "This clangd assumes C++14 and the library needs C++17: "
            f"put the line -std=gnu++20 in {folder / 'compile_flags.txt'}."
        )


def _solutions_folder() -> Path:
    """The current folder, or the folder above it that is set up already."""
    here = Path.cwd()
    return next((it for it in (here, *here.parents) if not _holds_home(it) and has_block(it / ".clangd", "#")), here)


def _holds_home(folder: Path) -> bool:
    return Path.home().resolve().is_relative_to(folder.resolve())


def _scope(folder: Path, installer: Installer) -> dict[str, list[str]]:
    """The condition that leaves out the other projects below the folder."""
    if _holds_home(folder):
        installer.note(f"This covers only the files directly in {folder}. Run it in your folder of solutions too.")
        return {"PathMatch": ["[^/]*"]}
    found = (path for name in _PROJECT_FILES for depth in ("*", "*/*") for path in folder.glob(f"{depth}/{name}"))
    projects = sorted({path.parent.relative_to(folder).as_posix() for path in found})
    for project in projects:
        installer.note(f"{project} has build files of its own, so it is left out.")
    return {"PathExclude": [f"{re.escape(project)}/.*" for project in projects]}


def _user_file() -> Path:
    if sys.platform == "win32":
        return folder_from("LOCALAPPDATA", "AppData/Local") / "clangd/config.yaml"
    if sys.platform == "darwin":
        return Path.home() / "Library/Preferences/clangd/config.yaml"
    return config_home() / "clangd/config.yaml"


def _version() -> int:
    """clangd's major version. An unknown version counts as a recent one."""
    program = find_program("clangd")
    banner = subprocess.run([program, "--version"], capture_output=True).stdout if program else b""
    match = re.search(rb"version (\d+)", banner)
    return int(match[1]) if match else _FIRST_TO_ASSUME_CPP17
