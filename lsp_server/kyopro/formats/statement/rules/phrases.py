"""The stock phrases that say something about the input, and the words that say nothing.

A sentence is understood when its phrases and these empty words leave nothing over.
"""

import re
from dataclasses import dataclass, field

from kyopro.formats.statement.rules.values import DIGITS, LOWER, UPPER
from kyopro.formats.statement.text.sentences import Sentence

_F = r"(F\d+|zero|one|two|three|four|five|six)"
_AND = r"(?: ,| and| or| , and| , or)"
_NUMBERS = r"(?:the |all )?(?:distinct )?(?:integers |numbers )?"
_ORDINAL = r"(?:first|second|third|fourth|fifth|F\d+ - (?:st|nd|rd|th))"
_KIND = r"(?:type|kind|format|form)s?"
_QUERY = r"(?:query|queries|operations?|events?|requests?)"
_TAGS = rf"[CF]\d+(?:{_AND} (?:type )?[CF]\d+)*"
_ALPHABET = r"(?: (?:of|from) (?:the )?(?:english|latin) alphabet)?"
_LETTERS = rf"(?:english |latin )?(?:alphabet )?(?:letters?|characters?|alphabets?|symbols){_ALPHABET}"
_WHOLE = r"(?!(?: \w+){0,4} (?:from|between) [CF]\d| [CF]\d+(?: ,| and| or|  ?-) [CF]\d)"
_LOWER, _UPPER = r"(?:lower-?case|lower case|small)", r"(?:upper-?case|upper case|capital|large|big)"
_ONE = r"(?:one|U\d+) (?:occurrence of |character |letter |symbol |digit )?"

_CLASSES = [
    (re.compile(rf"\b(?:{pattern})(?: \( (?:from )?[CF]\d+ (?:-|—|to|through) [CF]\d+ \))?(?![\w-])"), letters)
    for pattern, letters in {
        rf"(?:{_LOWER} (?:and|or) {_UPPER}|{_UPPER} (?:and|or) {_LOWER}) {_LETTERS}": (LOWER, UPPER),
        rf"(?:english |latin )?{_LOWER} {_LETTERS}{_WHOLE}": (LOWER,),
        rf"(?:english |latin )?{_UPPER} {_LETTERS}{_WHOLE}": (UPPER,),
        r"(?<!F\d )(?<!of the )(?<!number of )(?:decimal )?digits?(?! after| from| between| [CF]\d)": (DIGITS,),
        r"(?<=F\d )(?:decimal )?digits(?! after| from| between| [CF]\d)": (DIGITS,),
        r"zero(?:e?s)? (?:and|or) ones?|ones and zeroe?s|binary(?= strings?)": ("0", "1"),
        r"question marks?(?! \(? ?C\d)": ("?",),
        r"opening and closing (?:round )?(?:brackets|parentheses)(?! \(? ?C\d)": ("(", ")"),
    }.items()
]
_PATTERNS = {
    "": [
        r"(?:here , |where |: )?F\d+ (?:is|denotes|represents|means) the length of (?:the |a )?(?:string )?F\d+",
        r"(?:if|when|whenever|for|where|such that|satisfying|with)(?: all| each| every| any)?(?: integers?| pairs?)?"
        r"(?: F\d+)?(?: such that| with| where| satisfying)?(?: \()? Q\d+(?:(?: ,| and| or) Q\d+)*(?: \))?(?: ,)?"
        r"(?: then)?",
        r"Q\d+|(?:for )?(?:all|each|every|any) (?:valid |possible )?I\d+(?: from F\d+ to F\d+)?",
        r"(?:not necessarily|possibly not) (?:distinct|different|connected|simple|unique)",
        r"and so (?:is|are|does)",
    ],
    "letters": [
        rf"(?:(?:{_LOWER}|{_UPPER}) )?(?:digits?|{_LETTERS}) (?:from|between) ([CF]\d+) (?:to|through|and) ([CF]\d+)",
    ],
    "first letters": [rf"first-letters {_F}"],
    "across": [
        r"(?:over|across|for|in|among|of|on|from|through) (?:all |the )(?:of )?(?:the )?(?:F\d+ )?(?:input )?"
        r"(?:tests? ?cases|test-cases|tests|test case|inputs|cases|sets(?: of input data)?|data ?sets)",
        r"(?:in|within|for|per) (?:a single|one|each|a|the) (?:input file|input|test file|file|test(?! case))",
    ],
    "within": [r"(?:in|for|within|per) (?:each|a single|one|every|a|the) (?:test ?case|case)"],
    "type": [
        rf"{_QUERY} (?:of|in|with) (?:the )?{_KIND} ({_TAGS})",
        rf"{_QUERY} (?:of|in) the ({_ORDINAL}(?:{_AND} (?:the )?{_ORDINAL})*) {_KIND}",
        rf"{_KIND}(?: -)? ({_TAGS}) {_QUERY}",
        rf"({_ORDINAL}(?:{_AND} {_ORDINAL})*)(?: {_KIND}(?: of)?|-type) {_QUERY}",
    ],
    "once": [
        rf"exactly {_ONE}([CF]\d+(?:{_AND} (?:exactly )?(?:{_ONE})?[CF]\d+)*)",
        rf"(C\d+(?:{_AND} C\d+)*) (?:each )?(?:appears?|occurs?|exists?) exactly once(?: each)?(?: among)?",
    ],
    "some": [rf"(?:there is )?at least {_ONE}([CF]\d+)(?! (?:such|with|that|where|satisfying|for))"],
    "exists": [r"there (?:is|exists|will be|are) (?:at least (?:one|U\d+)|one or more|an?)", r"at least one(?= ·)"],
    "decimals": [
        rf"(?:at most |up to |exactly |to )?{_F} (?:decimal (?:places?|digits)|digits? after the decimal point)",
        r"to the (first|second|third|fourth|fifth) decimal place",
    ],
    "no leading zero": [r"no(?: extra| unnecessary)? leading zeroe?s?"],
    "permutation": [
        rf"permutations? of {_NUMBERS}(?:from |between )?(F\d+) (?:to|through|and) (F\d+)",
        r"permutations? of (?:length|size) F\d+",
        rf"permutations? of {_NUMBERS}(S\d+)|permutations?",
    ],
    "covers": [r"covers (F\d+) to (F\d+)"],
    "prime": [r"prime(?! (?:fact|div|to))"],
    "palindrome": ["palindrome|palindromic"],
    "balanced": ["balanced-brackets"],
    "first": [r"(?:starts?|begins?) with (?:the )?(?:character |digit |letter )?([CF]\d+)"],
    "last": [r"ends? with (?:the )?(?:character |digit |letter )?([CF]\d+)"],
    "adjacency matrix": ["adjacency-matrix"],
    "no loops": ["no loops"],
    "no repeats": ["no multi-edges"],
    "simple": [r"simple(?! (?:path|cycle|polygon))"],
    "connected": [r"connected(?! (?:by|to|with|component))"],
    "acyclic": [r"acyclic|dag|no (?:directed )?cycles"],
    "tree": [
        r"(?:(?:some|unweighted|weighted|correct) )?(?:rooted )?trees?(?: (?:of|with|on) F\d+ (?:vertices|nodes))?"
    ],
    "<": [r"(?:in )?(?:strictly )?(?:increasing|ascending)(?: order)?"],
    "≤": [r"(?:in )?non-?(?:decreasing|descending)(?: order)?"],
    ">": [r"(?:in )?(?:strictly )?(?:decreasing|descending)(?: order)?"],
    "≥": [r"(?:in )?non-?(?:increasing|ascending)(?: order)?"],
    "distinct": [r"(?<!number of )(?:distinct|different|unique)(?: from each other| from one another)?"],
    "between": [rf"(?:between|from|in the range(?: from| of)?) {_F} (?:and|to|through) {_F}"],
    "at most": [rf"at most {_F}", rf"{_F} or (?:less|fewer|smaller)"],
    "at least": [rf"at least {_F}", rf"{_F} or (?:more|greater)"],
    "below": [rf"(?:strictly )?(?:less|smaller) than {_F}"],
    "above": [rf"(?:strictly )?(?:greater|larger) than {_F}"],
    "multiple": [rf"(?:multiples? of|divisible by) {_F}"],
    "even": ["even"],
    "odd": ["odd"],
    "positive": ["positive"],
    "non-negative": ["non-?negative"],
    "non-zero": ["non-?zero"],
    "absolute": [r"(?:by |in )?(?:the |their |its )?absolute values?"],
    "non-empty": ["non-?empty|not empty"],
    "same length": [r"(?:the )?(?:same|equal) lengths?"],
    "length is": [
        r"(?:length|size) (?:exactly |is |equal to )?(F\d+)|(F\d+) (?:- character|characters long)",
        r"(?:of|contains?|has|with)(?: exactly)? (F\d+)(?= (?:characters|symbols|letters|digits|A\d+))",
    ],
    "length": [r"lengths?|(?<=· )(?:characters|letters|symbols)(?: long)?(?! [CF]\d)"],
    "sum": [r"total sum|sums?|total|summary"],
    "real": [r"real|decimal fractions?"],
}
_PHRASES = [
    (re.compile(rf"(?<![\w-])(?:{it})(?![\w-])"), meaning) for meaning in _PATTERNS for it in _PATTERNS[meaning]
]
_WORDS = {word: str(number) for number, word in enumerate(["zero", "one", "two", "three", "four", "five", "six"])}
_WORDS |= {word: str(number) for number, word in enumerate(["first", "second", "third", "fourth", "fifth"], 1)}
_ARGUMENT = re.compile(rf"[CFS]\d+|\b(?:{'|'.join(_WORDS)})\b")
_BOUNDS = {"between", "at most", "at least"}

_ITEM = (
    rf"(?:(?:an?|the|only) )?(?:(?:{_LOWER}|{_UPPER}) )?(?:english |latin )?"
    r"(?:(?:characters?|letters?|symbols?|digits?) )?[ACFU]\d+(?: ' s| s\b)?"
)
_OF_PARTS = r"consist(?:s|ing)? (?:only |solely )?of|composed of|only(?: contains?)?|characters|letters|digits"
_OF_WHOLE = r"is|are|be|either|one of(?: the)?|equals?(?: to)?"
_CHOICE = re.compile(rf"(?:(?<![\w-])({_OF_PARTS}|{_OF_WHOLE})(?: :)? )?({_ITEM}(?:{_AND} {_ITEM})*)")

EMPTY_WORDS = frozenset(
    """
    , . ( ) : ; — a an the all each every any both and is are be will it it's that this these those they them their its
    of in for on as to with whose which where here also additionally moreover furthermore additional constraint
    constraints guaranteed assume may you can holds hold satisfies satisfy satisfying such given input inputs data file
    value values number numbers integer integers element elements string strings character characters sequence sequences
    array arrays pair pairs tuple tuples triple triples point points coordinates consist consists consisting composed
    contains contain containing only has have having inclusive inclusively respectively pairwise mutually there form
    forms represent represents describe describes graph graphs edge edges undirected directed valid note please
    following condition conditions query queries event events operation operations test case one-based whole provided
    english word words grid row line lines structure well similarly numerical numeric specified so hence thus
    bidirectional roads cities nodes vertices cells positions encodes define throughout comprising solely either
    described
    """.split()  # noqa: SIM905
)


@dataclass
class Phrases:
    """What was found in one sentence."""

    meanings: dict[str, list[list[str]]] = field(default_factory=dict)
    """For each meaning, the formulas of each phrase that has it."""
    choices: list[str] = field(default_factory=list)
    """The characters or the words that a value may be or consist of."""
    is_whole: bool = False
    """Whether the value is one of the choices, rather than made of them."""
    rest: list[str] = field(default_factory=list)
    """The words and formulas that belong to no phrase."""


def find_phrases(sentence: Sentence, shape: str, meanings: frozenset[str] | None = None) -> Phrases:
    """`shape` is the sentence's, or a part of it, with `Q` for a quantifier. `meanings` limits the phrases."""
    found = Phrases()
    shape = _with_kinds(sentence, shape)
    for number, (pattern, _) in enumerate(_CLASSES):
        shape = pattern.sub(f"A{number}", shape)
    for pattern, meaning in _PHRASES:
        if meanings is None or meaning in meanings:
            for match in pattern.finditer(shape):
                tokens = _ARGUMENT.findall(" ".join(filter(None, match.groups())))
                tokens = [it for it in tokens if it != "one" or meaning not in ("once", "some")]
                found.meanings.setdefault(meaning, []).append([_WORDS.get(it) or sentence.part(it) for it in tokens])
            shape = pattern.sub("·", shape)
    if found.meanings.keys() & _BOUNDS and re.search(r"· A\d", shape):
        # In "at most 100 lowercase letters", the bound is on the length.
        found.meanings.setdefault("length", [])
    for (count,) in found.meanings.pop("first letters", []):
        is_fixed = count.isdecimal() and 0 < int(count[:3]) <= 26
        found.choices += [f"\0a-{chr(ord('a') + int(count) - 1)}"] if is_fixed else []
        shape += "" if is_fixed else " first-letters"
    for first, last in found.meanings.pop("letters", []):
        if len(first) == len(last) == 1 and first.isalnum() and last.isalnum():
            found.choices.append(f"\0{first}-{last}")
        else:
            shape += " letters-from"

    def take_choice(match: re.Match[str]) -> str:
        tokens = re.findall(r"[ACFU]\d+", match[2])
        is_named = any(it[0] in "AC" for it in tokens)
        is_listed = len(tokens) > 1 or re.fullmatch(r"\w(?:,\w)+", sentence.part(tokens[0]) if not is_named else "")
        if not is_named and not (match[1] and is_listed):
            return match[0]
        kept = tokens.pop(0) if tokens[0][0] == "F" and not match[1] else ""
        for token in tokens:
            found.choices += _CLASSES[int(token[1:])][1] if token[0] == "A" else _items(sentence.part(token), token[0])
        found.is_whole = bool(match[1] and re.fullmatch(_OF_WHOLE, match[1]))
        return f"{kept} ·"

    found.rest = _CHOICE.sub(take_choice, shape).replace("·", " ").split()
    found.choices = _with_ranges(found.choices)
    if len(found.choices) == 1 and found.choices[0][0] != "\0" and re.search(r"\bcharacters?\b", shape):
        found.choices = list(found.choices[0])
    return found


def _items(part: str, kind: str) -> list[str]:
    return part.split(",") if kind == "F" and len(part) > 1 else [part]


def _with_ranges(choices: list[str]) -> list[str]:
    """Replaces `b`, `…`, `z` by one class."""
    while "…" in choices[1:-1]:
        at = choices.index("…", 1)
        choices = [*choices[: at - 1], f"\0{choices[at - 1]}-{choices[at + 1]}", *choices[at + 2 :]]
    return choices


def _with_kinds(sentence: Sentence, shape: str) -> str:
    """Marks the formulas that only certain phrases take: `S` for `1,…,n`, `I` for an index and `U` for a count of 1."""
    words = shape.split()
    for at, word in enumerate(words):
        if re.fullmatch(r"F\d+", word):
            part, before = sentence.part(word), " ".join(words[max(at - 3, 0) : at])
            if re.fullmatch(r"[(⦃\[]?\d+,(?:\d+,)*…,?[^,]+(?:,[^,]+)?", part):
                words[at] = f"S{word[1:]}"
            elif part in ("i", "j", "i,j") and re.search(r"(?:all|each|every|any|valid|possible)$", before):
                words[at] = f"I{word[1:]}"
            elif part == "1" and re.search(r"(?:is|contains) at least$|exactly$", before) and "length" not in shape:
                words[at] = f"U{word[1:]}"
    return " ".join(words)
