"""What a C or C++ source reads: the files that its build depends on."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.build.compilers import compiler_text
from kyopro.languages.cpp.preprocessor.directives import Directive, Include
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.includes import reachable_directives

_ASKS_WITHOUT_A_NAME = r"(?<!defined )(?<!defined \( )(?<!ifdef )(?<!ifndef )__has_include(?! \( [<\"])"
_INCLUDING = ("include", "include_next", "import")
_SUSPECT = re.compile(rb"__has_|\.inc", re.IGNORECASE)
_UNTRACEABLE = re.compile(rf"{_ASKS_WITHOUT_A_NAME}|__has_embed|\.incbin|\.include\b(?= *\\\")", re.IGNORECASE)


class Reach(NamedTuple):
    """What a source includes, under any condition, by itself or through the user's own headers."""

    tried: list[str]
    """Every path that is tried for an include. A new file there changes the build."""
    files: list[SourceFile]
    """The source and the user's own headers."""
    system_headers: set[str]
    """The names that were found in the system's folders."""
    is_complete: bool
    """Whether every include could be followed. One that a macro names cannot."""


def reach_of(root: SourceFile, folders: Sequence[Path], system_dirs: Sequence[str]) -> Reach:
    tried: dict[str, None] = {}
    system_headers: set[str] = set()
    files: list[SourceFile | None] = [root]

    @cache
    def search(include: Include, beside: Path) -> Path | None:
        """The path of the user's own header. The system's headers are not walked."""
        own = [beside, *folders] if include.is_quoted else folders
        for index, folder in enumerate([*own, *system_dirs]):
            tried[path := os.path.join(str(folder), include.name)] = None
            if os.path.isfile(path):
                if index < len(own):
                    return Path(path)
                system_headers.add(include.name)
                break
        return None

    def find(directive: Directive, file: SourceFile) -> Path | None:
        found = [search(include, (file.path or Path()).parent) for include in directive.named_headers]
        return found[0] if directive.include else None

    def read(path: Path) -> SourceFile | None:
        files.append(_read(path))
        return files[-1]

    directives = [directive for _, directive in reachable_directives(root, find, read) if directive]
    is_complete = None not in files and all(it.include for it in directives if it.name in _INCLUDING)
    return Reach(list(tried), [file for file in files if file is not None], system_headers, is_complete)


def tokens_of(file: SourceFile) -> str:
    """The file's tokens with a space between each two, and so without its comments."""
    return " ".join(token for line in file.lexed for token in line.tokens)


def _read(path: Path) -> SourceFile | None:
    try:
        return SourceFile.of(read_source(path).text, path)
    except KyoproError:
        return None


def untraceable_input(source: SourceFile, own_headers: Sequence[str], flags: Sequence[str]) -> str:
    """A word by which the build looks at files that neither the compiler's list nor `reach_of` names, if any."""
    suspects = (path for path in map(Path, own_headers) if path.is_file() and _SUSPECT.search(path.read_bytes()))
    files = filter(None, (source, *map(_read, suspects)))
    for text in (*flags, *map(tokens_of, files)):
        if found := _UNTRACEABLE.search(text):
            return found[0]
    return ""


def read_dependencies(rule_file: str, folder: str | Path) -> list[str]:
    """The files in the make rule that `-MD -MT x` writes."""
    rule = compiler_text(Path(rule_file).read_bytes()).replace("\r\n", "\n").replace("\\\n", " ").removeprefix("x:")
    words = re.findall(r"(?:\\ |[^ \n])+", rule)
    return [os.path.join(folder, re.sub(r"\\([ #:])", r"\1", word).replace("$$", "$")) for word in words]
