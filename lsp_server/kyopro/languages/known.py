"""The built-in languages, and how to tell which one a file is in."""

from os import PathLike
from os.path import splitext

from kyopro.base.settings import LanguageCommands, Settings
from kyopro.languages.cpp.language import C as _C
from kyopro.languages.cpp.language import Cpp
from kyopro.languages.java.language import Java
from kyopro.languages.language import Language
from kyopro.languages.python.language import Python
from kyopro.languages.rust.language import Rust

CPP, C, PYTHON, TEXT = Cpp(), _C(), Python(), Language()
DEFAULT = CPP
"""The language of a text that has no file name."""
# Where two languages claim a suffix, or two helpers differ only in their language, the earlier one wins.
LANGUAGES = {language.name: language for language in (PYTHON, CPP, C, Java(), Rust(), TEXT)}


def language_of(path: str | PathLike[str], settings: Settings | None = None) -> Language:
    """The language of the file's suffix. With `settings`, a `[languages.NAME]` table may claim the suffix."""
    suffix = splitext(path)[1]
    if settings and (name := table_name(suffix, settings)) in LANGUAGES:
        return LANGUAGES[name]
    for spelling in (suffix, suffix.lower()):
        for language in LANGUAGES.values():
            if spelling in language.suffixes or spelling in language.entry_suffixes:
                return language
    return TEXT


def table_name(suffix: str, settings: Settings) -> str:
    """The `[languages.NAME]` table that lists the suffix, or else the one that is named after it. Empty if neither."""
    extension = suffix.removeprefix(".")
    for name, commands in settings.languages.items():
        if extension in [listed.removeprefix(".") for listed in commands.extensions]:
            return name
    return extension if extension in settings.languages and not language_of(f"a{suffix}").syntax else ""


def configured_commands(path: str | PathLike[str], settings: Settings) -> LanguageCommands:
    """The user's commands for the file. They are empty where the settings have none."""
    name = table_name(splitext(path)[1], settings) or language_of(path).name
    return settings.languages.get(name, LanguageCommands())


def program_suffixes(settings: Settings) -> list[str]:
    """The suffixes of all the sources that kyopro can run."""
    built_in = [suffix for language in LANGUAGES.values() for suffix in language.suffixes]
    configured = [it for name, table in settings.languages.items() for it in table.extensions or [name]]
    return list(dict.fromkeys([*built_in, *(f".{it.removeprefix('.')}" for it in configured)]))
