import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.base.text.edits import apply_edits
from kyopro.editing.indent import indentation_at, reindent_file
from kyopro.languages.cpp.source import CppSource
from support.documents import cases, document

TIDY = """\
#include <vector>
#define each(x, v) \\
    for (auto& x : v)
#define forever while (true)
namespace flush {
int a;
}
namespace inset {
  int b;
}
template <class T>
struct Box : Base<T> {
public:
  Box(int a, int b)
      : a(a), b{b} {
    run();
  }
  auto get() const -> std::pair<T, T> {
    return {a,
            b};
  }
};
int table[] = {
  1, 2,
  3,
};
int main()
{
  /* a comment
       keeps its shape */
  puts(R"(
 raw {
)");
  each(x, v)
    rep(i, n)
      if (a)
        x++;
      else if (b)
      {
        y++;
      }
      else
        z++;
  forever
    step();
  do
    x++;
  while (x < 9);
  switch (x) {
    case 1:
    case 2:
      x++;
      break;
    default: {
      y++;
    }
  }
#ifdef LOCAL
  if (a) {
#else
  if (b) {
#endif
    // inside
    scn a,b:l
    [kmp]
    int z = [9};
  }
  sort(a, a + n, [&](int x,
                     int y) {
    return x < y;
  });
  total = first +
          second;
  try {
    f();
  } catch (...) {
    g();
  }
}
"""


def reindented(text, unit="  "):
    source = CppSource.of(text)
    return apply_edits(source.lines, reindent_file(source, unit))


@pytest.mark.parametrize("case", cases("indent"), ids=lambda case: case["name"])
@pytest.mark.parametrize("unit", ["  ", "\t", "    "])
def test_shared_case(case, unit):
    source = CppSource.of(reindented(case["before"], unit) + "\n")
    assert indentation_at(source, len(source.lines) - 1, unit) == unit * case["level"]


@pytest.mark.parametrize(
    ("before", "level"),
    [
        ("for (;;)\n{", 0),
        ("rep(i,n)\n  rep(j,m)\n{", 1),
        ("if (a)\n  x++;\nelse", 0),
        ("rep(i,n)\n  if (a)\n    x++;\nelse", 1),
        ("if (a)\n  if (b) x++;\n  else y++;\nelse", 0),
        ("if (a) x++;\nelse if (b)\n  y++;\n", 0),
        ("FOR(i,0,n)\n", 1),
        ("#define rep(i,n) repeat(i,n)\nrep(i,n)\n", 0),
        ("#define twice(x) do { x; x; } while (0)\ntwice(f())\n", 0),
        ("rep(i,n) scn a[i]\n", 0),
        ("rep(i,n)\n  cout,i\n", 0),
        ("if constexpr (a)\n", 1),
        ("int f() {\n  g(1;\n", 1),
        ("int f() {\n  x = 1\n  for (;;)\n", 2),
        ("f(\n", 1),
        ("class A {\n  NO_COPY(A)\n  public:", 0),
        ("switch (k) {\n  case 1:\n    TRACE(k)\n    case 2:", 1),
        ("x = a +\n", 1),
    ],
)
def test_line_being_typed(before, level):
    source = CppSource.of(before)
    assert indentation_at(source, len(source.lines) - 1, "  ") == "  " * level


def test_tidy_file_stays():
    assert reindented(TIDY) == TIDY


def test_file_shifted_right_comes_back():
    source = CppSource.of(TIDY)
    is_fixed = [
        line.in_directive or line.entry.closer or not text
        for line, text in zip(source.lexed, source.lines, strict=True)
    ]
    shifted = "".join(text if fixed else f"   {text}" for text, fixed in zip(source.lines, is_fixed, strict=True))
    assert reindented(shifted) == TIDY


@given(st.lists(st.sampled_from(TIDY.split("\n")), max_size=20))
def test_only_leading_space_outside_literals_changes_and_twice_equals_once(lines):
    text = "\n".join(lines)
    before, after = CppSource.of(text), CppSource.of(reindented(text))
    assert [line.tokens for line in after.lexed] == [line.tokens for line in before.lexed]
    for old, new, lexed in zip(before.lines, after.lines, before.lexed, strict=True):
        assert new == old if lexed.entry.closer else new.lstrip() == old.lstrip()
    assert reindented("".join(after.lines)) == "".join(after.lines)


def test_macro_for_else_if_continues_the_if():
    tidy = """\
#define elif else if
void f() {
  rep(i, n)
    if (a)
      one();
    elif (b)
      two();
    else
      three();
  done();
}
"""
    assert reindented("".join(line.lstrip() for line in tidy.splitlines(keepends=True))) == tidy


@pytest.mark.parametrize(("written", "kept"), [("", ""), (" ", " "), ("  ", ""), ("     ", "")])
def test_access_label_keeps_only_a_part_step(written, kept):
    text = "class A {{\n{}public:\n  int a;\n}};\n"
    assert reindented(text.format(written)) == text.format(kept)


@pytest.mark.parametrize(
    "body",
    [
        "switch (k)\n{\n    case 1:\n    {\n        f();\n    }\n    default:\n    {\n    }\n}",
        "switch (k) {\n    case 1:\n        {\n            f();\n        }\n        break;\n}",
        "switch (k) {\ncase 1: {\n    f();\n}\ndefault:\n    g();\n}",
        "std::map<std::vector<int>, std::vector<long long>>\n    seen;\nTable\n    other;",
        "int best = 0; // the largest sum,\n              // or 0\n              // if none\n// about f\nf();",
        "return x == 0 or\n       x == 1\n       and y;",
        "cin >> a >>\n    b;\nbool c = a >\n         b;",
        "struct A {\n  public:\n    int n;\n};",
        "int k = f(a,\n          [](int x) {\n              return x;\n          }) +\n        a.size();",
        "g(h(a,\n    [] {\n        f();\n    }),\n  b);",
        "class A {\n    NO_COPY(A)\npublic:\n    A();\n    Q_OBJECT\n  private:\n    int n;\n};",
        "switch (k) {\n    case 1:\n        F(k)\n    case 2:\n        if (k)\n            TRACE(k)\n    default:\n}",
        "if (k)\n    TRACE(k)\nelse\n    TRACE(0)\nf();",
        "template <class T>\n    requires C<T> &&\n             D<T>\nT twice(T x) {\n    return x;\n}",
        "template <class T>\n    requires(sizeof(T) > 4)\nclass A {\npublic:\n    T x;\n};",
        "template <class T>\n    requires requires(T x) {\n        x + x;\n    }\nT twice(T x) {\n    return x;\n}",
        "template <class T>\nconcept C = requires(T x) {\n    { x + x } -> D;\n} && E<T>;",
    ],
)
def test_common_layouts_stay_and_move_as_a_whole(body):
    def function(indent):
        return "int f() {\n" + "".join(f"{indent}{line}\n" for line in body.split("\n")) + "}\n"

    assert reindented(function("    "), "    ") == reindented(function(" "), "    ") == function("    ")


@pytest.mark.parametrize(("before", "indent"), [("switch (k) {\n  case 1:\n{", "  "), ("x = a or\n", "  ")])
def test_typing_after_a_case_or_a_word_operator(before, indent):
    source = CppSource.of(before)
    assert indentation_at(source, len(source.lines) - 1, "  ") == indent


@pytest.mark.parametrize("label", ["", " ", "  "])
@pytest.mark.parametrize("member", ["    int n;\n", "    void f() {\n        g();\n    }\n"])
def test_an_access_label_does_not_set_the_step(label, member):
    text = f"struct A {{\n{label}public:\n{member}\n{label}private:  // own\n    int m;\n}};\n"
    assert reindented(text, document(text).indent_unit) == text
