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
    done = subprocess.run([sys.executable, "-c", text], input=given, capture_output=True, text=True)
    assert (done.stdout, messages) == (f"{list(values.values())}\n", [])


@pytest.mark.parametrize("written", ["df n,", "df n m", "df a[", "df a[]", "df n:q"])
def test_python_mistake_stays(written):
    text, messages = expanded(written, "python")
    assert text == written and len(messages) == 1
