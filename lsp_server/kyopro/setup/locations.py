"""Where kyopro's commands and plugins are, and where other programs keep their files."""

import os
import sys
import sysconfig
from pathlib import Path

from kyopro.base.folders import as_others_see, data_dir

_SCRIPT_MODULES = {"kyopro": "kyopro.cli.main", "paste-lib": "kyopro.cli.paste_lib"}


def script_command(name: str = "kyopro") -> list[str]:
    """How to run this installation's `kyopro` or `paste-lib` from an editor, whose PATH may lack it."""
    for scheme in (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user")):
        script = Path(sysconfig.get_path("scripts", scheme), name + (".exe" if sys.platform == "win32" else ""))
        if script.is_file():
            return [str(as_others_see(script))]
    return module_command(name)


def module_command(name: str) -> list[str]:
    # Without -P, a contestant's random.py in the current folder would replace Python's.
    return [sys.executable, "-P", "-c", f"from {_SCRIPT_MODULES[name]} import main; raise SystemExit(main())"]


def server_command() -> list[str]:
    return [*script_command(), "lsp"]


def plugin_dir(name: str) -> Path:
    return data_dir() / "plugins" / name


def folder_from(variable: str, default: str) -> Path:
    """The folder that an environment variable names, or else `default` under the home folder."""
    return Path(os.environ.get(variable, "").strip() or Path.home() / default)


def config_home() -> Path:
    return folder_from("XDG_CONFIG_HOME", ".config")
