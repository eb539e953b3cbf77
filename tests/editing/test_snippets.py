import ast
import subprocess
import sys

import pytest

from kyopro.base.settings import Settings
from kyopro.editing.snippet_syntax import as_plain_text, as_snippet
from kyopro.editing.snippets import load_snippets
from kyopro.languages.known import CPP, LANGUAGES, PYTHON
from support.documents import PRELUDE, output_of


def plain_snippets(language):
    snippets, faults = load_snippets(Settings(), LANGUAGES[language])
    assert faults == []
    return {prefix: as_plain_text(snippet.body, {}).replace("[rand]", "123456") for prefix, snippet in snippets.items()}


def test_cpp_snippets_compile_and_do_their_job():
    texts = plain_snippets("cpp")
    programs = [texts.pop(prefix) for prefix in ("main1", "maint", "gen")]
    body = "".join(f"{{\n{text}\n}}\n" for text in texts.values())
    body += texts["bisect"] + "\ncout << ok;\n" + texts["grid4"].replace("continue;", "continue;\ncout << ni << nj;")
    main = f"int main() {{\nint n = 10, i = 0, j = 0, h = 2, w = 2, mask = 5;\nvector<int> a(2);\n{body}}}"
    assert output_of(PRELUDE + main) == "31001"
    assert [output_of(program, "1") for program in programs[:2]] == ["", ""]
    count, *values = output_of(programs[2]).split()
    assert len(values) == int(count)


def test_python_snippets_parse_and_the_generator_follows_its_seed():
    texts = plain_snippets("python")
    for text in texts.values():
        ast.parse(text)
    outputs = [subprocess.check_output([sys.executable, "-c", texts["gen"], seed]) for seed in "112"]
    assert outputs[0] == outputs[1] != outputs[2]


@pytest.mark.parametrize(
    ("snippet", "plain"),
    [
        ("$1 ${1:a ${2:b}} $2$0", "a b a b b"),
        (r"${1|x\,y,z|} \$1 \} \\ \n }", r"x,y $1 } \ \n }"),
        ("$TM_FILENAME ${NOTHING:d} ${TM_FILENAME/(.*)/${1:/upcase}/g} $", "a.cpp d a.cpp $"),
    ],
)
def test_plain_text(snippet, plain):
    assert as_plain_text(snippet, {"TM_FILENAME": "a.cpp"}) == plain


def test_text_written_into_a_snippet_stays_text():
    text = r'printf("${1:x} $0 \\ \n}");'
    assert as_plain_text(as_snippet(text), {}) == text


def test_scope_limits_a_snippet_and_urls_are_no_comments(tmp_path):
    path = tmp_path / "mine.code-snippets"
    path.write_text('{"a": {"scope": "c, python", "prefix": "url", "body": "https://x /* ,] */"}, "b": 3}', "utf-8-sig")
    settings = Settings(snippets=(tmp_path,))
    assert load_snippets(settings, PYTHON)[0]["url"].body == "https://x /* ,] */"
    assert "url" not in load_snippets(settings, CPP)[0]
