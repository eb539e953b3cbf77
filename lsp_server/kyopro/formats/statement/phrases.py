"""The stock phrases that say something about the input, and the words that say nothing.

A sentence is understood when its phrases and these empty words leave nothing over.
"""

import re
from dataclasses import dataclass, field

from kyopro.formats.statement.sentences import Sentence
from kyopro.formats.statement.values import DIGITS, LOWER, UPPER

_F = r"(F\d+|zero|one|two)"
_AND = r"(?: ,| and| or| , and| , or)"
_NUMBERS = r"(?:the |all )?(?:distinct )?(?:integers |numbers )?"
_EXCEED = r"(?:(?:does|do|will|must|should|would) not|doesn't|don't|won't|not|never) (?:exceeds?|exceeding)"
_NO = r"(?:no|without|neither|(?:does|do) not (?:contain|have)|(?:doesn't|don't) (?:contain|have)|not contain)(?: any)?"
_LOOPS = r"(?:self-loops?|self loops?|loops?|self-edges)"
_REPEATS = r"(?:(?:multiple|parallel|duplicate|duplicated|repeated|double|multi) edges|multi-?edges?)"
_LINK = r"(?:edges?|roads?|bridges?|passages?|tunnels?|paths)"
_PLACES = r"(?:vertices|nodes|cities|towns|islands|points|houses|rooms)"
_PLACE = r"(?:vertex|node|city|town|island|point|house|room|intersection)"
_ORDINAL = r"(?:first|second|third|fourth|fifth|F\d+ - (?:st|nd|rd|th))"
_KIND = r"(?:type|kind|format|form)s?"
_QUERY = r"(?:query|queries|operations?|events?)"
_ALPHABET = r"(?: (?:of|from) (?:the )?(?:english|latin) alphabet)?"
_LETTERS = rf"(?:english |latin )?(?:alphabet )?(?:letters?|characters?|alphabets?|symbols){_ALPHABET}"
_WHOLE = r"(?! (?:from|between) [CF]\d)"
_LOWER, _UPPER = r"(?:lower-?case|lower case|small)", r"(?:upper-?case|upper case|capital|large|big)"

_CLASSES = [
    (re.compile(rf"\b(?:{pattern})(?: \( (?:from )?[CF]\d+ (?:-|—|to|through) [CF]\d+ \))?(?![\w-])"), letters)
    for pattern, letters in {
        rf"(?:{_LOWER} (?:and|or|and / or) {_UPPER}|{_UPPER} (?:and|or|and / or) {_LOWER}) {_LETTERS}": (LOWER, UPPER),
        rf"(?:english |latin )?{_LOWER} {_LETTERS}{_WHOLE}": (LOWER,),
        rf"(?:english |latin )?{_UPPER} {_LETTERS}{_WHOLE}": (UPPER,),
        r"(?<!F\d )(?<!of the )(?<!number of )(?:decimal )?digits?(?! after| from| between| [CF]\d)": (DIGITS,),
        r"zero(?:e?s)? (?:and|or|and / or) ones?|ones and zeroe?s|binary(?= strings?)": ("0", "1"),
    }.items()
]
_PHRASES = [
    (re.compile(rf"(?<![\w-])(?:{pattern})(?![\w-])"), meaning)
    for meaning, pattern in [
        (
            "",
            r"(?:\( )?(?:here , |where )?F\d+ (?:is|denotes|represents) the length of (?:the )?(?:string )?F\d+"
            r"(?: \.)?",
        ),
        (
            "",
            r"(?:if|when|whenever|for|where|such that|satisfying|with)(?: all| each| every| any)?"
            r"(?: integers?| pairs?)?"
            r"(?: F\d+)?(?: such that| with| where| satisfying)?(?: \()? Q\d+(?:(?: ,| and) Q\d+)*(?: ,)?(?: then)?",
        ),
        (
            "",
            r"Q\d+|(?:for )?(?:all|each|every|any) (?:valid )?I\d+|not necessarily (?:distinct|different|connected"
            r"|simple|unique)",
        ),
        (
            "letters",
            rf"(?:(?:{_LOWER}|{_UPPER}) )?(?:digits?|{_LETTERS}) (?:from|between) ([CF]\d+) (?:to|through|and) "
            r"([CF]\d+)",
        ),
        ("", r"(?:\( )?(?:in other words|that is|i \. e \.|formally)|and so (?:is|are|does)"),
        (
            "across",
            r"(?:over|across|for|in|among|of|on|from|through) (?:all|the) (?:of )?(?:the )?(?:F\d+ )?(?:input )?"
            r"(?:tests? ?cases|test-cases|tests|test case|inputs|cases|sets(?: of input data)?|input data sets"
            r"|data ?sets)",
        ),
        ("across", r"(?:in|within|for|per) (?:a single|one|each|a) (?:input file|input|test file|file|test(?! case))"),
        ("within", r"(?:in|for|within|per) (?:each|a single|one|every|a) (?:test ?case|case)"),
        ("type", rf"{_QUERY} of (?:the )?{_KIND} (F\d+(?:{_AND} F\d+)*)"),
        ("type", rf"{_QUERY} (?:of|in) the ({_ORDINAL}(?:{_AND} {_ORDINAL})*) {_KIND}"),
        ("type", rf"{_KIND}(?: -)? (F\d+) {_QUERY}|({_ORDINAL})(?: {_KIND}(?: of)?|-type) {_QUERY}"),
        ("type", rf"{_QUERY} (?:of|in) the {_KIND} (C\d+)"),
        (
            "once",
            r"exactly (?:one|U\d+) (?:occurrence of |character |letter )?"
            rf"([CF]\d+(?:{_AND} (?:exactly )?(?:one )?[CF]\d+)*)",
        ),
        ("once", rf"(C\d+(?:{_AND} C\d+)*) (?:each )?(?:appears?|occurs?|exists?) exactly once(?: each)?"),
        ("some", r"at least (?:one|U\d+) (?:occurrence of |character |letter )?(C\d+)"),
        ("exists", r"there (?:is|exists|will be|are) (?:at least (?:one|U\d+)|one or more|an?)|at least one"),
        (
            "decimals",
            rf"(?:at most |up to |exactly |no more than |to )?{_F} (?:decimal (?:places?|digits)"
            r"|digits? after the decimal point)",
        ),
        ("no leading zero", rf"{_NO}(?: extra| unnecessary)? leading zeroe?s?"),
        ("permutation", rf"permutations? of {_NUMBERS}(?:from |between )?(F\d+) (?:to|through|and) (F\d+)"),
        ("permutation", r"permutations? of (?:length|size) F\d+"),
        ("permutation", rf"permutations? of {_NUMBERS}(S\d+)|permutations?"),
        ("simple", rf"{_NO} (?:{_LOOPS}{_AND}(?: no)? {_REPEATS}|{_REPEATS}{_AND}(?: no)? {_LOOPS})|simple"),
        ("simple", rf"{_NO} (?:{_LOOPS} nor {_REPEATS}|{_REPEATS} nor {_LOOPS})"),
        ("no loops", rf"{_NO} {_LOOPS}|no {_LINK} (?:connects|from|connecting) an? {_PLACE} (?:to|with) itself"),
        ("no repeats", rf"{_NO} {_REPEATS}|no two {_LINK} connect(?:ing)? the same pair of {_PLACES}"),
        (
            "no repeats",
            rf"(?:at most|no more than) one {_LINK} (?:between|connecting) (?:any|each|every|a) "
            rf"(?:pair of|two) {_PLACES}",
        ),
        ("no repeats", rf"{_LINK} are (?:\w+ and )?(?:all |pairwise )?(?:distinct|different|unique)"),
        ("connected", r"connected(?! (?:by|to|with|component))"),
        (
            "connected",
            rf"(?:it is possible to|one can|you can) (?:travel|reach|get|go) (?:between any two {_PLACES}"
            rf"|between (?:any|every) pair of {_PLACES}"
            rf"|(?:from )?(?:any|every) {_PLACE} (?:from|to) (?:any|every) other(?: {_PLACE}| one)?)"
            rf"(?: (?:using|by|via|along)(?: some(?: number of)?| the| these)? {_LINK})?",
        ),
        ("acyclic", rf"acyclic|dag|{_NO} (?:directed )?cycles"),
        ("tree", r"(?:(?:some|unweighted|weighted) )?(?:rooted )?tree(?: (?:of|with|on) F\d+ (?:vertices|nodes))?"),
        ("<", r"(?:in )?(?:strictly )?(?:increasing|ascending)(?: order)?"),
        ("≤", r"(?:in )?non-?(?:decreasing|descending)(?: order)?"),
        (">", r"(?:in )?(?:strictly )?(?:decreasing|descending)(?: order)?"),
        ("≥", r"(?:in )?non-?(?:increasing|ascending)(?: order)?"),
        ("distinct", r"(?<!number of )(?:distinct|different|unique)(?: from each other| from one another)?"),
        (
            "distinct",
            r"no two (?:of the |of these |given )?(?:points|elements|numbers|integers|strings|values) "
            r"(?:coincide|are equal|are the same|(?:have|share) the same coordinates)",
        ),
        ("between", rf"(?:between|from|in the range(?: from| of)?) {_F} (?:and|to|through) {_F}"),
        (
            "at most",
            rf"(?:{_EXCEED}|at most|not? (?:more|greater|larger|bigger|longer) than|less than or equal to|up to"
            rf"|bounded by) {_F}",
        ),
        ("at most", rf"{_F} or (?:less|fewer|smaller)"),
        (
            "at least",
            rf"(?:at least|not? (?:less|smaller|fewer|shorter) than|greater than or equal to) {_F}"
            rf"|{_F} or (?:more|greater)",
        ),
        ("below", rf"(?:strictly )?(?:less|smaller) than {_F}"),
        ("above", rf"(?:strictly )?(?:greater|larger) than {_F}"),
        ("multiple", rf"(?:multiples? of|divisible by) {_F}"),
        ("even", "even"),
        ("odd", "odd"),
        ("positive", "positive"),
        ("non-negative", "non-?negative"),
        ("non-empty", "non-?empty|not empty"),
        ("same length", r"(?:the )?(?:same|equal) lengths?"),
        ("length is", r"(?:length|size) (?:exactly |is |equal to )?(F\d+)|(F\d+) (?:- character|characters long)"),
        ("length is", r"(?:of|contains?|has|with)(?: exactly)? (F\d+)(?= (?:characters|symbols|letters|digits|A\d+))"),
        ("length", r"lengths?|(?<=\d )(?:characters|letters)(?: long)?(?! [CF]\d)"),
        ("sum", r"sums?|total|summary"),
        ("real", r"real|decimal fractions?"),
    ]
]
_ITEM = r"(?:(?:an?|the|only) )?(?:(?:characters?|letters?|symbols?|digits?) )?[ACFU]\d+(?: ' s| s\b)?"
_INTRODUCTION = (
    r"(?:consist(?:s|ing)? (?:only |solely )?of|composed of|is|are|be|either|one of|only|equals?(?: to)?"
    r"|characters|letters|digits)"
)
_CHOICE = re.compile(rf"(?:(?<![\w-])({_INTRODUCTION})(?: :)? )?({_ITEM}(?:(?:{_AND}| and / or) {_ITEM})*)")

EMPTY_WORDS = frozenset(
    """
    , . ( ) : ; a an the all each every any both and is are be will it it's that this these those they them their its
    of in for on as to with whose which where here also additionally moreover furthermore additional constraint
    constraints guaranteed guarantee assume may you can holds hold satisfies satisfy satisfying such given input
    inputs data file value values number numbers integer integers element elements string strings character characters
    sequence sequences array arrays pair pairs tuple tuples triple triples point points coordinates consist consists
    consisting composed contains contain containing only has have having inclusive respectively pairwise mutually
    there form forms represent represents describe describes graph edge edges undirected directed valid sorted note
    please following condition conditions query queries test case one-based whole provided english word words grid row
    line lines structure well similarly numerical numeric specified so hence thus moreover bidirectional roads cities
    nodes vertices cells positions encodes throughout comprising solely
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
    classes: list[tuple[str, ...]] = []

    def add_class(letters: tuple[str, ...]) -> str:
        classes.append(letters)
        return f"A{len(classes) - 1}"

    shape = _with_kinds(sentence, shape)
    shape = re.sub(
        r"length of (?:the )?(?:string )?(F\d+) (?:is|equals)(?: exactly| equal to)? (F\d+)", r"\1 length \2", shape
    )
    shape = re.sub(r"lengths of (F\d+ and F\d+) are (?:both |each )?(F\d+)", r"\1 length \2", shape)
    shape = re.sub(r"lengths of (F\d+ and F\d+) are (?:equal|the same)$", r"\1 same length", shape)
    shape = re.sub(r"number of (?:characters|letters) in", "length of", shape)
    for pattern, letters in _CLASSES:
        shape = pattern.sub(lambda _, letters=letters: add_class(letters), shape)  # type: ignore[misc]
    for pattern, meaning in _PHRASES:
        if meanings is None or meaning in meanings:
            for match in pattern.finditer(shape):
                tokens = re.findall(
                    r"[CFS]\d+|first|second|third|fourth|fifth|zero|one|two", " ".join(filter(None, match.groups()))
                )
                if meaning in ("once", "some"):
                    tokens = [it for it in tokens if it != "one"]
                found.meanings.setdefault(meaning, []).append([_WORDS.get(it) or sentence.part(it) for it in tokens])
            shape = pattern.sub("·", shape)
    for first, last in found.meanings.pop("letters", []):
        if len(first) == len(last) == 1 and first.isalnum() and last.isalnum():
            found.choices.append(f"\0{first}-{last}")
        else:
            shape += " letters-from"

    def take_choice(match: re.Match[str]) -> str:
        tokens = re.findall(r"[ACFU]\d+", match[2])
        is_named = any(it[0] in "AC" for it in tokens)
        if not is_named and not (match[1] and (len(tokens) > 1 or "consist" in match[1])):
            return match[0]
        kept = ""
        if tokens[0][0] == "F" and not match[1]:
            kept, tokens = tokens[0], tokens[1:]
        for token in tokens:
            found.choices += classes[int(token[1:])] if token[0] == "A" else _items(sentence.part(token), token[0])
        found.is_whole = bool(match[1]) and not re.match("consist|composed|only|characters|letters|digits", match[1])
        return f"{kept} ·"

    found.rest = _CHOICE.sub(take_choice, shape).replace("·", " ").split()
    return found


_WORDS = {"zero": "0", "one": "1", "two": "2", "first": "1", "second": "2", "third": "3", "fourth": "4", "fifth": "5"}


def _items(part: str, kind: str) -> list[str]:
    return part.split(",") if kind == "F" and len(part) > 1 else [part]


def _with_kinds(sentence: Sentence, shape: str) -> str:
    """Marks the formulas that only certain phrases take: `S` for `1,…,n`, `I` for an index and `U` for a count of 1."""
    words = shape.split()
    for at, word in enumerate(words):
        if re.fullmatch(r"F\d+", word):
            part, before = sentence.part(word), " ".join(words[max(at - 3, 0) : at])
            if re.fullmatch(r"[(⦃\[]?\d+,(?:\d+,)*…,?[^,]+(?:,[^,]+)?", part):
                words[at] = f"S{word[1:]}"
            elif part in ("i", "j", "i,j") and re.search(r"(?:all|each|every|any|valid)$", before):
                words[at] = f"I{word[1:]}"
            elif part == "1" and re.search(r"(?:is|contains) at least$|exactly$", before) and "length" not in shape:
                words[at] = f"U{word[1:]}"
    return " ".join(words)
