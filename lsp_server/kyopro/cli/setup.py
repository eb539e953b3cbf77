"""`kyopro setup`: install the plugin or the configuration for an editor or a shell."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from kyopro.base.folders import config_dir
from kyopro.base.settings import load_settings
from kyopro.problem.receiving.preparing import precompile_template
from kyopro.setup.installer import Installer
from kyopro.setup.targets import TARGETS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("target", choices=TARGETS, help="the editor or shell")
    parser.add_argument("--dry-run", action="store_true", help="say what would be done, and change nothing")


def run(arguments: Namespace) -> int:
    installer = Installer(dry_run=arguments.dry_run, report=print)
    TARGETS[arguments.target].install(installer)
    if not installer.changes:
        print(f"{TARGETS[arguments.target].title} is already set up.")
    if not arguments.dry_run:
        # Messages tell the user to write settings here, and most editors cannot save into a missing folder.
        with suppress(OSError):
            config_dir().mkdir(parents=True, exist_ok=True)
        precompile_template(Path(), load_settings().settings)
    return 0
