"""bash: completion of options and entry names."""

import sys
from pathlib import Path

from kyopro.setup.installer import Installer
from kyopro.setup.shells import login_file, source_completion

PROGRAMS = ("bash",)


def install(installer: Installer) -> None:
    # The terminals of macOS start login shells, which do not read .bashrc.
    source_completion(installer, "bash", login_file() if sys.platform == "darwin" else Path.home() / ".bashrc")
