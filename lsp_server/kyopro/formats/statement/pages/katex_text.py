"""Formulas in the plain text that a browser copies from KaTeX, as on AtCoder.

Each formula comes twice. First its MathML has one token on each line, and then its rendering has the same characters,
with subscripts and exponents on lines of their own.
"""

import re
from itertools import product

from kyopro.formats.statement.pages.marks import formula

_MAX_TOKENS = 150
_MAX_REORDERED = 6
_TOKEN = re.compile(r"\S|\s*|[0-9.]{1,30}|[A-Za-z]{1,12}")
_UNSEEN = "\u200b\u2061\ue020\u0338"
_SAME = str.maketrans("≠{}", "=⦃⦄", _UNSEEN)
# A line break before a formula is the browser's own if the text before it is unfinished.
_UNFINISHED = re.compile(r"[ (,、，（「\-\[\"はのがをとにで各]$")


def is_katex_text(text: str) -> bool:
    return len(re.findall(r"^(\w)\n\1(?= |$)|^[≤≦]$", text[:200_000], re.MULTILINE)) > 1


def with_katex_marked(text: str) -> str:
    parts: list[str] = []
    at = 0
    while at < len(text):
        if span := _rendering(text, at):
            if parts[-1:] == ["\n"] and _UNFINISHED.search(parts[-2][-1:]):
                parts.pop()
            parts.append(formula(_with_scripts(text[span[0] : span[1]])))
            at = span[1]
        end = text.find("\n", at) % (len(text) + 1)
        parts += [text[at:end], "\n"]
        at = end + 1
    return "".join(parts)


def _rendering(text: str, at: int) -> tuple[int, int] | None:
    """Where the rendering starts and ends, if a formula's tokens start at `at`."""
    if not text[at : at + 1].strip():
        return None
    starts: list[int] = []
    tokens: list[str] = []
    while len(tokens) < _MAX_TOKENS and (end := text.find("\n", at, at + 40)) >= 0 and _TOKEN.fullmatch(text, at, end):
        tokens.append(text[at:end].translate(_SAME).strip())
        starts.append(at := end + 1)
    if not tokens or not tokens[0]:
        return None
    # The rendering may start with lines that look like tokens. Only a fraction or a sum changes the characters' order.
    counts = range(len(tokens), 0, -1)
    for count, is_ordered in [*product(counts, [True]), *product(counts[:_MAX_REORDERED], [False])]:
        start = starts[count - 1]
        if end := _end_of("".join(tokens[:count]), text, start, is_ordered):
            # The lines that close a last subscript or exponent belong to the formula.
            for _ in range(text.count(" \n", start, end) - text.count("\n ", start, end)):
                end += len(next((it for it in ("\n\u200b\n ", "\n ") if text.startswith(it, end)), ""))
            return start, end
    return None


def _end_of(wanted: str, text: str, start: int, is_ordered: bool) -> int:
    """The end of the text from `start` on that has exactly the wanted characters, or else 0."""
    for at in range(start, min(len(text), start + 12 * len(wanted))):
        if character := text[at].translate(_SAME).strip():
            if character not in (wanted[0] if is_ordered else wanted):
                return 0
            if not (wanted := wanted.replace(character, "", 1)):
                return at + 1
    return 0


def _with_scripts(rendering: str) -> str:
    """A raised or lowered part opens with ` \\n` and closes with `\\n `. A lowered one ends in a zero-width space."""
    rendering = re.sub("\n?\ue020\n=", "≠", rendering).replace("{", "⦃").replace("}", "⦄")
    open_parts = [""]
    for piece in re.split(r"(\n\u200b\n | \n|\n )", rendering):
        if piece == " \n":
            open_parts.append("")
        elif piece.startswith("\n") and piece.endswith(" ") and len(open_parts) > 1:
            lower, _, upper = open_parts.pop().partition("\n")
            if not upper:
                open_parts[-1] += "'" if lower == "′" else f"{'^' if len(piece) == 2 else '_'}{{{lower}}}"
            elif re.search(r"[A-Za-z∑]$", open_parts[-1][-1:]):
                open_parts[-1] += f"_{{{lower}}}^{{{upper}}}"
            else:
                open_parts[-1] += f"(({upper})/({lower}))"
        else:
            open_parts[-1] += piece
    return "".join(open_parts)
