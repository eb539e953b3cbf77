"""fish: completion of options and entry names, in the folder that fish loads on demand."""

from kyopro.setup.blocks import keep_block
from kyopro.setup.installer import Installer
from kyopro.setup.locations import folder_from
from kyopro.setup.shells import COMMANDS, completion_code

PROGRAMS = ("fish",)


def install(installer: Installer) -> None:
    folder = folder_from("XDG_CONFIG_HOME", ".config") / "fish/completions"
    for command in COMMANDS:
        keep_block(
            installer, folder / f"{command}.fish", "#", completion_code("fish", command).strip(), allow_crlf=False
        )
