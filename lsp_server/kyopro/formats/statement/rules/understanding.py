"""What one sentence says about the input, and whether all of it was understood."""

import re
from collections.abc import Iterator
from itertools import combinations

from kyopro.formats.statement.layouts.fields import Field, Layout
from kyopro.formats.statement.layouts.query_forms import form_in
from kyopro.formats.statement.rules.claims import claim_rules
from kyopro.formats.statement.rules.clauses import Meaning, clause_meaning, for_types
from kyopro.formats.statement.rules.paraphrases import paraphrased
from kyopro.formats.statement.rules.phrases import Phrases, find_phrases
from kyopro.formats.statement.rules.relations import is_quantifier, relation_rules
from kyopro.formats.statement.rules.remarks import is_harmless, is_restrictive
from kyopro.formats.statement.text.sentences import Sentence

RESTATING = re.compile(
    r"(?:^| ?[(,] | )(?:in other words|that is ,|i \. e \.|(?:more )?formally|which means)(?: [,:])?"
)
_IN_DECLARATIONS = frozenset(
    {"", "distinct", "permutation", "length is", "non-empty", "no leading zero", "decimals", "tree", *"<≤>≥"}
)
_OF_STRINGS = frozenset(
    {"palindrome", "balanced", "letters", "first letters", "length", "at most", "between", "at least"}
)
_NEW_CLAUSE = re.compile(
    r" (?:; (?:and )?|(?:, )?and that |(?:, and|and|,) (?=the (?:total|sum|length|given|graph)\b|there |no |it is "
    r"|(?:the \w+ )?F\d+ (?:is|are|has|consists)\b))"
)
_HAS_VERB = re.compile(r"\b(?:is|are|has|consists?|contains?|forms?|at most|R\d+)\b(?<!it is)(?! (?:also )?guaranteed)")
_GLOSS = re.compile(r" (?:—|-(?! th\b)|:|denoting|representing|indicating|, the|where|, which) ")
_CLAIM_IN_GLOSS = re.compile(
    r"guaranteed|\b(?:is|are) (?:always |an? )?(?:even|odd|prime|divisible|distinct|different|power|multiple)"
)


def meaning_of(sentence: Sentence, layout: Layout, is_constraint: bool) -> Meaning:
    """A sentence of the Constraints section must be read whole. A sentence of the Input section may just explain."""
    shape, *promise = re.split(r" [,;] (?:and )?(?=it(?: is|'s) guaranteed)", _prepared(sentence, layout), maxsplit=1)
    form, queries = form_in(sentence), layout.queries
    declared = [it for it in layout.fields if layout.anchor in (it.place, it.named_at)]
    if not is_constraint and form and queries and form.tag in queries.kinds:
        # The words after a query's form say what it asks, unless they promise something.
        bounds = " ".join(re.findall(r"\( [^()]*R\d[^()]* \)", shape))
        is_plain = not re.search(
            r"guaranteed|distinct|different|string|character|letter|R\d", re.sub(r"\([^()]*\)", "", shape)
        )
        meaning = _declaration(sentence, bounds if is_plain else shape, queries.kinds[form.tag], layout)
        meaning.rules = [rule for it in meaning.rules for rule in for_types(it, [form.tag], layout)]
    elif declared and not re.match("it(?: is|'s) guaranteed", shape):
        meaning = _declaration(sentence, shape, declared, layout)
    else:
        meaning = _statement(sentence, shape, layout, is_constraint)
    for rest in promise:
        meaning.absorb(_statement(sentence, rest, layout, is_constraint))
    return meaning


def _prepared(sentence: Sentence, layout: Layout) -> str:
    """The shape in stock phrases, with `Q` for each relation that only says which indices are meant."""
    has_subscripts = any(re.search(r"_\{[ij]", part) for part in sentence.parts)

    def typed(found: re.Match[str]) -> str:
        return f"Q{found[0][1:]}" if is_quantifier(sentence.part(found[0]), layout, has_subscripts) else found[0]

    return paraphrased(re.sub(r"R\d+", typed, sentence.shape))


def _statement(sentence: Sentence, shape: str, layout: Layout, is_constraint: bool) -> Meaning:
    """A sentence that says one thing in two ways is understood if either way is."""
    wordings = []
    for wording in filter(None, RESTATING.split(shape, maxsplit=1)):
        wordings.append(meaning := Meaning())
        for clause in _clauses(_without_glosses(wording.strip(), is_constraint)):
            meaning.absorb(clause_meaning(sentence, clause, layout))
        if meaning.is_understood and (meaning.rules or meaning.graph):
            return meaning
    if all(it.is_understood for it in wordings) or is_harmless(sentence, shape, is_constraint):
        return wordings[0] if wordings and wordings[0].is_understood else Meaning()
    wordings[0].is_understood = False
    return wordings[0]


def _without_glosses(shape: str, is_constraint: bool) -> str:
    """Removes the explanations in a sentence such as "Each character is 0 (a free cell) or 1, denoting a wall"."""

    def kept(found: re.Match[str]) -> str:
        return found[0] if is_restrictive(found[0]) or re.search(r"[RC]\d", found[0]) else ""

    glosses = (
        r" \( (?:see|defined) [^()]* \)"
        if is_constraint
        else r" \( [a-z][^()]* \)| (?:, )?(?:denoting|representing) .*"
    )
    return re.sub(glosses, kept, shape)


def _clauses(shape: str) -> Iterator[str]:
    start = 0
    for found in _NEW_CLAUSE.finditer(shape) if not re.search(r"\b(?:if|such that|either) (?!Q)", shape) else ():
        if _HAS_VERB.search(shape, start, found.start()):
            yield shape[start : found.start()]
            start = found.end()
    yield shape[start:]


def _declaration(sentence: Sentence, shape: str, declared: list[Field], layout: Layout) -> Meaning:
    """Most of a sentence that introduces values says what they mean, so only telling words count against it."""
    meaning = Meaning()
    for found in re.finditer(r"\( ([^()]*) \)", shape):
        has_choices = re.search(r"[CF]\d+ (?:is|equals)\b.* or ", found[1])
        if re.search(r"R\d+", found[1]) or is_restrictive(found[1]) or has_choices:
            meaning.absorb(_parenthesis(sentence, found[1], declared, layout))
        if not re.fullmatch(r"(?:from )?[CF]\d+ (?:-|—|to) [CF]\d+", found[1]):
            is_alphabet = re.search(r"C\d+.* (?:or|and) .*C\d+", found[1]) and not has_choices
            shape = shape.replace(found[0], found[1] if is_alphabet else "", 1)
    shape = " ".join(shape.split())
    is_explained = bool(re.search(r"\b(?:if|means?|when)\b", shape))
    for relation in map(sentence.part, re.findall(r"R\d+", shape)):
        if not re.search("[≤<≥>≠∈]", relation):
            # An equation here mostly names something, as in "the point p = (x, y)".
            meaning.is_understood &= is_explained or not re.search(r"\b(?:such that|satisfy\w*)\b", shape)
        elif is_explained:
            meaning.is_understood = False
        else:
            meaning.take(relation_rules(relation, layout))
    meaning.absorb(_adjectives(sentence, shape, declared, layout, is_explained))
    return meaning


def _parenthesis(sentence: Sentence, shape: str, declared: list[Field], layout: Layout) -> Meaning:
    meaning = Meaning()
    separator = r" ; " if shape.startswith("if ") else r" (?:, (?:and )?(?=[RQ]|all|each|both|for|F\d+ is)|; )"
    for clause in re.split(separator, shape):
        inner = clause_meaning(sentence, clause, layout, declared)
        inner.is_understood = inner.is_understood or is_harmless(sentence, clause, is_constraint=False)
        meaning.absorb(inner)
    return meaning


def _adjectives(sentence: Sentence, shape: str, declared: list[Field], layout: Layout, is_explained: bool) -> Meaning:
    """Reads what the words outside the parentheses say of the declared values."""
    meaning = Meaning()
    wholes = [it for it in declared if it.is_text or it.count]
    head, tail = [*_GLOSS.split(shape, maxsplit=1), ""][:2]
    if not wholes:
        # What follows the dash only says what a single number counts.
        shape = head
        if _CLAIM_IN_GLOSS.search(tail):
            meaning.absorb(clause_meaning(sentence, tail, layout, declared))
    # "The colours of the elements of the permutation" are no permutation.
    shape = re.sub(r"\b(?!elements?|description|values)\w+ of (?:the |its )?(?:\w+ of the )?permutation", "", shape)
    for word, least in (("positive", 1), ("non-?negative", 0)):
        if re.search(rf"\b(?<!non-){word} (?:integer|number)", head):
            meaning.floors = [f"{least} <= {it.name}" for it in declared if not it.suffix]
    meanings = _IN_DECLARATIONS | (_OF_STRINGS if any(it.is_text for it in declared) else set())
    if re.search(r"\b(?:even|odd|prime|non-?zero) (?:positive )?(?:integer|number)", head) and len(declared) == 1:
        meanings |= {"even", "odd", "prime", "non-zero"}
    if not any(it.is_text for it in declared) and not re.search(r"R\d", sentence.shape) and not is_explained:
        meanings |= {"between", "at most", "absolute"}
    phrases = find_phrases(sentence, shape, meanings)
    _settle(phrases, declared, is_explained)
    if "distinct" in phrases.meanings and len(declared) > 1 and not any(it.count for it in declared):
        del phrases.meanings["distinct"]
        if re.search(r"\b(?:two|three|four|pair of) (?:\S+ )?(?:distinct|different)", shape):
            meaning.rules += [
                f"{a.name} != {b.name}" for a, b in combinations([it for it in declared if not it.is_text], 2)
            ]
        else:
            meaning.is_understood = False
    meaning.take(claim_rules(phrases, [], wholes or declared, layout))
    if "tree" in phrases.meanings and any((it.count or layout.rows_of(it)).endswith("-1") for it in declared):
        meaning.graph.add("tree")
    rest = re.sub(r"exactly (?:one|two|three|four|F\d+)", "", " ".join(phrases.rest))
    meaning.is_understood &= not is_restrictive(rest)
    return meaning


def _settle(phrases: Phrases, declared: list[Field], is_explained: bool) -> None:
    """Drops the phrases that describe something other than the declared values."""
    meanings = phrases.meanings
    if not any(it.is_text for it in declared):
        meanings.pop("length is", None)
        if is_explained or not phrases.is_whole or len(declared) > 1:
            phrases.choices = []
        return
    if is_explained and not any(it.startswith("\0") for it in phrases.choices):
        phrases.choices = []
    if meanings.keys() & {"at most", "between", "at least"}:
        meanings.setdefault("length", [])
    else:
        meanings.pop("length", None)
    if any(it.is_characters for it in declared):
        meanings.pop("length is", None)
