"""The plugin as a whole: help, health, keys, and a server that is missing or dies."""

import os
import signal

from support.neovim import INIT, neovim
from support.terminal import private_home, terminal
from support.tools import require, run_script


def test_the_help_has_every_command_and_the_tags_that_neovim_would_make(nvim):
    commands = [name for name in nvim.remote.api.get_commands({}) if name.startswith(("Kyopro", "PasteLib"))]
    assert len(commands) > 5
    for name in commands:
        nvim.command(f"help :{name}")
        assert f"*:{name}*" in nvim.line
    tags = next(nvim.home.rglob("kyopro/doc/tags"))
    ours = tags.read_text()
    nvim.remote.api.cmd({"cmd": "helptags", "args": [str(tags.parent)]}, {})
    assert tags.read_text() == ours


def test_it_binds_only_plug_mappings(nvim):
    nvim.open("a.cpp")
    mappings = nvim.remote.eval("map(maplist(), {_, it -> [it.lhs, get(it, 'rhs', '') . get(it, 'desc', '')]})")
    assert {keys for keys, action in mappings if "kyopro" in action.lower() and "<Plug>" not in keys} == {"<F2>"}


def test_checkhealth(nvim):
    nvim.open("a.cpp")
    nvim.command("checkhealth kyopro")
    nvim.wait_until(lambda: "the server is running" in nvim.text and "C++: " in nvim.text)
    assert "ERROR" not in nvim.text


def test_a_server_that_dies_comes_back(nvim):
    nvim.open("a.cpp", "int main() { retrun 0; }\n")
    pid = "return require('kyopro.client').process().pid"
    killed = nvim.lua(pid)
    os.kill(killed, signal.SIGKILL)
    nvim.wait_until(lambda: nvim.lua(pid) != killed)
    nvim.type("<F2>")
    assert nvim.text == "int main() { return 0; }\n"


def test_without_kyopro_editing_goes_on_and_commands_say_what_to_do(tmp_path):
    with neovim(tmp_path, INIT + "require('kyopro').setup({ command = 'no-such-kyopro', menu = 3 })") as nvim:
        nvim.open("a.c", servers=())
        nvim.type("iint main() {<CR>x;<F2><Esc>")
        assert nvim.text == "int main() {\n  x;\n"
        nvim.wait_until(lambda: "kyopro setup nvim" in nvim.said)
        assert "menu must be a boolean" in nvim.said

        nvim.lua("require('kyopro').setup({ command = { 'sh', '-c', 'echo broken >&2; exit 1' } })")
        nvim.type("<F2>")
        nvim.wait_until(lambda: "the server did not start. broken" in nvim.said)


def test_no_message_ends_in_a_prompt_that_would_swallow_a_key(tmp_path):
    environment = private_home(tmp_path)
    assert run_script("kyopro", "setup", "nvim", env=environment).returncode == 0
    (tmp_path / "kyopro.toml").write_text("size_limit_kb = 1\n")
    (tmp_path / "a.py").write_text(f"print('{'x' * 2000}')\n")
    with terminal([require("nvim"), "-n", "a.py"], tmp_path, environment) as screen:
        screen.wait_for("print(")
        screen.type(":KyoproBundle\r")
        screen.wait_for("1 KB")
        assert "copied" in screen.screen() and "Press ENTER" not in screen.screen()
        screen.type("O\x0f:lua require('kyopro.messages').warn(('long '):rep(99))\r")
        screen.wait_for("long long")
        screen.type("\rtyped\x1b:wq\r")
        screen.wait_until(lambda: (tmp_path / "a.py").read_text().startswith("\ntyped\n"))
