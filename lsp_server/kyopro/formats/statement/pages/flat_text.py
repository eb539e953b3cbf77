"""Formulas in plain text that has lost its subscripts and exponents, as a browser copies it from Codeforces.

There `1≤ai≤109` stands for 1 ≤ a_i ≤ 10^9. MathJax ends each formula with a line break, or writes it twice.
"""

import re
import unicodedata

from kyopro.formats.statement.pages.marks import SIGNS, formula

_MAX_WORD = 400
_OPERAND = r"[A-Za-z](?:[ijk]|\d+)?|\d+"
_WORD = re.compile(r"""([("'«]*)(.*?)((?:-?(?:th|st|nd|rd)(?<=-..))?[).,:;"'»]*)""")
_ENGLISH = {"a", "A", "I", "ok", "OK"}


def with_flat_marked(text: str) -> str:
    text = re.sub("[\U0001d400-\U0001d7ffℎ]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = _without_token_lines(text).replace("\xa0", " ")
    text = re.sub(r"(?<==)\n(?=\S)", "", text.replace("i. e.", "i.e.").replace("e. g.", "e.g."))
    # The break that ends a formula is kept as a mark, since it tells the name `a` from the article.
    text = re.sub(r"(?<=[^\s.:])\n(?=[ ).,:;\-'\"])", "\0", text)
    is_doubled = bool(re.search(r"(\d≤\S{1,40}≤\S{1,20})\1", text))
    lists = set(re.findall(r"(?<![A-Za-z])([A-Za-z])(?:ij|[ij01])(?![A-Za-z0-9])", text)) - set("ij")
    return re.sub(r"[^\s\0—]+\0?|\0", lambda found: _word(found[0], is_doubled, lists), text)


def _without_token_lines(text: str) -> str:
    """Some browsers repeat each formula after its line, with one token on each line."""
    lines, kept, at = text.split("\n"), [], 0
    while at < len(lines):
        kept.append(line := lines[at].replace("\u2009", ""))
        at += 1
        tokens, after = "", at
        for end, token in enumerate(lines[at : at + 100], at + 1):
            if " " in token or len(token) > 20:
                break
            tokens += token
            if token and line.endswith(tokens):
                after = end
        at = after
    return "\n".join(kept)


def _word(word: str, is_doubled: bool, lists: set[str]) -> str:
    is_ended = word.endswith("\0")
    word = word.removesuffix("\0")
    if not (found := len(word) < _MAX_WORD and _WORD.fullmatch(word)):
        return word
    before, core, after = found.groups()
    while core.count("(") > core.count(")") and after.startswith(")"):
        core, after = core + ")", after[1:]
    while core.count("(") < core.count(")") and before.endswith("("):
        before, core = before[:-1], "(" + core
    if is_doubled and core and core == core[: len(core) // 2] * 2:
        core, is_ended = core[: len(core) // 2], True
    is_operand = re.fullmatch(_OPERAND, core) and core not in _ENGLISH
    has_operator = len(core) > 1 and re.search(rf"[{SIGNS}−⋅·×+|…_^]|\w,\w|^[a-z]-\d", core)
    if not core or before.endswith(('"', "'", "«")) or not (is_ended or is_operand or has_operator):
        return before + core + after
    return before + formula(_with_scripts(core.replace("−", "-"), lists)) + after


def _with_scripts(text: str, lists: set[str]) -> str:
    if "_" in text or "^" in text:
        return re.sub(r"([_^])(-?\d+|[A-Za-z])", r"\1{\2}", text)
    text = re.sub(r"(?<=∑)(?:[a-z]?[a-z]=1|[a-z]?1)[a-z]?(?=[A-Za-z]i)", "", text)
    text = text.replace("{", "⦃").replace("}", "⦄").replace("...", "…")
    text = re.sub(r"(?<![\w.])10([2-9]|1[0-8]|-\d\d?)(?![\d.])", r"10^{\1}", text)
    # A bound such as 230 is a power of two, but 200, 250 and 256 are meant as they stand.
    text = re.sub(r"(?<=[≤<-])2(1[5-9]|20|29|3[012]|59|6[0-4])(?![\d.])", r"2^{\1}", text)
    # After a product such as `n(n+1)`, a 2 is a denominator. After any other parenthesis, a digit is an exponent.
    text = re.sub(r"((?<=[A-Za-z|⋅×*])\([^()]{1,12}\)|(?<=[⌊⌈])[a-z])2(?!\d)", r"\1/2", text)
    text = re.sub(r"\)(\d)", r")^{\1}", text)
    # Nobody writes a product as `n2`, so the digit is an exponent.
    text = re.sub(r"(?<![A-Za-z_])[A-Za-z](?=[23](?![\w.]))", lambda it: it[0] if it[0] in lists else f"{it[0]}^", text)
    text = re.sub(r"\^(\d)", r"^{\1}", text)
    if not lists:
        return text
    # `ai+1` is the next item only beside another item of the same list.
    step = r"(?:[-+]\d)?" if "…" in text or re.search(r"([A-Za-z])i\b.{0,5}\1i\b", text) else ""
    index = rf"(?:i[jmn\d]|\d*[a-z]|\d+){step}"
    second = r"(?:,(?:[jm]|\d+|n(?=$|\)))(?![\w…]))?"
    return re.sub(rf"(?<![A-Za-z])(?!min|max)([{''.join(sorted(lists))}])({index}{second})(?![a-z])", r"\1_{\2}", text)
