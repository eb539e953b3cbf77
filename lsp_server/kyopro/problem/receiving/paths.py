"""Where a received problem's source goes: the `listen_path` pattern, and names that every system takes."""

from __future__ import annotations

import re
import sys
import unicodedata
from pathlib import PurePath, PureWindowsPath
from typing import TypedDict

from kyopro.base.errors import UsageError

_MAX_STEM_BYTES = 80
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)
_FIELD = re.compile(r"\{(\w*)\}")
_HOST = re.compile(r"://(?:[^/]*\.)?([^./]+)\.[^./]+(?:/|$)")
_CONTEST_IN_URL = re.compile(r"/(?:contests?|gym|problemset/problem)/([\w-]+)")
_INDEX_IN_TITLE = re.compile(r"([A-Z][a-z]?\d{0,2}|\d{1,4})(?:[.:)]| -) ")


class PathFields(TypedDict):
    judge: str
    contest: str
    index: str
    name: str


def fields_of(title: str, group: str, url: str) -> PathFields:
    """Competitive Companion writes a group as `JUDGE - CONTEST`, or as the judge alone."""
    judge, _, contest = group.partition(" - ")
    address = re.split("[?#]", url)[0].rstrip("/")
    host, numbered, lettered = _HOST.search(address), _CONTEST_IN_URL.search(address), _INDEX_IN_TITLE.match(title)
    return PathFields(
        judge=_words(judge or (host[1] if host else "")).lower() or "other",
        contest=_words(numbered[1] if numbered else contest) or "practice",
        index=lettered[1] if lettered else _words(title) or "problem",
        name=_words(title) or "problem",
    )


def check_pattern(pattern: str) -> None:
    path = PureWindowsPath(pattern)
    unknown = set(_FIELD.findall(pattern)) - set(PathFields.__annotations__)
    if unknown or re.search(r'[{}<>:"|?*\0-\x1f]', _FIELD.sub("", pattern)) or path.anchor or ".." in path.parts:
        fields = ", ".join(f"{{{name}}}" for name in PathFields.__annotations__)
        raise UsageError(f"the path pattern must be a relative path whose fields are {fields}, not {pattern!r}")


def source_path(pattern: str, fields: PathFields, extension: str) -> PurePath:
    """A pattern may end in an extension of its own, and one that ends in a slash names only the folder."""
    check_pattern(pattern)
    *folders, file = re.split(r"[/\\]", pattern.format_map(fields))
    stem, _, suffix = file.rpartition(".") if re.search(r"\.[a-z]\w*$", pattern) else (file, "", extension)
    stem = _not_a_device(stem or fields["name"])
    # A `random.py` would be imported in place of the standard module by every solution beside it.
    if stem in sys.stdlib_module_names:
        stem += "_problem"
    return PurePath(*map(_not_a_device, folders), f"{stem}.{suffix}")


def _words(title: str) -> str:
    """The title as a file name: its letters and digits of any script, joined by underscores."""
    title = unicodedata.normalize("NFKC", title).replace("'", "").replace("’", "")
    words = "".join(it if unicodedata.category(it)[0] in "LNM" else " " for it in title).split()
    name = "_".join(words).encode()[:_MAX_STEM_BYTES].decode("utf-8", "ignore").rstrip("_")
    return name if any(map(str.isalnum, name)) else ""


def _not_a_device(name: str) -> str:
    return f"{name}_problem" if _WINDOWS_DEVICES.fullmatch(name) else name
