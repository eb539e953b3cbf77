"""The text of a statement in Markdown, which may hold HTML."""

import html
import re

from kyopro.formats.statement.pages.html_page import html_text
from kyopro.formats.statement.pages.marks import END_OF_BLOCK

_FENCE = re.compile(r" {0,3}(?:```|~~~)[`~]*\s*(input|output)?")
_INLINE = re.compile(r"`([^`]{1,300})`|\$[^$]{1,2000}\$|\*\*|(<)(?![a-z]+[ >/]|h\d>|/|!--)")


def markdown_text(source: str) -> str:
    parts, is_fenced, is_sample = [], False, False
    for line in source.split("\n"):
        if fence := _FENCE.match(line):
            is_fenced, is_sample = not is_fenced, bool(fence[1])
            # Archives of problems mark a sample by its fence, as in ```input1.
            heading = f"<h3>Sample {fence[1].title()}</h3>" if fence[1] else ""
            parts.append(f"{heading}<pre>" if is_fenced else f"</pre><h3>{END_OF_BLOCK}</h3>")
        elif is_fenced:
            # In those archives, a sample is still written in the judge's HTML.
            parts.append(html.escape(html.unescape(line.replace("<br>", "")) if is_sample else line) + "\n")
        else:
            parts.append(_INLINE.sub(_inline, re.sub(r"^\s*(?:#{1,6}|[-*+>]|\d{1,2}\.)(?:\s|$)", "", line)) + "<br>")
    return html_text("".join(parts))


def _inline(found: re.Match[str]) -> str:
    if found[1]:
        return f"<code>{html.escape(found[1])}</code>"
    if found[0] == "**":
        return ""
    # Two dollar signs with a closing tag between them are not a formula, so their text stays HTML.
    return found[0] if "</" in found[0] else found[0].replace("<", "&lt;")
