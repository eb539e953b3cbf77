import pytest

from support.contest_folder import ContestFolder
from support.tools import require


@pytest.fixture
def folder(tmp_path):
    require("g++")
    return ContestFolder(tmp_path)
