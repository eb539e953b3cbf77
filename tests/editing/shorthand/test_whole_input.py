"""Each form of `df` is expanded, compiled and run, in every language and style that has it."""

import subprocess
import sys
from functools import cache
from typing import NamedTuple

import pytest

from kyopro.formats.df_lines import df_lines
from kyopro.formats.expressions import leaves
from kyopro.formats.from_samples import constraints_from_samples
from kyopro.formats.model import walk
from kyopro.formats.parsing import parse, words_by_line
from kyopro.languages.known import LANGUAGES
from support.documents import FORMAT_ERRORS, PRELUDE, expanded, in_main, output_of
from support.problems import PROBLEMS
from support.tools import require


class Form(NamedTuple):
    line: str
    given: str
    """`/` ends a line."""
    shown: str
    """The expressions to print."""
    words: str


FORMS = [
    Form("n,(a,b:l)[n]", "2/1 30000000000/3 4", "a,b", "1 3 30000000000 4"),
    Form("n,k-1,p[n]-1", "2 5/2 1", "k,p", "4 1 0"),
    Form("k:l-1,x-1:l,p[2]:l-1,q[2]-1:l", "30000000000 1/2 1/4 3", "k,x,p,q", "29999999999 0 1 0 3 2"),
    Form("(u,v)[2]-1,(a,b)[1]:l", "1 2/3 4/50000000000 6", "u,v,a,b", "0 2 1 3 50000000000 6"),
    Form("n,m,s:s,(u-1,v-1,w:l)[m]", "3 2/abc/1 2 50000000000/2 3 7", "s,u,v,w", "abc 0 1 1 2 50000000000 7"),
    Form("n,s:s,c:c", "3 abc z", "n,s,c", "3 abc z"),
    Form("n,m,g:graph(n,m)", "3 2/1 2/3 2", "g[0],g[1],g[2]", "1 0 2 1"),
    Form("n,m,g:digraph0(n,m)", "3 2/0 1/2 1", "g[0],g[2],g[1]", "1 1"),
    Form("n,g:tree(n),k", "3/1 2/1 3/9", "g[0],g[2],k", "1 2 0 9"),
    Form("u,v,w,i:wgraph(u,v)", "2 1 5/1 2 30000000000", "i[0],i[1],u,v,w", "1 30000000000 0 30000000000 2 1 5"),
    Form("n,g:wtree0(1<<n),h:wdigraph(2,1)", "1/0 1 7/2 1 8", "g[1],h[1],h[0]", "0 7 0 8"),
    Form("h,w,s[h]:s,k", "2 3/#../.#./7", "s,k", "#.. .#. 7"),
    Form("h,s[h]:s,k", "2/ab cd/7", "s,k", "ab cd 7"),
    Form("n,(s:s,a,c:c)[n]", "2/ann 1 L/bob 2 R", "s,a,c", "ann bob 1 2 L R"),
    Form("x:ll,y:ld", "30000000000 0.5", "x,y==0.5 and x", "30000000000 1"),
    Form("n,p[n]:pii,q[1]:pii-1", "2/1 2/3 4/5 6", "p,q", "1 2 3 4 4 5"),
    Form("m,e[m]:Edge", "2/1 30000000000/3 4", "e[0].cost,e[1].to", "30000000000 3"),
    Form("n,(k,a[k]-1)[n]", "3/2 5 7/0/1 4", "k,a[0],a[2]", "2 0 1 4 6 3"),
    Form("n,(a[2],k,b[k],p:pii)[n]", "1/1 2 1 9 3 4", "a,b,p", "1 2 9 3 4"),
    Form("n,(k,(a,b)[k])[n]", "2/1/1 2/2/3 4/5 6", "a[1],b[0]", "3 5 2"),
    Form("q,(op=1 x:l|2 l-1,x:l|3)[q],k", "3/2 5 30000000000/3/1 7/9", "op,x,l,k", "2 3 1 30000000000 0 7 4 0 0 9"),
    Form('q,(op=add k,a[k]|"?" s:s)[q]', "2/? ab/add 2 5 6", "op,s[0],a[1]", "? add ab 5 6"),
    Form("n,(a)[n],g[2][n]-1", "2/5/6/1 2/3 4", "a,g", "5 6 0 1 2 3"),
]
TYPES = "using pii = std::pair<int,int>;\nstruct Edge { int to; long long cost; };\n"
PYTHON_HEAD = """\
class Edge:
    def __init__(self, to, cost):
        self.to, self.cost = to, cost
def show(*values):
    for value in values:
        show(*value) if isinstance(value, (list, tuple)) else print(value)
"""


def joined(forms):
    return "".join(form.given.replace("/", "\n") + "\n" for form in forms), " ".join(it.words for it in forms).split()


def python_output(text, given):
    done = subprocess.run([sys.executable, "-Sc", text], input=given, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr + text
    return done.stdout


@pytest.mark.parametrize(
    ("prelude", "first", "io"),
    [
        (PRELUDE, "", "auto"),
        pytest.param(PRELUDE + "using ld = long double;\n#define int long long\n", "", "auto", marks=pytest.mark.slow),
        (PRELUDE, "ios::sync_with_stdio(false); cin.tie(nullptr);", "auto"),
        (PRELUDE, "ios::sync_with_stdio(false);", "scanf"),
        pytest.param("#include <utility>\n", "", "cin", marks=pytest.mark.slow),
    ],
    ids=["usual", "wide", "unsynced", "unsynced scanf", "bare"],
)
def test_cpp(prelude, first, io):
    body = first + "".join(f"\n{{\ndf {form.line}\ncout,{form.shown}\n}}" for form in FORMS)
    text, messages = expanded(in_main(body, prelude + FORMAT_ERRORS + TYPES), io=io)
    given, words = joined(FORMS)
    assert messages == [] and expanded(text, io=io) == (text, [])
    assert output_of(text, given).split() == words


@pytest.mark.parametrize("reader", ["", "input = sys.stdin.readline", "line = sys.stdin.buffer.readline"])
def test_python(reader):
    forms = [form._replace(shown=form.shown.replace("y==0.5 and x", "int(2*y)")) for form in FORMS]
    body = "".join(f"def f():\n    df {form.line}\n    show({form.shown})\nf()\n" for form in forms)
    text, messages = expanded(f"import sys\n{reader}\n{PYTHON_HEAD}{body}", "python")
    given, words = joined(forms)
    assert messages == [] and expanded(text, "python") == (text, [])
    assert python_output(text, given).split() == words


@pytest.mark.parametrize(
    ("program", "given", "shown"),
    [
        ("df m,a[m]|print(a)", "0|_", "[]"),
        ("input = sys.stdin.readline|df m,a[m]-1|print(a)", "0|_", "[]"),
        ("df m,a[m],b[m]:f,c[m+1]:s|k = int(input())|print(a, b, c, k)", "0|__x|7|", "[] [] ['x'] 7"),
        ("df t|for _ in range(t):|  df m|  df a[m]|  print(a)", "3|0|_1|5|0|_", "[] [5] []"),
        ("df w,g[2][w]:c,k|print(g, k)", "0|__7|", "[[], []] 7"),
        ("@(lambda f: f())|def f():|  df m,a[m]|  df s:s|  print(a, s)", "0|_x|", "[] x"),
        ("def f():|  input = sys.stdin.buffer.readline|  df m,a[m]|  df s:s|  print(a, s)|f()", "0|_x|", "[] x"),
    ],
)
def test_python_empty_list_with_or_without_a_blank_line(program, given, shown):
    source = ("from sys import stdin|" + program.replace("sys.", "") + "|").replace("|", "\n")
    text, messages = expanded(source, "python")
    assert messages == [] and text.count("def no_items") <= 1
    for blank in ("", "|"):
        assert python_output(text, given.replace("_", blank).replace("|", "\n")).split() == shown.split()


def test_python_df_reuses_the_function_for_empty_lists():
    text, _ = expanded("import sys\ninput = sys.stdin.buffer.readline\ndef f():\n    df m,a[m],k\n", "python")
    text, _ = expanded(text + "    df b[m],s:s\n    print(a, b, s)\nf()\n", "python")
    assert text.count("def no_items") == 1 and python_output(text, "0\n\n1\nx\n") == "[] [] x\n"


def c_output(text, given, folder):
    command = [require("gcc"), "-xc", "-std=c99", "-Werror=format", "-o", folder / "a", "-"]
    subprocess.run(command, input=text, text=True, check=True)
    return subprocess.run([folder / "a"], input=given, capture_output=True, text=True).stdout


def test_c(tmp_path):
    body = "char s[2][9];\ndf n,k-1,(u-1,w:ll,s:s)[n],e[1]:Edge,p:Pt\nprint,ddlsld,k,u[1],w[0],s[1],e[0].cost,p.y"
    types = "#include <stdio.h>\nstruct Edge { int to; long long cost; };\ntypedef struct { int x, y; } Pt;\n"
    text, messages = expanded(in_main(body, types), "c")
    assert messages == []
    assert c_output(text, "2 5 1 30000000000 a 3 4 bc 7 8 1 2", tmp_path) == "4 2 30000000000 bc 8 2\n"


@cache
def guessed(name):
    return constraints_from_samples(PROBLEMS[name].samples, PROBLEMS[name].outputs)


def offered_reads(language):
    """For each problem whose line reads it all: the line, an input, the names, and the words that they must hold."""
    for title, problem in PROBLEMS.items():
        constraints = guessed(title)
        format_ = constraints.format.value
        lines = words_by_line(problem.samples[-1])
        test = parse(format_, lines)[-1]
        # A query leaves the values of the other types unset.
        is_set = {name: not isinstance(it, list) or None not in it for name, it in test.scope.items()}
        names = [value.name for value, _ in walk(format_.blocks) if value.suffix != "f" and is_set[value.name]]
        given = "".join(" ".join(lines[number]) + "\n" for number in test.lines)
        for line in df_lines(constraints, LANGUAGES[language]):
            if line.note == ("one test" if format_.has_tests else "the whole input"):
                yield line.text, given, ",".join(names), list(leaves([test.scope[name] for name in names]))


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_offered_lines_read_their_samples(language):
    lines, inputs, names, words = zip(*offered_reads(language), strict=True)
    assert len(lines) > 40
    if language == "cpp":
        body = "".join(f"{{\n{line}\ncout,{shown}\n}}\n" for line, shown in zip(lines, names, strict=True))
        text, messages = expanded(in_main(body))
    else:
        body = "".join(f"{line}\nshow({shown})\n" for line, shown in zip(lines, names, strict=True))
        text, messages = expanded(PYTHON_HEAD + body, "python")
    assert messages == []
    output = (output_of if language == "cpp" else python_output)(text, "".join(inputs))
    assert output.split() == [word for each in words for word in each]


def test_types_of_the_file():
    above = """[modint]
using mint = ModInt<7>;
typedef unsigned long long u64;
using i128 = __int128;
#define dbl long double
using T = tuple<char,string,pair<int,ll>>;
st Item,name:s,weight:dbl
struct Row { static const int kind = 1; u64 id; Item item; Row(int x = 0) {} };
"""
    body = "df a[2]:mint,b:u64,c:dbl,t:T,items[1]:Item,r:Row,big:i128\nscn c\n"
    body += "cout,a,b,t,items[0].name,r.id,r.item.name,(ll)big\nprint,f,c"
    text, messages = expanded(in_main(body, PRELUDE + above))
    assert messages == []
    output = output_of(text, "8 9 18000000000000000000 1.5 x yz 1 2 pen 0.5 4 ink 2 -6 2.5")
    assert output == "1 2 18000000000000000000 x yz 1 2 pen 4 ink -6\n2.5000000000\n"


def test_types_of_a_python_file():
    head = """from collections import namedtuple
from fractions import Fraction
from typing import NamedTuple
P = namedtuple("P", "x y")
class Item(NamedTuple):
    name: str
    weight: float
ld = float
s = "not a type"
"""
    text, _ = expanded(f"{head}df p[1]:P,e[1]:Item,a[2]:Fraction,x:ld,t:s\nprint(p, e, sum(a), x, t)\n", "python")
    output = python_output(text, "1 2\npen 0.5\n0.1 1/5\n2\nab\n")
    assert output == "[P(x=1, y=2)] [Item(name='pen', weight=0.5)] 3/10 2.0 ab\n"


def test_library_takes_the_graphs():
    body = "df n,m,g:wgraph(n,m),t:tree(n)\ncout,dijkstra(g,0).distance[2],Lca(t).lca(1,2)"
    text, _ = expanded(in_main(body, PRELUDE + "[dijkstra]\n[lca]\n"))
    assert output_of(text, "3 2 1 2 30000000000 2 3 1 1 2 1 3") == "30000000001 0\n"


def test_printing():
    body = """vector<int> a = {1, 2}, none;
vector<vector<ll>> g = {{1, 2}, {}, {3}};
vector<string> s = {"ab", "c"};
pair<int,double> p(1, 0.5);
vector<pair<int,int>> edges(2);
set<int> seen = {5, 4};
int calls = 0, i = 1;
cin,edges
cout,a
cout,none
cout,g
cout,s
cout,g[i+1],7,a
cout,2,edges,seen
if (i) cout,a; else cout,0
cout,counted(calls)
cout,vector<double>(),0.25
cout,calls,(double)i/3
cout,p"""
    text, messages = expanded(in_main(body, PRELUDE + "vector<int> counted(int& n) { return {++n, 9}; }\n"))
    assert messages == []
    expected = "1 2//1 2//3/ab/c/3 7 1 2/2/1 2/3 4/4 5/1 2/1 9/ 0.2500000000/1 0.3333333333/1 0.5000000000/"
    assert output_of(text, "1 2 3 4") == expected.replace("/", "\n")


VECTOR_OPERATOR = "template <class T> ostream& operator<<(ostream& o, const vector<T>& v) { return o; }\n"
LOOP = 'rep(i,(int)a.size()) cout<<(i ? " " : "")<<a[i];\ncout<<endl;'


@pytest.mark.parametrize(
    ("above", "setup", "written", "expected"),
    [
        ("", "int n;", "df (a,b)[n]", 'vector<int> a(n),b(n);\nrep(i,n) scanf("%d%d",&a[i],&b[i]);'),
        ("", "int n;", "df p[n]-1", 'vector<int> p(n);\nrep(i,n) {\n  scanf("%d",&p[i]);\n  --p[i];\n}'),
        ("", "", "df n,s:s", "int n;\nstring s;\ncin>>n>>s;"),
        ("char s[9];\n", "", "df s:s,t:s", 'string t;\nscanf("%s",s);\ncin>>t;'),
        ("", "long double x;", "scn x:ld", 'scanf("%Lf",&x);'),
        ("", "vector<int> a;", "cout,a", LOOP),
        (VECTOR_OPERATOR, "vector<int> a;", "cout,a", "cout<<a<<endl;"),
        (f"#ifdef LOCAL\n{VECTOR_OPERATOR}#endif\n", "vector<int> a;", "cout,a", LOOP),
        ("ostream& operator<<(ostream& o, vector<char> v);\n", "vector<int> a;", "cout,a", LOOP),
        ("", "double x;", "cout,x", "cout<<fixed<<setprecision(10)<<x<<endl;"),
        ("", "double x; cout << fixed << setprecision(15);", "cout,x", "cout<<x<<endl;"),
    ],
)  # fmt: skip
def test_text(above, setup, written, expected):
    text, messages = expanded(in_main(f"{setup}\n{written}", PRELUDE + above))
    assert (text, messages) == (in_main(f"{setup}\n{expected}", PRELUDE + above), [])


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("df (a,b-1)[n+1]",
         "a, b = [0] * (n+1), [0] * (n+1)|for i in range(n+1):|"
         "    a[i], b[i] = map(int, input().split())|    b[i] -= 1"),
        ("df n; df k-1", "n = int(input())|k = int(input()) - 1"),
        ("if t: x = 1; df s[h]:s; y = 2 # why",
         "if t:|    x = 1|    s = []|    while len(s) < h:|        s += input().split()|    y = 2 # why"),
        ("i = 1|df (a,b)[n]",
         "i = 1|a, b = [0] * n, [0] * n|for j in range(n):|    a[j], b[j] = map(int, input().split())"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_python_text(written, expected, line_end):
    lines = (written + "|").replace("|", line_end)
    assert expanded(lines, "python") == ((expected + "|").replace("|", line_end), [])


@pytest.mark.parametrize("language", ["cpp", "python"])
@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("df (a,b)", "needs a count"),
        ("df n,(a,b[n]", "expects a comma or )"),
        ("df (op=1 x|1 y)[2]", "a word of its own"),
        ("df (op=1 x|2 x:l)[2]", "differs from one type"),
        ("df (op=1 op|2)[2]", "twice"),
        ("df (op=1 x|2)[2]-1", "on each of its names"),
        ("df k-2", "only subtract 1"),
        ("df s:s-1", "not a number"),
        ("df a[n],n", "read it first"),
        ("df (a[k],k)[2]", "read it first"),
        ("df n,g:graph(n)", "two sizes"),
        ("df n,g[2]:tree(n)", "takes no [size]"),
        ("df a,(a,b)[2]", "twice"),
        ("df x:Missing", "names no type"),
    ],
)
def test_mistake_stays(language, written, message):
    source = in_main(written) if language == "cpp" else f"{written}\n"
    text, messages = expanded(source, language)
    assert text == source and [message in each for each in messages] == [True]


@pytest.mark.parametrize(
    ("language", "above", "written", "message"),
    [
        ("cpp", "struct E { int x; E(int x) : x(x) {} };", "df e[2]:E", "no constructor"),
        ("cpp", "class E { int x; };", "df e:E", "how to read"),
        ("cpp", "using vi = vector<int>;", "df e:vi", "how to read"),
        ("cpp", "struct E { int u, v, w; };", "df e[2]:E-1", "not a number"),
        ("cpp", "using pii = pair<int,int>;", "st E,p:pii", "cannot read or print"),
        ("cpp", "", "df g:tree", "needs its sizes"),
        ("c", "", "df s:s", "declare char s"),
        ("c", "", "df n,g:tree(n)", "no vector"),
        ("c", "", "df n,(k,a[k])[n]", "differing lengths"),
    ],
)
def test_what_would_not_compile_stays(language, above, written, message):
    source = in_main(written, f"{PRELUDE}{above}\n")
    text, messages = expanded(source, language)
    assert text == source and [message in each for each in messages] == [True]
