"""Telling the sentences that may restrict the input from those that only explain it."""

import re

from kyopro.formats.statement.text.sentences import Sentence

# These words may restrict the input even in a sentence that mostly explains it.
_RESTRICTIVE = re.compile(
    r"\b(?:guaranteed|assumed?|distinct|different|unique|sorted|ordered(?! list)|increasing|decreasing|ascending"
    r"|descending"
    r"|non-(?:in|de)\w+|permutations?|tree|primes?|coprime|even|odd|divisible|divides|powers? of (?:two|F\d+$)|exactly"
    r"|once|twice|always"
    r"|never|must|no|none|cannot|correct|valid|balanced|regular|convex|clockwise|counter-?clockwise|random|randomly"
    r"|palindrome|at (?:least|most)|(?:more|less|greater|longer) than|symmetric|acyclic|encoded|simple"
    r"|encrypted|too-long|first-letters|balanced-brackets|same|constraints?|leading|non-?zero|connected(?= graph|$))\b"
    r"|保証|存在|ない|以上|未満|高々|ちょうど|素数|昇順|降順|限"
)
_UNRESTRICTIVE = re.compile(
    r"exactly (?:one|two|three|four|F\d+) lines?|the same (?:format|way|line|order|as)|(?:of|in|describ\w+) the tree"
    r"|no (?:additional )?(?:limit|constraints?|bound)s?(?: on)?|no (?:spaces|separators)|you must"
    r"|(?:of|in|to) (?:\S+ ){1,2}(?:tree|permutation)|assume that.*numbered|must be found|at once"
)
_EXPLAINING = re.compile(
    r"\b(?:denot\w+|mean(?:s|ing)?|represent\w*|describ\w+|descriptions?|indicat\w+|correspond\w*|stands? for|follows?"
    r"|following|numbered|indexed|enumerated|th|where|if|otherwise|(?:multiple|several) (?:tests?|sets)|test ?cases"
    r"|lines?"
    r"|format|separated|bi-?directional|undirected|directed|two-way|one-way|hacks?|see|here|types?|respectively|order"
    r"|(?:they are|it is) the number|and so on|may exceed|no (?:limit|constraints?|bound))\b|^or$|^and$"
)
_PERMITTING = re.compile(
    r"\b(?:may|can|might|could|possibly|possible|allowed|acceptable)\b.{0,60}\b(?:multiple|parallel|several"
    r"|more than one|loops?|self-loops?|equal|same|coincide|repeat\w*|duplicates?|empty|disconnected|overlap|intersect"
    r"|negative|large|leading|start with)\b|\bnot (?:necessarily|guaranteed)\b|\b(?:multiple edges|loops)\b.{0,40}\b"
    r"(?:allowed|possible)"
    r"|\bmight not\b|^it is allowed"
)
_NEVER_RESTRICTING = re.compile(
    r"\bF\d+ - bit\b.*\b(?:types?|integers?)\b|\bspecifier\b|^(?:please , )?(?:do not|don't) forget"
    r"|\b(?:overflow|fast (?:input|io))\b|^let F\d+ (?:be|denote) the length of"
    r"|^(?:each|every|all)\b(?: [a-z]+){0,4} (?:query|queries|operations?|events?) (?:is|are) (?:of |in |given in )*"
    r"(?:one of the (?:\w+ ){0,2}(?:kinds|types|formats)|types? F\d+ ,)|^it is guaranteed that the following"
)
_CONSEQUENCE = re.compile(
    r"\b(?:under|within) (?:the |these |those )?(?:\w+ ){0,2}(?:cons?traints?|limits|restrictions)"
    r"|\b(?:given|with|from) (?:the|these) (?:\w+ ){0,2}constraints|\bcan be (?:shown|prove[dn])\b|\b(?:we|one) can "
    r"(?:show|prove)"
    r"|for all valid inputs|制約(?:の)?(?:下|もと)|証明でき"
)
_PROMISE = re.compile(
    r"\bit(?: is|'s) (?:also )?guaranteed\b|\bwe guarantee\b|\bconstraints? on the input\b|保証"
    r"|\b(?:may|can) assume\b.{0,80}\b(?:input|given|distinct|no two|exists?)\b"
)


def is_restrictive(shape: str) -> bool:
    return bool(_RESTRICTIVE.search(_UNRESTRICTIVE.sub("", shape)))


def is_promise(sentence: Sentence) -> bool:
    """Whether a sentence outside the Input and Constraints sections says something of the input."""
    text = sentence.text.lower()
    return bool(_PROMISE.search(text)) and not _CONSEQUENCE.search(text)


def is_harmless(sentence: Sentence, shape: str, is_constraint: bool) -> bool:
    """Whether a sentence that gave no rule can be passed over."""
    if _NEVER_RESTRICTING.search(shape) or _CONSEQUENCE.search(shape):
        return True
    is_negated = re.search(r"\b(?:no|never|only|cannot|but|however|(?<!not )guaranteed)\b|(?:can|may) not", shape)
    if _PERMITTING.search(shape) and not is_negated:
        return True
    if not is_constraint and re.match(r"if R\d+ (?:,|then|it)", shape):
        # Such a sentence mostly says what a value means.
        shape = re.sub(r"\bif R\d+|\b(?:no|same)\b", "if", shape)
    if is_constraint or is_restrictive(shape):
        return False
    has_inequality = any(re.search("[≤<≥>≠∈]", sentence.part(token)) for token in re.findall(r"R\d+", shape))
    has_equation = re.search(r"R\d+", shape) and not re.search(r"\b(?:if|means?|denotes?|when)\b", shape)
    return bool(_EXPLAINING.search(shape)) and not has_inequality and not has_equation
