"""Where kyopro's own files are."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import PlatformDirs

_USER = PlatformDirs("kyopro", appauthor=False)


def as_others_see(path: Path) -> Path:
    """The path to give another program. Windows redirects what the Store's Python writes to AppData."""
    if "PythonSoftwareFoundation." not in sys.base_prefix:
        return path
    real = Path(os.path.realpath(path))
    return real if "LocalCache" in real.parts else path


def data_dir() -> Path:
    """The folder that holds `algorithms/`, `snippets/` and `plugins/`: in the wheel, or the checkout."""
    package = as_others_see(Path(__file__).parents[1])
    return package / "data" if (package / "data").is_dir() else package.parent.parent


def config_dir() -> Path:
    return _chosen("XDG_CONFIG_HOME") or _USER.user_config_path


def cache_dir() -> Path:
    return _chosen("XDG_CACHE_HOME") or _USER.user_cache_path


def state_dir() -> Path:
    return _chosen("XDG_STATE_HOME") or _USER.user_state_path


def cache_area(name: str) -> Path:
    """A folder of the cache. If the user's cache cannot be written, a temporary folder is used."""
    folder = Path(os.path.abspath(cache_dir() / name))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return as_others_see(folder)
    import tempfile

    user = os.getuid() if hasattr(os, "getuid") else 0
    private = Path(tempfile.gettempdir(), f"kyopro-{user}")
    private.mkdir(mode=0o700, exist_ok=True)
    if private.lstat().st_uid != user:
        raise PermissionError(0, "cannot write the cache here", str(folder))
    (private / name).mkdir(exist_ok=True)
    return private / name


def scratch_name() -> Path:
    """An unused path on the cache's file system, so that files can be linked between it and the cache."""
    return cache_area("scratch") / os.urandom(8).hex()


def _chosen(variable: str) -> Path | None:
    """The folder that an XDG variable names.

    kyopro follows these variables on every system, and platformdirs does not.
    """
    folder = os.environ.get(variable, "").strip()
    return Path(folder, "kyopro") if folder else None
