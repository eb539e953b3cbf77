"""What a statement says about the answer: its tolerance and modulus, whether several are right, and letter case."""

import re
from collections.abc import Iterator, Sequence

from kyopro.formats.statement.layouts.arithmetic import number
from kyopro.formats.statement.text.sentences import MAX_LENGTH, Sentence

_ERROR = re.compile(r"\berrors?\b|precision|accura|\bdiffer(?:s|ence)?\b|considered correct|誤差")
_SMALL = re.compile(r"(?<![\d.])(?:10\^\{?-(\d\d?)|1e ?-(\d\d?)|0\.(0{1,15})1(?!\d))")
_PLACES = re.compile(r"at least (\d\d?) (?:digits after|decimal (?:places|digits))")
_MODULUS = re.compile(
    r"(?:modulo|\bmod|remainder\b.{0,80}?\bby) ?(?:the |a )?(?:prime |number |integer )*\(?⟦(?:[a-z]=)?([^⟧]+)⟧"
    r"|(?:mod ?|%)(\(?[0-9][0-9^{}+]*)|⟦([^⟧]+)⟧ ?(?:で割った(?:余り|あまり)|を法)"
)
_ANSWERS = r"(?:answers?|solutions?|ways?|ones|of them|outputs?|sequences?|strings?)"
_SEVERAL = re.compile(
    r"\b(?:multiple|several|many|more than (?:such )?one|various)\b.{0,160}"
    r"\b(?:any(?! (?:number|other|two|time))|whichever|one of them|one such|arbitrary one)\b"
    r"|\b(?:print|output|find|report|return|construct|restore|provide) (?:\w+ )?(?:any|one such)\b"
    r"(?! (?:letter|extra|case|spaces|character|number of|order))"
    rf"|\bany (?:\w+ ){{0,3}}{_ANSWERS}\b.{{0,80}}\b(?:accepted|correct|accepts?)\b"
    r"|\b(?:print|output|list)\w*\b.{0,100}\bin (?:any|arbitrary|an arbitrary) order(?!.*\bif\b)"
    r"|(?<!equal, )\b(?:print|output|find|construct) one(?:\.$|,| if| (?:way|sequence|example|possible|valid|solution"
    r"|of them\.))"
    r"|(?:do not|don't|not) (?:have|need|required|necessary) to (?:minimi|maximi)[sz]e"
    r"|複数.{0,60}(?:どれ|いずれ|どの)|(?:どれ|いずれ)を出力しても|順[序番]は問"
    r"|(?:例を|ものを|なら|場合は|ならば)、? ?(?:⟦1⟧ ?|一|ひと)つ(?:出力|求め|構築|示)"
)
# If an answer may have up to so many operations, and need not have the fewest, then several answers are right.
_FREE_LENGTH = re.compile(r"\b(?:print|output|contain)\b.{0,40}\(?⟦\(?[01]≤[a-z]≤")
_ANY_CASE = re.compile(
    r"\bin (?:any|either|arbitrary) (?:letter )?(?:case|register)\b(?! ,)|case[- ]insensitive|any capitali[sz]ation"
    r"|(?:upper|lower)[- ]?(?:case)? or (?:in )?(?:upper|lower)[- ]?case|regardless of (?:the )?(?:letter )?case"
    r"|case (?:of \w+ (?:\w+ )?)?(?:does not|doesn't) matter|not case[- ]sensitive|大文字.{0,12}小文字.{0,20}"
    r"(?:区別|どちら|いずれ)"
)


def answer_lines(story: Sequence[Sentence], output: Sequence[Sentence]) -> Iterator[str]:
    """The lines of the constraints file for what the story and the Output section say."""
    told, asked = ([it.text.lower()[:MAX_LENGTH] for it in section] for section in (story, output))
    if places := _tolerance(asked) or _tolerance([text for text in told if re.search("error|誤差", text)]):
        yield f"tolerance 1e-{places}"
    formulas = (found[found.lastindex or 0] for text in asked + told[::-1] for found in _MODULUS.finditer(text))
    moduli = (number(re.split(r"[(=)]", formula.lstrip("(").replace(",", ""))[0]) for formula in formulas)
    if modulus := next((it for it in moduli if isinstance(it, int) and 1000 < it < 2**63), None):
        yield f"modulus {modulus}"
    told_of_output = [
        text
        for text in told
        if re.search(r"\b(?:print|output|find|construct|answers|solutions)\b|出力|求め|構築", text)
    ]
    is_said = any(_SEVERAL.search(text) and not _ANY_CASE.search(text) for text in asked + told_of_output)
    is_optimal = any(re.search("minim|maxim|fewest|smallest|shortest|lexicograph", text) for text in told + asked)
    if is_said or (not is_optimal and any(map(_FREE_LENGTH.search, asked)) and "operations" in " ".join(asked)):
        yield "several answers"
    if any(map(_ANY_CASE.search, asked)):
        yield "any case"


def _tolerance(texts: list[str]) -> int:
    """The number of decimal places that must be right, or 0 if the texts give no tolerance."""
    for text in texts:
        if _ERROR.search(text) and (found := _SMALL.search(text.replace("⟧ ⟦", "").replace("⟧", "").replace("⟦", ""))):
            return int(found[1] or found[2] or len(found[3]) + 1)
    places = (_PLACES.search(re.sub("[⟦⟧]", "", text)) for text in texts)
    return next((int(found[1]) for found in places if found), 0)
