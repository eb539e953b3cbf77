import json
import re

import pytest

from support.documents import PRELUDE, document, expanded, in_main, output_of, pasted
from support.lsp_client import Client
from support.tools import run_script


def test_symbol_pastes_its_entry_and_the_file_runs(client):
    client.open("a.cpp", in_main('for (int p : kmp_per‸(string("abababcaa"))) cout << p;'))
    assert output_of(client.accept(client.complete()["kmp_periods"])) == "122222778"


def test_editor_that_cannot_resolve_gets_the_paste_at_once(plain_client):
    plain_client.open("a.cpp", in_main("kmp_per‸"))
    (edit,) = plain_client.complete()["kmp_periods"]["additionalTextEdits"]
    assert "kmp_table" in edit["newText"]


def test_entry_is_not_pasted_twice(client):
    uri = client.open("a.cpp", in_main("kmp_t‸"))
    client.open("a.cpp", client.accept(client.complete()["kmp_table"]).replace("  kmp_table\n", "  kmp_s‸\n"))
    assert client.accept(client.complete()["kmp_search"]).count("kyopro 0") == 1
    assert "  kmp_search\n" in client.texts[uri]


def test_a_clash_is_shown_in_the_item_and_after_accepting_it(client):
    client.open("a.cpp", in_main("kmp_per‸", PRELUDE + "int kmp_table[9];\n"))
    item = client.request("completionItem/resolve", client.complete()["kmp_periods"])
    assert "kyopro" not in client.accept(item)
    client.execute(item["command"]["command"], *item["command"]["arguments"])
    assert item["detail"] == "cannot paste kmp: its kmp_table clashes with the one on line 5"
    assert client.messages == [f"kyopro: {item['detail']}"]


def test_a_symbol_that_the_files_copy_lacks_is_reported(client):
    edited = pasted("", "kmp", language="python").replace("def kmp_periods", "def my_periods")
    uri = client.open("a.py", f"{edited}print(kmp_periods‸('aa'))\n")
    (problem,) = client.diagnostics(uri)
    assert problem["message"].startswith("the copy of kmp in this file has no kmp_periods")
    client.open("a.py", f"{edited}print(kmp_per‸)\n")
    client.accept(item := client.complete()["kmp_periods"])
    client.execute(item["command"]["command"], *item["command"]["arguments"])
    assert client.messages == [f"kyopro: {problem['message']}"]


def test_an_accepted_paste_shows_no_message(client):
    client.open("a.cpp", in_main("kmp_per‸"))
    client.accept(item := client.complete()["kmp_periods"])
    client.execute(item["command"]["command"], *item["command"]["arguments"])
    assert client.messages == []


@pytest.mark.parametrize("name", ["a.cpp", "a.py"])
def test_a_plain_form_is_offered_just_after_its_full_entry(client, name):
    uri = client.open(name, "[zero_one_b‸")
    assert list(client.complete()) == ["zero_one_bfs", "plain/zero_one_bfs"]
    listed = [it["name"] for it in client.request("kyopro/entries", {"uri": uri, "query": "dijkstra"})]
    assert listed[:2] == ["dijkstra", "plain/dijkstra"]
    assert "plain/dijkstra" in [it["name"] for it in client.request("kyopro/entries", {"uri": uri})]
    client.open(name, "dijks‸")
    assert " plain/dijkstra https://example.com/kyopro\n" in client.accept(client.complete()["plain_dijkstra"])


def test_type_used_in_an_alias_is_pasted_above_it(client):
    client.open("a.cpp", PRELUDE + "using mint = ModI‸<7>;\nint main() { cout << mint(9); }\n")
    assert output_of(client.accept(client.complete()["ModInt"])) == "2"


def test_python_symbol(client):
    client.open("a.py", "import sys\n\nprint(kmp_per‸('abab'))\n")
    scope = {"print": (printed := []).append}
    exec(client.accept(client.complete()["kmp_periods"]), scope)
    assert printed == [[1, 2, 2, 2]]


@pytest.mark.parametrize(("typed", "result"), [("[km‸", "[kmp]"), ("[km‸]", "[kmp]"), ("[‸", "[kmp]")])
def test_entry_names_after_a_bracket(client, typed, result):
    client.open("a.cpp", f"{typed}\n")
    assert client.accept(client.complete()["kmp"]) == f"{result}\n"


@pytest.mark.parametrize(
    ("typed", "label"), [("[unionf‸", "dsu"), ("[uf‸", "dsu"), ("unionf‸", "Dsu"), ("uf‸", "Dsu"), ("mod‸", "ModInt")]
)
def test_other_names_reach_an_entry(client, typed, label):
    client.open("a.cpp", typed)
    assert next(iter(client.complete())) == label


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            ("a.cpp", text)
            for text in ("// kmp‸", "/* kmp‸ */", "/*\nkmp‸", '"kmp‸"', '"kmp‸', 'R"(\nkmp‸\n)"', "// 日本語‸")
        ),
        *(("a.cpp", text) for text in ("x.kmp‸", "std::kmp‸", "int kmp‸", "#include <kmp‸", "// \\\nkmp‸", "v[1‸")),
        *(("a.py", text) for text in ("# kmp‸", "'''\nkmp‸", "f'kmp‸'", "def kmp‸", "x.kmp‸")),
    ],
)
def test_nothing_is_offered(client, name, text):
    client.open(name, text)
    assert client.complete() == {}


def test_staples_come_before_rare_entries(client):
    client.open("a.cpp", in_main("‸"))
    assert {"Dsu", "fori"} <= (browsed := client.complete()).keys()
    assert "nqueens" not in {item.get("data", {}).get("entry") for item in browsed.values()}
    rare = {entry.name: entry.header.is_rare for entry in document("").catalogue.entries}
    for typed in ("[", "[s", "m"):
        client.open("a.cpp", f"{typed}‸")
        order = [rare.get(item["data"]["entry"], False) for item in client.complete().values() if "data" in item]
        assert order == sorted(order) and order


def test_a_japanese_name_completes_and_pastes(client):
    client.open("a.cpp", "[セグ‸")
    assert "segment_tree" in client.complete()
    assert "struct SegmentTree" in expanded("[セグ木]")[0]
    assert run_script("paste-lib", "せぐ木").stdout == run_script("paste-lib", "segment_tree").stdout != b""


def test_subscript_opens_no_list(client):
    client.open("a.cpp", in_main("v[‸]"))
    context = {"triggerKind": 2, "triggerCharacter": "["}
    assert client.request("textDocument/completion", client.cursor | {"context": context})["items"] == []


def test_an_empty_file_shows_how_to_get_the_template(client):
    uri = client.open("a.cpp", "‸")
    (hint,) = client.diagnostics(uri)
    assert hint["severity"] == 3 and "template" in hint["message"] and "Insert the template" in client.actions()
    client.open("a.cpp", "tem‸")
    assert "int main() {\n  $0\n" in client.complete()["template"]["textEdit"]["newText"]
    assert client.diagnostics(client.open("__init__.py", "")) == []


@pytest.mark.parametrize("shorthand", ["scn a,b", "df n,m:l", "df v[a]", "ria"])
def test_vim_replaces_only_the_last_word_and_gets_the_same_text(tmp_path, plain_client, shorthand):
    text = in_main(f"int a, b;\n{shorthand}‸")
    plain_client.open("a.cpp", text)
    with Client(tmp_path, name="Vim") as vim:
        vim.open("a.cpp", text)
        item = vim.complete()[shorthand]
        start, end = (item["textEdit"]["range"][side]["character"] for side in ("start", "end"))
        assert end - start == len(re.search(r"\w*$", shorthand)[0]) and "\n" not in item["textEdit"]["newText"]
        assert vim.accept(item) == plain_client.accept(plain_client.complete()[shorthand])


@pytest.mark.parametrize(("name", "text"), [("a.cpp", in_main("df‸")), ("a.cpp", in_main("df ‸")), ("a.py", "df‸\n")])
def test_a_lone_df_offers_the_line_that_reads_the_samples(tmp_path, name, text):
    with Client(tmp_path) as client:
        client.open(name, text)
        label, item = next(iter(client.complete().items()))
        assert "no samples" in label and client.accept(item) == text.replace("‸", "")
        (tmp_path / "test/a").mkdir(parents=True)
        for number, sample in enumerate(["4 3\n1 2\n2 3\n1 4\n", "5 2\n1 5\n2 4\n", "3 1\n1 2\n"]):
            (tmp_path / f"test/a/sample-{number}.in").write_text(sample)
        client.open(name, text)
        label, item = next(iter(client.complete().items()))
        assert re.fullmatch(r"df n,m,\(\w,\w\)\[m\]", label) and item["preselect"]
        assert client.accept(item) == re.sub("df ?‸", label, text)
        for number, sample in enumerate(["x 1\n\n2.5 y z\n", "7\n", "a b c d e\n1\n2 3\nq\n"]):
            (tmp_path / f"test/a/sample-{number}.in").write_text(sample)
        client.open(name, text)
        assert next(iter(client.complete())) == "df: no input format fits the samples"


@pytest.mark.parametrize(("name", "text"), [("a.cpp", in_main("int df, x = 1 +\ndf‸")), ("a.py", "df = 1\ndf‸\n")])
def test_a_variable_called_df_is_no_request(client, name, text):
    client.open(name, text)
    assert client.complete() == {}


def test_shorthand_as_plain_text(plain_client):
    plain_client.open("a.cpp", in_main("df n,m:l‸"))
    assert plain_client.accept(plain_client.complete()["df n,m:l"]) == in_main('int n;\nll m;\nscanf("%d%lld",&n,&m);')


def test_shorthand_as_a_snippet_keeps_dollars_and_backslashes(client):
    client.open("a.cpp", in_main("df $n,c:c‸"))
    assert client.complete()["df $n,c:c"]["textEdit"]["newText"] == 'int \\$n;\nchar c;\nscanf("%d %c",&\\$n,&c);$0'
    client.open("a.cpp", in_main('print,s,"$1"‸'))
    assert client.accept(client.complete()['print,s,"$1"']) == in_main('printf("%s\\n","$1");')


@pytest.mark.parametrize(
    ("prelude", "word", "expected"),
    [
        (PRELUDE, "vvl", "vector<vector<ll>>"),
        (PRELUDE, "vpii", "vector<pair<int,int>>"),
        (PRELUDE, "mil", "map<int,ll>"),
        (PRELUDE, "msi", "map<string,int>"),
        ("", "vvl", "std::vector<std::vector<long long>>"),
        (PRELUDE + "using vvl = vector<vector<ll>>;\n", "vvl", None),
        (PRELUDE + "typedef map<int,\n  ll> mil;\n", "mil", None),
        (PRELUDE + "#define vi vector<int>\n", "vi", None),
        (PRELUDE + "int mid;\n", "mid", None),
    ],
)
def test_type_abbreviations(client, prelude, word, expected):
    client.open("a.cpp", in_main(f"{word}‸", prelude))
    assert client.complete().get(word, {}).get("detail") == expected


def test_users_entries_and_snippets_show_without_a_restart(tmp_path, user_config):
    (user_config / "library").mkdir()
    (user_config / "snippets").mkdir()
    with Client(tmp_path, capabilities={}) as client:
        client.open("a.cpp", in_main("cout << my_tw‸(4);"))
        assert "my_twice" not in client.complete()
        (user_config / "library/twice.cpp").write_text("ll my_twice(ll x) { return 2 * x; }\n")
        assert output_of(client.accept(client.complete()["my_twice"])) == "8"

        body = json.dumps(["for (${1:k} : ${2|a,b|}) {", "\tuse($1, \\$x);$0", "}"])
        (user_config / "snippets/cpp.json").write_text(
            f'// mine\n{{"l": {{"prefix": ["fori"], "body": {body}, /* , */ }},}}'
        )
        client.open("a.cpp", in_main("fori‸"))
        assert client.accept(client.complete()["fori"]) == in_main("for (k : a) {\n  use(k, $x);\n}")

        (user_config / "snippets/cpp.json").write_text("{\n oops")
        assert "fori" in client.complete()
        assert "cpp.json: " in client.messages[0] and "`oops`" in client.messages[0]


def test_entries_pasted_often_rank_first(tmp_path, user_config):
    with Client(tmp_path) as client:
        client.open("a.cpp", "[‸")
        assert next(iter(client.complete())) != "nqueens"
        client.execute("kyopro.paste", client.open("b.cpp", ""), "nqueens")
        client.open("a.cpp", "[‸")
        assert next(iter(client.complete())) == "nqueens"
        assert sum("source_url" in message for message in client.messages) == 1


@pytest.mark.parametrize(("name", "text"), [("d.cpp", "int main() {\n  {}\n}\n"), ("d.py", "def main():\n    {}\n")])
def test_the_list_for_d_holds_nothing_that_enter_could_take_after_df(client, name, text):
    client.open(name, text.replace("{}", "d‸"))
    offered = [item.get("filterText") or label for label, item in client.complete().items()]
    assert offered and not any("f" in word.lower() for word in offered)
    client.open(name, text.replace("{}", "dfs‸"))
    assert "dfs" in client.complete()
