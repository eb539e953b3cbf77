"""Reading a problem's statement from the editor."""

import asyncio
from collections.abc import Sequence
from typing import Any

from kyopro.base.errors import MissingToolError
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.problem.solution import Solution
from kyopro.server.solutions import Solutions


class StatementCommand:
    def __init__(self, solutions: Solutions) -> None:
        self.solutions = solutions
        solutions.session.command("kyopro.statement", self._read)

    async def _read(self, arguments: Sequence[Any]) -> Json:
        from kyopro.base.clipboard import pasted_texts
        from kyopro.problem.statement import save_statement

        solutions = self.solutions
        buffer, source = solutions.named_in(arguments)
        texts = [text for index in (1, 2) if (text := text_argument(arguments, index)) is not None]
        solution = Solution(source, solutions.settings(source))
        try:
            saved = await asyncio.to_thread(save_statement, solution, texts or pasted_texts())
        except MissingToolError:
            if not solutions.has_plugin:
                raise
            # The editor has a clipboard even where the server's machine has none.
            return {"needs_text": True}
        solutions.tell_changed(buffer)
        if saved.constraints.unread and not solutions.has_plugin:
            await solutions.session.open(saved.path)
        return saved.as_json() | solutions.done(saved.summary)
