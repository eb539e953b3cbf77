import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.base.text.edits import Edit, apply_edits
from kyopro.base.text.lines import split_lines
from kyopro.base.text.markdown import as_plain_text, escaped, fenced
from kyopro.server.buffers import Buffer
from support.lsp_client import Client, ResponseError


def test_it_takes_no_job_from_clangd(client):
    taken = (
        "documentFormatting",
        "documentRangeFormatting",
        "rename",
        "references",
        "documentSymbol",
        "semanticTokens",
    )
    assert not any(client.capabilities.get(f"{job}Provider") for job in taken)


@pytest.mark.parametrize(
    ("method", "params", "code"),
    [
        ("textDocument/completion", {"position": 3}, -32602),
        ("textDocument/hover", None, -32602),
        ("textDocument/codeAction", {}, -32602),
        ("kyopro/indent", [], -32602),
        ("kyopro/paste", {"uri": "file:///a.cpp"}, -32602),
        ("kyopro/expand", {"uri": "file:///a.cpp", "line": "first"}, -32602),
        ("completionItem/resolve", {"label": "a", "data": {}}, -32602),
        ("workspace/executeCommand", {"command": "nothing"}, -32602),
        ("no/such", {}, -32601),
    ],
)
def test_every_request_is_answered(client, method, params, code):
    with pytest.raises(ResponseError) as refusal:
        client.request(method, params)
    assert refusal.value.args[0]["code"] == code and "Traceback" not in str(refusal.value)


def test_a_request_before_initialize_is_refused(tmp_path):
    def early(client):
        client.open("a.cpp", "")
        with pytest.raises(ResponseError, match="-32002"):
            client.request("kyopro/entries", {"uri": "file:///a.cpp"})

    with Client(tmp_path, early=early) as client:
        assert client.request("kyopro/entries", {"uri": "file:///a.cpp"}) and not client.messages


def test_markdown_goes_only_to_an_editor_that_offers_it(client, plain_client):
    shown = []
    for editor in (client, plain_client):
        editor.open("a.cpp", "[kmp‸]")
        shown.append(editor.request("textDocument/hover", editor.cursor)["contents"])
    assert shown[0]["kind"] == "markdown" and shown[0]["value"].startswith("**kmp**") and "```" in shown[0]["value"]
    assert shown[1]["kind"] == "plaintext" and shown[1]["value"].startswith("kmp: ") and "```" not in shown[1]["value"]


@given(st.text("a`*_\\[ \n"), st.text("a`*_\\[ "))
def test_plain_text_is_what_the_markdown_showed(code, words):
    assert as_plain_text(f"**a**{escaped(words)}\n{fenced(code, 'cpp')}") == f"a{words}\n{code}"


@pytest.mark.parametrize(
    ("query", "first"), [("uf", "dsu"), ("segtree", "segment_tree"), ("periods borders", "kmp"), ("kmp ", "kmp")]
)
def test_entries_are_ranked_for_a_query(client, query, first):
    assert client.request("kyopro/entries", {"uri": "file:///a.cpp", "query": query})[0]["name"] == first


def test_only_pasted_entries_are_folded(client):
    uri = client.open("a.cpp", "#include <cstdio>\n\nint main() {\n}\n")
    params = {"textDocument": {"uri": uri}}
    assert client.request("textDocument/foldingRange", params) is None
    client.execute("kyopro.paste", uri, "dsu")
    (fold,) = client.request("textDocument/foldingRange", params)
    lines = client.texts[uri].splitlines()
    assert " dsu " in lines[fold["startLine"]] and lines[fold["endLine"] :] == ["};", "", "int main() {", "}"]


def test_a_fault_of_ours_is_logged_and_called_an_internal_error(tmp_path, capfd):
    broken = (
        "import kyopro.server.language_features as features, kyopro.server.main as main;"
        "features.search_library = lambda *_: {}['lost']; main.serve()"
    )
    with Client(tmp_path, command=[sys.executable, "-c", broken]) as client, pytest.raises(ResponseError) as refusal:
        client.request("kyopro/entries", {"uri": "file:///a.cpp"})
    assert refusal.value.args[0]["code"] == -32603 and "internal error: KeyError('lost')" in str(refusal.value)
    assert "Traceback" in capfd.readouterr().err


@pytest.mark.parametrize(
    "junk", [b"Content-Length: 3\r\n\r\n{\xff}", b"Content-Length: 2\r\n\r\n[]", b'Content-Length: 2\r\n\r\n{"a":1}']
)
def test_junk_does_not_lose_the_next_request(client, junk):
    body = json.dumps({"jsonrpc": "2.0", "id": "next", "method": "kyopro/entries", "params": {"uri": "file:///a.cpp"}})
    client.send_raw(junk + b"content-length: %d\r\n\r\n%s" % (len(body), body.encode()))
    assert "kmp" in [entry["name"] for entry in client.finish("next")]


def test_position_past_the_end_of_a_line_is_its_end(client):
    uri = client.open("a.cpp", "int x = [1\nint y;")
    far = {"line": 0, "character": 99}
    client.apply(uri, [{"range": {"start": far, "end": far}, "newText": "};"}])
    client.execute("kyopro.expand", uri)
    assert client.texts[uri] == "int x = 0;\nint y;"


def test_file_over_a_limit_says_so_once_and_gets_no_help(client):
    uri = client.open("deep.cpp", "\n" + "(" * 1001 + "\n[‸")
    assert client.request("textDocument/completion", client.cursor) is None
    (diagnostic,) = client.diagnostics(uri)
    assert "nested" in diagnostic["message"] and diagnostic["range"]["start"]["line"] == 1


def test_settings_can_change_and_a_bad_one_is_named(tmp_path):
    with Client(tmp_path, options={"io": "fast"}) as client:
        client.wait_for(lambda message: "io must be" in str(message))
        client.notify("workspace/didChangeConfiguration", {"settings": {"kyopro": {"io": "cin"}}})
        client.execute("kyopro.expand", uri := client.open("a.cpp", "scn n"))
        assert client.texts[uri] == "std::cin>>n;"
        assert client.request("shutdown", None) is None
        client.notify("exit", None)
        assert client.process.wait(20) == 0


PLACE = st.tuples(st.integers(0, 4), st.integers(0, 4))


@given(st.lists(st.tuples(PLACE, PLACE, st.text("a😀\f\r\n", max_size=4))))
def test_buffer_follows_any_edits(edits):
    buffer = Buffer("untitled:1", "", "cpp", 0, "utf-16")
    for one, other, text in edits:
        start, end = sorted(buffer.wire.read_position(*place) for place in (one, other))
        expected = split_lines(apply_edits(buffer.wire.lines, [Edit(start, end, text)]))
        buffer.replace(start, end, text)
        assert buffer.wire.lines == expected
