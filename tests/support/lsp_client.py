"""A small editor that speaks LSP to a real server process."""

import json
import queue
import re
import subprocess
import threading
import time

from support.tools import SCRIPTS

RICH = {
    "textDocument": {
        "hover": {"contentFormat": ["markdown", "plaintext"]},
        "completion": {
            "completionItem": {
                "snippetSupport": True,
                "documentationFormat": ["markdown"],
                "resolveSupport": {"properties": ["additionalTextEdits", "documentation"]},
            }
        },
    },
    "workspace": {"applyEdit": True, "workspaceEdit": {"documentChanges": True}},
    "window": {"workDoneProgress": True, "showDocument": {"support": True}},
}
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class ResponseError(Exception):
    pass


class Client:
    def __init__(self, folder, capabilities=RICH, options=None, encoding="utf-16", command=None, early=None, name=""):
        self.folder = folder
        self.encoding = encoding
        self.texts, self.versions = {}, {}
        self.received = []
        self.shows_documents = True
        self._next_id = 0
        self._inbox = queue.SimpleQueue()
        command = command or [SCRIPTS / "kyopro", "lsp"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=folder)
        threading.Thread(target=self._read, daemon=True).start()
        if early:
            early(self)
        capabilities = capabilities | {"general": {"positionEncodings": [encoding]}}
        params = {
            "processId": None,
            "clientInfo": {"name": name},
            "rootUri": folder.as_uri(),
            "capabilities": capabilities,
            "initializationOptions": options or {},
        }
        self.capabilities = self.request("initialize", params)["capabilities"]
        self.notify("initialized", {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()

    def _read(self):
        length = 0
        while line := self.process.stdout.readline():
            if line.lower().startswith(b"content-length"):
                length = int(line.split(b":")[1])
            elif not line.strip():
                self._inbox.put(json.loads(self.process.stdout.read(length)))

    def send_raw(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.send_raw(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method, params):
        self.send(method=method, params=params)

    def start(self, method, params):
        self._next_id += 1
        self.send(id=self._next_id, method=method, params=params)
        return self._next_id

    def finish(self, request_id):
        reply = self.wait_for(lambda message: message.get("id") == request_id and "method" not in message, past=False)
        if "error" in reply:
            raise ResponseError(reply["error"])
        return reply["result"]

    def request(self, method, params):
        return self.finish(self.start(method, params))

    def wait_for(self, wanted, past=True, timeout=90):
        """The first message that is wanted. The server's requests are answered on the way."""
        deadline = time.monotonic() + timeout
        if past and (found := next(filter(wanted, self.received), None)):
            return found
        while True:
            message = self._inbox.get(timeout=max(deadline - time.monotonic(), 0))
            if "method" in message:
                self.received.append(message)
                if "id" in message:
                    self.send(id=message["id"], result=self._answer(message["method"], message.get("params")))
            if wanted(message):
                return message

    def _answer(self, method, params):
        if method == "workspace/applyEdit":
            self.apply_workspace_edit(params["edit"])
            return {"applied": True}
        return {"success": self.shows_documents} if method == "window/showDocument" else None

    def params_of(self, method):
        return [message["params"] for message in self.received if message["method"] == method]

    @property
    def messages(self):
        return [params["message"] for params in self.params_of("window/showMessage")]

    def open(self, name, text, language_id=None):
        """Returns the URI. A `‸` in the text is the cursor, and is kept as `self.cursor`."""
        uri = (self.folder / name).as_uri()
        before, bar, after = text.partition("‸")
        if bar:
            lines = re.split(r"\r\n|\r|\n", before)
            codec, size = _CODECS[self.encoding]
            position = {"line": len(lines) - 1, "character": len(lines[-1].encode(codec)) // size}
            self.cursor = {"textDocument": {"uri": uri}, "position": position}
        self.texts[uri], self.versions[uri] = before + after, self.versions.get(uri, 0) + 1
        language_id = language_id or {"py": "python", "c": "c", "cpp": "cpp"}.get(name.rpartition(".")[2], "plaintext")
        item = {"uri": uri, "languageId": language_id, "version": self.versions[uri], "text": before + after}
        self.notify("textDocument/didOpen", {"textDocument": item})
        return uri

    def _offset(self, text, position):
        lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)
        codec, size = _CODECS[self.encoding]
        line = lines[position["line"]].rstrip("\r\n") if position["line"] < len(lines) else ""
        return len("".join(lines[: position["line"]])) + len(
            line.encode(codec)[: position["character"] * size].decode(codec)
        )

    def apply(self, uri, edits):
        """Applies text edits, tells the server, and returns the new text."""
        text = self.texts[uri]
        spans = [(self._offset(text, it["range"]["start"]), self._offset(text, it["range"]["end"]), it) for it in edits]
        changes = []
        for start, end, edit in sorted(spans, key=lambda span: span[:2])[::-1]:
            text = text[:start] + edit["newText"] + text[end:]
            changes.append({"range": edit["range"], "text": edit["newText"]})
        self.texts[uri] = text
        self.versions[uri] += 1
        document = {"uri": uri, "version": self.versions[uri]}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})
        return text

    def apply_workspace_edit(self, edit):
        versioned = {it["textDocument"]["uri"]: it["edits"] for it in edit.get("documentChanges", [])}
        for uri, edits in (edit.get("changes") or versioned).items():
            self.apply(uri, edits)

    def execute(self, command, *arguments):
        return self.request("workspace/executeCommand", {"command": command, "arguments": list(arguments)})

    def complete(self):
        """The completions at the cursor, by label, best first."""
        items = self.request("textDocument/completion", self.cursor)["items"]
        return {item["label"]: item for item in sorted(items, key=lambda item: item["sortText"])}

    def accept(self, item):
        item = self.request("completionItem/resolve", item)
        return self.apply(self.cursor["textDocument"]["uri"], [*item.get("additionalTextEdits", []), item["textEdit"]])

    def diagnostics(self, uri, wanted=lambda _: True):
        def is_current(message):
            params = message.get("params") or {}
            is_published = message.get("method") == "textDocument/publishDiagnostics" and params["uri"] == uri
            return is_published and params.get("version") == self.versions[uri] and wanted(params["diagnostics"])

        return self.wait_for(is_current)["params"]["diagnostics"]

    def actions(self):
        """The code actions at the cursor, by title."""
        position = self.cursor["position"]
        params = {**self.cursor, "range": {"start": position, "end": position}, "context": {"diagnostics": []}}
        return {action["title"]: action for action in self.request("textDocument/codeAction", params)}
