"""Helix: the server beside the user's own, keys and indent queries. The user's comments and bindings stay."""

import sys
import tomllib
from collections.abc import Callable, Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from kyopro.errors import KyoproError
from kyopro.setup.installer import Installer
from kyopro.setup.locations import folder_from, plugin_dir, server_command

PROGRAMS = ("hx", "helix")
_QUERIES = "queries/cpp/indents.scm"
_OUR_MARK = b"Written by `kyopro setup helix`"
_Table = MutableMapping[str, Any]


def install(installer: Installer) -> None:
    _edit_toml(installer, _config_dir() / "languages.toml", _add_server)
    keys = _shipped("config.toml")
    _edit_toml(installer, _config_dir() / "config.toml", lambda config: _add_keys(config, keys, installer))
    _add_indent_queries(installer)


def _add_indent_queries(installer: Installer) -> None:
    ours, path = plugin_dir("helix") / _QUERIES, _config_dir() / "runtime" / _QUERIES
    if path.exists() and _OUR_MARK not in path.read_bytes():
        installer.note(f"{path} is yours, so it stays; ours is {ours}")
    else:
        installer.write(path, ours.read_bytes())


def _config_dir() -> Path:
    if sys.platform == "win32":
        return folder_from("APPDATA", "AppData/Roaming") / "helix"
    return folder_from("XDG_CONFIG_HOME", ".config") / "helix"


def _shipped(name: str) -> dict[str, Any]:
    return tomllib.loads((plugin_dir("helix") / name).read_text(encoding="utf-8"))


def _edit_toml(installer: Installer, path: Path, update: Callable[[_Table], None]) -> None:
    def change(text: str) -> str:
        try:
            wanted = tomllib.loads(text)
            update(wanted)
            if _means(text, wanted):
                return text
            # A new table's header can capture the dotted keys below it; an inline table cannot.
            for inline in (False, True):
                document = tomlkit.parse(text + "\n" if text and not text.endswith("\n") else text)
                _assign(document, tomllib.loads(text), wanted, inline)
                if _means(new_text := tomlkit.dumps(document), wanted):
                    return new_text
        except (tomllib.TOMLDecodeError, TOMLKitError) as error:
            raise KyoproError(f"{error}; mend the file and run the setup again", path) from None
        except (AttributeError, TypeError):
            raise KyoproError("a value is not of the type that Helix expects; see `hx --health`", path) from None
        raise KyoproError(f"cannot add to this file safely; copy from {plugin_dir('helix') / path.name}", path)

    installer.edit(path, change)


def _means(text: str, wanted: Mapping[str, Any]) -> bool:
    try:
        return tomllib.loads(text) == wanted
    except tomllib.TOMLDecodeError:
        return False


def _assign(node: Any, old: Any, new: Any, inline: bool) -> None:
    """Make a parsed table or array, which holds `old`, hold `new`, which only adds and replaces. The rest stays."""
    is_table = isinstance(new, dict)
    for key, value in new.items() if is_table else enumerate(new):
        if not is_table and key >= len(old):
            node.append(value)
        elif is_table and key not in old:
            node[key] = _inline(value) if inline or isinstance(node, InlineTable) else value
        elif old[key] != value:
            if isinstance(value, dict) or (isinstance(value, list) and len(value) >= len(old[key])):
                _assign(node[key], old[key], value, inline)
            else:
                node[key] = value


def _inline(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(inner) for key, inner in value.items()})
    return table


def _add_server(config: _Table) -> None:
    program, *arguments = server_command()
    config.setdefault("language-server", {}).setdefault("kyopro", {}).update(command=program, args=arguments)
    languages = config.setdefault("language", [])
    for shipped in _shipped("languages.toml")["language"]:
        language = next((entry for entry in languages if entry.get("name") == shipped["name"]), None)
        if language is None:
            languages.append(shipped)
            continue
        servers = language.setdefault("language-servers", shipped["language-servers"])
        if "kyopro" not in (server if isinstance(server, str) else server.get("name") for server in servers):
            servers.append("kyopro")


def _add_keys(table: _Table, keys: Mapping[str, Any], installer: Installer, place: str = "") -> None:
    for key, binding in keys.items():
        existing = table.setdefault(key, binding)
        if isinstance(existing, dict) and isinstance(binding, dict):
            _add_keys(existing, binding, installer, f"{place}{key}.")
        elif existing != binding:
            installer.note(f"{place}{key} keeps your binding; ours is in {plugin_dir('helix') / 'config.toml'}")
