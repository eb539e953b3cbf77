import codecs
import json
import os
import stat
import subprocess
import sys

import pytest

from support.documents import output_of
from support.tools import SCRIPTS, run_script

SOURCE = "#include <cstdio>\n// {}\nint main() {{\n  long long n; scn n // {}\n}}"


@pytest.mark.parametrize(
    ("mark", "encoding", "comment"),
    [
        (b"", "utf-8", "頂点 🌲\f\u2028"),
        (codecs.BOM_UTF8, "utf-8", "頂点"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "頂点 🌲"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "頂点"),
        (b"", "cp932", "これは表"),
        (b"", "cp932", "表"),
        (b"", "gbk", "顶点的数量"),
        (b"", "cp1251", "число вершин"),
        (b"", "cp1252", "déjà vu"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_bytes_outside_an_edit_stay(tmp_path, mark, encoding, comment, line_end):
    text = SOURCE.format(comment, comment).replace("\n", line_end)
    (tmp_path / "a.cpp").write_bytes(mark + text.encode(encoding))
    done = run_script("kyopro", "expand", tmp_path / "a.cpp", "--in-place")
    assert (done.returncode, done.stderr) == (0, b"")
    assert (tmp_path / "a.cpp").read_bytes() == mark + text.replace("scn n", 'scanf("%lld",&n);').encode(encoding)


def test_a_character_with_two_spellings_and_a_stray_byte_stay():
    for odd in (
        b"\x82\xb1\x82\xea\x82\xcd\x87\x90\xed\x40",
        "日本語の文章がここにあります".encode() + b"\xff",
        b"\x81 \x98",
    ):
        assert run_script("kyopro", "expand", stdin=b"/* " + odd + b" */ [1}").stdout == b"/* " + odd + b" */ 0"


def test_paste_keeps_line_ends_permissions_and_links(tmp_path):
    real = tmp_path / "Bob's Σ.cpp"
    real.write_bytes(b'#include <cstdio>\r\nint main() { printf("%d", kmp_table("aa")[1]); }')
    real.chmod(0o640)
    (tmp_path / "a.cpp").symlink_to(real)
    assert run_script("paste-lib", "kmp", "--into", tmp_path / "a.cpp").returncode == 0
    assert (tmp_path / "a.cpp").is_symlink() and stat.S_IMODE(real.stat().st_mode) == 0o640
    assert b"\n" not in real.read_bytes().replace(b"\r\n", b"")
    assert output_of(real.read_text()) == "1"
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    "command", [("kyopro", "expand", "--in-place"), ("kyopro", "indent"), ("paste-lib", "kmp", "--into")]
)
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "cannot read"),
        (b"\x7fELF\0", "binary"),
        (b" " * (5 * 2**20 + 1), "5 MB"),
        (b"int a = " + b"(" * 1001, "nested"),
    ],
    ids=["missing", "binary", "large", "deep"],
)
def test_bad_file_gets_one_line_and_stays(tmp_path, command, data, message):
    path = tmp_path / "a.cpp"
    if data:
        path.write_bytes(data)
    done = run_script(*command, path)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode == 1 and line.startswith(str(path)) and message in line
    assert path.read_bytes() == data if data else not path.exists()


def test_a_paste_keeps_legacy_bytes_unless_it_goes_to_an_editor(tmp_path):
    (tmp_path / "mine.hpp").write_bytes(entry := '// it’s\nauto s = "it’s";\n'.encode("cp1252"))
    (tmp_path / "noted.hpp").write_bytes("int n;  // it’s\n".encode("cp1252"))

    def paste(*arguments):
        return run_script("paste-lib", "--lib", tmp_path, *arguments, stdin=b"")

    assert paste("mine").stdout == paste("mine", "--into", "-").stdout == entry
    refusal = paste("mine", "--into", "-", "--json").stderr
    assert b"mine.hpp:2: this literal is not UTF-8" in refusal and b"encoding = " in refusal
    assert b"it\\ufffds" in paste("noted", "--into", "-", "--json").stdout


def test_text_that_the_encoding_cannot_hold_loses_nothing(tmp_path):
    (tmp_path / "kyopro.toml").write_text('encoding = "cp1251"')
    (tmp_path / "mine.hpp").write_text("// 日本語\n", "utf-8")
    (tmp_path / "a.cpp").write_bytes(original := "// число вершин\n".encode("cp1251"))
    done = run_script("paste-lib", "mine", "--lib", tmp_path, "--into", tmp_path / "a.cpp")
    assert done.returncode == 1 and b"UTF-8" in done.stderr and (tmp_path / "a.cpp").read_bytes() == original


def test_mistake_is_located_and_the_rest_expands():
    done = run_script("kyopro", "expand", "-", stdin=b"[kpm]\nint x = [1};\n")
    assert (done.returncode, done.stdout) == (1, b"[kpm]\nint x = 0;\n")
    assert done.stderr.startswith(b"<stdin>:1:1: no entry kpm; did you mean kmp")


def test_json_change():
    done = run_script("kyopro", "expand", "--json", "--line", 1, "--stdin-path", "a.py", stdin=b"df n")
    assert json.loads(done.stdout)["cursor"] == {"line": 0, "character": len("n = int(input())")}


@pytest.mark.parametrize(("options", "unit"), [((), b"  "), (("--width", 3), b"   "), (("--tabs",), b"\t")])
def test_indent(options, unit):
    assert (
        run_script("kyopro", "indent", *options, stdin=b"rep(i,n)\nx++;\n y++;").stdout
        == b"rep(i,n)\n" + unit + b"x++;\ny++;"
    )


def test_printed_entry_starts_with_its_includes_and_advice_comes_once(user_config):
    first, second = run_script("paste-lib", "kmp"), run_script("paste-lib", "kmp")
    assert first.stdout == second.stdout and first.stdout.startswith(b"#include <")
    assert b"source_url" in first.stderr and b"source_url" not in first.stdout and second.stderr == b""
    assert output_of(first.stdout.decode() + 'int main() { return kmp_table("ab")[1]; }') == ""


@pytest.mark.parametrize(
    ("word", "first"), [("period", "kmp"), ("unionfind", "dsu"), ("uf", "dsu"), ("union find", "dsu")]
)
def test_list_finds_by_idea(user_config, word, first):
    assert run_script("paste-lib", "--list", word).stdout.split()[0].decode() == first


def test_single_problem_entries_are_listed_last(user_config):
    names = [line.split()[0] for line in run_script("paste-lib", "--list").stdout.decode().splitlines()]
    assert names.index("pancake_stack") > names.index("two_sat")


@pytest.mark.parametrize(
    "command", [("paste-lib",), ("kyopro",), ("kyopro", "expand", "--line", 0), ("kyopro", "expand", "--in-place")]
)
def test_wrong_usage(command):
    assert run_script(*command).returncode == 2


def test_paste_imports_nothing_heavy():
    def imported_by(*command):
        done = subprocess.run(
            command, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}, capture_output=True, text=True
        )
        return {line.split()[-1] for line in done.stderr.splitlines()}

    # From Python 3.14, argparse itself imports dataclasses.
    unavoidable = imported_by(sys.executable, "-c", "import argparse; argparse.ArgumentParser()")
    imported = imported_by(SCRIPTS / "paste-lib", "kmp") - unavoidable
    assert "kyopro.library.pasted_text" in imported
    assert not {"pygls", "rich", "dataclasses", "asyncio"} & imported
