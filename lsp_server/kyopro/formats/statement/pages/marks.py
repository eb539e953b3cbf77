"""Marked text, the one form that every kind of page is brought to.

A formula stands between ⟦ and ⟧, and text in a code font between ⟪ and ⟫. In a formula, each operator is one
character, every subscript and exponent has braces, and a set has ⦃ ⦄: `⟦1≤a_{i}≤2*10^{5}⟧`.
"""

import re

FORMULA = "⟦[^⟦⟧]*⟧"
LITERAL = "⟪[^⟪⟫]*⟫"
MARKED = re.compile(f"({FORMULA}|{LITERAL})")
SIGNS = "≤<≥>=≠∈"
END_OF_BLOCK = "End of block"
"""A line that stands after a Markdown code block. It tells a sample from the explanation that follows it."""
NO_MARKS = str.maketrans("", "", "⟦⟧⟪⟫")

_ONE_CHARACTER = str.maketrans(
    {
        **dict.fromkeys("≦⩽", "≤"),
        **dict.fromkeys("≧⩾", "≥"),
        **dict.fromkeys("×⋅·∗", "*"),
        **dict.fromkeys("−–", "-"),
        **dict.fromkeys("⋯‥", "…"),
        **dict.fromkeys("⟹→⟶", "⇒"),
        **dict.fromkeys("\u200b\u2061\u2062\u2063", ""),
        "∣": "|",
        "′": "'",
        "∑": "Σ",
        "ℓ": "l",
        "︙": "⋮",
        "，": ",",
    }
)
_DIGRAPHS = {"<=": "≤", ">=": "≥", "!=": "≠", "=\u0338": "≠", "\u0338=": "≠", "\u0338∈": "∉", ",≤": "≤"}


def formula(text: str) -> str:
    """Marks the text as a formula, and gives each operator its one spelling."""
    text = " ".join(text.translate(NO_MARKS).translate(_ONE_CHARACTER).split())
    for spelling, sign in _DIGRAPHS.items():
        text = text.replace(spelling, sign)
    text = re.sub(r"(?<=[\w}]) ?mod ?(?=\w+=)", "%", text)
    text = re.sub(r"\.\.+|\*\*\*", "…", text)
    text = re.sub(r"(?<=\d) (?=\d{3}(?!\d))|(?<=\d),(?=000(?!\d))", "", text)
    text = re.sub(r"(?<=[A-Za-z])\[([\w+-]{1,9})\](?:\[([\w+-]{1,9})\])?", _as_subscript, text)
    text = re.sub(r"(?<=_\{[ij])\}\[([\w{}+-]{1,9})\]", r",\1}", text)
    # A space matters only between two operands, as in `n m`.
    text = re.sub(r"(?<![\w})]) | (?![\w(])", "", text)
    return f"⟦{text}⟧" if text else ""


def _as_subscript(found: re.Match[str]) -> str:
    return f"_{{{','.join(filter(None, found.groups()))}}}"


def literal(text: str) -> str:
    text = re.sub(r"""^(["'])(.+)\1$""", r"\2", " ".join(text.translate(NO_MARKS).split()))
    return f"⟪{text}⟫" if text else ""


def readable(text: str) -> str:
    """The marked text as it is shown to the user."""

    def shown(found: re.Match[str]) -> str:
        if found[0].startswith("⟪"):
            return f"`{found[0][1:-1]}`"
        inner = re.sub(r"(?<=[_^])\{(\w{1,20})\}(?!\w)", r"\1", found[0][1:-1])
        inner = re.sub(r"\(\((\w+)\)/\((\w+)\)\)", r"\1/\2", inner)
        return re.sub(f"([{SIGNS}⇒])", r" \1 ", inner).replace("⦃", "{").replace("⦄", "}").strip()

    return MARKED.sub(shown, text)
