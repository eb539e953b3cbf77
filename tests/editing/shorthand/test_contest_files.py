"""Shorthands below the templates that contestants really use, and beside code that only looks like them."""

import subprocess
import sys

import pytest

from kyopro.base.settings import Settings
from kyopro.editing.diagnostics import problems_in
from kyopro.editing.libraries import Library
from kyopro.languages.known import CPP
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
        ("", "df g:wtree(2)\nscn g[0][0].second", 'scanf("%lld",&g[0][0].second);'),
        ("", "df n,(k,a[k]:l)[n]\nscn a[0][0]", 'scanf("%lld",&a[0][0]);'),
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
        ("python", "from mine import *\ndf(a)\ndf(a)[0] = 1\n"),
        ("python", "def df(a): pass\ndf(1)\ndf (a,b)[n]\n"),
        ("cpp", '#include "missing.hpp"\nint main() {\n  df(1,\n  2);\n  df(1)[0] = 1;\n}\n'),
        ("cpp", PRELUDE + "struct S { void f() {\n  df(1)\n  ;\n} void df(int); };\n"),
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
    problems = problems_in(document(f"{PRELUDE}{use}\n"), Library(Settings(), CPP))
    assert [problem.message for problem in problems] == ["Dsu is in the entry dsu, which is not pasted"]


COMMA = "template <class T> ostream& operator,(ostream& out, const T& x) { return out << x; }\n"


@pytest.mark.parametrize(
    ("above", "body"),
    [
        (COMMA, "cout,1,2;\nstd::cerr,1,\n2;\ncout,1\n,2;"),
        ("template <class S, class T> S&\noperator , (S& in,\nT& x) { return in >> x; }\n", "int a; cin,a;"),
        ("struct D { D& operator,(int); } out;\n#define cout out\n", "cout,1;"),
        ("int* df(int, int);\n", "df(1,2)[0] = 1;\ndf (1,2)[0]\n++;"),
        ("int t[9];\n#define df(a,b) t\n", "df(a,b)[0];"),
    ],
)
def test_overloaded_comma_and_a_function_called_df_stay(above, body):
    text = in_main(body, PRELUDE + above)
    assert expanded(text) == (text, [])


@pytest.mark.parametrize(
    ("above", "written", "expected"),
    [
        (COMMA, "cout,1", "cout<<1<<endl;"),
        (COMMA + "int a;\n", "cin,a;", "cin>>a;"),
        ("struct Debug { template <class T> Debug& operator,(T); };\n", "cout,1;", "cout<<1<<endl;"),
    ],
)
def test_overloaded_comma_leaves_other_statements_to_expand(above, written, expected):
    assert expanded(in_main(written, PRELUDE + above)) == (in_main(expected, PRELUDE + above), [])


@pytest.mark.parametrize(
    "binding",
    [
        "[@],b=[1],2",
        "([@], *b) = [1], 2",
        "b = [[@]] = [[1]]",
        "if 0: pass\nelse: [@],b=[1],2",
        "for [@], b in []:\n    pass",
        "c = [1 for [@], b in []]",
        "with f() as [@]: pass",
        "match 1:\n    case [@]:\n        pass",
    ],
)
@pytest.mark.parametrize("name", ["rand", "kmp"])
def test_python_pattern_that_binds_a_markers_name_stays(binding, name):
    text = f"{binding}\nprint([@])\n[@]\n".replace("@", name)
    assert expanded(text, "python") == (text, [])


def test_python_random_number_beside_a_keyword_argument():
    assert "rand" not in expanded("a, b = f([rand], key=1), [rand]\n", "python")[0]


@pytest.mark.parametrize("argument", ["NULL", "false", "0", "!1", "0L", "(0)", "OFF", "\nfalse", "true", ""])
def test_any_way_of_turning_syncing_off_is_seen(argument):
    text, _ = expanded(in_main(f"ios::sync_with_stdio({argument});\nint n; cin >> n;\nscn n"))
    assert ("scanf" in text) == (argument in ("true", ""))


@pytest.mark.parametrize(
    ("above", "second_line"),
    [
        ("line = sys.stdin.buffer.readline", "line()"),
        ("input = sys.stdin.readline; line = sys.stdin.buffer.readline", "line()"),
        ("read, line = sys.stdin.buffer.read, sys.stdin.buffer.readline", "read()"),
        ("", "sys.stdin.buffer.read()"),
        ("from sys import stdin", "stdin.buffer.readline()"),
        ("line = io.BytesIO(os.read(0, 99)).readline", "line()"),
        ("line = open(0).readline", "line()"),
        ("input = open(0, 'rb').readline", "input()"),
        ("line = sys.stdin.buffer.readline\ninput = line", "input()"),
        ("def input():\n    return sys.stdin.buffer.readline()", "input()"),
        ("unused = sys.stdin.buffer.readline", "input()"),
    ],
)
def test_python_df_reads_as_the_file_does(above, second_line):
    text, messages = expanded(f"import io, os, sys\n{above}\ndf s:s\nprint(s, int({second_line}))\n", "python")
    done = subprocess.run([sys.executable, "-Sc", text], input="ab\n7\n", capture_output=True, text=True)
    assert (done.stdout, messages) == ("ab 7\n", [])


@pytest.mark.parametrize(
    "text", ["data = sys.stdin.read()\ndf n\n", "df n\ndata = open(0).read()\n", "input = sys.stdin.read\ndf n\n"]
)
def test_python_df_warns_where_another_reader_takes_its_lines(text):
    assert ["df needs" in message for message in expanded(text, "python")[1]] == [True]
