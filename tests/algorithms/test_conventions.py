"""The rules that let any entry be pasted below any contest template, beside any other entry."""

import re
import sys
from collections import Counter

import pytest

from kyopro.base.settings import Settings
from kyopro.languages.known import LANGUAGES
from kyopro.library.catalogue import Catalogue
from kyopro.library.header import parse_header
from kyopro.library.names import japanese_names
from support.tools import ROOT

CPP = sorted((ROOT / "algorithms/cpp").glob("*/*.hpp"))
PYTHON = sorted((ROOT / "algorithms/python").glob("*/*.py"))
TEMPLATE = (ROOT / "tests/algorithms/contest_template.hpp").read_text()
COMMON_MACROS = set(re.findall(r"^#define (\w+)", TEMPLATE, re.MULTILINE)) - {"int"}
COMMON_MACROS |= {
    "chmin",
    "chmax",
    "MAX",
    "MAXN",
    "maxn",
    "mint",
    "ff",
    "ss",
    "ls",
    "rs",
    "lowbit",
    "pll",
    "vl",
    "YES",
    "NO",
}
OTHER_CAST = re.compile(r"_cast<|(?<!operator )(?<!function<)\b(u?int\d+_t|size_t|int|char|bool|double)\(")
ATCODER_NAMES = {
    *("dsu", "fenwick_tree", "segtree", "lazy_segtree", "mf_graph", "mcf_graph", "scc_graph", "two_sat", "internal"),
    *("modint", "static_modint", "dynamic_modint", "pow_mod", "inv_mod", "crt", "floor_sum"),
    *("convolution", "convolution_ll", "suffix_array", "lcp_array", "z_algorithm"),
}


def name_of(path):
    return f"{path.parents[1].name}/{path.parent.name}/{path.stem}"


def header_of(path):
    return parse_header(path.read_text().split("\n"), "#" if path.suffix == ".py" else "//")


@pytest.mark.parametrize("path", CPP + PYTHON, ids=name_of)
def test_header_is_complete(path):
    header = header_of(path)
    assert header.summary.endswith(".") and len(header.summary) <= 100
    assert header.other_names and header.complexity and header.contract
    assert "assert" in header.example
    assert path.read_text().isascii(), "an entry must be pasteable into a file of any encoding"
    assert max(map(len, path.read_text().split("\n"))) <= 120


@pytest.mark.parametrize("path", CPP, ids=name_of)
def test_cpp_entry_survives_a_template(path):
    code = re.sub(r'//.*|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'', "", path.read_text())
    assert not set(re.findall(r"\b[A-Za-z_]\w*", code)) & ((COMMON_MACROS - {path.stem}) | ATCODER_NAMES)
    assert "#pragma once" in code
    assert not re.search(r"#\s*define|using namespace|bits/stdc", code)
    assert not OTHER_CAST.search(code), "cast as (int)x"
    assert "__int128" not in code or "__int128" in header_of(path).needs


@pytest.mark.parametrize("paths", [CPP, PYTHON], ids=["cpp", "python"])
def test_names_are_unique(paths):
    assert [name for name, count in Counter(path.stem for path in paths).items() if count > 1] == []


@pytest.mark.parametrize("path", PYTHON, ids=name_of)
def test_python_entry_is_a_twin_that_hides_no_standard_module(path):
    assert path.stem not in sys.stdlib_module_names
    assert "from __future__" not in path.read_text(), "it could not be pasted below other code"


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_contract_names_exactly_the_public_symbols(language):
    """Completion takes the symbols from the contract."""
    differences = {}
    for entry in Catalogue(Settings(), LANGUAGES[language]).entries:
        public = {name.text for name in entry.names if name.text[0] != "_" and name.kind != "namespace"}
        if entry.is_ours and public != set(entry.symbols):
            differences[entry.name] = public ^ set(entry.symbols)
    assert differences == {}


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_another_name_reaches_one_entry(language):
    entries = Catalogue(Settings(), LANGUAGES[language]).entries
    names = Counter(name for entry in entries for name in {entry.name, *entry.header.other_names})
    assert [name for name, count in names.items() if count > 1] == []


def test_a_japanese_name_reaches_one_entry():
    assert set(japanese_names()) - {path.stem for path in CPP + PYTHON} == set()
    names = Counter(name for listed in japanese_names().values() for name in listed)
    assert [name for name, count in names.items() if count > 1] == []
