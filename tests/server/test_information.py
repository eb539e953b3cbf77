import pytest

from kyopro.editing.information import _parameters
from support.documents import PRELUDE, in_main, output_of


def hover(client, text, name="a.cpp"):
    client.open(name, text)
    found = client.request("textDocument/hover", client.cursor)
    return found and found["contents"]["value"]


@pytest.mark.parametrize(
    ("name", "text"), [("a.cpp", "[km‸p]"), ("a.cpp", in_main("kmp_per‸iods(s);")), ("a.py", "kmp_per‸iods(s)")]
)
def test_hover_shows_contract_complexity_and_example(client, name, text):
    shown = hover(client, text, name)
    assert "shortest period" in shown and "O(n)" in shown and "abababcaa" in shown


def test_hover_previews_a_shorthand_and_leaves_the_users_names_alone(client):
    assert 'scanf("%lld",&n);' in hover(client, in_main("ll n;\nsc‸n n"))
    assert hover(client, "int kmp_table[9];\nint x = kmp_t‸able[0];") is None
    assert hover(client, "// kmp_t‸able") is None


@pytest.mark.parametrize(
    ("text", "label", "parameter"),
    [
        ("kmp_search(f(a, b),\n‸", "kmp_search(text, pattern)", 1),
        ("Dsu d(‸)", "Dsu(n)", 0),
        ("Fenwick<ll> f(‸", "Fenwick<T>(n)", 0),
    ],
)
def test_signature_help(client, text, label, parameter):
    client.open("a.cpp", in_main(text))
    found = client.request("textDocument/signatureHelp", client.cursor)
    assert (found["signatures"][found["activeSignature"]]["label"], found["activeParameter"]) == (label, parameter)


def test_a_shift_in_a_default_value_does_not_join_parameters():
    label = "Table(map<int, int> m, int n = 1 << 20, bool small = n < 9, pair<int, int> p = {0, 0})"
    parameters = [label[start:end] for start, end in _parameters(label)]
    assert parameters == ["map<int, int> m", "int n = 1 << 20", "bool small = n < 9", "pair<int, int> p = {0, 0}"]


def test_definition_of_a_marker_is_the_entry(client):
    client.open("a.cpp", "[u‸f]")
    assert client.request("textDocument/definition", client.cursor)["uri"].endswith("/dsu.hpp")


@pytest.mark.parametrize(
    ("text", "message", "fix"),
    [
        (PRELUDE + "[kp‸m]\n" + in_main('cout << kmp_table("aa")[1];', ""), "no entry kpm", "Change to [kmp]"),
        (in_main("ll p = 1;\nprint,d‸d,p"), "2 formats but 1 value", "Change to print,l,p"),
        (in_main("rep(i,1) d‸f a\ncout << 1;"), "needs braces", "Change to { df a; }"),
        (in_main("init‸,dp\ncout << 1;"), "init needs", "Comment it out"),
        (in_main('cout << kmp_t‸able("aa")[1];'), "not pasted", "Paste kmp"),
    ],
)
def test_diagnostic_has_a_fix_that_makes_the_file_run(client, text, message, fix):
    uri = client.open("a.cpp", text)
    (diagnostic,) = client.diagnostics(uri)
    assert message in diagnostic["message"]
    client.apply_workspace_edit(client.actions()[fix]["edit"])
    assert client.diagnostics(uri) == []
    client.execute("kyopro.expand", uri)
    assert output_of(client.texts[uri]).strip() == "1"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.cpp",
            in_main("auto kmp_table = [](int) {};\nkmp_table(1);\nx.kmp_search(1);\n// Dsu d(1);\nint n;\nscn n"),
        ),
        ("a.cpp", '#include "string/kmp.hpp"\nint main() { kmp_table("a"); }'),
        ("a.cpp", '#include "unknown.hpp"\nint main() { kmp_table("a"); }'),
        ("a.cpp", "template <class Dsu> void f() { Dsu d(1); }"),
        ("a.py", "from kmp import kmp_table\nkmp_table('a')\ndef f(Dsu):\n    return Dsu(1)\n"),
    ],
)
def test_correct_code_gets_no_diagnostic(client, name, text):
    assert client.diagnostics(client.open(name, text)) == []


def test_shorthand_is_a_code_action(client):
    uri = client.open("a.cpp", in_main("df n‸"))
    client.apply_workspace_edit(client.actions()["Expand df n"]["edit"])
    assert client.texts[uri] == in_main('int n;\nscanf("%d",&n);')
