import pytest

from support.heuristic import add_tools


@pytest.fixture
def contest(folder):
    """More is better, and the time limit is one that a busy machine cannot break."""
    add_tools(folder)
    folder.write({"test/main/problem.json": '{"objective": "max", "time_limit": 60}'})
    return folder
