import os
import sys

import pytest

from kyopro.process.pythons import find_python
from kyopro.process.runner import full_command


@pytest.fixture
def on_path(tmp_path, monkeypatch):
    """kyopro is installed in the environment `own`, which was made from the Python in `base`."""
    for name in ("own/bin", "base/bin", "users/bin", "WindowsApps"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "python3").touch(mode=0o755)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "own"))
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "base"))
    monkeypatch.delenv("VIRTUAL_ENV")

    def chosen(*folders):
        monkeypatch.setenv("PATH", os.pathsep.join(str(tmp_path / name) for name in folders))
        assert full_command(["python3"], tmp_path) == (find_python(),)
        return os.path.relpath(os.path.dirname(find_python()), tmp_path)

    return chosen


def test_kyopros_own_environment_serves_only_when_it_is_activated(on_path, monkeypatch):
    assert (on_path("own/bin", "users/bin"), on_path("own/bin")) == ("users/bin", "base/bin")
    monkeypatch.setenv("VIRTUAL_ENV", sys.prefix)
    assert on_path("own/bin", "users/bin") == "own/bin"


def test_the_stores_python_serves_once_it_is_installed(on_path, tmp_path):
    assert on_path("WindowsApps", "users/bin") == "users/bin"
    (tmp_path / "WindowsApps/PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0").mkdir()
    assert on_path("WindowsApps", "users/bin") == "WindowsApps"
