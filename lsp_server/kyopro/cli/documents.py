"""Reading the file that a command edits, and delivering the result."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from kyopro.base.errors import KyoproError, UsageError, located
from kyopro.base.text.edits import Change
from kyopro.base.text.encodings import has_legacy_bytes
from kyopro.base.text.files import file_stamp, read_source, read_stream, write_atomically
from kyopro.base.text.lines import split_lines
from kyopro.cli.console import say, settings_for
from kyopro.cli.options import chosen_language
from kyopro.editing.pastes import note_pasted_into
from kyopro.library.catalogue import Catalogue
from kyopro.library.document import Document
from kyopro.library.entry import Entry


class EditedFile:
    """The file that a command edits, or standard input if its name is `-`."""

    def __init__(self, name: str, arguments: Namespace) -> None:
        self.is_stdin = name == "-"
        self.path: Path | None = arguments.stdin_path if self.is_stdin else Path(name)
        self.name = str(self.path or "<stdin>")
        self.as_json: bool = arguments.json
        self._stamp = file_stamp(name)
        language = chosen_language(arguments.lang, self.path)
        path = Path(os.path.abspath(self.path)) if self.path else None
        settings = settings_for(path.parent if path else None, arguments.lib)
        self.decoded = (
            read_stream(sys.stdin.buffer, self.name, settings.encoding)
            if self.is_stdin
            else read_source(Path(name), settings.encoding)
        )
        self.document = Document(split_lines(self.decoded.text), Catalogue(settings, language), path)
        self.document.keeps_bytes = not self.as_json and self._takes_legacy_bytes()

    def _takes_legacy_bytes(self) -> bool:
        """Whether bytes that are no characters can join the file without mixing two encodings in it."""
        text = self.decoded.text
        if self.decoded.encoding != "utf-8" or self.decoded.mark:
            return False
        # A C++ compiler passes such bytes through, but Python refuses a file that has them.
        return has_legacy_bytes(text) or (text.isascii() and not self.document.language.is_python)

    def deliver(self, change: Change, in_place: bool, pasted: Sequence[Entry] = ()) -> int:
        """Write or print the result, show its messages, and return the exit status."""
        if self.as_json:
            self._print_json(change, note_pasted_into(self.document, pasted))
        else:
            self._write(change, in_place)
            for problem in change.problems:
                kind = "" if problem.is_error else "warning: "
                say(located(kind + problem.message, self.name, problem.start.line + 1, problem.start.column + 1))
            if advice := note_pasted_into(self.document, pasted):
                say(advice)
        return int(any(problem.is_error for problem in change.problems))

    def _print_json(self, change: Change, advice: str | None) -> None:
        import json

        from kyopro.editing.protocol import Wire

        before = Wire(self.document.lines, "utf-32")
        after = Wire(self.document.edited(change.edits).lines, "utf-32") if change.cursor else before
        print(json.dumps(before.change(change, after, filter(None, [advice]))))

    def _write(self, change: Change, in_place: bool) -> None:
        if in_place and self.is_stdin:
            raise UsageError("--in-place needs a file")
        try:
            data = self.decoded.edited(change.edits)
        except KyoproError as error:
            raise KyoproError(error.message, self.name) from None
        if not in_place:
            sys.stdout.buffer.write(data)
        elif file_stamp(self.name) != self._stamp:
            raise KyoproError("the file changed meanwhile, and was left as it is", self.name)
        elif change.edits:
            write_atomically(Path(self.name), data)
