"""bash: completion of options and entry names."""

import sys
from pathlib import Path

from kyopro.setup.installer import Installer
from kyopro.setup.shells import source_completion

PROGRAMS = ("bash",)


def install(installer: Installer) -> None:
    # The terminals of macOS start login shells, which do not read .bashrc.
    profile = Path.home() / ".bash_profile"
    use_profile = sys.platform == "darwin" and profile.exists()
    source_completion(installer, "bash", profile if use_profile else Path.home() / ".bashrc")
