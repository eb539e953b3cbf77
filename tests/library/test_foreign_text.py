"""A user's entries may hold any bytes, which must harm neither their file nor their terminal."""

import codecs

import pytest

from support.tools import run_script

GREETING = 'const char* greet() { return "Привет"; }\n'


@pytest.mark.parametrize(
    ("entry", "before"),
    [
        (GREETING.encode("cp1251"), "// решение\n".encode()),
        (GREETING.encode("cp1251"), codecs.BOM_UTF8),
        (GREETING.encode(), "// решение\n".encode("cp1251")),
    ],
)
def test_two_encodings_are_never_mixed(tmp_path, entry, before):
    (tmp_path / "greet.hpp").write_bytes(entry)
    (source := tmp_path / "a.cpp").write_bytes(before)
    done = run_script("paste-lib", "greet", "--lib", tmp_path, "--into", source)
    assert done.returncode == 1 and b"encoding = " in done.stderr and source.read_bytes() == before
    (tmp_path / "kyopro.toml").write_text('encoding = "cp1251"')
    run_script("paste-lib", "greet", "--lib", tmp_path, "--into", source)
    assert GREETING in source.read_text("utf-8" if entry != GREETING.encode() else "cp1251")


def test_a_description_does_not_steer_the_terminal(tmp_path):
    (tmp_path / "mine.hpp").write_text("// red \x1b[31m \x9b2J \x07\nint mine;\n", "utf-8")
    listed = run_script("paste-lib", "--list", "mine", "--lib", tmp_path).stdout.decode()
    assert listed.splitlines()[0].endswith(r"red \x1b[31m \x9b2J \x07")


def test_a_message_about_an_entry_does_not_steer_the_terminal(tmp_path):
    (tmp_path / "mine.hpp").write_text('#include "a\x1b[2J.hpp"\n')
    assert rb"a\x1b[2J.hpp was not found" in run_script("paste-lib", "mine", "--lib", tmp_path).stderr
