"""Typed settings. Later sources win: the user's file, the nearest kyopro.toml, the editor's options, flags."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from kyopro.base.errors import KyoproError, located
from kyopro.base.folders import config_dir
from kyopro.base.text.files import read_source

FOLDER_FILE = "kyopro.toml"
# The server hands the editor's options to the commands that it starts as JSON in this variable.
OPTIONS_VARIABLE = "KYOPRO_EDITOR_OPTIONS"


class LanguageCommands(NamedTuple):
    """A `[languages.NAME]` table. An empty field means the built-in default."""

    extensions: tuple[str, ...] = ()
    compile: tuple[str, ...] = ()
    debug: tuple[str, ...] = ()
    run: tuple[str, ...] = ()


class Settings(NamedTuple):
    library: tuple[Path, ...] = ()
    snippets: tuple[Path, ...] = ()
    source_url: str = ""
    io: str = "auto"
    encoding: str = ""
    include_dirs: tuple[Path, ...] = ()
    judge_headers: tuple[str, ...] = ()
    size_limit_kb: int = 64
    time_limit: float = 2.0
    memory_limit: int = 1024
    tolerance: float | None = None
    explain: bool = True
    build_ahead: bool = True
    test_on_save: bool = False
    cache_limit_mb: int = 1024
    score_outputs_mb: int = 1024
    languages: Mapping[str, LanguageCommands] = {}
    listen: bool = False
    listen_port: int = 10043
    listen_dir: Path | None = None
    listen_path: str = ""
    listen_extension: str = "cpp"
    submit_port: int = 27121
    submit_languages: Mapping[str, int] = {}
    folder_settings: bool = True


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
    files = [path for path in (user_file(),) if os.path.isfile(path)]
    values = _read_file(files[0], warnings) if files else {}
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
    return earlier | later | {"languages": earlier.get("languages", {}) | later.get("languages", {})}


def _read_file(path: Path, warnings: list[str]) -> dict[str, Any]:
    import tomllib

    try:
        table = tomllib.loads(read_source(path).text.replace("\r\n", "\n").replace("\r", "\n"))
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


def _checked(table: Mapping[str, object], base: Path, origin: str | Path, warnings: list[str]) -> dict[str, Any]:
    values = {}
    for key, value in table.items():
        if key not in _READERS:
            from difflib import get_close_matches

            near = get_close_matches(key.lower(), _READERS, 1)
            warnings.append(located(f"unknown setting {key}" + (f"; did you mean {near[0]}?" if near else ""), origin))
        elif value is not None:
            try:
                values[key] = _READERS[key](value, base)
            except ValueError as expected:
                from reprlib import repr as brief

                warnings.append(located(f"{key} must be {expected}, not {brief(value)}; the default applies", origin))
    return values


_Reader = Callable[[object, Path], object]


def _flag(value: object, _base: Path) -> bool:
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


def _positive(kinds: tuple[type[float], ...], most: int) -> _Reader:
    def read(value: object, _base: Path) -> object:
        if isinstance(value, bool) or not isinstance(value, kinds) or not 0 < value <= most:
            raise ValueError(f"a {'number' if float in kinds else 'whole number'} above 0 and at most {most}")
        return value

    return read


def _tolerance(value: object, _base: Path) -> object:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise ValueError("an error from 0 to 1, such as 1e-6")
    return value


def _text(value: object, _base: Path) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise ValueError("a string")
    return value


def _io(value: object, _base: Path) -> object:
    if value not in ("auto", "scanf", "cin"):
        raise ValueError('"auto", "scanf" or "cin"')
    return value


def _encoding(value: object, _base: Path) -> object:
    try:
        if value == "" or (isinstance(value, str) and "#include".encode(value) == b"#include"):
            return value
    except (LookupError, ValueError):
        pass
    raise ValueError('the name of an encoding that extends ASCII, such as "cp932" or "cp1251"')


def _url(value: object, _base: Path) -> str:
    # The URL is written into a line comment, which a line break or a final backslash would spoil.
    if isinstance(value, str) and value.isprintable() and not set(value) & set(" \\"):
        scheme, _, rest = value.partition("://")
        if not value or (scheme in ("http", "https") and rest and "@" not in rest.split("/")[0]):
            return value
    raise ValueError("an http(s) URL with no credentials")


def _extension(value: object, _base: Path) -> str:
    if not isinstance(value, str) or not value.removeprefix(".").isalnum():
        raise ValueError('a file extension such as "cpp"')
    return value.removeprefix(".")


def _strings(value: object, _base: Path) -> tuple[str, ...]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) and "\0" not in item for item in items):
        raise ValueError("a list of strings")
    return tuple(items)


def _path(value: object, base: Path) -> Path:
    if not isinstance(value, str) or "\0" in value:
        raise ValueError("a path")
    return base / os.path.expanduser(value)


def _paths(value: object, base: Path) -> tuple[Path, ...]:
    return tuple(_path(item, base) for item in _strings(value, base))


def _languages(value: object, base: Path) -> dict[str, LanguageCommands]:
    from kyopro.base.programs import split_command

    expected = f"tables whose keys are {', '.join(LanguageCommands._fields)}, each a string or a list of strings"
    if not isinstance(value, dict) or not all(isinstance(table, dict) for table in value.values()):
        raise ValueError(expected)
    try:
        return {
            name: LanguageCommands(
                **{key: _strings(split_command(it) if isinstance(it, str) else it, base) for key, it in table.items()}
            )
            for name, table in value.items()
        }
    except (TypeError, ValueError, KyoproError):
        raise ValueError(expected) from None


def _language_numbers(value: object, _base: Path) -> dict[str, int]:
    if not isinstance(value, dict) or not all(type(number) is int and number > 0 for number in value.values()):
        raise ValueError("a table from file extensions to the language numbers of Codeforces, such as { cpp = 89 }")
    return {extension.removeprefix("."): number for extension, number in value.items()}


_READERS: dict[str, _Reader] = {
    "library": _paths,
    "snippets": _paths,
    "source_url": _url,
    "io": _io,
    "encoding": _encoding,
    "include_dirs": _paths,
    "judge_headers": _strings,
    "size_limit_kb": _positive((int,), 1 << 20),
    "time_limit": _positive((int, float), 86400),
    "memory_limit": _positive((int,), 1 << 20),
    "tolerance": _tolerance,
    "explain": _flag,
    "build_ahead": _flag,
    "test_on_save": _flag,
    "cache_limit_mb": _positive((int,), 1 << 20),
    "score_outputs_mb": _positive((int,), 1 << 20),
    "languages": _languages,
    "listen": _flag,
    "listen_port": _positive((int,), 65535),
    "listen_dir": _path,
    "listen_path": _text,
    "listen_extension": _extension,
    "submit_port": _positive((int,), 65535),
    "submit_languages": _language_numbers,
    "folder_settings": _flag,
}
