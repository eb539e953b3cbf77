"""Reading the files of a C++ bundle, each once."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.base.text.lines import with_line_ends
from kyopro.bundle.inline.search import HeaderSearch
from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.includes import IncludeWalk, file_identity, reachable_directives

_PRAGMA_ONCE = ("_Pragma", "(", '"once"', ")")


class BundledFile(SourceFile):
    """Its lines have no line ends."""

    path: Path

    def __init__(self, text: str, path: Path) -> None:
        lines = with_line_ends(text, "\n").removesuffix("\n").split("\n")
        # The blank line ends what a backslash on the file's last line would continue into the next file.
        if lines[-1].rstrip().endswith("\\"):
            lines.append("")
        for number, line in enumerate(SourceFile(lines).lexed) if "_Pragma" in text else ():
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
        self.encoding = encoding
        self.by_identity = {file_identity(solution.path): solution}
        self.read = cache(self._read)
        self._left: set[BundledFile] = set()
        self._least_copies: dict[BundledFile, int] = {}

    def _read(self, path: Path) -> BundledFile:
        key = file_identity(path)
        if key not in self.by_identity:
            self.by_identity[key] = BundledFile(read_source(path, self.encoding).text, path)
        return self.by_identity[key]

    def _find(self, directive: Directive, includer: BundledFile) -> Path | None:
        return directive.include and self.search.find(directive.include, includer.path.parent)

    def leave_to_judge(self, path: Path) -> None:
        """Notes a header that stays an include, and all that it includes: they may use what is inlined."""

        def if_new(path: Path) -> BundledFile | None:
            return None if self.read(path) in self._left else self.read(path)

        if header := if_new(path):
            self._left.update(file for file, _ in reachable_directives(header, self._find, if_new))

    @property
    def outside_words(self) -> frozenset[str]:
        return frozenset().union(*(header.words for header in self._left))

    def least_copies(self, header: BundledFile) -> int:
        """How many files it puts into a bundle through headers that have no guard. Each level can double that."""
        walk = IncludeWalk[BundledFile, BundledFile]()
        walk.enter(header, [header])
        copies = self._least_copies
        for file, included in walk:
            if included and included not in copies:
                copies[included] = 0
                walk.enter(included, self._always_copied(included))
            elif not included and not copies[file]:
                copies[file] = 1 + sum(copies[it] for it in self._always_copied(file))
        return copies[header]

    def _always_copied(self, includer: BundledFile) -> list[BundledFile]:
        # Any condition may act as a guard in a file that defines macros.
        has_macros = any(directive.name == "define" for directive in includer.directives)
        found = []
        for it in includer.directives:
            if it.include and not (it.is_dead or (it.depth and has_macros) or self.search.is_left_to_judge(it.include)):
                with suppress(KyoproError):  # Inlining reports it, with the chain of includes.
                    found += [self.read(path)] if (path := self._find(it, includer)) else []
        return [header for header in found if not header.guard and not header.has_pragma_once]
