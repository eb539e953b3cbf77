import ast
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.base.settings import Settings
from kyopro.base.text.edits import Edit, apply_edits
from kyopro.base.text.lines import split_lines
from kyopro.editing.shorthand.expanding import expand
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.known import CPP, PYTHON
from kyopro.library.template_variables import ProblemFacts, filled
from kyopro.library.templates import new_solution
from support.documents import document, output_of
from support.tools import run_script

PROBLEM = ProblemFacts("A. Sum", "https://example.com/a?b=1")
TITLES = st.lists(st.sampled_from([*"\"'\\*/?{}$0\n\r\u2028\0 a日#)", "coding: x", '"""', "$DATE"]), max_size=8).map(
    "".join
)


def with_cursor(text, cursor):
    return apply_edits(split_lines(text), [Edit(cursor, cursor, "‸")])


@pytest.mark.parametrize(("mark", "line_end"), [("$0", "\n"), ("${0}", "\r\n"), ("$CURSOR_PLACEHOLDER", "\r\n")])
def test_the_cursor_goes_to_the_mark_below_what_is_pasted(tmp_path, mark, line_end):
    template = f"[kmp]\nvoid solve() {{ /* $PROBLEM_NAME */ {mark}}}\nint main() {{\n\n}}\n"
    (tmp_path / "template.cpp").write_bytes(template.replace("\n", line_end).encode())
    assert "/* A. Sum */ ‸}" in with_cursor(*new_solution(Settings(library=(tmp_path,)), CPP, PROBLEM))
    change, _ = expand(document("", path=tmp_path / "b.cpp", library=(tmp_path,)))
    text = with_cursor(apply_edits([""], change.edits), change.cursor)
    assert "kmp_table" in text and "/* b */ ‸}" in text and "$" not in text
    assert b"$" not in run_script("paste-lib", "template", "--lib", tmp_path).stdout


def test_without_a_mark_the_cursor_goes_into_main():
    assert "int main() {\n  ‸\n" in with_cursor(*new_solution(Settings(), CPP, PROBLEM))


def test_other_dollars_stay():
    text = 'asm("mov $0, %eax");  // $0 $1 $HOME\nint a$0, $01, $DATES;\n'
    assert filled(text, CPP, PROBLEM) == (text, None)


def test_variables_have_the_other_tools_spellings_too():
    text = filled("# ${PROBLEM_NAME} $name$ $(PROBLEM) $PROBLEM_URL $url$ $(URL) $DATE\n$name$", PYTHON, PROBLEM).text
    assert text == "# " + "A. Sum " * 3 + f"{PROBLEM.url} " * 3 + time.strftime("%Y-%m-%d") + "\nA__Sum"


@given(TITLES)
def test_a_title_stays_text_in_cpp(title):
    template = '// $name$\nint a; /*$name$/ *$name$*/ auto b = "$name$", c = R"(\n$name$")";\nint d;\n'
    tokens = CppSource.of(filled(template, CPP, ProblemFacts(title)).text).outline.tokens
    assert " ".join(it for it in tokens if '"' not in it) == "int a ; auto b = , c = ; int d ;"


@given(TITLES)
def test_a_title_stays_text_in_python(title):
    template = '# $name$\na = "$name$"\nb = f\'$name$\'\nc = """\n$name$"""\nd = r"$name$", b"$name$"\n'
    scope = {}
    exec(compile(ast.parse(filled(template, PYTHON, ProblemFacts(title)).text.encode()), "a", "exec"), scope)
    shown = "".join(it if it.isprintable() else " " for it in title)
    assert (scope["a"], scope["b"], scope["c"]) == (shown, shown, "\n" + shown)


def test_a_compiler_reads_the_title_back():
    title = 'Say "hi" */ what??/ 日本 \\'
    template = (
        '#include <cstdio>\n// $PROBLEM_NAME\nint main() { /* $PROBLEM_NAME */ std::fputs("$PROBLEM_NAME", stdout); }'
    )
    assert output_of(filled(template, CPP, ProblemFacts(title)).text, flags=("-std=c++17", "-trigraphs", "-w")) == title
