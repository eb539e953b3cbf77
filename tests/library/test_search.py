from collections import Counter

import pytest

from kyopro.base.settings import Settings
from kyopro.editing.search import search_library
from kyopro.languages.known import CPP
from kyopro.library.catalogue import Catalogue
from kyopro.library.names import japanese_names
from kyopro.library.ranking import matching_entries, rank
from support.documents import document
from support.tools import run_script


@pytest.fixture(autouse=True)
def no_history(user_config):
    pass


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_a_name_puts_the_entry_that_it_pastes_first(language):
    catalogue = document("", language).catalogue
    for entry in catalogue.entries[::10]:
        for name in (entry.name, *entry.other_names[-1:]):
            assert matching_entries(catalogue, name)[0][1] is catalogue.find(name)
    for entry in catalogue.entries:
        assert all(catalogue.find(name) is entry for name in japanese_names().get(entry.name, ())), entry.name


def test_whole_words_come_before_letters_inside_words(tmp_path):
    headers = {
        "a_curled": "",
        "b": "// Uses RLE.\n",
        "c_rles": "",
        "d": "// D.\n// Also: fast_rle\n",
        "e_rle": "",
        "f": "// F.\n// Also: rle\n",
    }
    for name, header in headers.items():
        (tmp_path / f"{name}.hpp").write_text(header)
    found = matching_entries(Catalogue(Settings(library=(tmp_path,)), CPP), "RLE")
    assert [entry.name for _, entry in found if not entry.is_bundled] == list(reversed(headers))


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("uf", "dsu"),
        ("セグ木", "segment_tree"),
        ("ｾｸﾞ木", "segment_tree"),
        ("segtree", "segment_tree"),
        ("tree segment", "segment_tree"),
        ("KmpTable", "kmp"),
        ("tablekmp", "kmp"),
    ],
)
def test_first_result(query, first):
    assert matching_entries(document("").catalogue, query)[0][1].name == first


def test_rare_entries_rank_below_staples():
    entries = sorted(Catalogue(Settings(), CPP).entries, key=lambda entry: rank(entry, Counter()))
    is_rare = [entry.header.is_rare or entry.topic == "classics" for entry in entries]
    assert is_rare == sorted(is_rare) and any(is_rare)


def test_snippets_are_found_and_printed():
    assert "grid4" in [getattr(it, "prefix", "") for it in search_library(Catalogue(Settings(), CPP), "neighbours")]
    assert run_script("paste-lib", "--list", "forperm").stdout.startswith(b"forperm")
    printed = run_script("paste-lib", "forperm").stdout
    assert b"next_permutation" in printed and b"$" not in printed
