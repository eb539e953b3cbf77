"""Reading the files of a C++ bundle, each once."""

from functools import cache
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.base.text.lines import with_line_ends
from kyopro.bundle.inline.search import HeaderSearch
from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.includes import file_identity, reachable_directives

_PRAGMA_ONCE = ("_Pragma", "(", '"once"', ")")


class BundledFile(SourceFile):
    """A file of the bundle. Its lines have no line ends."""

    path: Path

    def __init__(self, text: str, path: Path) -> None:
        lines = with_line_ends(text, "\n").removesuffix("\n").split("\n")
        # The blank line ends what a backslash on the file's last line would continue into the next file.
        if lines[-1].rstrip().endswith("\\"):
            lines.append("")
        if "_Pragma" in text:
            for number, line in enumerate(SourceFile(lines).lexed):
                if line.tokens == _PRAGMA_ONCE and not line.entry.in_directive and len(line.quiet) == 1:
                    lines[number] = "#pragma once"
        super().__init__(lines, path)
        self.size = len(text)
        if self.lexed[-1].exit.closer:
            start = max(number for number, line in enumerate(self.lexed, 1) if not line.entry.closer)
            raise KyoproError("a comment or raw string is never closed", path, start)


class BundledFiles:
    def __init__(self, search: HeaderSearch, solution: BundledFile, encoding: str) -> None:
        self.search = search
        self.solution = solution
        self.encoding = encoding
        self.by_identity = {file_identity(solution.path): solution}
        self.read = cache(self._read)
        self._left: set[BundledFile] = set()

    def _read(self, path: Path) -> BundledFile:
        key = file_identity(path)
        if key not in self.by_identity:
            self.by_identity[key] = BundledFile(read_source(path, self.encoding).text, path)
        return self.by_identity[key]

    def _find(self, directive: Directive, includer: BundledFile) -> Path | None:
        return directive.include and self.search.find(directive.include, includer.path.parent)

    def leave_to_judge(self, path: Path) -> None:
        """Notes a header that stays an include, and all that it includes, since they may use inlined code."""

        def if_new(path: Path) -> BundledFile | None:
            return None if self.read(path) in self._left else self.read(path)

        if header := if_new(path):
            self._left.update(file for file, _ in reachable_directives(header, self._find, if_new))

    @property
    def outside_words(self) -> frozenset[str]:
        return frozenset().union(*(header.words for header in self._left))
