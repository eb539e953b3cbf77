"""Sentences, in a form that phrases can be matched against."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from kyopro.formats.statement.pages.marks import FORMULA, LITERAL, MARKED, SIGNS, formula, literal, readable
from kyopro.formats.statement.text.formulas import is_relation, pieces
from kyopro.formats.statement.text.japanese import in_english

MAX_LENGTH = 900
"""A longer sentence is not read, which bounds the time that each pattern can take."""

_MAX_FORMULAS = 50
_MAX_LINE = 5000

_LOOK_ALIKES = str.maketrans("асеорхАСЕОРХ", "aceopxACEOPX", "\u200b")
"""Cyrillic letters that stray into English statements."""
_QUOTED = re.compile(rf"""(?<![\w⟧])["'«“‘]{{1,2}}({LITERAL}|{FORMULA}|[^\s⟦⟪"]{{1,12}}?)["'»”’]{{1,2}}(?!\w)""")
# Plain text has no code font, so a character is known only by the words round it.
_LONE_CHARACTER = re.compile(
    r"(?:(?<=\bof )|(?<=\band )|(?<=\bor )|(?<=\bis )|(?<=either )|(?<=\ba )|(?<=character )|(?<=characters )"
    r"|(?<=\bone )|(?<=[,はとか、] ))"
    r"([!-/:-@\[-`{-~aAI])(?=,|\.(?: |$)|$| and | or | if | \(| ?[とかのまで、])"
)
_BARE_OPERAND = re.compile(
    r"(?<![A-Za-z0-9'’.])(?<![A-Za-z]-(?=[A-Za-z]))"
    r"(?!(?:[aAI] (?!(?:and|or|is|are|of|to|in|does|has|over|with|consists)\b)[A-Za-z0-9⟦⟪]|[aAI] ?$|i\. ?e|e\. ?g"
    r"|(?<=i\. )e"
    r"|(?<=e\. )g"
    r"|\d+(?:st|nd|rd|th)))"
    r"(?:[A-Za-z]|\d+(?:[., ]\d{3})*(?:\.\d+)?)(?:[_^](?:\{[^{}]*\}|\w+))?(?![A-Za-z0-9'’])"
)
_NAME = "[A-Za-z_{},]{1,20}"
_JOINS: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (re.compile(r"⟧⟦(?=[_^)])"), ""),
    (re.compile(r"⦃⟧((?:⟪[^⟪⟫]⟫,? ?){1,30})⟦⦄"), lambda found: f"⦃{re.sub('[⟪⟫ ]', '', found[1])}⦄"),
    (re.compile(r"…,?⟧,? and ⟦"), "…,"),
    (re.compile(r"⟫,? ?(?:\.\.\.|…|⟦,?…,?⟧),? ?(?:and |or )?⟪"), "⟫, ⟦…⟧, ⟪"),
    (re.compile(r"(?<=⟦\d)⟧, ?⟦(?=\d,?…)"), ","),
    (re.compile(r"\|⟦([^⟦⟧]*)⟧\|"), r"⟦|\1|⟧"),
    (re.compile(rf"⟧ ?([{SIGNS}≦≧×*/+]|[<>!]=) ?(-?)⟦"), r"\1\2"),
    (re.compile(rf"(?<=[{SIGNS}*+,…])⟧ ?⟦|⟧ ?⟦(?=[{SIGNS}*+…])"), ""),
    (re.compile(r"⟧ ?,? ?(?:\.\.\.|⟦?…⟧?) ?,? ?(?:and )?⟦"), ",…,"),
    (re.compile(r"⟧, ?⟦(?=\w+_\{[^{}]*\},?…)"), ","),
    (re.compile(rf"⟦({_NAME})⟧, ?⟦(?={_NAME}[≤<][^{SIGNS}⟧]*⟧\))"), r"⟦\1,"),
    (re.compile(rf"([{SIGNS}]{_NAME})⟧, ?⟦(?={_NAME}[{SIGNS}])"), r"\1,"),
]
_END = re.compile(
    rf"{FORMULA}|{LITERAL}|[(（]|[)）]|[。．]|(?<!i\.e)(?<!e\.g)(?<!\b[ie]\. [eg])(?<!\.)[.!?]"
    r"(?= (?!\(⟦[^⟧]*[≤<]|⟦\()[^a-z]|$)"
)
_WORD = re.compile(r"[a-z]+(?:['-][a-z]+)*|[0-9]+|\S")


@dataclass(frozen=True)
class Sentence:
    text: str
    """The marked text."""
    shape: str
    """The words in lower case, with `R0` for a relation, `F1` for another formula and `C2` for text in a code font."""
    parts: tuple[str, ...]
    """What each of these numbers stands for."""

    def __str__(self) -> str:
        return readable(self.text)

    def part(self, token: str) -> str:
        return self.parts[int(token[1:])]


def sentences(lines: Iterable[str]) -> list[Sentence]:
    divided = (_split(_with_bare_text_marked(line)) if len(line) < _MAX_LINE else [line] for line in lines)
    return [_sentence(text) for texts in divided for text in texts if text]


def _with_bare_text_marked(line: str) -> str:
    """Marks the numbers, names and operators that the writer has left outside the formulas."""

    def marked(pattern: re.Pattern[str], mark: Callable[[str], str], text: str) -> str:
        return re.sub(
            f"{FORMULA}|{LITERAL}|{pattern.pattern}", lambda it: it[0] if it[0][0] in "⟦⟪" else mark(it[0]), text
        )

    line = _QUOTED.sub(lambda found: literal(found[1]), line.translate(_LOOK_ALIKES))
    line = marked(_LONE_CHARACTER, literal, line)
    line = marked(_BARE_OPERAND, lambda operand: formula(re.sub(r"([_^])(\w+)", r"\1{\2}", operand)), line)
    for pattern, replacement in _JOINS:
        line = pattern.sub(replacement, line)
    return re.sub(FORMULA, lambda found: formula(found[0]), line)


def _split(line: str) -> Iterator[str]:
    start = depth = 0
    for found in _END.finditer(line):
        if found[0] in "(（)）":
            depth = max(depth + (1 if found[0] in "(（" else -1), 0)
        elif found[0][0] not in "⟦⟪" and not depth:
            yield line[start : found.end()].strip()
            start = found.end()
    yield line[start:].strip()


def _sentence(text: str) -> Sentence:
    if len(text) > MAX_LENGTH or text.count("⟦") > _MAX_FORMULAS:
        return Sentence(text, "too-long", ())
    words: list[str] = []
    parts: list[str] = []
    for piece in MARKED.split(text):
        if piece.startswith("⟪"):
            words.append(f"C{len(parts)}")
            parts.append(piece[1:-1])
        elif piece.startswith("⟦"):
            for part in pieces(piece[1:-1]):
                if part in ("(", ")", ",", "if", "then"):
                    words.append(part)
                else:
                    words.append(f"{'R' if is_relation(part) else 'F'}{len(parts)}")
                    parts.append(part)
        else:
            words += _WORD.findall(
                piece.lower().replace("’", "'").replace("–", "—").replace("--", "—").replace("−", "—")
            )
    shape = re.sub(r"\binteger (?:number|value)(s?)\b", r"integer\1", " ".join(words).rstrip(" ."))
    return Sentence(text, in_english(shape) if re.search("[ぁ-鿿（。．，]", shape) else shape, tuple(parts))
