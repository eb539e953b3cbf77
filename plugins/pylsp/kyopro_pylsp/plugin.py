"""The hooks of python-lsp-server. What is offered comes from `kyopro.editing`, as in kyopro's own server."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from threading import RLock
from typing import Any, ParamSpec, TypeVar

from pylsp import hookimpl, uris

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.text.edits import Change
from kyopro.base.text.lines import split_lines
from kyopro.editing import information
from kyopro.editing.command_arguments import line_argument, text_argument
from kyopro.editing.completion import completions, documentation_of
from kyopro.editing.cursor import cursor_at
from kyopro.editing.diagnostics import actions_for, problems_in
from kyopro.editing.libraries import Libraries, Library
from kyopro.editing.pastes import note_pasted_into, paste_edits
from kyopro.editing.problems import facts_of
from kyopro.editing.protocol import Json, Wire, markup
from kyopro.editing.shorthand.expanding import expand
from kyopro.languages.known import PYTHON
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.pasting import paste_by_name

_ERROR, _WARNING = 1, 2
_INDEXING_SECONDS = 0.02
_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)
_warnings: list[str] = []
_libraries = Libraries(_warnings.append)
# pylsp lints on a thread of its own.
_lock = RLock()


def _hook(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result | None]:
    """An exception would empty the results of every other plugin too."""

    @wraps(function)
    def guarded(*arguments: _Parameters.args, **named: _Parameters.kwargs) -> _Result | None:
        try:
            with _lock:
                return function(*arguments, **named)
        except KyoproError:
            return None
        except Exception:  # noqa: BLE001
            _log.exception("kyopro: internal error")
            return None

    hook: Callable[_Parameters, _Result | None] = hookimpl(tryfirst=True)(guarded)
    return hook


def _opened(config: Any, workspace: Any, text: Any) -> tuple[Document, Library, Wire]:
    options = {key: value for key, value in config.plugin_settings("kyopro").items() if key != "enabled"}
    if options != _libraries.options:
        _libraries.configure(options)
    path = Path(text.path) if text.uri.startswith("file:") else None
    library = _libraries.library_for(path, PYTHON)
    library.refresh_if_small()
    library.work(_INDEXING_SECONDS)
    while _warnings:
        workspace.show_message(f"kyopro: {_warnings.pop(0)}", _WARNING)
    lines = split_lines(text.source)
    return Document(lines, library.catalogue, path), library, Wire(lines, "utf-16")


@_hook
def pylsp_completions(config: Any, workspace: Any, document: Any, position: Json) -> list[Json]:
    text, library, wire = _opened(config, workspace, document)
    cursor = cursor_at(text, wire.read_position(position["line"], position["character"]))
    item_support = config.capabilities.get("textDocument", {}).get("completion", {}).get("completionItem", {})
    pastes: dict[Entry, Json] = {}
    items = []
    for order, completion in enumerate(completions(cursor, library, _libraries.warn_once)):
        item = wire.completion(completion, order, bool(item_support.get("snippetSupport")))
        item |= {
            "data": {"kyopro": True, "doc_uri": document.uri},
            "documentation": markup(documentation_of(completion), item_support.get("documentationFormat")),
        }
        if completion.entry and completion.pastes:
            # With no prefix, every entry's text would be sent.
            if not cursor.prefix:
                continue
            if completion.entry not in pastes:
                pastes[completion.entry] = wire.paste(*paste_edits(text, completion.entry, cursor.line))
            item |= pastes[completion.entry]
        items.append(item)
    return items


@_hook
def pylsp_completion_item_resolve(completion_item: Json) -> Json | None:
    """Without this, pylsp answers an item that is not jedi's with an empty list."""
    return completion_item if (completion_item.get("data") or {}).get("kyopro") else None


@_hook
def pylsp_hover(config: Any, workspace: Any, document: Any, position: Json) -> Json | None:
    text, library, wire = _opened(config, workspace, document)
    hover = information.hover(cursor_at(text, wire.read_position(position["line"], position["character"])), library)
    formats = config.capabilities.get("textDocument", {}).get("hover", {}).get("contentFormat")
    return hover and wire.hover(hover) | {"contents": markup(hover.markdown, formats)}


@_hook
def pylsp_lint(config: Any, workspace: Any, document: Any) -> list[Json]:
    text, library, wire = _opened(config, workspace, document)
    return [wire.diagnostic(problem) for problem in problems_in(text, library)]


@_hook
def pylsp_code_actions(config: Any, workspace: Any, document: Any, range: Json) -> list[Json]:
    text, library, wire = _opened(config, workspace, document)
    first, last = (wire.read_position(range[end]["line"], 0).line for end in ("start", "end"))
    return [wire.action(action, document.uri) for action in actions_for(text, library, first, last)]


@_hook
def pylsp_commands() -> list[str]:
    return ["kyopro.expand", "kyopro.paste"]


@_hook
def pylsp_execute_command(config: Any, workspace: Any, command: str, arguments: list[Any] | None) -> Json | None:
    if command not in ("kyopro.expand", "kyopro.paste"):
        return None
    try:
        return _execute(config, workspace, command, arguments or [])
    except (KyoproError, OSError) as error:
        workspace.show_message(f"kyopro: {error}", _ERROR)
        return {}


def _execute(config: Any, workspace: Any, command: str, arguments: list[Any]) -> Json:
    name = text_argument(arguments, 0)
    if not name:
        raise UsageError(f"{command} needs the document as its first argument")
    uri = name if name in workspace.documents else uris.from_fs_path(str(Path(uris.to_fs_path(name)).absolute()))
    text, _, wire = _opened(config, workspace, workspace.get_document(uri))
    text = Document(text.lines, _libraries.fresh_catalogue(text.path, PYTHON), text.path)
    change: Change
    if command == "kyopro.expand":
        change, pasted = expand(text, line_argument(arguments, 1), problem=facts_of(text))
    else:
        change, pasted = paste_by_name(text, [text_argument(arguments, 1) or ""], line_argument(arguments, 2))
    if change.edits:
        # Waiting for the editor's answer would block the loop that reads it.
        workspace.apply_edit({"changes": {uri: wire.edits(change.edits)}})
    for problem in change.problems[:5]:
        workspace.show_message(
            f"kyopro: line {problem.start.line + 1}: {problem.message}", _ERROR if problem.is_error else _WARNING
        )
    if advice := note_pasted_into(text, pasted):
        workspace.show_message(f"kyopro: {advice}", _WARNING)
    return {}
