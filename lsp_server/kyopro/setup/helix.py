"""Helix: adds our server, keys and indent queries. The user's servers, comments and bindings stay."""

import re
import sys
import tomllib
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from kyopro.base.errors import KyoproError
from kyopro.setup.installer import Installer
from kyopro.setup.locations import config_home, folder_from, module_command, plugin_dir, server_command

_QUERIES = "queries/cpp/indents.scm"
_OUR_MARK = b"Written by `kyopro setup helix`"
_BEFORE_LANGUAGE = re.compile(r"^(?=[ \t]*\[\[language\]\])", re.MULTILINE)
_Table = MutableMapping[str, Any]
_Note = Callable[[str], None]


def install(installer: Installer) -> None:
    _edit_toml(installer, _config_dir() / "languages.toml", _add_server)
    keys = _shipped("config.toml")
    _edit_toml(installer, _config_dir() / "config.toml", lambda parts, note: _add_keys(parts[0], keys, note))
    _add_indent_queries(installer)


def _add_indent_queries(installer: Installer) -> None:
    ours, path = plugin_dir("helix") / _QUERIES, _config_dir() / "runtime" / _QUERIES
    if path.exists() and _OUR_MARK not in path.read_bytes():
        installer.note(f"{path} is yours, so it stays; kyopro's version is {ours}")
    else:
        installer.write(path, ours.read_bytes())


def _config_dir() -> Path:
    if sys.platform == "win32":
        return folder_from("APPDATA", "AppData/Roaming") / "helix"
    return config_home() / "helix"


def _shipped(name: str) -> dict[str, Any]:
    return tomllib.loads((plugin_dir("helix") / name).read_text(encoding="utf-8"))


def _edit_toml(installer: Installer, path: Path, update: Callable[[Sequence[_Table], _Note], None]) -> None:
    """Runs `update` on plain data to learn the wanted result, and then through tomlkit, which keeps the layout."""

    def change(text: str) -> str:
        try:
            wanted = tomllib.loads(text)
            update([wanted], installer.note)
        except tomllib.TOMLDecodeError as error:
            raise KyoproError(f"{error}; correct the file and run the setup again", path) from None
        except (AttributeError, TypeError):
            raise KyoproError("a value is not of the type that Helix expects; see `hx --health`", path) from None
        if wanted == tomllib.loads(text):
            return text
        with suppress(TOMLKitError, tomllib.TOMLDecodeError):
            # Given the whole file, tomlkit would move the `[[language]]` tables together, away from their comments.
            parts = [tomlkit.parse(part) for part in _BEFORE_LANGUAGE.split(text)]
            end = tomlkit.document()
            update([*parts, end], lambda _: None)
            changed = "\n".join(filter(None, ("".join(map(tomlkit.dumps, parts)), tomlkit.dumps(end))))
            if tomllib.loads(changed) == wanted:
                return changed
        raise KyoproError(f"cannot add to this file safely; copy from {plugin_dir('helix') / path.name}", path)

    installer.edit(path, change)


def _point_at_us(server: _Table, note: _Note) -> None:
    """Makes the server's table start this kyopro. The user's own `args` stay, and so does a command that wraps it."""
    program, *arguments = server_command()
    runs_script = Path(server.get("command", "kyopro")).stem == "kyopro"
    ours = ["lsp"] if runs_script else [*module_command("kyopro")[1:], "lsp"]
    if server.get("args", ["lsp"]) == ours:
        server["command"] = program
        if server.get("args") != arguments:
            server["args"] = arguments
    elif runs_script and arguments == ["lsp"]:
        server["command"] = program
    else:
        note("language-server.kyopro keeps your command.")


def _add_server(parts: Sequence[_Table], note: _Note) -> None:
    """Adds our server to `languages.toml`. The file comes in `parts`, cut before each `[[language]]`."""
    tables = [part["language-server"] for part in parts if "language-server" in part]
    if holder := next((table for table in tables if "kyopro" in table), None):
        _point_at_us(holder["kyopro"], note)
    elif tables:
        # Only an inline table can stand in every style of the user's table.
        tables[0]["kyopro"] = tomlkit.inline_table()
        _point_at_us(tables[0]["kyopro"], note)
    else:
        _point_at_us(parts[-1].setdefault("language-server", {}).setdefault("kyopro", {}), note)
    languages = {entry.get("name"): entry for part in parts for entry in part.get("language", [])}
    for shipped in _shipped("languages.toml")["language"]:
        if (language := languages.get(shipped["name"])) is None:
            (parts[0] if "language" in parts[0] else parts[-1]).setdefault("language", tomlkit.aot()).append(shipped)
            continue
        servers = language.setdefault("language-servers", shipped["language-servers"])
        if "kyopro" not in (server if isinstance(server, str) else server.get("name") for server in servers):
            servers.append("kyopro")


def _add_keys(table: _Table, keys: Mapping[str, Any], note: _Note, place: str = "") -> None:
    for key, binding in keys.items():
        existing = table.setdefault(key, binding)
        if isinstance(existing, dict) and isinstance(binding, dict):
            _add_keys(existing, binding, note, f"{place}{key}.")
        elif existing != binding:
            note(f"{place}{key} keeps your binding; kyopro's is in {plugin_dir('helix') / 'config.toml'}")
