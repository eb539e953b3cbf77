"""Where kyopro's own files are."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

_USER = PlatformDirs("kyopro", appauthor=False)


def data_dir() -> Path:
    """The folder that holds `algorithms/`, `snippets/` and `plugins/`: in the wheel, or the checkout."""
    package = Path(__file__).parents[1]
    return package / "data" if (package / "data").is_dir() else package.parent.parent


def config_dir() -> Path:
    return _chosen("XDG_CONFIG_HOME") or _USER.user_config_path


def cache_dir() -> Path:
    return _chosen("XDG_CACHE_HOME") or _USER.user_cache_path


def state_dir() -> Path:
    return _chosen("XDG_STATE_HOME") or _USER.user_state_path


def _chosen(variable: str) -> Path | None:
    """kyopro follows these variables on every system; platformdirs does not."""
    folder = os.environ.get(variable, "").strip()
    return Path(folder, "kyopro") if folder else None
