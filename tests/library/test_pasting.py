import re

import pytest

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.bundle.solution import bundle_solution
from kyopro.library.pasting import paste_by_name
from kyopro.problem.solution import Solution
from support.documents import PRELUDE, assert_compiles, document, expanded, in_main, output_of, pasted


@pytest.fixture
def library(tmp_path):
    def write(**files):
        for name, text in files.items():
            path = tmp_path / "library" / name.replace("__", "/").replace("_", ".")
            path.parent.mkdir(exist_ok=True, parents=True)
            path.write_text(text)
        return (tmp_path / "library",)

    return write


USE = "vector<int> v{1, 1};\nputchar('0' + kmp_table(v)[1]);"


@pytest.mark.parametrize(
    "prelude",
    [
        "#include <cstdio>\n#define int long long\nusing namespace std;\n",
        "#include <cstdio>\nusing namespace std;\nint twice(int x) { return 2 * x; }\n#define int long long\n",
        "#include <cstdio>\n#ifndef LOCAL\n#define int long long\n#endif\n"
        "#ifdef LOCAL\n#include <vector>\n#endif\nusing namespace std;\n",
        "/* about\n   it */ #include <cstdio>\nusing\n  namespace std; /* and\n more */\n",
        PRELUDE + "#define border 5\n#define length(x) 0\n#define period cycle\n",
    ],
    ids=["wide int", "late wide int", "conditions", "odd layout", "harmful macros"],
)
def test_entry_compiles_below_a_template(prelude):
    assert output_of(pasted(in_main(USE, prelude), "kmp")) == "1"


@pytest.mark.parametrize(("line", "is_in_namespace"), [(1, True), (3, False)])
def test_our_entry_goes_to_the_cursor_unless_that_is_in_a_function(line, is_in_namespace):
    text = pasted("#include <vector>\nnamespace mine {\n}\nint main() {\n}\n", "plain/kmp;", line=line)
    assert_compiles(text)
    assert (text.index("namespace mine") < text.index("plain_kmp_table")) == is_in_namespace


def test_includes_stay_below_a_macro_that_is_meant_for_them():
    assert pasted("#define _GLIBCXX_DEBUG\n#define N 5\n", "kmp").startswith("#define _GLIBCXX_DEBUG\n#include <")


def test_origin_line_leads_and_the_files_indentation_is_followed():
    text = pasted("int main() {\n\treturn 0;\n}", "kmp", source_url="https://example.com/k")
    assert f"\n\n// kyopro {__version__} kmp https://example.com/k\n" in text
    assert "\n\t\twhile (k > 0" in text and "#pragma once" not in text and "Example" not in text


@pytest.mark.parametrize("language", ["cpp", "python"])
@pytest.mark.parametrize(
    "change", [str, lambda text: re.sub(r".* kyopro .*", "", text), lambda text: text.replace("k = 0", "k = 00")]
)
def test_nothing_is_pasted_twice(language, change):
    once = change(pasted("", "kmp", language=language))
    assert pasted(once, "kmp", "kmp", language=language) == once


def test_entry_whose_code_was_deleted_is_pasted_again():
    assert "kmp_table" in pasted("// kyopro 0.0.1 kmp\n", "kmp")


def test_included_entry_is_not_pasted():
    assert pasted('#include "string/kmp.hpp"\n', "kmp") == '#include "string/kmp.hpp"\n'


@pytest.mark.parametrize(
    ("language", "text"),
    [("cpp", "\nint kmp_table[9];\n"), ("cpp", "\n#define kmp_table 1\n"), ("python", "\ndef kmp_table(): ...\n")],
)
def test_clash_is_reported(language, text):
    with pytest.raises(KyoproError, match="kmp_table clashes with the one on line 2"):
        pasted(text, "kmp", language=language)


def test_python_goes_below_the_docstring_and_imports():
    text = pasted(
        '#!/usr/bin/env python\n"""A."""\nfrom __future__ import annotations\nimport os\nx = kmp_table("aa")',
        "kmp",
        language="python",
    )
    exec(text, scope := {})
    assert scope["x"] == [0, 1] and scope["__doc__"] == "A." and text.startswith("#!")


def test_library_paste_folder_works_unchanged(library):
    folders = library(
        kmp_cpp="ll mine() { return chmax(MOD); }\n",
        macro__sz_cpp="#define sz(x) int(x.size())\n",
        sub__loop_cpp="rep(i,2) {\n  cout << mine();\n}",
    )
    text = PRELUDE + "const ll MOD = 7;\nll chmax(ll x) { return x; }\nint main() {\n  \n}\n"
    text = pasted(text, "kmp", "sz", "sub/loop;", line=7, library=folders)
    assert PRELUDE + "#define sz(x) int(x.size())\n" in text
    assert "int main() {\n  rep(i,2) {\n    cout << mine();\n  }\n}\n" in text
    assert output_of(text) == "77"


def test_headers_that_include_each_other(library):
    folders = library(
        a__top_hpp='#ifndef TOP\n#define TOP\n#include <vector>\n#include "../base.hpp"\n'
        "int top() { return base(); }\n#endif\n",
        base_hpp='#pragma once\n#include "string/kmp.hpp"\nint base() { return kmp_table("aa")[1]; }\n',
    )
    text = pasted('#include <cstdio>\nint main() { std::printf("%d", top()); }', "a/top", "base", library=folders)
    assert output_of(text) == "1" and text.count("int base") == 1


def test_cycle_is_named(library):
    with pytest.raises(KyoproError, match="a -> b -> a"):
        pasted("", "a", library=library(a_hpp='#include "b.hpp"\n', b_cpp="", b_hpp="[a]\n"))


@pytest.mark.parametrize("name", ["../secret", "{}/secret", "link", "leak", "sub/../../secret"])
def test_a_name_never_leaves_the_library(library, tmp_path, name):
    folders = library(leak_hpp='#include "../secret.cpp"\n')
    (tmp_path / "secret.cpp").write_text("int secret;\n")
    (folders[0] / "link.cpp").symlink_to(tmp_path / "secret.cpp")
    with pytest.raises(KyoproError, match=r"no entry|outside the library"):
        pasted("", name.format(tmp_path), library=folders)


def test_entry_that_was_switched_off_is_pasted_again():
    once = pasted("", "kmp")
    assert pasted(f"#if 0\n{once}#endif\n", "kmp").count("namespace kmp_detail {") == 2


def test_file_that_includes_itself_reads_the_entry_once():
    text = "#if !__INCLUDE_LEVEL__\n#include __FILE__\n"
    text += "int main() { putchar('0' + kmp_table(vector<int>(2))[1]); }\n#else\n"
    assert output_of(pasted(text + "#include <cstdio>\nusing namespace std;\n#endif\n", "kmp")) == "1"


def test_macro_entry_with_code_comes_below_using_and_above_its_users(library):
    folders = library(macro__vi_cpp="typedef vector<int> vi;\n", bag_cpp="struct Bag { vi items; };\n")
    text = "#include <vector>\n#define pb push_back\nusing namespace std;\nint main() {}\n"
    lines = [line for line in pasted(text, "bag", "macro/vi", library=folders).splitlines() if line]
    assert lines[2:5] == ["using namespace std;", "typedef vector<int> vi;", "struct Bag { vi items; };"]


def test_entries_compile_below_macros_that_respell_their_words():
    macros = ["double long double", "map unordered_map", "x first", "y second", "a first", "s second"]
    prelude = "#include <cstdio>\n" + "".join(f"#define {macro}\n" for macro in macros)
    use = "Point2D<int> p{3, 4};\nstd::putchar('0' + p.x + p.y);"
    assert output_of(pasted(in_main(use, prelude), "circle", "integer_sqrt", "interval_set")) == "7"


def test_naming_a_dependency_too_gives_no_message():
    change, entries = paste_by_name(document(in_main("")), ["circle", "point"])
    assert (change.problems, [entry.name for entry in entries]) == ((), ["circle", "point"])


def test_bundle_warns_of_a_pasted_entry_with_no_url(tmp_path):
    def warnings(**settings):
        text = pasted("int main() {}", "kmp", **settings)
        return bundle_solution(Solution(tmp_path / "a.cpp", Settings(**settings)), text).warnings

    assert "kmp has no URL" in warnings()[0] and warnings(source_url="https://example.com/k") == ()


@pytest.mark.parametrize(
    "opening",
    [
        "#if !defined(B_H)\n#define B_H",
        "#if ! defined B_H\n#define B_H 1",
        "#pragma once\n#if !(defined(B_H))\n#define B_H",
        "#include <cstdio>\n#ifndef B_H\n#define B_H true",
        '#pragma GCC optimize("O2")\nint before;\n#ifndef B_H\n#define B_H',
    ],
)
def test_a_guard_hides_no_dependency(library, opening):
    body = '#include "dep.hpp"\n#ifdef LOCAL\n#include "debug.h"\n#endif\nint b() { return dep(); }\n#endif\n'
    folders = library(b_hpp=f"{opening}\n{body}", dep_hpp="int dep() { return 0; }\n")
    text = pasted("int main() { return b(); }\n", "b", library=folders)
    assert "dep.hpp" not in text and '#ifdef LOCAL\n#include "debug.h"' in text
    assert_compiles(text)
    assert pasted(text, "b", library=folders) == text


@pytest.mark.parametrize("marker", ["", "[dsu]\n"])
@pytest.mark.parametrize("alias", ["using ll = long long;", "typedef long long wide;\n#define ll wide"])
def test_an_entry_goes_below_what_a_macro_in_it_stands_for(alias, marker):
    text = (
        f"#include <vector>\n#define int ll\n{marker}const double EPS = 1e-9;\n{alias}\nsigned main() {{ Dsu d(1); }}\n"
    )
    assert_compiles(expanded(text)[0] if marker else pasted(text, "dsu"))


@pytest.mark.parametrize(
    "text",
    [
        "namespace mine {\nstruct Dsu {};\n}\nusing namespace mine;",
        "namespace a { namespace b { struct Dsu {}; } }\nint main() {\n  using namespace a::b;\n}",
        "namespace {\nstruct Dsu {};\n}",
        "namespace a {\ninline namespace v1 {\nstruct Dsu {};\n}\n}\nusing namespace a;",
        "namespace mine {\nstruct Dsu {};\n}\nusing mine::Dsu;",
        '#include "mine.hpp"\nusing namespace mine;',
    ],
)
def test_a_name_that_a_namespace_brings_to_file_scope_clashes(tmp_path, text):
    closed = "namespace mine {\nstruct Dsu {};\n}\n"
    (tmp_path / "mine.hpp").write_text(closed)
    with pytest.raises(KyoproError, match="its Dsu clashes"):
        pasted(text, "dsu", path=tmp_path / "a.cpp")
    assert "class Dsu" in pasted(closed, "dsu")


@pytest.mark.parametrize(
    "binding",
    [
        "sum = 0",
        "if True:\n    a, (sum, len) = 1, (2, 3)",
        "for i, sum in [(1, 2)]: pass",
        "def zip(): ...\nrange = sum = 1",
    ],
)
def test_a_python_entry_keeps_the_builtins_that_the_file_hides(binding):
    scope = {}
    exec(pasted(f"{binding}\nx = matrix_product([[3]], [[2]])\n", "matrix", language="python"), scope)
    assert scope["x"] == [[6]]


def test_a_python_entry_loses_its_self_test_but_not_the_else_branch(library):
    folders = library(mine_py='def f(): return x\nif __name__ == "__main__":\n    x = 1\nelse:\n    x = 2\n')
    exec(pasted("y = f()\n", "mine", language="python", library=folders), scope := {"__name__": "__main__"})
    assert scope["y"] == 2


def test_a_python_entry_never_goes_between_an_if_and_its_else(library):
    base = "def f(): return 1\nif f():\n    x = 1\nelse:\n    x = 2\n"
    folders = library(base_py=base, top_py="from base import f\ndef g(): return f() + x\n")
    exec(pasted(f"{base}y = g()\n", "top", language="python", library=folders), scope := {})
    assert scope["y"] == 2


def test_only_a_global_hides_a_builtin():
    text = "a = {}\na[len] = sorted([], key=len)\ndef f(sum):\n    len = 1\n"
    assert "builtins" not in pasted(text, "matrix", language="python")


def test_a_python_name_that_an_entry_needs_gets_a_warning(library):
    folders = library(mine_py="from math import gcd\ndef f(a): return gcd(sum(a), 2)\n")

    def warnings(text):
        return [it.message for it in paste_by_name(document(text, "python", library=folders), ["mine"])[0].problems]

    assert warnings("from math import gcd, lcm\n") == []
    assert [it[:32] for it in warnings("sum = 0\ngcd = 1\n")] == [
        f"mine uses {it}" for it in ("gcd, to which line 2 g", "sum, to which line 1 g")
    ]


def test_what_is_known_of_our_entries_without_a_scan_is_right():
    for entry in (it for it in document("").catalogue.entries if it.is_ours):
        assert set(entry.declared) == {name.text for name in entry.names}, entry.name
        assert set(filter(str.isidentifier, entry.cpp.words)) <= entry.cpp_words, entry.name


def test_a_file_keeps_its_own_mint():
    text = pasted(in_main("cout << mint(9).val();", PRELUDE + "using mint = ModInt<7>;\n"), "mint")
    assert output_of(text) == "2" and pasted(text, "mint") == text
