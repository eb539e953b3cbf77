"""Expansions are compiled and run on real input."""

import subprocess
import sys

import pytest

from support.documents import PRELUDE, expanded, in_main, output_of

BARE = "#include <cstddef>\n"
PROGRAM = """\
df h,w,a[h]:l,g[h][w],x:f,c:c
st Edge,to,cost:l,name:s
Edge e(1, 2, "far"), f;
int table[4][4], u = 0, v = 1;
init,table,h,w,-1
table[u][v] = 5;g
scn f.cost
lam,nothing
nothing();
print,llfc,a[1],f.cost,x,c
cout,g[1][2],table[1][0],table[2][3],f<e,e"""
GIVEN = "2 3\n1 123456789012\n1 2 3\n4 5 6\n0.5 z\n9876543210\n"


@pytest.mark.parametrize("prelude", [PRELUDE, PRELUDE + "#define int long long\n", BARE], ids=["usual", "wide", "bare"])
@pytest.mark.parametrize("io", ["scanf", "cin"])
def test_cpp(prelude, io):
    text, messages = expanded(in_main(PROGRAM, prelude), io=io)
    assert messages == []
    assert output_of(text, GIVEN) == "123456789012 9876543210 0.5000000000 z\n6 5 -1 1 1 2 far\n"


def test_unsynced_streams_are_not_mixed_with_scanf():
    body = "ios::sync_with_stdio(0);\nint t; cin >> t;\ndf n,s[n]:s\nwhile (scn t != EOF) print,ds,t,s[1]"
    assert output_of(expanded(in_main(body))[0], "0 2 ab cd 7 8") == "7 cd\n8 cd\n"


CONDITIONAL = """\
#ifndef LOCAL
typedef long long num;
#define wide long long
#define int long long
long long either;
#else
typedef int num;
#define wide int
int either;
#endif
"""


def test_types_that_are_unknown_or_conditional_are_read_whole():
    body = "num a; wide b; int c; vector<num> d(1); common_type_t<char,ll> e;\nscn a\nscn b\nscn c\nscn d[0]\nscn e\n"
    body += "scn either\ndf f-1,h[1]:num,g:wtree(2)\ncout,a,b,c,d,e,either,f,h,g[0][0]\nprint,d,c"
    text, messages = expanded(in_main(body, PRELUDE + CONDITIONAL))
    assert messages == [] and "scanf" not in text
    big = "5000000000"
    assert output_of(text, f"{big} " * 8 + f"1 2 {big}").split() == [*[big] * 6, "4999999999", big, "1", big, big]


@pytest.mark.parametrize(("language", "first"), [("c", ""), ("cpp", 'ios::sync_with_stdio(0); scanf(" ");')])
def test_no_format_is_guessed_where_cin_cannot_serve(language, first):
    source = in_main(f"{first} num a;\nscn a", PRELUDE + CONDITIONAL)
    text, messages = expanded(source, language)
    assert text == source and ["depends on an #if" in it for it in messages] == [True]


def test_values_of_known_and_unknown_types_are_printed():
    above = """[kmp]
struct Point { int x; double y; };
struct Mod { int val() const { return 7; } };
template <class T> vector<T> twice(T x) { return {x, x}; }
template <class T> common_type_t<T> hidden(T x) { return x; }
"""
    shown = {
        "p": "1 2 2",
        "twice(p)": "1 2 2/1 2 2",
        "minmax(2,1),Point{1,0.5}": "1 2 1 0.5000000000",
        "hidden(p),hidden(3),hidden(s)": "1 2 2 3 aba",
        "hidden(twice(make_pair(1,s)))": "1 aba/1 aba",
        "hidden(map<int,tuple<char,double>>{{1,{'c',2}}})": "1 c 2.0000000000",
        "twice(Mod()),-big*1000000000000,hidden(bits)": "7 7 -12000000000000000000000 1 0",
    }
    body = 'string s = "aba"; auto p = kmp_periods(s); __int128 big; vector<bool> bits(2);\ncin,big,bits\n'
    text, messages = expanded(in_main(body + "\n".join(f"cout,{it}" for it in shown), PRELUDE + above))
    assert messages == [] and text.count("void print_any") == 1 and "print_any(cout,p)" not in text
    assert output_of(text, "12000000000 1 0") == "/".join([*shown.values(), ""]).replace("/", "\n")
    assert expanded(text.removesuffix("}\n") + "cout,hidden(1)\n}\n")[0].count("void print_any") == 1


@pytest.mark.parametrize(
    "value",
    [
        "v.size()-1", "max(n,2)", "abs(n)", "*v.begin()", "m.begin()->second", 'n?"Yes":"No"', "f(1)", "g(1)", "!n",
        "accumulate(v.begin(),v.end(),0LL)", "lower_bound(v.begin(),v.end(),1)-v.begin()", "s.substr(1)+s", "INT_MAX",
        "numeric_limits<ll>::max()", "static_cast<ll>(n)*n", "d.same(0,1)", "d.size(0)", "(ll)v.size()", "s[0]==s[1]",
    ],
)  # fmt: skip
def test_everyday_values_are_printed_directly(value):
    setup = "int n; vector<int> v; map<int,ll> m; string s; function<ll(int)> f; auto g = [](int) -> ll {}; Dsu d(2);"
    text, messages = expanded(in_main(f"{setup}\ncout,{value}", PRELUDE + "[dsu]\n"))
    assert messages == [] and text.splitlines()[-2] in (f"  cout<<{value}<<endl;", f"  cout<<({value})<<endl;")


def test_c():
    text, _ = expanded(in_main("char s[9];\ndf n,g[n][2]:l,s:s\nprint,ls,g[1][1],s", "#include <stdlib.h>\n"), "c")
    program = f'extern "C" {{\n{text}}}\n'.replace("signed main", "int main")
    subprocess.run(
        ["gcc", "-xc", "-std=c99", "-Wall", "-Werror", "-fsyntax-only", "-"], input=text, text=True, check=True
    )
    assert output_of(program, "2 1 2 3 40000000000 hi") == "40000000000 hi\n"


@pytest.mark.parametrize(
    ("written", "given", "values"),
    [
        ("df n", "5", {"n": 5}),
        ("df n,m:l", "5 6", {"n": 5, "m": 6}),
        ("df s:s", "ab \r", {"s": "ab"}),
        ("df n, x:f, s:s # mixed", "1 2.5 ab", {"n": 1, "x": 2.5, "s": "ab"}),
        ("df n,a[n]:f", "2\n1 2", {"n": 2, "a": [1.0, 2.0]}),
        ("df h,w,g[h][w],t[w]:s", "2 1\n3\n4\nab", {"h": 2, "w": 1, "g": [[3], [4]], "t": ["ab"]}),
        ("df g[2][2]:c", "#.\n.#", {"g": [["#", "."], [".", "#"]]}),
        ("if 1:\n\tdf n,a[n]", "1\n2", {"n": 1, "a": [2]}),
        ("for _ in 'ab': df n,a[n]", "1\n2\n1\n3", {"n": 1, "a": [3]}),
    ],
)
def test_python_df(written, given, values):
    text, messages = expanded(f"{written}\nprint([{', '.join(values)}])\n", "python")
    done = subprocess.run([sys.executable, "-Sc", text], input=given, capture_output=True, text=True)
    assert (done.stdout, messages) == (f"{list(values.values())}\n", [])


@pytest.mark.parametrize("written", ["df n,", "df n m", "df a[", "df a[]", "df n:q"])
def test_python_mistake_stays(written):
    text, messages = expanded(written, "python")
    assert text == written and len(messages) == 1
