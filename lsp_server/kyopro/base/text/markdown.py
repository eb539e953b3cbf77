"""Writing users' text into Markdown so that it stays text."""

import re


def fenced(code: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code}\n{fence}"


def escaped(text: str) -> str:
    return re.sub(r"([\\`*\[\]<>&#~|!]|(?<!\w)_|_(?!\w))", r"\\\1", text)


def as_plain_text(markdown: str) -> str:
    """Undoes `fenced`, `escaped` and bold type, for an editor that shows no Markdown."""
    markup = r"(?ms)^(`{3,})[^\n`]*\n(.*?)\n\1$|\\(.)|\*\*"
    return re.sub(markup, lambda found: found[2] or found[3] or "", markdown)
