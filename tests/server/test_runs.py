import json
import socket
import time
import urllib.request

import psutil
import pytest

from support.documents import output_of
from support.lsp_client import RICH, Client

DOUBLE = "print(2 * int(input()))\n"


def saved(client, name, text):
    (client.folder / name).parent.mkdir(exist_ok=True)
    (client.folder / name).write_text(text)
    return client.open(name, text)


def test_cases_lenses_progress_and_report(client):
    uri = saved(client, "runs/double.py", DOUBLE)
    client.execute("kyopro.addCase", uri, "2\n", "4\n")
    client.execute("kyopro.addCase", uri, "3\n", "7\n")
    lenses = client.request("textDocument/codeLens", {"textDocument": {"uri": uri}})
    assert [lens["command"]["title"] for lens in lenses] == [
        "Run 2 tests",
        "Add case",
        "Stress",
        "Largest",
        "Bundle and copy",
    ]
    report = client.execute(lenses[0]["command"]["command"], *lenses[0]["command"]["arguments"])
    assert [case["verdict"] for case in report["cases"]] == ["AC", "WA"]
    kinds = [params["value"]["kind"] for params in client.params_of("$/progress")]
    assert (kinds[0], kinds[-1]) == ("begin", "end")
    message = client.wait_for(lambda message: "WA: 1 of 2 passed" in str(message))["params"]["message"]
    with open(message.partition("; see ")[2]) as page:
        assert "expected 7, got 6" in page.read()
    assert client.execute("kyopro.test", uri, "custom-1")["verdict"] == "AC"


def test_compile_error_is_shown_at_its_line(client):
    uri = saved(client, "runs/broken.cpp", "int main() {\n  /* 😀 */ return nothing;\n}\n")
    client.execute("kyopro.addCase", uri, "")
    assert client.execute("kyopro.test", uri)["verdict"] == "CE"
    assert client.diagnostics(uri, bool)[0]["range"]["start"] == {"line": 1, "character": 18}


def test_a_compile_error_outlasts_the_saving_of_another_file_but_not_an_edit(client):
    uri, other = saved(client, "runs/kept.py", "def (\n"), saved(client, "runs/other.py", DOUBLE)
    client.execute("kyopro.addCase", uri, "")
    assert client.execute("kyopro.test", uri)["verdict"] == "CE"
    client.received.clear()
    client.notify("textDocument/didSave", {"textDocument": {"uri": other}})
    assert client.diagnostics(uri)
    start = {"line": 0, "character": 0}
    client.apply(uri, [{"range": {"start": start, "end": start}, "newText": "# "}])
    assert not client.diagnostics(uri)


def test_unsaved_buffer_gets_no_verdict(client):
    saved(client, "runs/old.py", DOUBLE)
    assert client.execute("kyopro.test", client.open("runs/old.py", "print(1)\n")) is None
    assert "unsaved" in client.messages[-1]


def test_stress_finds_its_companions_and_saves_the_case(client):
    uri = saved(client, "stress/a.py", "n = int(input())\nprint(2 * n if n != 7 else 0)\n")
    saved(client, "stress/slow.py", DOUBLE)
    saved(client, "stress/gen.py", "import sys\nprint(int(sys.argv[1]) % 10)\n")
    assert client.execute("kyopro.stress", uri)["cases"][0]["input"] == "7\n"
    assert len(client.request("kyopro/cases", {"uri": uri})["cases"]) == 1


@pytest.mark.parametrize("how", ["command", "progress", "closed document", "killed editor"])
@pytest.mark.slow
def test_endless_run_does_not_delay_typing_and_leaves_nothing(tmp_path, how):
    with Client(tmp_path) as client:
        uri = saved(client, "a.py", "pass\n")
        saved(client, "gen.py", "print(1)\n")
        run = client.start("workspace/executeCommand", {"command": "kyopro.stress", "arguments": [uri]})
        client.wait_for(lambda message: "iterations" in str(message))
        client.open("b.cpp", "kmp_‸")
        assert "kmp_table" in client.complete()
        children = psutil.Process(client.process.pid).children(recursive=True)
        assert children
        if how == "killed editor":
            client.process.kill()
        else:
            if how == "command":
                client.start("workspace/executeCommand", {"command": "kyopro.cancel"})
            elif how == "closed document":
                client.notify("textDocument/didClose", {"textDocument": {"uri": uri}})
            else:
                client.notify("window/workDoneProgress/cancel", {"token": client.params_of("$/progress")[0]["token"]})
            assert client.finish(run) is None
        assert eventually(lambda: not any(map(is_alive, children)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def test_received_problem_opens_and_its_unsaved_buffer_bundles(tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    problem = {"name": "A. Sum", "url": "https://example.com/a", "tests": [{"input": "1\n", "output": "2\n"}]}
    post = urllib.request.Request(
        f"http://127.0.0.1:{port}/", json.dumps(problem).encode(), {"Content-Type": "application/json"}
    )

    def posted():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    capabilities = RICH | {"experimental": {"kyopro": {"clipboard": True}}}
    with Client(tmp_path, capabilities, {"listen": True, "listen_port": port}) as client:
        assert eventually(posted)
        urllib.request.urlopen(post).close()
        shown = client.wait_for(lambda message: message.get("method") == "window/showDocument")
        assert shown["params"]["uri"] == (tmp_path / "A_Sum.cpp").as_uri()
        assert shown["params"]["selection"]["start"] == {"line": 6, "character": 2}
        text = '#include <cstdio>\n#include "string/kmp.hpp"\nint main() { std::printf("%d", kmp_table("aa")[1]); }\n'
        result = client.execute("kyopro.bundleAndOpen", client.open("A_Sum.cpp", text))
        assert output_of(result["text"]) == "1" and "kmp_search" not in result["text"]
        assert client.wait_for(lambda message: "external" in str(message))["params"]["uri"] == problem["url"]
