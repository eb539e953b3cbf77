"""Formulas that are written in TeX."""

import re

from kyopro.formats.statement.pages.marks import LITERAL, formula, literal

_MAX_DEPTH = 30
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_DELIMITED = re.compile(rf"({LITERAL})|\$+([^$]{{1,2000}})\$+|\\[(\[]((?:[^\\]|\\[^()\[\]]){{1,2000}})\\[)\]]")
_SPELLINGS = {
    "≤": "le leq leqq leqslant",
    "≥": "ge geq geqq geqslant",
    "<": "lt",
    ">": "gt",
    "≠": "ne neq",
    "\u0338": "not",
    "∈": "in",
    "*": "times cdot ast",
    "…": "dots ldots cdots dotsc dotsb",
    "⋮": "vdots",
    "⋱": "ddots",
    "[": "lbrack",
    "]": "rbrack",
    "&": "&",
    "∉": "notin",
    " mod ": "mod pmod",
    "⇒": "Rightarrow implies Longrightarrow rightarrow to",
    "⦃": "{ lbrace",
    "⦄": "} rbrace",
    "|": "vert lvert rvert mid",
    "⌊": "lfloor",
    "⌋": "rfloor",
    "⌈": "lceil",
    "⌉": "rceil",
    "Σ": "sum Sigma",
    "l": "ell",
    "'": "prime",
    "#": "#",
    "%": "% bmod",
    "min": "min",
    "max": "max",
    " ": ", ; : quad qquad enspace space \\",
    "": "! left right big Big bigl bigr Bigl Bigr displaystyle textstyle limits rm it bf tt",
}
_FONT = re.compile(r"\\(?:(?:math|text)(?:rm|it|bf|sf|tt)|text|operatorname|boldsymbol|bm|underline)")
_COMMANDS = {f"\\{name}": sign for sign, names in _SPELLINGS.items() for name in names.split()}
_COMMANDS |= {"\\ ": " ", "~": " "}


def with_tex_marked(line: str) -> str:
    """Marks the formulas that stand between dollar signs or in `\\( \\)`."""

    def marked(found: re.Match[str]) -> str:
        if found[1]:
            return literal(with_tex_marked(found[1][1:-1]))
        return from_tex(found[2] or found[3])

    return _DELIMITED.sub(marked, line.replace("$$$$$$", "$$$ $$$"))


def from_tex(source: str) -> str:
    # TeX ignores spaces, but a writer who puts one between two letters means two names.
    source = re.sub(r"(?<![A-Za-z\\]) | (?![A-Za-z])(?<!\\ )", "", " ".join(source.split()))
    tokens = _TOKEN.findall(source)[::-1]
    parts = []
    while tokens:
        parts.append(_item(tokens, 0))
    return formula("".join(parts))


def _item(tokens: list[str], depth: int) -> str:
    """Takes one character, group or command off the end of the reversed tokens."""
    token = tokens.pop() if tokens else ""
    if depth > _MAX_DEPTH:
        return "?"
    if token.startswith("\\") and tokens and tokens[-1] == " ":
        tokens.pop()
    if token == "{":
        parts = []
        while tokens and tokens[-1] != "}":
            parts.append(_item(tokens, depth + 1))
        del tokens[-1:]
        return "".join(parts)
    if token in ("_", "^"):
        return f"{token}{{{_item(tokens, depth + 1)}}}"
    if _FONT.fullmatch(token):
        return _item(tokens, depth + 1)
    if token in ("\\frac", "\\dfrac", "\\tfrac"):
        return f"(({_item(tokens, depth + 1)})/({_item(tokens, depth + 1)}))"
    if token in ("\\hspace", "\\color", "\\textcolor", "\\phantom"):
        _item(tokens, depth + 1)
        return " "
    return _COMMANDS.get(token, f"{token} " if token.startswith("\\") else token)
