import subprocess
import sys
from pathlib import Path

import pytest

from kyopro import __version__
from kyopro.library.pasted_ranges import pasted_ranges
from kyopro.library.pasted_text import copy_of
from support.cpp_builds import SANITIZED, STRICT
from support.documents import PRELUDE, assert_compiles, document, expanded, in_main, output_of, pasted
from support.tools import ROOT, require, run_script

HERE = Path(__file__).parent
STEMS = list(document("").catalogue.plain_forms)
FORMS = [f"plain/{stem}" for stem in STEMS]
CONTEST_TEMPLATE = (ROOT / "tests/algorithms/contest_template.hpp").read_text()


@pytest.mark.parametrize(
    ("template", "names", "flags"),
    [
        pytest.param("", FORMS, (*STRICT, *SANITIZED), marks=pytest.mark.library),
        (CONTEST_TEMPLATE, [*STEMS, *FORMS], ()),
    ],
    ids=["alone", "below a template and beside the full entries"],
)
def test_cpp_forms_agree_with_brute_force(template, names, flags):
    top = f'#include <bits/stdc++.h>\n#include "{ROOT}/tests/algorithms/check.hpp"\n'
    program = top + pasted(template, *names) + (HERE / "plain_forms_check.cpp").read_text()
    assert output_of(program, flags=("-std=c++17", *flags)) == "checked"


@pytest.mark.parametrize("interpreter", ["cpython", pytest.param("pypy3", marks=pytest.mark.library)])
def test_python_forms_agree_with_brute_force_beside_the_full_entries(interpreter):
    program = pasted("", *STEMS, *FORMS, language="python") + (HERE / "plain_forms_check.py").read_text()
    python = sys.executable if interpreter == "cpython" else require(interpreter)
    done = subprocess.run([python, "-"], input=program, capture_output=True, text=True, timeout=120)
    assert done.stdout == "checked\n", done.stderr


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_a_form_is_short_and_needs_nothing(language):
    catalogue = document("", language).catalogue
    assert list(catalogue.plain_forms) == STEMS
    for stem, form in catalogue.plain_forms.items():
        copy = copy_of(form, catalogue)
        assert len(copy.lines) <= 35 or stem == "lazy_segment_tree", stem
        assert not copy.needs and "template" not in form.source.words and "".join(form.lines).isascii(), stem
        assert set(form.symbols) == {name.text for name in form.names}, stem


def test_a_form_follows_the_files_style_and_may_use_its_constants():
    text = pasted(f"{PRELUDE}const ll MOD = 7;\n\nint main() {{\n\treturn 0;\n}}\n", "plain/minimum_spanning_tree")
    assert f"MOD = 7;\n\n// kyopro {__version__} plain/minimum_spanning_tree" in text
    assert "\n\trep(v,n) parent[v] = v;\n" in text and "\n\tll total = 0;\n" in text and "std::" not in text


@pytest.mark.parametrize(
    "prelude",
    [
        "#include <bits/stdc++.h>\n#define rep(i,n) for (int i = 1; i <= n; ++i)\nusing ll = int;\n",
        "#include <bits/stdc++.h>\nvoid early() { using namespace std; }\n#if 0\nusing ll = long long;\n#endif\n",
    ],
)
def test_a_form_takes_no_spelling_that_means_something_else(prelude):
    form = pasted(in_main("", prelude), "plain/minimum_spanning_tree").partition("// kyopro")[2]
    assert "for (int v = 0; v < n; ++v)" in form and "long long total" in form and "std::sort" in form


def test_forms_compile_beside_names_that_hide_the_standard_ones():
    prelude = "namespace __gnu_pbds { template <class T> struct priority_queue; }\nusing namespace __gnu_pbds;\n"
    prelude = f"{PRELUDE}{prelude}int queue[9], n, tree[9];\nint get(int x);\n#define swap(a, b) 0\n"
    assert_compiles(pasted(in_main("", prelude), *FORMS))


@pytest.mark.parametrize(("language", "text"), [("cpp", in_main("[plain/uf]")), ("python", "[plain/uf]\nx = 1\n")])
def test_a_marker_pastes_a_form_once_and_it_is_not_folded(language, text):
    once, messages = expanded(text, language)
    assert not messages and "PlainDsu" in once and "[plain" not in once
    assert pasted(once, "plain/dsu", language=language) == once
    assert [it.name for it in pasted_ranges(document(pasted(once, "kmp", language=language), language))] == ["kmp"]


def test_the_command_line():
    printed = run_script("paste-lib", "kruskal", "--plain").stdout.decode()
    assert printed.startswith("#include <") and f"// kyopro {__version__} plain/minimum_spanning_tree" in printed
    into = run_script("paste-lib", "bfs", "--plain", "--lang", "python", "--into", "-", stdin=b"x = 1\n").stdout
    assert b"def plain_bfs" in into and into.endswith(b"x = 1\n")
    listed = run_script("paste-lib", "--list", "--plain").stdout.decode()
    assert sorted(line.split()[0] for line in listed.splitlines()) == sorted(FORMS)
    refused = run_script("paste-lib", "scc", "--plain")
    assert refused.returncode == 1 and b"scc has no plain form; these entries have one: bfs, " in refused.stderr
