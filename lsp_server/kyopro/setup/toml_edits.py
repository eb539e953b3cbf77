"""Changing a user's TOML file and nothing else in it. tomlkit reorders a file's tables, so it gets one at a time."""

import copy
import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import tomlkit
from tomlkit.exceptions import TOMLKitError

_Path = tuple[Any, ...]
"""Keys, and indexes into arrays."""
_LAST_REMARKS = re.compile(r"(?:^[ \t]*(?:#.*)?\n)*\Z", re.MULTILINE)


class _Table(NamedTuple):
    path: _Path
    start: int
    end: int
    """Around its keys and values, without the header."""


def with_values(text: str, wanted: dict[str, Any]) -> str | None:
    """A text that means `wanted`, which only adds to the old values and replaces some. None if there is no safe way."""
    meaning = tomllib.loads(text)
    for path, value in list(_changes(meaning, wanted, ())):
        _assign(meaning, path, copy.deepcopy(value))
        text += "\n" * bool(text and not text.endswith("\n"))
        changed = next((it for it in _attempts(text, path, value) if _parsed(it) == meaning), None)
        if changed is None:
            return None
        text = changed
    return text


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return None


def _changes(old: Any, new: Any, path: _Path) -> Iterator[tuple[_Path, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            yield from _changes(old.get(key), value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(new) >= len(old):
        for index, value in enumerate(new):
            yield from _changes(old[index] if index < len(old) else None, value, (*path, index))
    elif old != new:
        yield path, new


def _assign(node: Any, path: _Path, value: Any) -> None:
    for key in path[:-1]:
        node = node[key]
    if path[-1] == len(node):
        node.append(value)
    else:
        node[path[-1]] = value


def _attempts(text: str, path: _Path, value: Any) -> Iterator[str]:
    """A new table at the end; or, in a table that leads to the value, a new line or a changed one."""
    nested = value
    for key in reversed(path):
        nested = [nested] if isinstance(key, int) else {key: nested}
    yield text + "\n" * bool(text) + tomlkit.dumps(nested)
    for table in sorted(_tables(text), key=lambda it: -len(it.path)):
        if path[: len(table.path)] == table.path != path:
            before, body, after = text[: table.start], text[table.start : table.end], text[table.end :]
            keys = path[len(table.path) :]
            if all(isinstance(key, str) for key in keys):
                dotted = ".".join(tomlkit.key(key).as_string() for key in keys)
                yield f"{before}{body}{dotted} = {_inline(value).as_string()}\n{after}"
            with suppress(TOMLKitError, LookupError):
                document = tomlkit.parse(body)
                _assign(document, keys, _inline(value))
                yield before + tomlkit.dumps(document) + after


def _tables(text: str) -> Iterator[_Table]:
    lengths: Counter[_Path] = Counter()
    path: _Path = ()
    start = 0
    for line in re.finditer(r"^[ \t]*\[.*\n|\Z", text, re.MULTILINE):
        header: Any = _parsed(line[0])
        body = text[start : line.start()]
        if header is None or _parsed(body) is None:
            continue  # The bracket is inside a value.
        yield _Table(path, start, start + len(_LAST_REMARKS.sub("", body)))
        path, start = (), line.end()
        while isinstance(header, dict) and header:
            [(key, header)] = header.items()
            path += (key,)
            lengths[path] += isinstance(header, list)
            path += (lengths[path] - 1,) if lengths[path] else ()


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return tomlkit.item(value)
