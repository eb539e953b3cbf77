"""The commands on cases and helpers, and the runs that follow them."""

from pathlib import Path

import pytest

from support.lsp_client import RICH, Client
from support.tools import needs_sanitizers

DOUBLE = "print(2 * int(input()))\n"
PLUGIN = RICH | {"experimental": {"kyopro": {"results": True}}}


def saved(client, name, text, encoding="utf-8"):
    (client.folder / name).parent.mkdir(parents=True, exist_ok=True)
    (client.folder / name).write_text(text, encoding)
    return client.open(name, text)


def verdicts(client, uri):
    return [case["verdict"] for case in client.execute("kyopro.test", uri)["cases"]]


def test_a_case_from_adding_to_deleting_with_its_own_file_standing_for_the_solution(client):
    uri = saved(client, "life/a.py", DOUBLE)
    case = Path(client.execute("kyopro.addCase", uri)["inputPath"]).as_uri()
    client.execute("kyopro.editCase", case, "custom-1", "2", None)
    assert verdicts(client, case) == ["RAN"]
    client.execute("kyopro.acceptOutput", case, "custom-1")
    listed = client.request("kyopro/cases", {"uri": case, "texts": True})
    assert (listed["solution"], listed["cases"][0]["expected"]) == (uri, "4\n")
    client.execute("kyopro.editCase", uri, "custom-1", None, "4.0001")
    (failed,) = client.execute("kyopro.test", uri)["cases"]
    assert failed["verdict"] == "WA" and "-e" not in failed["hint"]
    client.execute(failed["actions"][0]["command"], uri, *failed["actions"][0]["arguments"])
    assert verdicts(client, uri) == ["AC"]
    client.execute("kyopro.deleteCase", uri, "custom-1")
    assert [path.name for path in (client.folder / "life/test").rglob("*")] == ["a", "problem.json"]
    assert client.params_of("kyopro/casesChanged")[-1] == {"uri": uri}


def test_running_by_hand(client):
    uri = saved(client, "hand/a.py", DOUBLE)
    assert client.execute("kyopro.run", uri)["command"][-2:] == ["run", str(client.folder / "hand/a.py")]
    assert client.execute("kyopro.run", uri, "21")["cases"][0]["actual"] == "42\n"


@needs_sanitizers
def test_the_verdict_comes_first_and_then_the_finding_at_its_line(client):
    uri = saved(
        client,
        "finding/a.c",
        'int printf(const char*, ...);\nint a = 2e9;\nint main(void) {\n  printf("%d", a + a);\n}\n',
    )
    client.execute("kyopro.addCase", uri, "", "4000000000")
    (case,) = client.execute("kyopro.test", uri)["cases"]
    assert (case["verdict"], case["finding"]) == ("WA", None)
    (diagnostic,) = client.diagnostics(uri, bool)
    assert diagnostic["range"]["start"] == {"line": 3, "character": 2} and "overflow" in diagnostic["message"]
    assert client.execute("kyopro.debug", uri)["cases"][0]["line"] == 4


def test_stress_with_no_helpers_writes_both_and_runs_on_the_next_press(client):
    uri = saved(client, "helpers/a.py", "n = int(input())\nprint(2 * n + (n > 2))\n")
    client.execute("kyopro.addCase", uri, "1\n", "2\n")
    generator, brute = map(Path, client.execute("kyopro.stress", uri)["created"])
    assert (generator.name, client.params_of("window/showDocument")[-1]["uri"]) == ("gen.py", brute.as_uri())
    text = brute.read_text().replace(" + (n > 2)", "")
    brute_uri = client.open(brute.relative_to(client.folder).as_posix(), text)
    assert client.execute("kyopro.stress", brute_uri) is None and "brute.py has unsaved" in client.messages[-1]
    brute.write_text(text)
    assert client.execute("kyopro.stress", brute_uri)["cases"][0]["input"] == "3\n"


@pytest.mark.parametrize(
    ("files", "edited", "text"),
    [
        ({"a.py": 'print("はい")\n'}, "a.py", 'print("いえ")\n'),
        ({"a.py": "import near\n", "near.py": "import far\n", "far.py": "X = 1\n"}, "far.py", "X = 2\n"),
        ({"a.c": '#include "h.h"\nint main(void) {}\n', "h.h": "int x;\n"}, "h.h", "int y;\n"),
    ],
    ids=["not ascii", "module", "header"],
)
def test_no_verdict_while_anything_that_it_reads_is_unsaved(client, request, files, edited, text):
    home = request.node.callspec.id.replace(" ", "_")
    uri, *_ = [saved(client, f"{home}/{name}", content) for name, content in files.items()]
    client.open(f"{home}/other.py", "unsaved, and not read")
    client.execute("kyopro.addCase", uri, "")
    assert verdicts(client, uri) == ["RAN"]
    client.open(f"{home}/{edited}", text)
    assert client.execute("kyopro.test", uri) is None and f"{edited} has unsaved" in client.messages[-1]


def test_a_header_that_appears_after_the_source_was_read_counts_too(client):
    uri = saved(client, "late/a.c", '#include "h.h"\nint main(void) {}\n')
    client.execute("kyopro.addCase", uri, "")
    assert client.execute("kyopro.test", uri)["verdict"] == "CE"
    saved(client, "late/h.h", "int x;\n")
    client.open("late/h.h", "int y;\n")
    assert client.execute("kyopro.test", uri) is None and "h.h has unsaved" in client.messages[-1]


def test_a_legacy_file_runs_until_it_is_edited(client):
    uri = saved(client, "legacy/a.c", "/* 表示 */ int main(void) {}\n", "cp932")
    client.execute("kyopro.addCase", uri, "")
    assert verdicts(client, uri) == ["RAN"]
    change = {
        "textDocument": {"uri": uri, "version": 9},
        "contentChanges": [{"text": "/* 結果 */ int main(void) {}\n"}],
    }
    client.notify("textDocument/didChange", change)
    assert client.execute("kyopro.test", uri) is None


def test_a_save_runs_the_tests_but_never_a_folders_command(tmp_path):
    with Client(tmp_path, PLUGIN, {"test_on_save": True}) as client:
        saved(client, "named/kyopro.toml", '[languages.python]\nrun = "touch ran"\n')
        for home in ("named", "plain"):
            saved(client, f"{home}/test/a/1.in", "1\n")
            uri = saved(client, f"{home}/a.py", DOUBLE)
            client.notify("textDocument/didSave", {"textDocument": {"uri": uri}})
        finished = client.wait_for(lambda message: message.get("method") == "kyopro/runFinished")["params"]
        assert (finished["uri"], finished["unasked"], finished["report"]["verdict"]) == (uri, True, "RAN")
        assert any("names commands" in message for message in client.messages)
        assert not (tmp_path / "named/ran").exists()


def test_a_run_on_a_typed_input_gets_its_finding_too(client):
    uri = saved(client, "typed/a.c", "int main(void) {\n  *(volatile int*)0 = 1;\n}\n")
    assert client.execute("kyopro.run", uri, "1")["verdict"] == "RE"
    assert client.diagnostics(uri, bool)[0]["range"]["start"]["line"] == 1


def test_a_cache_folder_that_cannot_be_made_stops_no_run(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with Client(tmp_path) as client:
        uri = saved(client, "a.py", DOUBLE)
        client.execute("kyopro.addCase", uri, "1", "2")
        assert verdicts(client, uri) == ["AC"]
