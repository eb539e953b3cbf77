"""The snippet syntax of LSP and VS Code: writing text into it, and reading it as plain text."""

import re
from collections.abc import Mapping

_PIECE = re.compile(
    r"\\(?P<escaped>[$}\\])"
    r"|\$(?P<bare>\d+|[A-Za-z_]\w*)"
    r"|\$\{(?P<name>\d+|[A-Za-z_]\w*)"
    r"(?:(?P<opens>:)|\|(?P<choice>(?:\\.|[^,|\\])*)(?:\\.|[^|\\])*\|\}|(?:/(?:\\.|\$\{[^}]*\}|[^/\\])*){2}/\w*\}|\})"
    r"|(?P<closes>\})"
)


def as_snippet(text: str) -> str:
    return re.sub(r"[$}\\]", r"\\\g<0>", text)


def as_plain_text(snippet: str, variables: Mapping[str, str]) -> str:
    """The snippet's text, in which each placeholder shows its default."""
    values = dict(variables)
    _rendered(snippet, values)  # A placeholder may be used before its default is given, so a first pass collects them.
    return _rendered(snippet, values)


def _rendered(snippet: str, values: dict[str, str]) -> str:
    open_parts: list[tuple[str, list[str]]] = [("", [])]
    done = 0
    for found in _PIECE.finditer(snippet):
        parts = open_parts[-1][1]
        parts.append(snippet[done : found.start()])
        done = found.end()
        name = found["bare"] or found["name"]
        if found["opens"]:
            open_parts.append((name, []))
        elif found["closes"] and len(open_parts) > 1:
            name, inside = open_parts.pop()
            open_parts[-1][1].append(values.setdefault(name, "".join(inside)))
        elif found["choice"] is not None:
            parts.append(values.setdefault(name, re.sub(r"\\(.)", r"\1", found["choice"])))
        elif name:
            parts.append(values.get(name, ""))
        else:
            parts.append(found["escaped"] or "}")
    return "".join(part for _, parts in open_parts for part in parts) + snippet[done:]
