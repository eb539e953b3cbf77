"""`kyopro.step` and `kyopro.testOfficial`. The editors' tests start real debuggers."""

from pathlib import Path

import pytest

from support.archives import write_zip
from support.lsp_client import RICH, Client

SQUARE = "n = int(input())\nassert n != 7\nprint(n * n)\n"


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    capabilities = RICH | {"experimental": {"kyopro": {"results": True, "state": True}}}
    with Client(tmp_path_factory.mktemp("step"), capabilities) as client:
        yield client


def solve(plugin, name, text, cases):
    (folder := plugin.folder / "test" / Path(name).stem).mkdir(parents=True, exist_ok=True)
    for case, given in cases.items():
        (folder / f"{case}.in").write_text(f"{given}\n")
        (folder / f"{case}.out").write_text(f"{2 * given}\n")
    (plugin.folder / name).write_text(text)
    return plugin.open(name, text)


def state(plugin, uri):
    return plugin.request("kyopro/state", {"uri": uri})


def test_the_first_failing_case_is_chosen_and_a_wrong_answer_stops_at_the_start(plugin):
    uri = solve(plugin, "a.py", SQUARE, {"a": 2, "b": 3, "c": 7})

    def step(*arguments):
        plan = plugin.execute("kyopro.step", uri, *arguments)
        configuration = plan["adapters"][0]["configuration"]
        given = Path(configuration["env"]["KYOPRO_INPUT_PATH"]).read_text()
        return plan["case"], given, configuration["stopOnEntry"]

    assert [step(), step("c"), step("b", 3)] == [("b", "3\n", True), ("c", "7\n", False), ("b", "3\n", False)]
    assert [run["name"] for run in state(plugin, uri)["runs"]] == ["test"]
    assert plugin.execute("kyopro.step", uri, "d") is None and "no case is named d" in plugin.messages[-1]


def test_a_compile_error_is_shown_and_starts_no_debugger(plugin):
    uri = solve(plugin, "b.py", "print(\n", {"a": 2})
    assert plugin.execute("kyopro.step", uri, "a", "1") is None
    assert state(plugin, uri)["verdict"] == "CE"


def test_official_tests_give_groups_and_the_first_failures_beside_the_own_cases(plugin):
    uri = solve(plugin, "c.py", SQUARE, {"own": 2})
    tests = {f"large/{n}.{it}": f"{n * k}\n" for n in range(10, 15) for it, k in (("in", 1), ("out", 2))}
    write_zip(plugin.folder / "tests.zip", tests | {"small/1.in": "2\n", "small/1.out": "4\n"})
    write_zip(plugin.folder / "right.zip", {"1.in": "3\n", "1.out": "9\n"})
    report = plugin.execute("kyopro.testOfficial", uri, "tests.zip")
    groups = [(it["name"], it["verdict"], it["total"]) for it in report["groups"]]
    assert groups == [
        ("large", "WA", 5),
        ("small", "AC", 1),
    ]
    assert [it["actual"] for it in report["cases"]] == ["100\n", "121\n", "144\n"]
    assert report["furtherFailures"] == ["WA large/13", "WA large/14"]
    plugin.execute("kyopro.test", uri)
    shown = state(plugin, uri)
    assert [it["name"] for it in shown["cases"]] == ["own"] and "it fails on the official tests" in shown["summary"]
    assert plugin.execute("kyopro.testOfficial", uri)["verdict"] == "WA"
    plugin.execute("kyopro.testOfficial", uri, (plugin.folder / "right.zip").as_uri())
    assert state(plugin, uri)["verdict"] == "AC"
    assert "no such folder or zip" in plugin.execute("kyopro.testOfficial", uri, "gone.zip")["summary"]
