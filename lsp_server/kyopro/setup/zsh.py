"""zsh: completion of options and entry names."""

from kyopro.setup.installer import Installer
from kyopro.setup.locations import folder_from
from kyopro.setup.shells import source_completion

PROGRAMS = ("zsh",)
_START_COMPLETION = "(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }\n"


def install(installer: Installer) -> None:
    source_completion(installer, "zsh", folder_from("ZDOTDIR", "") / ".zshrc", _START_COMPLETION)
