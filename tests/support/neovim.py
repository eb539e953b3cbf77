"""A real Neovim with the plugin as `kyopro setup nvim` installs it, and clangd beside it on request."""

import os
from contextlib import contextmanager, suppress
from unittest.mock import patch

import pynvim

from support.terminal import private_home, wait_until
from support.tools import require, run_script

INIT = """
vim.o.expandtab, vim.o.shiftwidth, vim.o.swapfile, vim.o.more, vim.o.cmdheight = true, 2, false, false, 10
_G.said, _G.copied = {}, {}
vim.notify = function(message) table.insert(said, message) end
vim.g.clipboard = {
  copy = { ['+'] = function(lines) _G.copied = lines end, ['*'] = function() end },
  paste = { ['+'] = function() return copied end, ['*'] = function() return {} end },
}
vim.keymap.set({ 'n', 'i' }, '<F2>', '<Plug>(kyopro-expand)')
-- A busy machine must not send the indentation tests to cindent.
require('kyopro').setup({ indent_timeout = 60000 })
"""


class Neovim:
    def __init__(self, remote, home):
        self.remote, self.home = remote, home
        self.folder = home
        self.lua, self.command = remote.exec_lua, remote.command

    def open(self, name, text="", servers=("kyopro",)):
        """Writes a file, edits it, and waits for its servers."""
        self.remote.api.cmd({"cmd": "edit", "args": [str(self.put(name, text))], "magic": {"file": False}}, {})
        if "clangd" in servers:
            # A killed clangd would leave its precompiled headers on disk.
            command = [require("clangd"), "--background-index=false", "--pch-storage=memory"]
            self.lua("vim.lsp.start({ name = 'clangd', cmd = ... })", command)
        self.wait_until(lambda: set(servers) <= set(self.servers()))

    def put(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def servers(self):
        return self.lua("return vim.tbl_map(function(it) return it.name end, vim.lsp.get_clients({ bufnr = 0 }))")

    def type(self, keys):
        """Sends the keys all at once, and waits until Neovim has acted on the last."""
        self.remote.vars["is_typed"] = False
        keys += "<Cmd>let g:is_typed = v:true<CR>"
        assert self.remote.input(keys) == len(keys.encode())
        self.wait_until(lambda: self.remote.vars["is_typed"])

    @property
    def text(self):
        return "".join(f"{line}\n" for line in self.remote.current.buffer)

    @property
    def line(self):
        return self.remote.current.line

    @property
    def said(self):
        return "\n".join(self.lua("return said"))

    @property
    def results(self):
        """The text of the results window, if it is open."""
        shown = (window.buffer for window in self.remote.windows)
        return "\n".join(line for buffer in shown if buffer.options["filetype"] == "kyopro-results" for line in buffer)

    @property
    def lenses(self):
        """The code lenses that are drawn in the current buffer."""
        namespace = self.remote.api.create_namespace("kyopro.lenses")
        return str(self.remote.api.buf_get_extmarks(0, namespace, 0, -1, {"details": True}))

    @property
    def menu(self):
        info = self.remote.call("complete_info", ["pum_visible", "matches"])
        return [item["abbr"].strip() for item in info["matches"]] if info["pum_visible"] else []

    def wait_until(self, condition):
        return wait_until(condition, lambda: "\n---\n".join([self.text, self.results, self.said, str(self.menu)]))

    def reset(self, folder):
        self.type("<C-\\><C-n>")
        # A clangd that outlived its test would go on parsing every version of the old files.
        self.lua("for _, it in ipairs(vim.lsp.get_clients({ name = 'clangd' })) do it:stop(true) end")
        self.wait_until(lambda: self.lua("return #vim.lsp.get_clients({ name = 'clangd' }) == 0"))
        self.command("silent tabonly! | silent only! | silent %bwipeout! | let v:errmsg = ''")
        self.lua("_G.said, _G.opened = {}, nil; vim.snippet.stop(); vim.api.nvim_set_current_dir(...)", str(folder))
        self.folder = folder


@contextmanager
def neovim(home, init=INIT):
    # kyopro is not on PATH, as in an editor started from a desktop.
    environment = private_home(home) | {"PATH": os.defpath}
    assert run_script("kyopro", "setup", "nvim", env=environment).returncode == 0
    (home / "init.lua").write_text(init)
    command = [require("nvim"), "--embed", "--headless", "-i", "NONE", "-u", str(home / "init.lua")]
    with patch.dict(os.environ, environment, clear=True):
        remote = pynvim.attach("child", argv=command)
    try:
        # Or else every test would wait out its time for a server.
        assert remote.vars.get("loaded_kyopro"), "Neovim did not load the plugin"
        yield Neovim(remote, home)
    finally:
        with suppress(EOFError, OSError):
            remote.input("<C-\\><C-n>")
            remote.command("qall!")
        remote.close()
