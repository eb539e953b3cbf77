import os
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

from support.contest_folder import ContestFolder
from support.tools import ROOT, require

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell starts a background job with SIGINT ignored, and the programs that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

_FOLDER_MARKERS = {"plugins": "editor", "windows": "wine", "algorithms": "library", "library_checker": "library"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if marker := _FOLDER_MARKERS.get(item.path.relative_to(ROOT / "tests").parts[0]):
            item.add_marker(marker)


@pytest.fixture(autouse=True, scope="session")
def _private_user_folders(tmp_path_factory):
    """Keeps the tests away from the settings, caches and history of whoever runs them."""
    home = tmp_path_factory.mktemp("user")
    for kind in ("CONFIG", "CACHE", "STATE", "DATA"):
        os.environ[f"XDG_{kind}_HOME"] = str(home / kind.lower())
    os.environ["KYOPRO_DEBUG"] = "1"
    os.environ["VIRTUAL_ENV"] = sys.prefix  # So solutions run in it, and not through a slow version manager.


@pytest.fixture
def user_config(tmp_path, monkeypatch):
    """An empty kyopro config folder, and empty history, for this test alone."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    folder = tmp_path / "config" / "kyopro"
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def folder(tmp_path):
    require("g++")
    return ContestFolder(tmp_path)
