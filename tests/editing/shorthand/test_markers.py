import re

import pytest

from kyopro.base.text.edits import apply_edits
from kyopro.editing.shorthand.expanding import expand
from support.documents import PRELUDE, assert_compiles, document, expanded, in_main


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("cpp", "mt19937 a([rand]), b([});"),
        ("cpp", "#define SEED [rand]\n#define F(x) [rand]"),
        ("cpp", "int f() { return [rand] < [rand]; }"),
        ("cpp", "int a[] = {[rand], rand() % [rand]};"),
        ("python", "seed([rand])\nx = [rand] + 1"),
        ("text", "./gen [rand] -s[rand]"),
        ("text", "run:\n\t./gen '[rand]' # [}"),
    ],
)
def test_random_numbers_have_six_digits_and_differ(language, written):
    text, messages = expanded(written, language)
    assert re.sub(r"\b[1-9]\d{5}\b|(?<=-s)\d{6}", "#", text) == re.sub(r"\[rand\]|\[\}", "#", written)
    assert len(set(re.findall(r"\d{6}", text))) == 2 and messages == []


def test_bounded_numbers_cover_their_range():
    assert set(expanded("[3} " * 99, "text")[0].split()) == {"0", "1", "2"}


@pytest.mark.parametrize("language", ["cpp", "python"])
@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("x = [1}];", "x = 0;"),
        ("f([1}], [1}]);", "f(0, 0);"),
        ("x = a[[1}];", "x = a[0];"),
        ("x = a[[1}]];", "x = a[0];"),
        ("x = a[[1}] + 1] + a[[1}] + [1}];", "x = a[0 + 1] + a[0] + 0;"),
        ("x = a[\n[1}],\n[1}]\n]; f(']');", "x = a[\n0,\n0\n]; f(']');"),
    ],
)
def test_auto_closed_bracket_goes_with_its_marker(language, written, expected):
    assert expanded(written, language) == (expected, [])


def test_auto_closed_bracket_after_a_seed_and_in_a_script():
    assert re.fullmatch(r"f\(\d{6}\);", expanded("f([}]);")[0])
    assert re.fullmatch(r"gen \d+ \| grep \[}]", expanded("gen [500}] | grep [}]", "text")[0])


def test_seed_makes_numbers_repeatable():
    texts = [expand(document("[rand]", "text"), seed=seed)[0].edits[0].text for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]


@pytest.mark.parametrize(("language", "line"), [("cpp", "  "), ("c", "  "), ("python", "    ")])
def test_empty_file_becomes_the_template_with_the_cursor_in_main(language, line):
    before = document("", language)
    change, _ = expand(before)
    lines = apply_edits(before.lines, change.edits).split("\n")
    assert "main(" in lines[change.cursor.line - 1] and lines[change.cursor.line] == line
    assert change.cursor.column == len(line)


def test_users_template_is_expanded_too(tmp_path):
    (tmp_path / "macro").mkdir()
    (tmp_path / "macro/wide.cpp").write_text("#define int long long\n")
    (tmp_path / "template.cpp").write_text("#include <cstdio>\n[macro/wide]\nsigned main() {\n  df n\n}\n")
    expected = '#include <cstdio>\n#define int long long\nsigned main() {\n  int n;\n  scanf("%lld",&n);\n}\n'
    assert expanded("\n", library=(tmp_path,)) == (expected, [])


@pytest.mark.parametrize(
    "text",
    [
        PRELUDE + "[ntt]\n[modint]\n[ntt]\n" + in_main("USE", ""),
        PRELUDE + "[ntt] using mint = ModInt<998244353>;\n" + in_main("USE", ""),
        in_main("[ntt]\nUSE"),
        in_main("[modint]\n[ntt]\nUSE"),
        "#include <iostream>\nusing namespace std;\n#define int long long\n[ntt]\n" + in_main("USE", ""),
    ],
    ids=["repeated", "before code", "inside main", "both inside main", "below a wide int"],
)
def test_entries_come_once_and_in_order(text):
    result, _ = expanded(text.replace("USE", "vector<ModInt<998244353>> a{1, 2}; cout << convolve(a, a)[1];"))
    assert re.findall(r"// kyopro \S+ (\w+)", result) == ["modint", "ntt"]
    assert_compiles(result)


def test_marker_above_its_pasted_dependency_moves_below_it():
    text, _ = expanded(PRELUDE + "// first\n[modint]\n")
    result, _ = expanded(text.replace("// first", "[ntt]"))
    assert re.findall(r"// kyopro \S+ (\w+)", result) == ["modint", "ntt"]


def test_python_marker_beside_a_variable_of_its_name():
    text, messages = expanded(
        "[dsu]\ndsu = Dsu(2)\ndef f():\n    [kmp]\n    return kmp_table('aa')\nout = f()\n", "python"
    )
    exec(text, scope := {})
    assert (scope["out"], messages) == ([0, 1], [])


def test_message_has_the_line_that_the_user_wrote():
    change, _ = expand(document(PRELUDE + "[kmp]\nint main() {\n  print,dd,1\n}\n"))
    assert [tuple(problem.start) for problem in change.problems] == [(6, 2)]


def test_cursor_follows_its_expansion():
    before = document(PRELUDE + "[kmp]\nint main() {\n  df n\n  lam,f\n}\n")
    change, _ = expand(before, 7)
    line = apply_edits(before.lines, change.edits).split("\n")[change.cursor.line]
    assert (line[: change.cursor.column], line[change.cursor.column :]) == ("  auto f = [&](", ") {};")
