"""What a C or C++ source reads: the files that its build depends on."""

import os
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.build.compilers import compiler_text
from kyopro.languages.cpp.preprocessor.directives import Directive, Include
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.includes import reachable_directives

_ASKS_WITHOUT_A_NAME = r"(?<!defined )(?<!defined \( )(?<!ifdef )(?<!ifndef )__has_include(?! \( [<\"])"
_SUSPECT = re.compile(rb"__has_|\.inc", re.IGNORECASE)
_UNTRACEABLE = re.compile(rf"{_ASKS_WITHOUT_A_NAME}|__has_embed|\.incbin|\.include\b(?= *\\\")", re.IGNORECASE)


def searched_paths(root: SourceFile, folders: Sequence[Path], system_dirs: Sequence[str] = ()) -> list[str]:
    """Every path that is tried for the includes of the source and its headers. A new file there changes the build."""
    tried: dict[str, None] = {}

    @cache
    def search(include: Include, beside: Path) -> Path | None:
        """The path of the user's own header. The system's headers are not walked."""
        own = [beside, *folders] if include.is_quoted else folders
        for index, folder in enumerate([*own, *system_dirs]):
            tried[path := os.path.join(str(folder), include.name)] = None
            if os.path.isfile(path):
                return Path(path) if index < len(own) else None
        return None

    def find(directive: Directive, file: SourceFile) -> Path | None:
        found = [search(include, (file.path or Path()).parent) for include in directive.named_headers]
        return found[0] if directive.include else None

    list(reachable_directives(root, find, _read))
    return list(tried)


def _read(path: Path) -> SourceFile | None:
    try:
        return SourceFile.of(read_source(path).text, path)
    except KyoproError:
        return None


def untraceable_input(source: SourceFile, own_headers: Sequence[str], flags: Sequence[str]) -> str:
    """A word by which the build looks at files that neither the compiler's list nor `searched_paths` names, if any."""
    suspects = (path for path in map(Path, own_headers) if path.is_file() and _SUSPECT.search(path.read_bytes()))
    files = filter(None, (source, *map(_read, suspects)))
    for text in (*flags, *(" ".join(token for line in file.lexed for token in line.tokens) for file in files)):
        if found := _UNTRACEABLE.search(text):
            return found[0]
    return ""


def read_dependencies(rule_file: str, folder: str | Path) -> list[str]:
    """The files in the make rule that `-MD -MT x` writes."""
    rule = compiler_text(Path(rule_file).read_bytes()).replace("\r\n", "\n").replace("\\\n", " ").removeprefix("x:")
    words = re.findall(r"(?:\\ |[^ \n])+", rule)
    return [os.path.join(folder, re.sub(r"\\([ #:])", r"\1", word).replace("$$", "$")) for word in words]
