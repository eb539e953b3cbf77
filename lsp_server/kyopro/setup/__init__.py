"""One module for each target of `kyopro setup`, imported by name.

A module has `install(installer)`, which makes every change through the `Installer`, and `PROGRAMS`, the commands whose
presence shows that the target is on this machine. `kyopro doctor` takes a target as set up when a dry run of `install`
finds nothing to change; a module for which that is wrong or slow also has `is_set_up() -> bool`.
"""

from importlib import import_module
from types import ModuleType

TARGETS = {
    "nvim": "Neovim",
    "vscode": "VS Code",
    "sublime": "Sublime Text",
    "helix": "Helix",
    "emacs": "Emacs",
    "clangd": "clangd",
    "bash": "bash",
    "zsh": "zsh",
    "fish": "fish",
    "path": "PATH",
}


def target_module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")
