"""One file of a library."""

from __future__ import annotations

import os
import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.errors import KyoproError
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.files import read_source
from kyopro.base.text.legacy_bytes import as_unicode, legacy_literal_lines
from kyopro.base.text.lines import split_lines
from kyopro.languages.language import Language, Syntax
from kyopro.library.header import EntryHeader, parse_header
from kyopro.library.names import japanese_names
from kyopro.library.scanning import Scanned, code_of

if TYPE_CHECKING:
    from kyopro.library.code import Code, ExportedName

TEMPLATE = "template"
PLAIN = "plain/"
"""The start of the name of a plain form, which is an entry's textbook version: `plain/dijkstra`."""
_NO_HEADER = EntryHeader()


class Entry(Scanned):
    def __init__(self, name: str, file: str, language: Language, is_bundled: bool, encoding: str = "") -> None:
        self.name = name
        """The file's stem, or for a user's entry its path in their folder, without the extension."""
        self.file = file
        self.language = language
        self.is_bundled = is_bundled
        self._encoding = encoding

    @cached_property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def stem(self) -> str:
        return self.name.rpartition("/")[2]

    @cached_property
    def topic(self) -> str:
        if self.is_bundled and not self.is_plain:
            return os.path.basename(os.path.dirname(self.file))
        return self.name.rpartition("/")[0]

    @property
    def is_plain(self) -> bool:
        return self.is_bundled and self.name.startswith(PLAIN)

    @property
    def is_ours(self) -> bool:
        """Whether the entry is one of kyopro's own, which have a header and whose copies carry an origin line."""
        return self.is_bundled and self.name != TEMPLATE

    @cached_property
    def lines(self) -> list[str]:
        return split_lines(read_source(self.path, self._encoding).text)

    @cached_property
    def header(self) -> EntryHeader:
        if self.is_bundled and not self.is_ours:
            return EntryHeader(summary="What an empty file becomes.")
        return parse_header(map(as_unicode, self.lines), self.language.comment)

    @property
    def header_if_read(self) -> EntryHeader:
        """The header, or an empty one if it has not been read. A long list must not open thousands of files."""
        return self.header if "header" in self.__dict__ else _NO_HEADER

    @property
    def other_names(self) -> tuple[str, ...]:
        """The entry's other names. A user's entry has none until its header has been read."""
        if self.is_bundled:
            return (*self.header.other_names, *japanese_names().get(self.name, ()))
        return self.header_if_read.other_names

    @cached_property
    def code(self) -> Code:
        return code_of(self.language, self.lines, self.path)

    @cached_property
    def names(self) -> list[ExportedName]:
        return self.code.exported_names()

    @cached_property
    def declared(self) -> dict[str, str]:
        """The kind of each of `names`. Scanning C++ takes longer than a keystroke, so ours are read from the header."""
        if self.is_ours and self.language.syntax is Syntax.C:
            return self.symbols | dict.fromkeys(re.findall(r"(?m)^namespace (\w+)", "".join(self.lines)), "namespace")
        return {name.text: name.kind for name in self.names}

    @cached_property
    def cpp_words(self) -> frozenset[str]:
        """The words of the entry's code.

        Our entries have only `//` comments, and the words in their literals do no harm.
        """
        return frozenset(re.findall(r"//.*|(\w+)", "".join(self.lines))) - {""} if self.is_ours else self.cpp.words

    @cached_property
    def symbols(self) -> dict[str, str]:
        """The names worth completing, with their kinds. Ours come from the contract, which needs no scan."""
        if self.is_ours:
            documented = (name for name, _ in self.header.signatures)
            return {name: "type" if name[0].isupper() else "function" for name in documented}
        # A file with a main function is a whole program, not something to paste for one of its names.
        if self.stem == TEMPLATE or any(name.text == "main" for name in self.names):
            return {}
        return {it.text: it.kind for it in self.names if it.kind != "variable" and not it.text.startswith("_")}

    def refuse_legacy_literals(self) -> None:
        """Raises KyoproError for a literal that is not UTF-8. An editor or a Unicode file would change its bytes."""
        if any(map(has_legacy_bytes, self.lines)):
            for line in legacy_literal_lines(self.source):
                message = f"this literal is not UTF-8, so pasting it here would garble it; {ENCODING_ADVICE}"
                raise KyoproError(message, self.path, line + 1)

    @property
    def has_unicode_literals(self) -> bool:
        """Whether the entry's code holds characters beyond ASCII, as opposed to bytes of an unknown encoding."""
        tokens = (token for line in self.source.lexed for token in line.tokens)
        return any(not token.isascii() and not has_legacy_bytes(token) for token in tokens)

    def forget_text(self) -> None:
        """Drops the text but keeps the header and symbols, so that an index of thousands of entries stays small."""
        for cached in ("lines", "code", "names", "declared", "cpp_words"):
            self.__dict__.pop(cached, None)
