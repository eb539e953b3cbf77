"""Pastes into files that earlier releases of kyopro wrote. older_copies/ holds those files as they were written."""

import re
from pathlib import Path

import pytest

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.library.older_copies import FoundCopy
from kyopro.library.pasted_ranges import origins_in
from kyopro.library.pasting import paste_by_name
from support.documents import assert_compiles, document, expanded, output_of, pasted

OLDER = {path.stem: path.read_text() for path in Path(__file__).with_name("older_copies").iterdir()}
HASH = OLDER["first_rolling_hash.py"]
HASH_USE = 'result = DynamicHash("abba").is_palindrome(0, 4), RollingHash("aa").get(0, 1) > -1\n'
BFS_USE = """vector<vector<int>> g{{1}, {2}, {}};
  vector<vector<pair<int, int>>> weighted{{{1, 7}}, {}};
  cout << breadth_first_search(g, 0).distance[2] << dijkstra(weighted, 0).distance[1];
"""


def stale_copies(text, language):
    after = document(text, language)
    return [origin.entry.name for origin in origins_in(after) if not FoundCopy(after, origin).is_current]


def result_of(text):
    exec(text, scope := {})
    return scope["result"]


@pytest.mark.parametrize("name", ["first_bfs.cpp", "second_bfs.cpp"])
def test_cpp_copies_are_brought_up_to_date_and_the_users_calls_still_work(name):
    text = pasted(OLDER[name].replace("int main() {\n", f"int main() {{\n  {BFS_USE}"), "dijkstra")
    assert output_of(text) == "27" and stale_copies(text, "cpp") == []
    assert pasted(text, "dijkstra", "bfs") == text


def test_a_name_may_have_moved_to_another_entry():
    assert_compiles(text := pasted(OLDER["first_lowlink.cpp"], "block_cut_tree"))
    assert "lowlink" not in stale_copies(text, "cpp")


def test_the_code_that_stays_keeps_the_names_of_an_entry_that_was_split():
    before = OLDER["second_binary_lifting.cpp"].replace("main() {", "main() {\n  return checked_value<int>(0LL);")
    assert_compiles(text := pasted(before, "segment_tree"))
    assert "product_type" not in stale_copies(text, "cpp")


def test_a_python_copy_of_the_second_release_serves():
    use = "result = breadth_first_search([[1], []], 0).distance, dijkstra([[(1, 7)], []], 0).distance\n"
    text = pasted(OLDER["second_bfs.py"] + use, "dijkstra", language="python")
    assert result_of(text) == ([0, 1], [0, 7])


@pytest.mark.parametrize(
    "layout",
    [
        str,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("    ", "\t"),
        lambda text: text.replace('"', "'").replace("(1 << 61) - 1", "(\n    (1<<61)-1\n)"),
        lambda text: re.sub(r"(?m)^ *# (?!kyopro).*\n", "", text),
    ],
    ids=["as pasted", "CRLF", "tabs", "formatted", "without comments"],
)
def test_a_new_layout_is_no_edit(layout):
    before = layout(HASH + HASH_USE)
    text = pasted(before, "dynamic_hash", language="python")
    assert result_of(text) == (True, True) and stale_copies(text, "python") == []
    assert text.startswith("import sys") and text.endswith(layout(f"pass\n{HASH_USE}"))
    assert text.count("\r") == (text.count("\n") if "\r" in before else 0)


def test_the_only_message_says_what_was_replaced():
    text, messages = expanded(f"{HASH}[dynamic_hash]\n{HASH_USE}", "python")
    assert result_of(text) == (True, True) and messages == ["the older copy of rolling_hash was brought up to date"]


def test_an_import_of_the_older_copy_stays_if_the_user_relies_on_it():
    text = pasted(f"{HASH}result = SystemRandom, Iterable, Union\n", "dynamic_hash", language="python")
    assert len(result_of(text)) == 3


@pytest.mark.parametrize(
    ("old", "new"),
    [("(1 << 60)", "(1 << 59)"), ("total = 0\n", "total = 0  # My note.\n"), ("assert 0 <= l <= r\n", "pass\n")],
)
def test_an_edited_copy_that_cannot_serve_is_refused_by_name(old, new):
    with pytest.raises(KyoproError, match=r"the copy of rolling_hash on line 4 lacks.*it has been edited"):
        pasted(HASH.replace(old, new), "dynamic_hash", language="python")


def test_an_edited_cpp_copy_that_cannot_serve_is_refused_by_name():
    with pytest.raises(KyoproError, match="the copy of adjacency on line 6 lacks"):
        pasted(OLDER["second_bfs.cpp"].replace("return 1;", "return 2;"), "dijkstra")


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_an_edited_base_class_must_have_all_its_members(language):
    before = pasted("", "rooted_tree", language=language).replace("contains(", "holds(")
    with pytest.raises(KyoproError, match="it needs contains, which the copy of rooted_tree"):
        pasted(before, "lca", language=language)


def test_another_default_is_an_obstacle_only_in_a_copy_from_another_release():
    before = pasted("", "rooted_tree", language="python").replace("root: int = -1", "root: int = 0")
    assert "def tree_diameter" in pasted(before, "tree_diameter", language="python")
    with pytest.raises(KyoproError, match="RootedTree with the default argument -1, which the copy of rooted_tree"):
        pasted(before.replace(__version__, "0.1.0"), "tree_diameter", language="python")


def test_an_edited_copy_that_can_serve_stays():
    before = pasted("", "rolling_hash", language="python").replace(
        "class RollingHash:", "class RollingHash:\n    x = 5"
    )
    text = pasted(f"{before}{HASH_USE}result += (RollingHash.x,)\n", "dynamic_hash", language="python")
    assert result_of(text) == (True, True, 5)


def test_a_copy_stays_if_the_user_calls_what_only_it_has():
    before = OLDER["second_bfs.cpp"].replace("main() {", "main() {\n  ShortestPaths<int>(2, {0}).relax(0, 1, 5);")
    with pytest.raises(KyoproError, match="your code uses relax, which only the older shortest_paths has"):
        pasted(before, "dijkstra")


def test_a_paste_that_needs_no_older_copy_leaves_them_alone():
    change, _ = paste_by_name(document(OLDER["second_bfs.cpp"]), ["kmp", "bfs"])
    assert all(edit.start == edit.end for edit in change.edits)
