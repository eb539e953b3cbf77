"""`kyopro setup`: what it writes, and what it leaves alone."""

import os
import re
import subprocess
import sys
import tomllib
import zipfile
from contextlib import chdir
from unittest.mock import patch

import pytest

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.base.settings import OPTIONS_VARIABLE
from kyopro.setup.installer import Installer
from kyopro.setup.targets import TARGETS
from support.lsp_client import Client
from support.terminal import private_home
from support.tools import ROOT, SCRIPTS, require, run_script


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Bob's Σ home"


def setup(home, target, dry_run=False, folder=None, **variables):
    """What the setup reports. It runs in this process, which is much quicker than the command."""
    lines = []
    with patch.dict(os.environ, private_home(home) | variables, clear=True), chdir(folder or home):
        TARGETS[target].install(Installer(dry_run=dry_run, report=lines.append))
    return "\n".join(lines)


def setup_command(home, *arguments, status=0, **variables):
    # No test here compiles a solution, so nothing need be precompiled.
    environment = private_home(home) | {OPTIONS_VARIABLE: '{"build_ahead": false}', **variables}
    result = run_script("kyopro", "setup", *arguments, env=environment, cwd=home)
    assert result.returncode == status, result.stderr
    return (result.stdout + result.stderr).decode()


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


@pytest.mark.parametrize("target", ["nvim", "helix", "emacs", "clangd", "bash", "zsh", "fish", "path"])
def test_a_dry_run_and_a_second_run_change_nothing(home, target):
    assert f"{home}" in setup(home, target, dry_run=True).partition("Would ")[2]
    assert not any(home.iterdir())
    assert f"{home}" in setup(home, target)
    written = files_in(home)
    assert written
    assert not re.search("Wrote|Updated|Installed|Linked", setup(home, target))
    assert files_in(home) == written


def test_the_command_says_what_it_would_do_and_what_it_did(home):
    assert setup_command(home, "emacs", "--dry-run").startswith("Would install") and not any(home.iterdir())
    assert setup_command(home, "emacs").startswith("Installed")
    assert setup_command(home, "emacs") == "Emacs is already set up.\n"


def test_a_setup_makes_the_folder_for_the_settings(home):
    setup_command(home, "fish")
    assert (home / ".config/kyopro").is_dir()


@pytest.mark.parametrize("command", ["bash -i", "bash -l", "zsh -i", "fish -i"])
def test_the_next_shell_has_our_commands_and_its_own_python(home, command):
    shell, option = require(command.split()[0]), command.split()[1]
    variables = {"SHELL": shell, "PATH": "/usr/bin:/bin"}
    for target in ("path", command.split()[0], "path"):
        setup(home, target, **variables)
    script = "kyopro --version; command -v paste-lib; command -v python3"
    shown = subprocess.run(
        [shell, option, "-c", script],
        env=private_home(home) | variables,
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        start_new_session=True,
    ).stdout
    assert f"kyopro {__version__}\n{home}/.local/bin/paste-lib\n" in shown and str(SCRIPTS) not in shown


@pytest.mark.slow
def test_a_wheel_carries_all_that_the_setups_need(home, tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    for target in ("nvim", "helix", "emacs", "clangd"):
        setup_command(home, target, PYTHONPATH=str(tmp_path / "site"))
    assert f"{tmp_path}/site/kyopro/data/algorithms/cpp" in (home / ".clangd").read_text()
    for target in ("nvim", "helix", "emacs"):
        assert setup_command(home, target).endswith("is already set up.\n")


def test_an_upgrade_removes_only_our_old_files(tmp_path):
    installer = Installer(dry_run=False, report=print)
    installer.copy_plugin("emacs", tmp_path, {"old.el": b""})
    put(tmp_path / "mine.el", "")
    installer.copy_plugin("emacs", tmp_path)
    assert {path.name for path in tmp_path.glob("*.el")} == {"kyopro.el", "kyopro-eglot.el", "mine.el"}


def test_lazy_nvim_users_get_their_line(home):
    (home / ".local/share/other/lazy/lazy.nvim").mkdir(parents=True)
    assert "{ dir = " in setup(home, "nvim", NVIM_APPNAME="other")
    assert (home / ".local/share/other/site/pack/kyopro/start/kyopro/plugin/kyopro.lua").is_file()


@pytest.mark.parametrize(
    "before",
    [b"\xef\xbb\xbf;; mine\r\n(setq a 1)\r\n", ";; 表示する\n(setq a 1)".encode("cp932")],
    ids=["CRLF", "CP932"],
)
def test_a_users_file_keeps_its_bytes_and_its_link(home, before):
    real = put(home / "dotfiles/emacs", before)
    (home / ".emacs").symlink_to(real)
    setup(home, "emacs")
    after = real.read_bytes()
    assert after.startswith(before) and b"kyopro-init.el" in after
    assert after.count(b"\r\n") == (after.count(b"\n") if b"\r" in before else 0)
    assert not (home / ".emacs.d").exists()


@pytest.mark.parametrize(
    "before",
    [b"if true; then\n  a=1\nfi\n# pasted\r\n", b"# a\r\n\r\n\n# \xc4\xc0\r# b\r\na=1", b"# all\r\n# of them\r\n"],
)
def test_no_byte_outside_the_block_changes(home, before):
    path = put(home / ".bashrc", before)
    os.link(path, home / "second name")
    setup(home, "bash")
    installed = path.read_bytes()
    assert installed.startswith(before) and b"\r" not in installed[len(before) :]
    put(path, installed.replace(b"completion.bash", b"old") + b"\n" + before)
    setup(home, "bash")
    assert (home / "second name").read_bytes() == installed + b"\n" + before
    subprocess.run([require("bash"), "-n", path], check=True)


def test_our_block_is_replaced_where_it_stands(home):
    setup(home, "bash")
    block = (home / ".bashrc").read_text()
    put(home / ".bashrc", f"a=1\n{block.replace('completion.bash', 'old')}b=2\n")
    setup(home, "bash")
    assert (home / ".bashrc").read_text() == f"a=1\n{block}b=2\n"


def test_a_block_that_lost_its_end_is_refused(home):
    setup(home, "bash")
    damaged = (home / ".bashrc").read_text().replace("# <<< kyopro", "mine=1")
    put(home / ".bashrc", damaged)
    assert ".bashrc:1: the line `# <<< kyopro` is missing" in setup_command(home, "bash", status=1)
    assert (home / ".bashrc").read_text() == damaged


def only_adds(before, after):
    rest = iter(after)
    return all(character in rest for character in before)


HELIX_LANGUAGES = {
    "brackets in values": '''[[language]]
name = "cpp"
language-servers = ["ccls"]
note = """
[x]
"""
rows = [
["a"]
]

# the server
[language-server]
ccls.command = "ccls"
''',
    "tables": '# mine\n[[language]]\nname = "cpp" # why\nlanguage-servers = [\n  "ccls", # fast\n]\n'
    '[language.indent]\ntab-width = 4\nunit = "\\t"\n\n[language-server.ccls]\ncommand = "ccls"\n\n'
    '[[language]]\nname = "rust"\n',
    "inline": '# mine\nlanguage-server = { ccls = { command = "ccls" } }\n'
    'language = [{ name = "cpp", language-servers = [{ name = "ccls" }] }]\n',
    "dotted": '# mine\nlanguage-server.ccls.command = "ccls"\n[[language]]\nname = "cpp"\nlanguage-servers = ["ccls"]',
}


@pytest.mark.parametrize("style", HELIX_LANGUAGES)
def test_helix_keeps_the_users_servers_and_comments(home, style):
    before = HELIX_LANGUAGES[style]
    path = put(home / ".config/helix/languages.toml", before)
    setup(home, "helix")
    after = tomllib.loads(path.read_text())
    assert only_adds(before, path.read_text())
    assert after["language-server"] == {
        "ccls": {"command": "ccls"},
        "kyopro": {"command": str(SCRIPTS / "kyopro"), "args": ["lsp"]},
    }
    theirs = tomllib.loads(before)["language"][0]
    assert after["language"][0] == theirs | {"language-servers": [*theirs["language-servers"], "kyopro"]}
    assert {"c", "python"} < {language["name"] for language in after["language"]}


@pytest.mark.parametrize(
    "before",
    [
        '[keys.normal]\n"+" = { t = ":tutor" }\n',
        '[keys.normal."+"]\nt = ":tutor"\n[editor]\nmouse = false\n[keys.insert]\nj = { k = "normal_mode" }\n',
        'keys.normal."+".t = ":tutor"\n[editor]\nmouse = false\n',
    ],
)
def test_helix_keeps_the_users_keys_and_queries(home, before):
    path = put(home / ".config/helix/config.toml", before)
    queries = put(home / ".config/helix/runtime/queries/cpp/indents.scm", "; mine\n")
    assert "keys.normal.+.t keeps your binding" in setup(home, "helix")
    shipped = tomllib.loads((ROOT / "plugins/helix/config.toml").read_text())["keys"]["normal"]["+"]
    assert tomllib.loads(path.read_text())["keys"]["normal"]["+"] == shipped | {"t": ":tutor"}
    assert queries.read_text() == "; mine\n" and only_adds(before, path.read_text())


@pytest.mark.parametrize(
    ("command", "arguments", "is_updated"),
    [("/old/kyopro", ["lsp", "--stdio"], True), ("/old/kyopro", ["lsp"], True), ("wsl", ["kyopro", "lsp"], False)],
)
def test_helix_keeps_the_users_arguments(home, command, arguments, is_updated):
    before = f'[language-server.kyopro]\r\ncommand = "{command}"\r\nargs = {arguments} # mine\n\r\n'
    path = put(home / ".config/helix/languages.toml", before)
    setup(home, "helix")
    assert (
        path.read_bytes()
        .decode()
        .startswith(before.replace(command, str(SCRIPTS / "kyopro")) if is_updated else before)
    )


@pytest.mark.parametrize("broken", ["[[language]\n", "language = 3\n"])
def test_a_broken_helix_file_is_named_and_left(home, broken):
    path = put(home / ".config/helix/languages.toml", broken)
    with pytest.raises(KyoproError, match=re.escape(f"{path}: ")):
        setup(home, "helix")
    assert files_in(home) == {path: broken.encode()}


@pytest.mark.parametrize("place", ["before", "after"])
def test_clangd_finds_our_headers_and_the_users(home, place):
    theirs = "# mine\nCompileFlags:\n  Add: [-DMINE=1, -std=c++17]\n"
    config = put(home / "contests/.clangd", theirs if place == "before" else "")
    put(home / ".config/kyopro/library/my/one.hpp", "inline int one() { return MINE; }\n")
    source = put(
        home / "contests/abc/a.cpp", '#include "string/kmp.hpp"\n#include <my/one.hpp>\nint main() { return one(); }\n'
    )
    setup(home, "clangd", folder=home / "contests")
    assert setup(home, "clangd", folder=source.parent) == ""
    if place == "after":
        put(config, config.read_text() + theirs)
    command = [require("clangd"), f"--check={source}", "--check-lines=3"]
    checked = subprocess.run(command, env=private_home(home), capture_output=True, text=True)
    assert "All checks completed, 0 errors" in checked.stderr, checked.stderr
    assert ".clangd:" not in checked.stderr


@pytest.mark.editor
def test_a_clangd_with_libcxx_gets_bits_stdcxx(home):
    put(home / "contests/compile_flags.txt", "-stdlib=libc++\n-std=c++17\n")
    source = put(home / "contests/a.cpp", "#include <bits/stdc++.h>\nstd::__1::vector<int> a;\n")
    setup(home, "clangd", folder=source.parent)
    command = [require("clangd"), f"--check={source}", "--check-lines=1"]
    log = subprocess.run(command, env=private_home(home), capture_output=True, text=True).stderr
    assert "All checks completed, 0 errors" in log, log


@pytest.mark.parametrize(("folder", "build_file"), [("", "Makefile"), ("code", "CMakeLists.txt")])
def test_clangd_leaves_other_projects_alone(home, folder, build_file):
    old = "# >>> kyopro setup rewrites these lines\n---\nCompileFlags:\n  Add: [-I/old/kyopro]\n...\n# <<< kyopro\n"
    before, after = "CompileFlags: {Add: [-DA]}\n", "CompileFlags: {Add: [-DB]}\n"
    config = put(home / ".config/clangd/config.yaml", before + old + after)
    put(home / "code/work (c++)" / build_file, "")
    setup(home, "clangd", folder=home / folder)
    assert config.read_text() == f"{before}---\n{after}"
    for source, is_ours in ((home / folder / "a.cpp", True), (home / "code/work (c++)/a.cpp", False)):
        command = [require("clangd"), f"--check={put(source, '')}"]
        log = subprocess.run(command, env=private_home(home), capture_output=True, text=True).stderr
        assert "-DA -DB" in log and ("algorithms" in log) == is_ours, log


CONTEST_BUGS = {
    "long long sum = std::accumulate(v.begin(), v.end(), 0);": "bugprone-fold-init-type",
    "long long area = n * n;": "bugprone-implicit-widening-of-multiplication-result",
    "long long late = (long long)(n << 20);": "bugprone-misplaced-widening-cast",
    "v.erase(std::unique(v.begin(), v.end()));": "bugprone-inaccurate-erase",
    "double half = 1.0 * (n / 2) / n;": "bugprone-integer-division",
    "if (n);": "bugprone-suspicious-semicolon",
    "  std::lower_bound(s.begin(), s.end(), n);": "performance-inefficient-algorithm",
    "long long right = std::accumulate(v.begin(), v.end(), 0LL) + 1LL * n * n + v[n - 1];": None,
    "for (int i = 0; i < v.size(); i++) v[i] += v[i / 2];": None,
}


@pytest.mark.editor
def test_clangd_marks_contest_bugs(home, monkeypatch):
    head = "#include <algorithm>\n#include <numeric>\n#include <set>\n#include <vector>\n"
    text = head + "void f(int n, std::vector<long long> v, std::set<int> s) {\n" + "\n".join(CONTEST_BUGS) + "\n}\n"
    source = put(home / "a.cpp", text)
    setup(home, "clangd")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home / ".config"))
    with Client(home, command=[require("clangd"), "--log=error", "--pch-storage=memory"]) as clangd:
        document = {"uri": source.as_uri(), "languageId": "cpp", "version": 1, "text": text}
        clangd.notify("textDocument/didOpen", {"textDocument": document})
        marks = clangd.wait_for(lambda message: message.get("params", {}).get("version") == 1)["params"]["diagnostics"]
    found = {text.splitlines()[mark["range"]["start"]["line"]]: mark["code"] for mark in marks if "code" in mark}
    assert found == {line: check for line, check in CONTEST_BUGS.items() if check}
