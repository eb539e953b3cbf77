"""Snippets in VS Code's JSON format. A user's snippet replaces one of ours that has the same prefix."""

import json
import os
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from random import randint
from typing import NamedTuple

import jsonc

from kyopro.base.errors import KyoproError
from kyopro.base.folders import config_dir, data_dir
from kyopro.base.settings import Settings
from kyopro.base.text.files import file_stamp, read_source
from kyopro.base.text.legacy_bytes import as_unicode
from kyopro.base.text.lines import with_line_ends
from kyopro.editing.snippet_syntax import as_plain_text
from kyopro.languages.known import LANGUAGES
from kyopro.languages.language import Language

_FILES_OF_LANGUAGE = {f"{name}.json": language for name, language in LANGUAGES.items()}


class Snippet(NamedTuple):
    name: str
    prefix: str
    body: str
    description: str
    is_ours: bool

    def written(self, file_name: str = "", unit: str = "  ") -> tuple[str, str]:
        """The body in snippet syntax, and the same as plain text that is indented by `unit`."""
        body = self.body.replace("[rand]", str(randint(100000, 999999))) if self.is_ours else self.body
        return body, _plain(body, file_name, unit)


@lru_cache(maxsize=1024)
def _plain(body: str, file_name: str, unit: str) -> str:
    plain = as_plain_text(body, {"TM_FILENAME": file_name, "TM_FILENAME_BASE": file_name.rpartition(".")[0]})
    return re.sub(r"(?m)^\t+", lambda tabs: unit * len(tabs[0]), plain)


def load_snippets(settings: Settings, language: Language) -> tuple[dict[str, Snippet], list[str]]:
    """The snippets by prefix, and a message for each file that could not be read."""
    snippets: dict[str, Snippet] = {}
    faults = []
    ours = data_dir() / "snippets"
    for source in (ours, config_dir() / "snippets", *settings.snippets):
        for path in _files(source, language):
            found, fault = _read(
                path, None if source is ours else file_stamp(path), language, source is ours, settings.encoding
            )
            snippets |= found
            faults += [fault] if fault else []
    return snippets, faults


def _files(source: Path, language: Language) -> Iterator[str]:
    """The snippet files for the language. As in VS Code, a .json file is for the language that it is named after."""
    if os.path.isdir(source):
        names = sorted(
            name for name in os.listdir(source) if name.endswith(".code-snippets") or name == f"{language.name}.json"
        )
        yield from (os.path.join(source, name) for name in names)
    elif os.path.exists(source) and _FILES_OF_LANGUAGE.get(source.name, language) == language:
        yield str(source)


@lru_cache(maxsize=64)
def _read(
    path: str, _stamp: object, language: Language, is_ours: bool, encoding: str
) -> tuple[dict[str, Snippet], str]:
    try:
        table = jsonc.loads(with_line_ends(as_unicode(read_source(Path(path), encoding).text), "\n"), strict=False)
    except KyoproError as error:
        return {}, str(error)
    except json.JSONDecodeError as error:
        # The error's line number does not count comments, so the message quotes the place instead.
        near = " ".join(error.doc[error.pos :].split())[:30] or "the end"
        return {}, f"{path}: {error.msg} at `{near}`; its snippets are left out" if error.doc.strip() else ""
    except RecursionError:
        table = None
    if not isinstance(table, dict):
        return {}, f"{path}: a snippet file holds one JSON object; its snippets are left out"
    snippets = {}
    for name, fields in table.items():
        if not isinstance(fields, dict) or not (body := _strings(fields.get("body"))):
            continue
        scopes = [scope.strip() for scope in ",".join(_strings(fields.get("scope"))).split(",") if scope.strip()]
        description = " ".join(_strings(fields.get("description"))) or name
        if not scopes or language.name in scopes:
            for prefix in filter(None, _strings(fields.get("prefix"))):
                snippets[prefix] = Snippet(name, prefix, "\n".join(body), description, is_ours)
    return snippets, ""


def _strings(value: object) -> list[str]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]
