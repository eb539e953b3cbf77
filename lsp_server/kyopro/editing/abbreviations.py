"""Type abbreviations: `vpii` is `vector<pair<int,int>>`. The letters are data, in snippets/types.json."""

import json
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from kyopro.base.folders import data_dir

_MAX_LETTERS = 10


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = json.loads((data_dir() / "snippets/types.json").read_text("utf-8"))
    return table


def abbreviations_for(prefix: str) -> list[str]:
    """The prefix itself if it spells a type, and the everyday abbreviations that start with it."""
    spells_type = prefix[:1] in _table()["containers"] and len(prefix) > 1 and spelled_out(prefix, str)
    everyday = [word for word in _table()["suggested"] if word.startswith(prefix) and word != prefix]
    return [prefix, *everyday] if spells_type else everyday


def spelled_out(word: str, spell: Callable[[str], str]) -> str | None:
    """The type that the word abbreviates, if any. `spell` gives a type's name as the file would write it."""
    if len(word) > _MAX_LETTERS:
        return None
    return next((text for text, rest in _readings(word, spell) if not rest), None)


def _readings(word: str, spell: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    """Each type at the start of the word, with the letters left over. `s` is a string, or a set of what follows."""
    letter, rest = word[:1], word[1:]
    if letter in _table()["values"]:
        yield spell(_table()["values"][letter]), rest
    if letter in _table()["containers"]:
        name, count = _table()["containers"][letter]
        for first, after in _readings(rest, spell):
            if count == 1:
                yield f"{spell(name)}<{first}>", after
            else:
                yield from ((f"{spell(name)}<{first},{second}>", left) for second, left in _readings(after, spell))
