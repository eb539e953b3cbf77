"""Pressing Tab in real shells, after `kyopro setup SHELL`."""

import os

import pytest

from support.terminal import private_home, terminal
from support.tools import SCRIPTS, require, run_script

SHELLS = {"bash": ["-i"], "zsh": ["--no-globalrcs", "-i"], "fish": ["-i"]}


@pytest.mark.editor
@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_entries_subcommands_and_files(tmp_path, shell):
    home = tmp_path / "Bob's home"
    # As pipx and uv leave it: our two commands are on PATH, and argcomplete's are not.
    environment = private_home(home) | {"PATH": f"{home / 'bin'}{os.pathsep}{os.defpath}"}
    (home / "bin").mkdir()
    for name in ("kyopro", "paste-lib"):
        (home / "bin" / name).symlink_to(SCRIPTS / name)
    (home / ".config/kyopro/library").mkdir(parents=True)
    (home / ".config/kyopro/library/my_treap.cpp").write_text("struct Treap {};\n")
    (home / "solution.cpp").touch()
    # Without this folder, fish starts to read every manual page in the background.
    (home / ".local/share/fish/generated_completions").mkdir(parents=True)
    (home / "kyopro.toml").write_text("build_ahead = false\n")
    assert run_script("kyopro", "setup", shell, env=environment, cwd=home).returncode == 0

    with terminal([require(shell), *SHELLS[shell]], home, environment) as screen:
        screen.type("echo $PWD/ready\r")
        screen.wait_for("home/ready")
        for typed, completed in [
            ("paste-lib exact_k", "paste-lib exact_k_subset"),
            ("paste-lib kmp my_tr", "paste-lib kmp my_treap"),
            ("kyopro setup nv", "kyopro setup nvim"),
            ("kyopro test sol", "kyopro test solution.cpp"),
        ]:
            screen.type(f"{typed}\t")
            screen.wait_for(completed)
            screen.press("C-u")
