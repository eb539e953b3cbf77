"""Bundling the buffer, copying it, and opening the problem's page."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.base.folders import cache_area
from kyopro.base.text.files import write_atomically
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem.solution import Solution
from kyopro.server.buffers import Buffer
from kyopro.server.session import WARNING, Session


class BundleCommands:
    def __init__(self, session: Session) -> None:
        self.session = session
        session.command("kyopro.bundle", lambda arguments: self._bundle(session.buffer(text_argument(arguments, 0))))
        session.command("kyopro.bundleAndOpen", self._bundle_and_open)

    async def _bundle(self, buffer: Buffer) -> Json:
        from kyopro.bundle.solution import bundle_solution

        path = buffer.path or (self.session.root or Path()) / "untitled"
        settings = self.session.libraries.settings_for(path.parent, fresh=True)
        text = "".join(buffer.wire.lines)
        bundle = await asyncio.to_thread(bundle_solution, Solution(path, settings, buffer.language), text, check=True)
        bundle = bundle.as_unicode()
        result = {"text": bundle.text, "warnings": list(bundle.warnings)}
        if not self.session.can("experimental", "kyopro", "clipboard"):
            self.session.show(await self._copy(bundle.text, bundle.data, path))
            for warning in bundle.warnings:
                self.session.show(warning, WARNING)
        return result

    async def _copy(self, text: str, data: bytes, path: Path) -> str:
        from kyopro.base.clipboard import copy

        try:
            return f"{len(data):,} bytes {await asyncio.to_thread(copy, text)}"
        except KyoproError:
            kept = cache_area("bundles") / path.name
            write_atomically(kept, data)
            return f"no clipboard was found (wl-copy, xclip or xsel), so the bundle is in {kept}"

    async def _bundle_and_open(self, arguments: Sequence[Any]) -> Json:
        from kyopro.problem.cases import find_problem

        buffer = self.session.buffer(text_argument(arguments, 0))
        url = find_problem(buffer.path).page if buffer.path else ""
        result = await self._bundle(buffer)
        if not url:
            self.session.show("the problem's page is not known; it comes with a received problem", WARNING)
            return result | {"url": None}
        # The editor copies when it has the result, which must not wait for the browser.
        self.session.in_background(open_page(self.session, url))
        return result | {"url": url}


async def open_page(session: Session, url: str) -> None:
    import webbrowser

    if session.can("window", "show_document", "support"):
        is_open = await session.show_document({"uri": url, "external": True})
    else:
        is_open = await asyncio.to_thread(webbrowser.open, url)
    if not is_open:
        session.show(f"the page did not open; see {url}", WARNING)
