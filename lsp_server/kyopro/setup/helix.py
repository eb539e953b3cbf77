"""Helix: the server beside the user's own, keys and indent queries. The user's comments and bindings stay."""

import sys
import tomllib
from collections.abc import Callable, Mapping, MutableMapping
from pathlib import Path
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.setup.installer import Installer
from kyopro.setup.locations import folder_from, module_command, plugin_dir, server_command
from kyopro.setup.toml_edits import with_values

PROGRAMS = ("hx", "helix")
_QUERIES = "queries/cpp/indents.scm"
_OUR_MARK = b"Written by `kyopro setup helix`"
_Table = MutableMapping[str, Any]


def install(installer: Installer) -> None:
    _edit_toml(installer, _config_dir() / "languages.toml", lambda config: _add_server(config, installer))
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
            if (new_text := with_values(text, wanted)) is not None:
                return new_text
        except tomllib.TOMLDecodeError as error:
            raise KyoproError(f"{error}; mend the file and run the setup again", path) from None
        except (AttributeError, TypeError):
            raise KyoproError("a value is not of the type that Helix expects; see `hx --health`", path) from None
        raise KyoproError(f"cannot add to this file safely; copy from {plugin_dir('helix') / path.name}", path)

    installer.edit(path, change)


def _point_at_us(server: _Table, installer: Installer) -> None:
    """The user's own `args` stay, and so does a command that wraps kyopro."""
    program, *arguments = server_command()
    runs_script = Path(server.get("command", "kyopro")).stem == "kyopro"
    ours = ["lsp"] if runs_script else [*module_command("kyopro")[1:], "lsp"]
    if server.get("args", ["lsp"]) == ours:
        server.update(command=program, args=arguments)
    elif runs_script and arguments == ["lsp"]:
        server["command"] = program
    else:
        installer.note("language-server.kyopro keeps your command.")


def _add_server(config: _Table, installer: Installer) -> None:
    _point_at_us(config.setdefault("language-server", {}).setdefault("kyopro", {}), installer)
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
