"""Each rule's text, beyond the shared cases."""

import pytest

from support.documents import PRELUDE, expanded, in_main

UNSYNCED = "ios::sync_with_stdio(false); cin.tie(nullptr);\n"


@pytest.mark.parametrize(
    ("setup", "written", "expected"),
    [
        ("char s[9];", "scn s+1:s", 'scanf("%s",s+1);'),
        ("char s[9];", "scn s+1", 'scanf("%s",s+1);'),
        ("char s[9][9];", "scn s[0],s[1][2]", 'scanf("%s %c",s[0],&s[1][2]);'),
        ("ll* p;", "scn *p,p[1]", 'scanf("%lld%lld",&*p,&p[1]);'),
        (
            "long a; short b; float c; long double d; size_t e;",
            "scn a,b,c,d,e",
            'scanf("%ld%hd%f%Lf%zu",&a,&b,&c,&d,&e);',
        ),
        ("int64_t a; uint32_t b; long long int c;", "scn a,b,c", 'scanf("%lld%u%lld",&a,&b,&c);'),
        ("map<int,double> m; array<ll,3> a;", "scn m[1],a[0],a.back()", 'scanf("%lf%lld%lld",&m[1],&a[0],&a.back());'),
        ("tuple<int,ll> t;", "scn get<1>(t)", 'scanf("%lld",&get<1>(t));'),
        (
            "vector<pair<char,ll>> v;",
            "for (auto& [a, b] : v) scn a,b",
            'for (auto& [a, b] : v) scanf(" %c%lld",&a,&b);',
        ),
        ("auto a = 0LL; auto b = 1.5; auto c = a + 1;", "scn a,b,c", 'scanf("%lld%lf%lld",&a,&b,&c);'),
        ("vector g(2, vector<ll>(2));", "scn g[0][1]", 'scanf("%lld",&g[0][1]);'),
        ("ll a; decltype(a) b;", "scn b", 'scanf("%lld",&b);'),
        ("struct N { N* next; ll x; } *p;", "scn p->next->x", 'scanf("%lld",&p->next->x);'),
        ("int n;", "auto f = [&](double n) { scn n; };", 'auto f = [&](double n) { scanf("%lf",&n); };'),
        ("ll i; for (int i = 0; i < 2; ++i) {}", "scn i", 'scanf("%lld",&i);'),
        ("ll a = 1, b = 2; a * b;", "scn b", 'scanf("%lld",&b);'),
        ("int n;", "while (scn n, n) {}", 'while (scanf("%d",&n), n) {}'),
        ("int n;", "if (n) { scn n }", 'if (n) { scanf("%d",&n); }'),
        ("int n, m;", "m = n ? scn n : 0;", 'm = n ? scanf("%d",&n) : 0;'),
        ("", "df n:l\nscn n", 'll n;\nscanf("%lld",&n);\nscanf("%lld",&n);'),
        ("ll x;", "retrun x;\nscn x", 'return x;\nscanf("%lld",&x);'),
        ("", "df n,a[n]:l", 'int n;\nscanf("%d",&n);\nvector<ll> a(n);\nrep(i,n) scanf("%lld",&a[i]);'),
        (
            "int i, m;",
            "df g[i][m]",
            'vector<vector<int>> g(i, vector<int>(m));\nrep(j,i)rep(k,m) scanf("%d",&g[j][k]);',
        ),
        ("", "df a:u", 'unsigned a;\nscanf("%u",&a);'),
        ("", "rep(i,2) { df a }", 'rep(i,2) { int a; scanf("%d",&a); }'),
        ("string s;", "print,s,s", 'printf("%s\\n",s.c_str());'),
        ("long double x;", "print,f,x", 'printf("%.10Lf\\n",x);'),
        ("int a, b;", "cout,a<b,b>a,a<<1,-a,a==b", 'cout<<(a<b)<<" "<<(b>a)<<" "<<(a<<1)<<" "<<-a<<" "<<(a==b)<<endl;'),
        ("", "std::cout,numeric_limits<ll>::max()", "std::cout<<numeric_limits<ll>::max()<<endl;"),
        ("int a;", "if (a) cout,a; else cerr,1", "if (a) cout<<a<<endl; else cerr<<1<<endl;"),
        ("int a;", "switch (a) { case 1: cout,a; }", "switch (a) { case 1: cout<<a<<endl; }"),
        ("int a;", "cout,a /* why */,1", 'cout<<a<<" "<<1<<endl; /* why */'),
        ("int d[9], n;", "init,d,1<<n,0", "rep(i0,(1<<n)+1) d[i0] = 0;"),
        ("", "int x = lam;", "int x = [&](){}();"),
        ("", "lam", "[&](){}();"),
        ("", "g[u].push_back({v,w});g", "g[v].push_back({u,w});"),
        ("", "g[u].pb(make_pair(v, w));g", "g[v].pb(make_pair(u, w));"),
        ("", "g[u].push_back({w,v});g", "g[v].push_back({w,u});"),
        ("", "g[b].emplace_back(c,a);g", "g[a].emplace_back(c,b);"),
        ("", "g[x-1].pb({1,y-1});g", "g[y-1].pb({1,x-1});"),
        ("", "g[u[i]].pb(make_pair(w[i],v[i]));g", "g[v[i]].pb(make_pair(w[i],u[i]));"),
        ("", "g[e.from].pb({i,{e.cost,e.to}});g", "g[e.to].pb({i,{e.cost,e.from}});"),
        ("", "g[u].pb({u,v,w});g", "g[v].pb({v,u,w});"),
        ("", "g[i].pb({p[i],c[i]});g", "g[p[i]].pb({i,c[i]});"),
        ("double km;", "g[one].pb({km,two});g", "g[two].pb({km,one});"),
        ("int one, two, toll;", "g[one].pb({two,toll});g", "g[two].pb({one,toll});"),
        ("", "d[k][u][v] = 1;g", "d[k][v][u] = 1;"),
        ("common_type_t<int,ll> x; int n;", "while (scn n,x == 2) {}", "while (cin>>n>>x) {}"),
        ("vector<ll> v; auto x = *max_element(v.begin(), v.end());", "scn x", 'scanf("%lld",&x);'),
        ("auto f = [](int k) { return k * 1LL; }; auto x = f(1);", "scn x", 'scanf("%lld",&x);'),
        ("", "g[id(a,b)].pb(id(c,d));g", "g[id(c,d)].pb(id(a,b));"),
        ("", "d[u][v] = min(d[u][v], c);g // both", "d[v][u] = min(d[v][u], c); // both"),
        ("int n;", "do {} whlie (n);", "do {} while (n);"),
        (UNSYNCED, "df n,s:s", "int n;\nstring s;\ncin>>n>>s;"),
        (UNSYNCED + "int n;", "while (scn n == 1) print,d,n", 'while (cin>>n) cout<<n<<"\\n";'),
        (UNSYNCED + "int n;", "while (~scn n) {}", "while (cin>>n) {}"),
        (UNSYNCED + "int n;", "if (scn n != 1) {}", "if ((cin>>n ? 1 : -1) != 1) {}"),
        (UNSYNCED + 'int n; scanf("%d", &n); cout << n;', "scn n\nprint,d,n", 'scanf("%d",&n);\ncout<<n<<"\\n";'),
        ("// ios::sync_with_stdio(false);\nint n; cin >> n;", "scn n", 'scanf("%d",&n);'),
    ],
)
def test_expansion(setup, written, expected):
    assert expanded(in_main(f"{setup}\n{written}")) == (in_main(f"{setup}\n{expected}"), [])


@pytest.mark.parametrize(
    ("above", "written", "expected"),
    [
        ("template <class T> using V = vector<T>; V<V<ll>> a;", "scn a[0][0]", 'scanf("%lld",&a[0][0]);'),
        ("template <class T> struct P { T x; }; P<double> p;", "scn p.x", 'scanf("%lf",&p.x);'),
        ("struct A { ll x; }; struct B : A {} b;", "scn b.x", 'scanf("%lld",&b.x);'),
        ("#define fi first\n#define P pair<ll,int>\nP p;", "scn p.fi", 'scanf("%lld",&p.fi);'),
        ("#define LL(...) ll __VA_ARGS__; read(__VA_ARGS__)", "LL(a, b); scn b", 'LL(a, b); scanf("%lld",&b);'),
        ("#define each(x,v) for (auto& x : v)\nll v[2];", "each(x,v) scn x", 'each(x,v) scanf("%lld",&x);'),
        ("#define int long long\nsigned a; int32_t b; int c;", "scn a,b,c:d", 'scanf("%d%d%lld",&a,&b,&c);'),
        ("int a;\n#define int long long", "scn a\nprint,dd,a,1", 'scanf("%d",&a);\nprintf("%d %d\\n",a,1);'),
        ("#define double long double", "df x:f", 'double x;\nscanf("%Lf",&x);'),
        ("#define MASK a & 1\nint a;", "cout,MASK", "cout<<(MASK)<<endl;"),
        ("void print(int); void init();", "print,d,1", 'printf("%d\\n",1);'),
        ("st P,x:l", "P p; scn p.x", 'P p; scanf("%lld",&p.x);'),
        ("[modint]\n[dsu]", "Dsu d(1); int n; scn n", 'Dsu d(1); int n; scanf("%d",&n);'),
    ],
)
def test_expansion_below_declarations(above, written, expected):
    text, messages = expanded(in_main(written, f"{PRELUDE}{above}\n"))
    assert text.endswith(in_main(expected, "")) and messages == []


@pytest.mark.parametrize(
    ("definition", "is_used"),
    [
        ("#define rep(i,n) for(int i=0;i<(int)(n);i++)", True),
        ("#define rep(i,n) for (long long i = 0, i##_end = (n); i < i##_end; ++i)", True),
        ("#define FOR(i,a,b) for(int i=(a);i<(b);++i)\n#define rep(i,n) FOR(i,0,n)", True),
        (
            "#define pick(a,b,c,d,...) d\n#define r2(i,n) for(int i=0;i<n;i++)\n"
            "#define rep(...) pick(__VA_ARGS__,r3,r2)(__VA_ARGS__)",
            True,
        ),
        ("#define rep(i,n) for(int i=1;i<=(n);i++)", False),
        ("#define rep(i,n) for(int i=0;i<=(n);i++)", False),
        ("#define rep(i,n) for(int i=0;i<(n)+1;i++)", False),
        ("#define rep(n,i) for(int i=0;i<(n);i++)", False),
        ("#define rep(i,n) for(int i=0;i<n;i++)\n#undef rep", False),
        ("// #define rep(i,n) for(int i=0;i<n;i++)", False),
        ("#if 0\n#define rep(i,n) for(int i=0;i<n;i++)\n#endif", False),
    ],
)
def test_rep_is_used_only_where_it_counts_from_zero(definition, is_used):
    text = in_main("ri26", f"{definition}\n")
    loop = "rep(i,26)" if is_used else "for (int i = 0; i < 26; ++i)"
    assert expanded(text, line=text.count("\n") - 1)[0] == text.replace("ri26", loop)


def test_users_header_supplies_ll_rep_and_types(tmp_path):
    (tmp_path / "mine.hpp").write_text(PRELUDE + "struct Pt { double x; };\n")
    prelude = '#include "mine.hpp"\n'
    text, _ = expanded(in_main("Pt p;\nscn p.x\ndf a[2]:l", prelude), path=tmp_path / "a.cpp")
    assert text == in_main('Pt p;\nscanf("%lf",&p.x);\nvector<ll> a(2);\nrep(i,2) scanf("%lld",&a[i]);', prelude)


def test_ll_of_another_width_is_not_used():
    assert "long long n;" in expanded(in_main("df n:l", "#include <cstdio>\nusing ll = int;\n"))[0]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("int n; scn n,", "name after each comma"),
        ("int n, m; scn n m", "comma before m"),
        ("int n; scn n:", "no suffix"),
        ("int a[2]; scn a[0", "not closed"),
        ("vector<int> v; scn v", "cannot read v"),
        ("string s; scn s:s", "use cin,s"),
        ("bool b; scn b", "cannot read b"),
        ("int n; df n", "already declared"),
        ("df n,n", "twice"),
        ("df p.x", "not p.x"),
        ("df n:q", "names no type"),
        ("if (1) df n", "needs braces"),
        ("print,1", "format letters"),
        ("cout,1,,2", "no value"),
        ("cout,1+", "not finished"),
        ("map<int,int> m; cout,m", "write a loop"),
        ("set<int> s; cin,s", "write a loop"),
        ("init,dp,0", "init needs"),
        ("lam,f,g", "one name"),
        ("st P", "st needs"),
        ("add(1,2);g", "needs an edge"),
        ("g[u][deg[u]++] = v;g", "needs an edge"),
        ("g[one].pb({toll,two});g", "cannot tell"),
        ("g[s].pb({e,t});g", "cannot tell"),
        ("g[u].pb({0,k});g", "cannot tell"),
        ("d[p][k][m] = 1;g", "cannot tell"),
        ("char s[9]; scn s,unseen", "add a suffix"),
        ("queue<int> q; cout,q", "write a loop"),
        ("class A { int x; } a; cout,a", "give it an operator<<"),
        ("int x = [" + "9" * 30 + "};", "digits"),
    ],
)
def test_mistake_stays_and_the_rest_expands(written, message):
    text, messages = expanded(in_main(f"{written}\ncout,1"))
    assert text == in_main(f"{written}\ncout<<1<<endl;")
    assert len(messages) == 1 and message in messages[0]


@pytest.mark.parametrize(
    ("written", "expected", "warning"),
    [
        ("int n; scn n:l", 'int n; scanf("%lld",&n);', "takes %d"),
        ("ll n; print,d,n", 'll n; printf("%d\\n",n);', "takes %lld"),
    ],
)
def test_warning(written, expected, warning):
    text, messages = expanded(in_main(written))
    assert text == in_main(expected) and len(messages) == 1 and warning in messages[0]


def test_c_gets_only_what_is_valid_c():
    prelude = "#include <stdio.h>\n"
    text, messages = expanded(in_main("df n,a[n]:l\ncout,n;\nlam;", prelude), "c", io="cin")
    loop = 'for (int i = 0; i < n; ++i) scanf("%lld",&a[i]);'
    assert (text, messages) == (
        in_main(f'int n;\nscanf("%d",&n);\nlong long a[n];\n{loop}\ncout,n;\nlam;', prelude),
        [],
    )


def test_tabs_are_followed():
    assert expanded("int main() {\n\tdf a,b:c\n}")[0] == 'int main() {\n\tint a;\n\tchar b;\n\tscanf("%d %c",&a,&b);\n}'
