"""`kyopro.submit`, against a stand-in for the cph-submit extension."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.companion import free_port
from support.extension import code_offered
from support.lsp_client import RICH, Client
from support.terminal import wait_until

CODEFORCES = "https://codeforces.com/contest/1850/problem/A"
DOUBLE = "n = int(input())\nprint(2 * n)\n"
WRONG = "print(0)\n"


@pytest.fixture(scope="module")
def port():
    return free_port()


@pytest.fixture(scope="module")
def plugin(tmp_path_factory, port):
    capabilities = RICH | {"experimental": {"kyopro": {"results": True, "state": True}}}
    with Client(tmp_path_factory.mktemp("submit"), capabilities, {"submit_port": port}) as client:
        yield client


@pytest.fixture
def solve(plugin, request):
    def solve(text, url="", beside=None):
        problem = json.dumps({"url": url, "time_limit": 20})
        files = {"a.py": text, "test/a/1.in": "1", "test/a/1.out": "2", "test/a/problem.json": problem}
        for name, content in (files | (beside or {})).items():
            (path := plugin.folder / request.node.name / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(content)
        return plugin.open(f"{request.node.name}/a.py", text)

    plugin.received.clear()
    return solve


def start(plugin, *arguments):
    return plugin.start("workspace/executeCommand", {"command": "kyopro.submit", "arguments": list(arguments)})


def test_a_double_press_hands_the_code_over_once(plugin, solve, port):
    uri = solve(DOUBLE, CODEFORCES)
    first = start(plugin, uri)
    assert plugin.execute("kyopro.submit", uri)["outcome"] == "ignored"
    with ThreadPoolExecutor() as pool:
        offer = pool.submit(wait_until, lambda: code_offered(port))
        reply = plugin.finish(first)
    assert reply["outcome"] == "submitted" and "Codeforces 1850A, as PyPy 3" in reply["summary"]
    assert offer.result()["sourceCode"] == DOUBLE
    assert plugin.params_of("kyopro/stateChanged")[-1]["summary"].startswith("sent to your browser; ")
    later = wait_until(lambda: (it := plugin.execute("kyopro.submit", uri))["outcome"] != "ignored" and it)
    assert later["summary"] == "not submitted: this same text was submitted before"


def test_the_offer_to_submit_anyway_holds_only_for_its_text(plugin, solve):
    uri = solve(WRONG)
    stopped = plugin.execute("kyopro.submit", uri)
    assert stopped["summary"].startswith("not submitted: WA: 0 of 1 passed") and "text" not in stopped
    solve("print(1)\n")
    assert plugin.execute("kyopro.submit", uri, *stopped["action"]["arguments"])["outcome"] == "stopped"
    solve(WRONG)
    reply = plugin.execute("kyopro.submit", uri, *stopped["action"]["arguments"])
    assert (reply["outcome"], reply["text"], reply["url"]) == ("paste", WRONG, None)


def test_a_standing_failure_stops_it_and_a_broken_helper_does_not(plugin, solve):
    uri = solve(f"{DOUBLE}assert n < 1000\n", beside={"test/a/gen.py": "print(10**6)\n"})
    plugin.execute("kyopro.stressMax", uri)
    assert "it fails on the largest inputs" in plugin.execute("kyopro.submit", uri)["summary"]
    solve(DOUBLE, beside={"test/a/gen.py": "raise SystemExit(1)\n"})
    assert plugin.execute("kyopro.stressMax", uri)["verdict"] == "FAIL"
    assert plugin.execute("kyopro.submit", uri)["outcome"] == "paste"


def test_an_objection_to_the_bundle_stops_it(plugin, solve):
    uri = solve(f"{DOUBLE}print(end='{'x' * 70000}'[:0])\n", CODEFORCES)
    assert "Codeforces takes 64 KB" in plugin.execute("kyopro.submit", uri)["summary"]


def test_an_edit_during_the_run_stops_it(plugin, solve, tmp_path):
    text = f"import os, time\nwhile not os.path.exists({str(tmp_path / 'go')!r}):\n    time.sleep(0.02)\n{DOUBLE}"
    uri = solve(text)
    request = start(plugin, uri)
    plugin.wait_for(lambda it: "running" in (it.get("params") or {}).get("summary", ""))
    nowhere = {"line": 0, "character": 0}
    plugin.apply(uri, [{"range": {"start": nowhere, "end": nowhere}, "newText": "#\n"}])
    plugin.request("kyopro/state", {"uri": uri})
    (tmp_path / "go").touch()
    assert plugin.finish(request)["summary"] == "not submitted: the text changed while it was checked"


def test_cancelling_withdraws_the_offer(plugin, solve, port):
    uri = solve(DOUBLE, CODEFORCES)
    request = start(plugin, uri, "force")
    plugin.wait_for(lambda it: "waiting for the cph-submit" in json.dumps(it))
    plugin.start("workspace/executeCommand", {"command": "kyopro.cancel"})
    assert plugin.finish(request)["outcome"] == "cancelled" and not code_offered(port)


def test_another_tool_on_the_port_is_named_and_the_form_is_given(plugin, solve, port):
    uri = solve(DOUBLE, CODEFORCES)
    with socket.create_server(("127.0.0.1", port)):
        reply = plugin.execute("kyopro.submit", uri)
    assert f"holds port {port}" in reply["summary"] and reply["text"] == DOUBLE
    assert reply["url"] == "https://codeforces.com/contest/1850/submit/A"


def test_an_editor_with_no_plugin_gets_the_form_once_the_bundle_is_copied(tmp_path, monkeypatch):
    for name in ("xclip", "pbcopy"):
        (program := tmp_path / name).write_text(f"#!/bin/sh\n/bin/cat > '{tmp_path}/copied'\n")
        program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("DISPLAY", ":unused")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    (tmp_path / "test/a").mkdir(parents=True)
    (tmp_path / "test/a/problem.json").write_text('{"url": "https://open.kattis.com/problems/sum"}')
    (tmp_path / "a.py").write_text(DOUBLE)
    with Client(tmp_path) as client:
        client.execute("kyopro.submit", "a.py")
        shown = client.wait_for(lambda it: it.get("method") == "window/showDocument")
        assert shown["params"] == {"uri": "https://open.kattis.com/problems/sum/submit", "external": True}
        assert (tmp_path / "copied").read_text() == DOUBLE
        assert "kyopro: no case with an expected output was run" in client.messages
