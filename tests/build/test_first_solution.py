"""Setting up and starting to listen precompile the template, so that the first test is quick."""

import pytest

from kyopro.build import cache
from support.builds import SMALL_HEADERS, header_of
from support.companion import free_port
from support.lsp_client import RICH, Client
from support.terminal import private_home, wait_until
from support.tools import run_script


@pytest.fixture
def header(folder, monkeypatch):
    """The header of the user's own template, in an empty cache."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.path / "cache"))
    template = SMALL_HEADERS + "int main() {\n}\n"
    folder.write({"kyopro.toml": 'library = ["mine"]\nexplain = false\n', "mine/template.cpp": template})
    return header_of(folder.path / "mine/template.cpp")


def test_setting_up(folder, header):
    assert run_script("kyopro", "setup", "bash", env=private_home(folder.path), cwd=folder.path).returncode == 0
    wait_until(lambda: cache.find(header.key), seconds=120)


def test_listening_for_a_folder_that_is_not_there_yet(folder, header):
    with Client(folder.path, RICH, {"listen": True, "listen_port": free_port(), "listen_dir": "contests/today"}):
        wait_until(lambda: cache.find(header.key), seconds=120)
