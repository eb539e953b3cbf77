"""A window of code-server, driven as a user would through the browser, and inspected through the helper extension."""

import json
import socket
import time
from contextlib import contextmanager, suppress
from itertools import count

import psutil

from support.terminal import PATIENCE

CURSOR = "¦"


def wait_until(read, is_wanted=bool):
    """The first wanted value of `read()`. On a time-out the failure shows the last one."""
    deadline = time.monotonic() + PATIENCE
    while not is_wanted(value := read()):
        assert time.monotonic() < deadline, f"still {value!r}"
        time.sleep(0.03)
    return value


def descendants(pid, word):
    """The live processes under `pid` that have this word as an argument."""
    found = []
    for child in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if word in child.cmdline() else []
    return found


class Window:
    def __init__(self, browser, address, folder):
        self.folder = folder
        self._numbers = count(1)
        context = browser.new_context(
            viewport={"width": 1100, "height": 700}, permissions=["clipboard-read", "clipboard-write"]
        )
        context.set_default_timeout(PATIENCE * 1000)
        self.page = context.new_page()
        self.keys = self.page.keyboard
        self.panel = self.page.frame_locator("iframe.webview").frame_locator("#active-frame")
        folder.mkdir(exist_ok=True)
        self.page.goto(f"{address}/?folder={folder}")
        wait_until(folder.with_suffix(".socket").exists)
        self.call("await vscode.extensions.getExtension('kyopro.kyopro').activate()")

    def call(self, body, *arguments):
        """Runs JavaScript in the extension host, where `vscode`, `editor`, `clangd` and `args` are defined."""
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(PATIENCE)
            connection.connect(str(self.folder.with_suffix(".socket")))
            connection.sendall(json.dumps({"body": body, "args": arguments}).encode())
            connection.shutdown(socket.SHUT_WR)
            with connection.makefile("rb") as stream:
                reply = json.load(stream)
        assert "error" not in reply, reply["error"]
        return reply.get("value")

    def command(self, name, *arguments):
        self.call("await vscode.commands.executeCommand(...args)", name, *arguments)

    def configure(self, key, value):
        """Sets a user's setting, or with None removes it."""
        self.call("await vscode.workspace.getConfiguration().update(args[0], args[1] ?? undefined, true)", key, value)

    def open(self, text, name="a.cpp", beside=None):
        """Opens a file in a new folder, which also gets the files `beside`. The cursor goes to CURSOR, or the end."""
        folder = self.folder / f"p{next(self._numbers)}"
        for relative, content in {name: text.replace(CURSOR, ""), **(beside or {})}.items():
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (folder / relative).write_bytes(content.encode())
        self.call("await vscode.window.showTextDocument(vscode.Uri.file(args[0]))", str(folder / name))
        self._place_cursor(text)
        return folder / name

    def replace_text(self, text):
        everything = "new vscode.Range(0, 0, editor.document.lineCount, 0)"
        script = f"return editor.edit((builder) => builder.replace({everything}, args[0]))"
        wait_until(lambda: self.call(script, text.replace(CURSOR, "")))
        self._place_cursor(text)

    def _place_cursor(self, text):
        offset = len(text.partition(CURSOR)[0].encode("utf-16-le")) // 2
        self.call(
            "const at = editor.document.positionAt(args[0]); editor.selection = new vscode.Selection(at, at);"
            "await vscode.commands.executeCommand('workbench.action.focusActiveEditorGroup')",
            offset,
        )

    def type_lines(self, text, delay=0):
        """VS Code closes a brace only if it has tokenized the lines above, which a busy machine does late."""
        for line in text.splitlines(keepends=True):
            self.command("editor.action.forceRetokenize")
            self.keys.type(line, delay=delay)

    def text(self):
        return self.call("return editor.document.getText()")

    def text_with_cursor(self):
        return self.call(
            "const text = editor.document.getText(), at = editor.document.offsetAt(editor.selection.active);"
            "return text.slice(0, at) + args[0] + text.slice(at)",
            CURSOR,
        )

    def expect(self, text):
        wait_until(self.text_with_cursor if CURSOR in text else self.text, text.__eq__)

    def palette(self, title):
        self.keys.press("F1")
        self.pick(f"kyopro: {title}", f"kyopro: {title}")

    def pick(self, typed, label):
        self.page.wait_for_selector(".quick-input-widget input:focus")
        self.keys.insert_text(typed)
        self.page.locator(".quick-input-list .monaco-list-row").get_by_text(label, exact=True).first.click()

    def suggestion(self, label):
        """Waits until this is the suggestion that Enter would accept."""
        self.page.locator(".suggest-widget.visible .focused").get_by_text(label, exact=True).first.wait_for()

    def take_quick_fix(self, title):
        """This does not press Ctrl+., since VS Code cancels that request whenever any server's diagnostics arrive."""
        self.call(
            """
            const run = vscode.commands.executeCommand;
            const place = [editor.document.uri, editor.selection];
            const fixes = await run("vscode.executeCodeActionProvider", ...place, "quickfix");
            const { edit, command } = fixes.find((it) => it.title === args[0]);
            await (edit ? vscode.workspace.applyEdit(edit) : run(command.command));
            """,
            title,
        )

    def notification(self, text):
        toast = self.page.locator(".notification-toast", has_text=text).first
        toast.wait_for()
        return toast

    def case(self, name, verdict=None):
        """A case in the panel, once it has this verdict."""
        card = self.panel.get_by_role("region", name=name, exact=True)
        (card.locator("> .head .badge", has_text=verdict) if verdict else card).wait_for()
        return card

    def press(self, title):
        self.panel.get_by_role("button", name=title, exact=True).click()

    def status(self, text):
        self.panel.get_by_role("status").filter(has_text=text).wait_for()

    def copy_html(self, html):
        item = "new ClipboardItem({'text/html': new Blob([html], {type: 'text/html'})})"
        self.page.evaluate(f"html => navigator.clipboard.write([{item}])", html)

    def wait_for_file(self, path):
        wait_until(lambda: self.call("return editor?.document.fileName"), lambda name: name == str(path))

    def trust(self):
        self.command("workbench.trust.manage")
        self.page.get_by_role("button", name="Trust", exact=True).click()
        wait_until(lambda: self.call("return vscode.workspace.isTrusted"))

    def visible_text(self):
        """The lines on the screen, without those that are folded away."""
        return self.call("return editor.visibleRanges.map((it) => editor.document.getText(it)).join('\\n')")

    @contextmanager
    def paused_server(self):
        (server,) = self.servers()
        server.suspend()
        try:
            yield
        finally:
            server.resume()

    def servers(self):
        """The running processes of this window's language server."""
        return descendants(self.call("return process.pid"), "lsp")

    def wait_for_server(self):
        wait_until(lambda: self.call("return (await vscode.commands.getCommands()).includes('kyopro.expand')"))

    def tidy(self):
        self.call(
            """
            const run = vscode.commands.executeCommand;
            await vscode.workspace.saveAll();
            await run("workbench.action.closeQuickOpen");
            await run("workbench.action.closeAllEditors");
            await run("workbench.action.closePanel");
            await run("workbench.action.closeSidebar");
            await run("notifications.clearAll");
            """
        )
