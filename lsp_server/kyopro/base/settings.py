"""Typed settings. Later sources win: the user's file, the nearest kyopro.toml, the editor's options, flags."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from kyopro.base import setting_readers as read
from kyopro.base.errors import KyoproError, located
from kyopro.base.folders import config_dir
from kyopro.base.text.files import read_source
from kyopro.base.text.lines import with_line_ends

FOLDER_FILE = "kyopro.toml"
# The server hands the editor's options to the commands that it starts as JSON in this variable.
OPTIONS_VARIABLE = "KYOPRO_EDITOR_OPTIONS"


class LanguageCommands(NamedTuple):
    """A `[languages.NAME]` table. An empty field means the built-in default."""

    extensions: tuple[str, ...] = ()
    compile: tuple[str, ...] = ()
    debug: tuple[str, ...] = ()
    run: tuple[str, ...] = ()


def _read_languages(value: Any, folder: Path) -> dict[str, LanguageCommands]:
    try:
        return {
            name: LanguageCommands(**{key: read.words(it, folder) for key, it in table.items()})
            for name, table in value.items()
        }
    except (AttributeError, TypeError, ValueError, KyoproError):
        keys = ", ".join(LanguageCommands._fields)
        raise ValueError(f"tables whose keys are {keys}, each a string or a list of strings") from None


class Settings(NamedTuple):
    """Each setting has its type, the function that checks a user's value, and its default."""

    library: Annotated[tuple[Path, ...], read.paths] = ()
    snippets: Annotated[tuple[Path, ...], read.paths] = ()
    source_url: Annotated[str, read.url] = ""
    io: Annotated[str, read.io_style] = "auto"
    encoding: Annotated[str, read.encoding] = ""
    include_dirs: Annotated[tuple[Path, ...], read.paths] = ()
    judge_headers: Annotated[tuple[str, ...], read.strings] = ()
    size_limit_kb: Annotated[int | None, read.size] = None
    time_limit: Annotated[float, read.seconds] = 2.0
    memory_limit: Annotated[int, read.size] = 1024
    tolerance: Annotated[float | None, read.tolerance] = None
    explain: Annotated[bool, read.flag] = True
    build_ahead: Annotated[bool, read.flag] = True
    test_on_save: Annotated[bool, read.flag] = False
    cache_limit_mb: Annotated[int, read.size] = 1024
    score_outputs_mb: Annotated[int, read.size] = 1024
    languages: Annotated[Mapping[str, LanguageCommands], _read_languages] = {}
    listen: Annotated[bool, read.flag] = False
    listen_port: Annotated[int, read.port] = 10043
    listen_dir: Annotated[Path | None, read.path] = None
    listen_path: Annotated[str, read.text] = ""
    listen_extension: Annotated[str, read.extension] = "cpp"
    submit_port: Annotated[int, read.port] = 27121
    submit_languages: Annotated[Mapping[str, int], read.language_numbers] = {}
    folder_settings: Annotated[bool, read.flag] = True


class LoadedSettings(NamedTuple):
    settings: Settings
    warnings: tuple[str, ...]
    files: tuple[Path, ...]
    """The settings files that were read."""


def user_file() -> Path:
    return config_dir() / "config.toml"


def load_settings(folder: Path | None = None, options: Mapping[str, object] | None = None) -> LoadedSettings:
    """The settings for files in `folder`, by default the current one. `options` are the editor's."""
    folder = Path(os.path.abspath(folder or "."))
    warnings: list[str] = []
    files, values = [], {}
    if os.path.isfile(own := user_file()):
        files.append(own)
        values = _read_file(own, warnings)
    if options is None and OPTIONS_VARIABLE in os.environ:
        import json

        options = json.loads(os.environ[OPTIONS_VARIABLE])
    from_editor = _checked(options or {}, folder, "editor settings", warnings)
    if (values | from_editor).get("folder_settings", True):
        candidates = (parent / FOLDER_FILE for parent in (folder, *folder.parents))
        if nearest := next(filter(os.path.isfile, candidates), None):
            files.append(nearest)
            values = _merged(values, _read_file(nearest, warnings))
    return LoadedSettings(Settings(**_merged(values, from_editor)), tuple(warnings), tuple(files))


def _merged(earlier: dict[str, Any], later: dict[str, Any]) -> dict[str, Any]:
    """The later values win. A table with an item for each language keeps the languages that the later one lacks."""
    tables = {key: earlier.get(key, {}) | value for key, value in later.items() if isinstance(value, dict)}
    return earlier | later | tables


def _read_file(path: Path, warnings: list[str]) -> dict[str, Any]:
    import tomllib

    try:
        table = tomllib.loads(with_line_ends(read_source(path).text, "\n"))
    except KyoproError as error:
        warnings.append(f"{error}; its settings are ignored")
    except RecursionError:
        warnings.append(located("its values are nested too deeply; its settings are ignored", path))
    except tomllib.TOMLDecodeError as error:
        hint = "; write a Windows path in 'single quotes'" if "\\" in str(error) or "hex" in str(error) else ""
        warnings.append(located(f"{error}{hint}; its settings are ignored", path))
    else:
        return _checked(table, path.parent, path, warnings)
    return {}


def _checked(table: Mapping[str, object], folder: Path, origin: str | Path, warnings: list[str]) -> dict[str, Any]:
    """The table's valid settings. Each of the others adds a warning."""
    values = {}
    for key, value in table.items():
        if key not in Settings._fields:
            from difflib import get_close_matches

            near = get_close_matches(key.lower(), Settings._fields, 1)
            warnings.append(located(f"unknown setting {key}" + (f"; did you mean {near[0]}?" if near else ""), origin))
        elif value is not None:
            (reader,) = Settings.__annotations__[key].__metadata__
            try:
                values[key] = reader(value, folder)
            except ValueError as expected:
                from reprlib import repr as brief

                warnings.append(located(f"{key} must be {expected}, not {brief(value)}; it is ignored", origin))
    return values
