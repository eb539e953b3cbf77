"""Scoring through the server's commands."""

from pathlib import Path

from support.contest_folder import ContestFolder
from support.heuristic import add_tools, scores
from support.lsp_client import RICH, Client

SOLUTION = "n = int(input().split()[0])\nprint(2000 if n == 12 else n)\n"


def test_a_solution_is_scored_and_its_runs_are_shown(tmp_path):
    folder = ContestFolder(tmp_path)
    add_tools(folder)
    folder.write({"main.py": SOLUTION, "test/main/problem.json": '{"time_limit": 60}'})
    with Client(tmp_path, RICH | {"experimental": {"kyopro": {"results": True, "state": True}}}) as client:
        uri = client.open("main.py", SOLUTION)
        assert client.execute("kyopro.score", uri) is None
        assert "higher or a lower" in client.params_of("window/showMessageRequest")[0]["message"]
        assert scores(client.execute("kyopro.score", uri, "0-2", "first", "min")) == [10, 11, None]
        state = client.request("kyopro/state", {"uri": uri})
        assert state["verdict"] == "WA" and "total 21" in state["summary"]
        assert [(it["input"], it["actual"]) for it in state["runs"][0]["cases"]] == [("12 0\n", "2000\n")]
        assert "<text y='20'>11<" in client.execute("kyopro.scoreSeed", uri, "first", "0001")["picture"]
        page = Path(client.execute("kyopro.showScores", uri)["path"])
        assert "total 21" in page.read_text("utf-8")
        assert client.params_of("window/showDocument") == [{"uri": page.as_uri(), "external": True}]


def test_a_sample_stops_counting_once_the_problem_is_known_to_be_heuristic(tmp_path):
    folder = ContestFolder(tmp_path)
    add_tools(folder)
    folder.write({"main.py": SOLUTION, "test/main/problem.json": '{"time_limit": 60}'})
    folder.write({"test/main/sample-1.in": "10 0\n", "test/main/sample-1.out": "999\n"})
    with Client(tmp_path, RICH | {"experimental": {"kyopro": {"results": True, "state": True}}}) as client:
        uri = client.open("main.py", SOLUTION)
        assert client.execute("kyopro.test", uri)["verdict"] == "WA"
        client.execute("kyopro.score", uri, "0-1", "", "max")
        assert client.request("kyopro/state", {"uri": uri})["next"]["title"] == "Submit"
        assert client.execute("kyopro.test", uri)["verdict"] == "AC"
        assert client.request("kyopro/state", {"uri": uri})["verdict"] == "AC"
        client.open("main.py", f"{SOLUTION}# edited\n")
        assert client.request("kyopro/state", {"uri": uri})["next"]["title"] == "Score"


def test_each_seed_is_sent_as_an_event_once(tmp_path):
    folder = ContestFolder(tmp_path)
    add_tools(folder)
    folder.write({"main.py": SOLUTION, "test/main/problem.json": '{"time_limit": 60}'})
    with Client(tmp_path) as client:
        client.execute("kyopro.score", client.open("main.py", SOLUTION), "0-2", "", "min")
        events = [params["event"] for params in client.params_of("kyopro/runEvent")]
    names = [event["name"] for event in events if event["event"] == "case"]
    assert names and len(names) == len(set(names))
