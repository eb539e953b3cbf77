import pytest

from support.documents import cases, in_main, output_of
from support.lsp_client import Client


def test_paste_and_expand_are_one_edit_each_and_the_file_runs(client):
    uri = client.open("a.cpp", in_main('int n; ll m;\nscn n,m:l\ncout,kmp_table("aa")[1],m,[rand]>0'))
    client.execute("kyopro.paste", str(client.folder / "a.cpp"), "kmp")
    client.execute("kyopro.expand", uri, "1")
    assert len(client.params_of("workspace/applyEdit")) == 2
    assert output_of(client.texts[uri], "1 20000000000") == "1 20000000000 1\n"


def test_without_arguments_the_line_edited_last_is_expanded(client):
    uri = client.open("last.cpp", in_main("int n;\n"))
    client.open("other.cpp", "")
    start = {"line": 6, "character": 2}
    client.apply(uri, [{"range": {"start": start, "end": start}, "newText": "rin"}])
    client.execute("kyopro.expand")
    assert client.texts[uri] == in_main("int n;\nrep(i,n)")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["kyopro.paste", "a.cpp", "kpm"], "kmp"),
        (["kyopro.expand", "a.cpp", "x"], "whole number"),
        (["kyopro.expand", "no.cpp"], "cannot read"),
        (["kyopro.paste"], "name the entry"),
    ],
)
def test_bad_command_gets_a_message(client, arguments, message):
    client.open("a.cpp", "")
    assert client.execute(*arguments) is None
    assert message in client.messages[0]


def test_request_expands_a_text_that_is_not_open(client):
    change = client.request("kyopro/expand", {"uri": "untitled:1", "text": "😀 [1}", "languageId": "sh", "line": 0})
    assert change["edits"][0]["newText"] == "0" and change["cursor"] == {"line": 0, "character": 4}


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ([1, 3], "01ab\n02\n03cd"),
        (["3", "1", "2"], "a01b\n 02\nc03d"),
        (["3:2", "1:3"], "ab01\n\nc02d"),
        (
            [{"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 1}}, {"line": 1, "character": 0}],
            "01b\n02\ncd",
        ),
    ],
)
def test_numbering(client, places, expected):
    uri = client.open("a.txt", "ab\n\ncd")
    client.execute("kyopro.number", uri, *places)
    assert client.texts[uri] == expected


def test_numbers_widen_past_99(client):
    uri = client.open("a.txt", "\n" * 99)
    client.execute("kyopro.number", uri, 1, 100)
    assert client.texts[uri].split()[::99] == ["001", "100"]


def typed(client, text, character, **options):
    uri = client.open("a.cpp", text)
    params = client.cursor | {"ch": character, "options": {"tabSize": 2, "insertSpaces": True} | options}
    edits = client.request("textDocument/onTypeFormatting", params) or []
    assert all(edit["range"]["start"] == client.cursor["position"] | {"character": 0} for edit in edits)
    return client.apply(uri, edits).split("\n")[client.cursor["position"]["line"]]


@pytest.mark.parametrize("guess", ["", "      ", "\t"])
def test_indentation_after_enter(client, guess):
    for case in cases("indent"):
        assert typed(client, f"{case['before']}\n{guess}‸\n}}", "\n") == "  " * case["level"], case["name"]


def test_indentation_as_a_brace_or_else_is_typed(client):
    assert typed(client, "for (;;)\n  {‸}", "{") == "{}"
    assert typed(client, "rep(i,n)\n  if (a) x++;\nelse‸", "e") == "  else"
    assert typed(client, "for (;;)\n      value‸", "e") == "      value"
    assert typed(client, "/*\nfor (;;)\n ‸", "\n") == " "
    assert typed(client, "\tfor (;;)\n‸", "\n", insertSpaces=False) == "\t\t"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_columns_and_odd_line_separators(tmp_path, encoding):
    with Client(tmp_path, encoding=encoding) as client:
        assert client.capabilities["positionEncoding"] == encoding
        text = in_main("// \f \u2028 \x85\nll n;\n/* 日本😀 */ ‸ // é")
        uri = client.open("a.cpp", text)
        here = client.cursor["position"]
        client.apply(uri, [{"range": {"start": here, "end": here}, "newText": "scn n"}])
        client.execute("kyopro.expand", uri)
        assert client.texts[uri] == text.replace("‸", 'scanf("%lld",&n);')


@pytest.mark.parametrize("shorthand", ["df n,s[n]:s", "df n,(a,b)[n]", "df n,g:tree(n)"])
def test_typing_goes_on_below_a_loop_that_reads_and_not_inside_it(client, shorthand):
    text = f"def main():\n    {shorthand}‸\n    return\n"
    uri = client.open("below.py", text)
    assert client.complete()[shorthand]["textEdit"]["newText"].endswith(")\n$0")
    client.open("below.py", text)
    cursor = client.execute("kyopro.expand", uri, 2)["cursor"]
    assert (client.texts[uri].split("\n")[cursor["line"] :], cursor["character"]) == (["    ", "    return", ""], 4)
    client.open("below.py", text)
    client.execute("kyopro.expand", uri, 1)
    assert "\n    \n" not in client.texts[uri]


@pytest.mark.parametrize(
    ("typed", "name", "is_replaced"),
    [("", "t.py", True), ("int n;", "t.py", False), ("", "u.cc", False), ("", "t.txt", False)],
)
def test_only_an_untouched_template_follows_a_rename_to_another_language(client, typed, name, is_replaced):
    uri = client.open("t.cpp", "")
    client.execute("kyopro.expand", uri)
    client.open("t.cpp", client.texts[uri] + typed)
    files = [{"oldUri": uri, "newUri": (client.folder / name).as_uri()}]
    edit = client.request("workspace/willRenameFiles", {"files": files})
    assert bool(edit) == is_replaced
    client.apply_workspace_edit(edit or {})
    assert ("def main" in client.texts[uri], "#include" in client.texts[uri]) == (is_replaced, not is_replaced)


def test_the_cursor_goes_into_the_main_of_a_renamed_template(client):
    uri = client.open("v.cpp", "")
    client.execute("kyopro.expand", uri)
    files = [{"oldUri": uri, "newUri": (client.folder / "v.py").as_uri()}]
    client.apply_workspace_edit(client.request("workspace/willRenameFiles", {"files": files}))
    client.notify("workspace/didRenameFiles", {"files": files})
    shown = client.wait_for(lambda it: it.get("method") == "window/showDocument")["params"]
    line = shown["selection"]["start"]["line"]
    assert (shown["uri"], client.texts[uri].splitlines()[line - 1]) == (files[0]["newUri"], "def main():")
