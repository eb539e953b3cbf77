"""The folders that hold entries, and the search path that they are part of. This module loads no scanner."""

import os
from pathlib import Path

from kyopro.base.folders import config_dir, data_dir
from kyopro.base.settings import Settings
from kyopro.languages.known import configured_commands
from kyopro.languages.language import Language, SearchPath


def user_dirs(settings: Settings) -> list[Path]:
    """The user's library folders that exist, the one that wins first."""
    folders = (*settings.library, config_dir() / "library")
    return list(dict.fromkeys(Path(os.path.abspath(folder)) for folder in folders if os.path.isdir(folder)))


def search_path(source: Path | None, language: Language, settings: Settings) -> SearchPath:
    """Where a source's includes or imports are found. An unsaved text has no `source`."""
    source = Path(os.path.abspath(source or f"untitled{''.join(language.suffixes[:1])}"))
    own = [Path(os.path.abspath(folder)) for folder in settings.include_dirs]
    own += [*user_dirs(settings), *language.library_folders(data_dir() / "algorithms")]
    flags = [word.replace("{dir}", str(source.parent)) for word in configured_commands(source, settings).compile]
    return language.search_path(list(dict.fromkeys(own)), flags, source.parent)
