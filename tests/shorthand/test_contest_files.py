"""Shorthands below the templates that contestants really use, and beside code that only looks like them."""

import pytest

from kyopro.assist.diagnostics import problems_in
from kyopro.assist.libraries import Library
from kyopro.settings import Settings
from support.documents import PRELUDE, document, expanded, in_main

BITS = "#include <bits/stdc++.h>\n"


@pytest.mark.parametrize(
    ("above", "written", "last_line"),
    [
        ("#define int ll", "df n\nscn n", 'scanf("%lld",&n);'),
        ("#define double long double", "df x:f\nprint,f,x", 'printf("%.10Lf\\n",x);'),
        ("#define f first", "df x:f\nscn x", 'scanf("%lf",&x);'),
        ("", "df x:llu\nscn x", 'scanf("%llu",&x);'),
        ("", "df a:jd\nscn a", 'scanf("%jd",&a);'),
        ("", "df a[2]:hhu\nscn a[0]", 'scanf("%hhu",&a[0]);'),
        ("", "st P,a:ju\nP p;\nscn p.a", 'scanf("%ju",&p.a);'),
        ("int b[2];", "df a[b[0]]:l\nscn a[0]", 'scanf("%lld",&a[0]);'),
        ("int_fast64_t x;", "scn x", 'scanf("%lld",&x);'),
        (
            "namespace a { int x; } namespace b { ll x; } struct S { static double x; };",
            "char x;\nscn a::x,b::x,S::x",
            'scanf("%d%lld%lf",&a::x,&b::x,&S::x);',
        ),
        ("#define pr(x) cout << x;", "ll pr[2]; pr[0] = 1;\nscn pr[1]", 'scanf("%lld",&pr[1]);'),
    ],
)
def test_format_follows_the_type(above, written, last_line):
    text, messages = expanded(in_main(written, f"{PRELUDE}{above}\n"))
    assert (text.splitlines()[-2].strip(), messages) == (last_line, [])


def test_inherited_member_hides_a_global():
    classes = "int x; struct A { ll x; }; struct B : A {}; struct C {};\n"
    text, _ = expanded(PRELUDE + classes + "struct D : C, public B { void f() { scn x; } };\nvoid D::g() { scn x; }\n")
    assert text.count('scanf("%lld",&x);') == 2


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ("", "long long n;|std::cout<<n<<std::endl;"),
        ("using namespace lib;", "ll n;|cout<<n<<endl;"),
    ],
)
@pytest.mark.parametrize("is_header", [False, True])
def test_names_inside_a_namespace_are_used_only_where_visible(tmp_path, is_header, after, expected):
    library = "namespace lib { using namespace std; using ll = long long; }\n"
    (tmp_path / "lib.hpp").write_text(library)
    above = BITS + ('#include "lib.hpp"\n' if is_header else library) + after + "\n"
    text, _ = expanded(in_main("df n:l\ncout,n", above), path=tmp_path / "a.cpp")
    assert "|".join(line.strip() for line in text.splitlines()[-4::2]) == expected


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("df n\uff0cm", "full-width"),
        ("int n; scn &n", "adds the & itself"),
        ("st ll,x", "already declared"),
        ("switch (1) { case 1: df a[2]\ncase 2: break; }", "jump past"),
    ],
)
def test_what_would_not_compile_gets_a_message(written, message):
    text, messages = expanded(in_main(written))
    assert text == in_main(written)
    assert [message in each for each in messages] == [True]


def test_struct_is_defined_once():
    text, messages = expanded(PRELUDE + "struct P;\nvoid f() { st P,x }\nvoid g() { st P,y }\n")
    assert (text.count("struct P {"), messages) == (1, ["P is already declared, so st needs another name"])


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("cpp", PRELUDE + "struct A { int init, a, b; };\nstruct B : A { void f() { init, a, b, 0; } };\n"),
        ("cpp", in_main("int g = 1; f();g\n++;")),
        ("cpp", '#include "missing.hpp"\nint main() { int x = 1; x = scn * x; x = scn & x; }\n'),
        ("python", "x = 1\nb = []\n[a for a in b]\n[-x]\n[not x]\n[1.5]\n[0x1]\n"),
        ("python", "[y] = [1]\n[y]\nfor [z] in []:\n    [z]\n"),
    ],
)
def test_lookalike_stays_without_a_message(language, text):
    assert expanded(text, language) == (text, [])


def test_python_df_decodes_a_byte_input():
    text, _ = expanded("input = sys.stdin.buffer.readline\ndf n\ndf s:s,k\ndf g[n][n]:c\n", "python")
    lines = iter([b"2\n", b"ab 7\n", b".#\n", b"#.\n"])
    names = {"input": lambda: next(lines)}
    exec(text.partition("\n")[2], names)
    assert (names["s"], names["k"], names["g"]) == ("ab", 7, [[".", "#"], ["#", "."]])


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_many_unknown_markers_are_all_reported(language):
    _, messages = expanded("[kpm]\n" + "".join(f"[zz{number}]\n" for number in range(300)), language)
    assert len(messages) == 301
    assert "did you mean kmp" in messages[0]


@pytest.mark.parametrize("use", ["void f(Dsu& d) {}", "vector<Dsu> all;", "#if 0\nstruct Dsu {};\n#endif\nDsu d(3);"])
def test_unpasted_type_is_reported(use):
    problems = problems_in(document(f"{PRELUDE}{use}\n"), Library(Settings(), "cpp"))
    assert [problem.message for problem in problems] == ["Dsu is in the entry dsu, which is not pasted"]
