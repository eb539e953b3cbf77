"""Working code never changes, expanding twice equals once, and an expansion compiles."""

import ast
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kyopro.base.settings import Settings
from kyopro.base.text.edits import Position, apply_edits
from kyopro.editing.completion import completions
from kyopro.editing.cursor import cursor_at
from kyopro.editing.diagnostics import actions_for, problems_in
from kyopro.editing.information import hover, signature_help
from kyopro.editing.libraries import Library
from kyopro.languages.known import LANGUAGES
from support.documents import FORMAT_ERRORS, PRELUDE, assert_compiles, document, expanded, in_main
from support.tools import ROOT

WORDS = ["scn", "df", "st", "print", "init", "lam", "g", "rin", "retrun", "whlie", "rand", "kmp", "cerr"]
# Working code, with @ for one of the words.
WORKING = [
    "{ int @ = 1, a = 2, b = 3; @, a, b; a = @; (void)a; }",
    "{ int @ = 1, a = 0; a =\n@\n; a = 1;@\n= 2; }",
    "{ struct @ { int x; }; @ a, b; @ c{}; @\nd; }",
    "{ using @ = int; @ a,b;\n@ c = 1; }",
    "{ typedef int T, @; @ n; }",
    "{ enum { a,\n@, b, c,\n}; }",
    "{ int a = 0, @ = 0; int v[] = {\n@, a, a, 1\n}; v[@] = v\n[@]\n; }",
    "{ int @ = 0; auto f = [@]() { return @; };\n[@]\n() {}();\n[@]{ }(); }",
    "{ int v[1] = {}; auto [@] = v; }",
    "{ int @ = 2; auto p = new pair<int,int>[@]; int* q = new int[@]; }",
    "{ int\n@, a, b, c; }",
    "{ struct S { int f() { @, a, a; return @; } int @, a; }; }",
    "{ auto f = [](int @, int a) { @, a, a; return @; }; }",
    "{ for (int @ : {1}) @, 1, 2; }",
    "{ DECLARE(@); int a = @; }",
    "{ struct { int @; } s; s.@, 1, 2; s.\n@\n= 1; }",
    '{ puts("@ a,b; [@] [}"); /* @,a,b,c\n[@]\n*/ } // @ a \\\n@,a,b,c',
    '{ puts(R"x(\n@ a\n)"\n[@]\n)x"); char c = \'"\'; int n = 1\'000; }',
    "#if 0\n@ a,b isn't code\n@,a,b,c\n[@]\n#endif",
    "{ string s; getline(cin,s); tie(\ncout, cerr); ostream* both[] = {&cout,\n&cerr}; }",
]
MACRO = "#define DECLARE(x) int x = 0\n"
SHORTHANDS = [
    "df a,b:l,c:f,d:c",
    "df n,v[n]:l,w[n][2]",
    "ll p; double q;\nscn p,q",
    "int p;\nwhile (scn p == 1) print,d,p",
    "int p = [rand], q = [9};\ncout,p,p<q,p?1:2",
    "char p[9];\ncin,p\nprint,s,p;",
    "int t[3][3];\ninit,t,2,2,[rand]\nt[0][1] = 1;g",
    "lam,f\nlam",
    "[kmp]",
    "whlie (0) retrun 1;",
    "for (int z = 0; z < 1; ++z)\ncerr,z",
]
PIECES = [
    *WORDS,
    *"()[]{},;:<>\"'#\\=*.\n\n\n   \r\f😀",
    "[}",
    "[9}",
    "/*",
    "*/",
    "//",
    "::",
    "->",
    "#if 0\n",
    "#endif\n",
]
PIECES += [
    "#define ",
    "if",
    "else",
    "for",
    "do",
    "rep",
    "int",
    "a",
    "1",
    "cout",
    "struct",
    "template",
    "auto",
    "using",
    "def",
]


def blocks(statements):
    return "\n".join(f"{{\n{statement}\n}}" for statement in statements)


def test_the_working_samples_do_compile():
    samples = (sample.replace("@", word) for sample in WORKING for word in WORDS if word != "cerr")
    assert_compiles(in_main("\n".join(samples), PRELUDE + MACRO).replace("\\\n  ", "\\\n"))


@pytest.mark.parametrize("word", WORDS)
def test_each_working_sample_stays_wherever_the_cursor_is(word):
    for sample in WORKING:
        text = in_main(sample.replace("@", word), PRELUDE + MACRO)
        for line in range(6, text.count("\n")):
            assert expanded(text, line=line) == (text, [])


@given(st.lists(st.tuples(st.sampled_from(WORKING), st.sampled_from(WORDS)), max_size=6), st.integers(1, 30))
def test_working_code_never_changes(picks, line):
    text = in_main("\n".join(sample.replace("@", word) for sample, word in picks), PRELUDE + MACRO)
    assert expanded(text, line=line) == (text, [])


@pytest.mark.parametrize(
    "text",
    [
        "df = 1\nx = df if df else df in []\n",
        "rand = 1\nx = [rand]\n",
        "from numpy.random import *\nx = [rand]\n",
        "kmp = 1\n[kmp]\n",
        "[a] = [1]\n[a]\n[1]\n[print]\n",
        "x = [\n[kmp]\n]\n",
        "'''\ndf n\n[kmp]\n''' # [rand]\n",
        "def f(rand):\n    return {}[rand], [rand]\n",
    ],
)
def test_working_python_never_changes(text):
    ast.parse(text)
    assert expanded(text, "python") == (text, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "pattern"), [("cpp", "algorithms/cpp/*/*.hpp"), ("python", "algorithms/python/*/*.py")]
)
def test_our_own_entries_never_change(language, pattern):
    library = Library(Settings(), LANGUAGES[language])
    for path in ROOT.glob(pattern):
        assert expanded(path.read_text(), language, path=path) == (path.read_text(), [])
        assert problems_in(document(path.read_text(), language, path), library) == []


@given(st.lists(st.sampled_from(SHORTHANDS + WORKING[-3:]), max_size=6), st.sampled_from(["auto", "cin"]))
def test_expanding_twice_equals_once(statements, io):
    once, _ = expanded(in_main(blocks(statements).replace("@", "x")), io=io)
    assert expanded(once, io=io) == (once, [])


@pytest.mark.parametrize("seed", range(4))
def test_an_expansion_compiles(seed):
    dice = random.Random(seed)
    prelude = [
        "#include <cstdio>\n",
        "#include <iostream>\nusing std::cout;\n",
        PRELUDE,
        PRELUDE + "#define int long long\n",
    ][seed]
    body = blocks(dice.sample(SHORTHANDS * 2, 2 * len(SHORTHANDS))).replace("ll p", "long long p")
    text, _ = expanded(in_main(body, prelude + FORMAT_ERRORS), io=dice.choice(["scanf", "cin"]))
    assert_compiles(text)


LIBRARIES = {language: Library(Settings(), LANGUAGES[language]) for language in ("cpp", "python")}


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25),
    st.sampled_from(["cpp", "python"]),
    st.sampled_from(["", " "]),
    st.randoms(),
)
def test_any_text_is_survived_and_settles(pieces, language, joint, dice):
    text = joint.join(pieces)
    once, _ = expanded(text, language)
    assert expanded(once, language)[0] == once
    before, library = document(text, language), LIBRARIES[language]
    line = dice.randrange(len(before.lines))
    place = cursor_at(before, Position(line, dice.randint(0, len(before.lines[line].rstrip("\r\n")))))
    hover(place, library), signature_help(place, library)
    for completion in completions(place, library, print):
        apply_edits(before.lines, [completion.edit, *completion.extra_edits])
    for action in actions_for(before, library, line, len(before.lines) - 1):
        apply_edits(before.lines, action.edits)
