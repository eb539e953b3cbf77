"""The folders that hold entries. A test run needs only these, so this imports no scanner."""

import os
from pathlib import Path

from kyopro.base.folders import config_dir, data_dir
from kyopro.base.settings import Settings
from kyopro.base.text.languages import Language


def user_dirs(settings: Settings) -> list[Path]:
    """The user's library folders that exist, the one that wins first."""
    folders = (*settings.library, config_dir() / "library")
    return list(dict.fromkeys(Path(os.path.abspath(folder)) for folder in folders if os.path.isdir(folder)))


def include_dirs(settings: Settings, language: Language) -> list[Path]:
    """The library folders for `-I`, or for Python's path, where ours are imported by bare name."""
    ours = data_dir() / "algorithms" / language
    bundled = sorted(filter(Path.is_dir, ours.iterdir())) if language == "python" else [ours] * (language == "cpp")
    return user_dirs(settings) + bundled
