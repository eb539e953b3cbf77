import os
import sys

import pytest

from kyopro.base.programs import find_program, split_command


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (r"C:\mingw64\bin\g++.exe -O2", [r"C:\mingw64\bin\g++.exe", "-O2"]),
        (r'"C:\Program Files\a.exe" -I"D:\my lib" #1', [r"C:\Program Files\a.exe", r"-ID:\my lib", "#1"]),
        (r"C:\Users\O'Brien\cc \\host\share", [r"C:\Users\O'Brien\cc", r"\\host\share"]),
        (r"cc '-DA=a b' -DB=\"b\"", ["cc", "-DA=a b", '-DB="b"']),
    ],
)
def test_a_windows_command_keeps_its_backslashes_and_loses_its_quotes(text, words, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert split_command(text) == words


def test_the_current_folder_is_never_searched(tmp_path, monkeypatch):
    (tmp_path / "tool").touch(mode=0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", os.pathsep.join([".", ""]))
    assert (find_program("tool"), find_program("./tool")) == (None, str(tmp_path / "tool"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_program("tool") == str(tmp_path / "tool")
