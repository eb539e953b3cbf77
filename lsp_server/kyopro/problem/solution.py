"""`Solution`: a source with everything that belongs to it."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from kyopro.base.settings import Settings
from kyopro.languages.known import language_of
from kyopro.languages.language import Language, SearchPath
from kyopro.library.folders import search_path


class Solution:
    def __init__(self, source: Path, settings: Settings, language: Language | None = None) -> None:
        self.source = source
        self.settings = settings
        self.language = language or language_of(source, settings)

    @cached_property
    def search_path(self) -> SearchPath:
        return search_path(self.source, self.language, self.settings)
