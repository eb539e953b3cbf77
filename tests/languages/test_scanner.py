import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.base.errors import LimitError
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.language import SearchPath


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("a+++b->*c<<=1'000'0e+3f", ["a", "++", "+", "b", "->*", "c", "<<=", "1'000'0e+3f"]),
        (r"""u8"a\"//"s L'\'' '"' x""", [r'u8"a\"//"s', r"L'\''", """'"'""", "x"]),
        ('a R"x(")" /* \n)" )x" b', ["a", 'R"x(")" /* ', "b"]),
        ('FOOR"(" b', ["FOOR", '"("', "b"]),
        ("a // b \\\nc\nd /* e\n*/ f /*/ g */", ["a", "d", "f"]),
        ('"a\\\nb" c "open\nd', ['"a\\', "c", '"open', "d"]),
        ("#include <a//b>\n#define A \\\n  1\n頂点 $x", ["頂点", "$x"]),
        ("#if 0\nisn't {\n#elif 1\na\n#else\nb\n#endif", ["a", "b"]),
        ("x = [500} + [}", ["x", "=", "[500}", "+", "[}"]),
    ],
)
def test_tokens(text, tokens):
    assert CppSource.of(text).outline.tokens == tokens


def test_directives():
    source = CppSource.of(
        '/* c */ # define F(a) \\\n a /* x\n y */ + 1\n#ifdef A\n#include "b.h"\n#endif\n#define G (a)\n'
    )
    assert [(it.name, it.first_line, it.last_line, it.depth) for it in source.directives[:3]] == [
        ("define", 0, 2, 0),
        ("ifdef", 3, 3, 0),
        ("include", 4, 4, 1),
    ]
    assert source.macros.expand(["F", "(", "G", ")"]) == ("(", "a", ")", "+", "1")


def test_a_header_that_is_asked_about_keeps_its_spelling():
    (directive,) = CppSource.of('#if __has_include(<my lib//a.h>) && __has_include("b.h") && 1 < 2').directives
    assert sorted(directive.named_headers) == [("b.h", True), ("my lib//a.h", False)]


def test_macros_that_explode_or_recurse_stop():
    doubling = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(60))
    macros = CppSource.of(doubling + "#define A B\n#define B A\n").macros
    assert len(macros.expand(["M60"])) < 10_000
    assert macros.expand(["A"]) == ("A",)


def test_file_scope_names_survive_unfinished_code():
    text = """
    const int N = 5, *p; typedef long long ll; using vi = vector<int>;
    template <class T = int> struct Box : Base { T x; } box;
    enum Colour { red, green = 2 };
    namespace inner { int hidden; }
    function<int(int)> twice{nullptr};
    auto solve(int n) -> pair<int, int> {
      rep(i,n) { int local = f(
      ;}
      scn a,b:l
      ll c
    }
    [kmp]
    int main() {
    """
    names = [(it.declared.name, it.declared.kind) for it in CppSource.of(text).symbols.at_file_scope]
    assert dict(names) == {
        **dict.fromkeys(["N", "p", "box", "red", "green", "twice"], "variable"),
        **{"ll": "alias", "vi": "alias", "Box": "type", "Colour": "type", "inner": "namespace"},
        **{"solve": "function", "main": "function"},
    }


def test_nesting_limit():
    assert len(CppSource.of("(" * 1000 + ")" * 1000).outline.tokens) == 2000
    with pytest.raises(LimitError, match="2: brackets are nested"):
        CppSource.of("\n" + "{" * 1001).step_at(1)


LINES = [
    "int f() {\n",
    "}\n",
    "/*\n",
    "*/\n",
    "rep(i,n)\n",
    "x++;\n",
    'R"(\n',
    ')";\n',
    "#define x for(;;)\n",
    "x\n",
    "#if 0\n",
    "#endif\n",
]


@given(
    st.lists(
        st.tuples(
            st.integers(0, 12), st.integers(0, 2), st.lists(st.sampled_from(LINES), max_size=4), st.integers(0, 12)
        )
    )
)
def test_a_cached_scan_equals_a_fresh_one(edits):
    source = CppSource([""])
    for start, removed, added, looked_at in edits:
        lines = list(source.lines[:-1])
        lines[start : start + removed] = added
        source, fresh = CppSource([*lines, ""], previous=source), CppSource([*lines, ""])
        line = min(looked_at, len(lines))
        assert source.lexed == fresh.lexed and source.step_at(line) == fresh.step_at(line)


def test_an_edit_rescans_only_its_line():
    lines = ["int main() {\n", *(f"  x = {n};\n" for n in range(50)), "}"]
    old = CppSource(lines)
    steps = [old.step_at(line) for line in range(len(lines))]
    new = CppSource([*lines[:9], "  y++;\n", *lines[9:]], previous=old)
    assert new.step_at(40) is steps[39] and new.step_at(5) is steps[5]


def test_headers_see_the_macros_that_a_compiler_shows_them(tmp_path):
    (tmp_path / "a.hpp").write_text('#pragma once\n#include "b.hpp"\nT a;\n#undef T\n')
    (tmp_path / "b.hpp").write_text('#pragma once\n#include "a.hpp"\nT * b;\n')
    source = CppSource.of('#define T double\n#include "a.hpp"\n#define T char\nT c;\n', tmp_path / "main.cpp")
    a, b, c = (source.symbols.anywhere(name)[0].declared.type for name in "abc")
    assert (a.name, b.arguments[0].name, c.name) == ("double", "double", "char")


@pytest.mark.parametrize("include", ['#include "a.hpp"', "#include <a.hpp>", '#ifdef LOCAL\n#include "a.hpp"\n#endif'])
def test_the_next_version_sees_a_header_that_appears_is_hidden_or_goes(tmp_path, include):
    first, second = tmp_path / "first/a.hpp", tmp_path / "second/a.hpp"
    search = SearchPath(folders=(first.parent, second.parent))
    source = CppSource([f"{line}\n" for line in include.split("\n")], tmp_path / "main.cpp", search)
    assert source.surroundings.headers == ()
    for path, data, names in (
        (second, b"\0", ""),
        (second, b"int b;", "b"),
        (first, b"int a;", "a"),
        (first, b"", "b"),
    ):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data) if data else path.unlink()
        source = CppSource(source.lines, source.path, search, source)
        assert "".join(name for name in "ab" if source.symbols.anywhere(name)) == names
    assert CppSource(source.lines, source.path, search, source).surroundings is source.surroundings


def test_a_long_chain_of_headers_is_read_to_its_end(tmp_path):
    for n in range(500):
        (tmp_path / f"{n}.hpp").write_text(f'#pragma once\n#include "{(n + 1) % 500}.hpp"\nint v{n};\n')
    assert CppSource.of('#include "0.hpp"\n', tmp_path / "main.cpp").symbols.anywhere("v499")
