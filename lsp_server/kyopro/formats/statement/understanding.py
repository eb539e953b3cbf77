"""What one sentence says about the input, and whether all of it was understood."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from kyopro.formats.statement.arithmetic import fields_in
from kyopro.formats.statement.claims import claim_rules
from kyopro.formats.statement.fields import Field, Layout
from kyopro.formats.statement.formulas import NotUnderstoodError
from kyopro.formats.statement.graphs import GRAPH_MEANINGS
from kyopro.formats.statement.phrases import EMPTY_WORDS, Phrases, find_phrases
from kyopro.formats.statement.query_forms import form_in, query_form
from kyopro.formats.statement.relations import is_quantifier, relation_rules
from kyopro.formats.statement.sentences import Sentence
from kyopro.formats.statement.values import quoted

# With one of these words left over, the rest of the sentence may hold only sometimes, or not at all.
_CONDITIONAL = re.compile(
    r"\b(?:if|when|unless|or|not|no|none|nor|never|except|other|otherwise|first|last|some|exists?|there|for|before"
    r"|after"
    r"|each|may|can|might|one|two|number|difference|at)\b|n't|[ぁ-鿿]"
)
# These words may restrict the input even in a sentence that mostly explains it.
_RESTRICTIVE = re.compile(
    r"\b(?:guarantee[ds]?|assumed?|ensured|distinct|different|unique|sorted|ordered|increasing|decreasing|ascending"
    r"|descending|non-(?:in|de)\w+|permutation|tree|prime|coprime|even|odd|divisible|power|exactly|once|twice|always"
    r"|never|must"
    r"|no|none|cannot|correct|valid|balanced|regular|convex|clockwise|counter-?clockwise|random|randomly|palindrome"
    r"|exceeds?|exceeding|at (?:least|most)|(?:more|less|greater|longer) than|chronological|symmetric|acyclic|encoded"
    r"|encrypted|too-long|same|constraints?|leading)\b|保証|存在|ない|以上|未満|高々|ちょうど|素数|昇順|降順|限"
)
_UNRESTRICTIVE = re.compile(
    r"exactly (?:one|two|three|F\d+) lines?|the same (?:format|way|line|order|as)|may exceed|at least \S+ - bit"
    r"|(?:of|in) the (?:given )?tree"
    r"|no (?:additional )?(?:limit|constraints?|bound)s?(?: on)?|(?:without|no) (?:any )?(?:spaces|separators)"
)
_EXPLAINING = re.compile(
    r"\b(?:denot\w+|mean(?:s|ing)?|represent\w*|describ\w+|descriptions?|indicat\w+|correspond\w*|stands? for|follows?"
    r"|following|numbered|indexed|enumerated|th|where|if|otherwise|multiple test|several test|test ?cases|lines?|format"
    r"|separated|bidirectional|bi-directional|undirected|directed|two-way|one-way|hacks?|see|here|types?"
    r"|(?:they are|it is) the number|and so on|may exceed|integer type|no (?:limit|constraints?|bound))\b|^or$|^and$"
)
_PERMITTING = re.compile(
    r"\b(?:may|can|might|could|possibly|possible|allowed)\b.{0,60}\b(?:multiple|parallel|several|more than one|loops?"
    r"|self-loops?|equal|same|coincide|repeat\w*|duplicates?|empty|disconnected|overlap|intersect|negative)\b"
    r"|\bnot (?:necessarily|guaranteed)\b|\b(?:multiple edges|loops)\b.{0,40}\b(?:allowed|possible)"
)
_IN_DECLARATIONS = frozenset(
    {"", "distinct", "permutation", "length is", "non-empty", "no leading zero", "decimals", "tree", *"<≤>≥"}
)
_NEW_CLAUSE = re.compile(
    r" (?:, and|and|,|;) (?=(?:the (?:total |sum |length )(?:\w+ ){0,4})?F\d+ (?:is|are|has|consists|does|over)\b)"
)
_HAS_VERB = re.compile(r"\b(?:is|are|has|consists?|exceeds?)\b(?<!it is)(?! guaranteed)")


@dataclass
class Meaning:
    rules: list[str] = field(default_factory=list)
    """Lines of the constraints file."""
    graph: set[str] = field(default_factory=set)
    """What the sentence says about a graph. The edges are looked for once all bounds are known."""
    floors: list[str] = field(default_factory=list)
    """The lower bounds that words such as "positive" give. They are needed only for a value that has no other."""
    is_understood: bool = True

    @contextmanager
    def trying(self) -> Iterator[None]:
        try:
            yield
        except NotUnderstoodError:
            self.is_understood = False


def meaning_of(sentence: Sentence, layout: Layout, is_constraint: bool) -> Meaning:
    """A sentence of the Constraints section must be read whole. One of the Input section may just explain."""
    shape = _with_quantifiers(sentence, layout)
    if len(parts := re.split(r" [,;] (?:and )?(?=it(?: is|'s) guaranteed)", shape, maxsplit=1)) > 1:
        first, second = (meaning_of(replace(sentence, shape=part), layout, is_constraint) for part in parts)
        is_understood = first.is_understood and second.is_understood
        return Meaning(first.rules + second.rules, first.graph | second.graph, first.floors, is_understood)
    form, queries = form_in(sentence.text), layout.queries
    if not is_constraint and form and queries and form.tag in queries.kinds:
        meaning = _declaration(sentence, shape, queries.kinds[form.tag], layout)
        meaning.rules = [rule for it in meaning.rules for rule in _for_types(it, [form.tag], layout)]
        return meaning
    declared = [it for it in layout.fields if layout.anchor in (it.place, it.named_at)]
    if declared and not re.match("it(?: is|'s) guaranteed", shape):
        return _declaration(sentence, shape, declared, layout)
    meaning = Meaning()
    for clause in _clauses(shape if is_constraint else _without_glosses(shape)):
        _read_clause(meaning, sentence, clause, layout)
    if not meaning.is_understood and _is_harmless(sentence, shape, is_constraint):
        return Meaning()
    return meaning


def _with_quantifiers(sentence: Sentence, layout: Layout) -> str:
    has_subscripts = any(re.search(r"_\{[ij]", part) for part in sentence.parts)

    def typed(found: re.Match[str]) -> str:
        return f"Q{found[0][1:]}" if is_quantifier(sentence.part(found[0]), layout, has_subscripts) else found[0]

    return re.sub(r"R\d+", typed, sentence.shape)


def _without_glosses(shape: str) -> str:
    """Removes the explanations in a sentence such as "Each character is 0 (a free cell) or 1, denoting a wall"."""

    def kept(found: re.Match[str]) -> str:
        return found[0] if _RESTRICTIVE.search(found[0]) or re.search(r"[RC]\d", found[0]) else ""

    return re.sub(r" \( [a-z][^()]* \)| (?:, )?(?:denoting|representing|—) .*", kept, shape)


def _clauses(shape: str) -> Iterator[str]:
    start = 0
    for found in _NEW_CLAUSE.finditer(shape):
        if _HAS_VERB.search(shape, start, found.start()) and " if " not in f" {shape}":
            yield shape[start : found.start()]
            start = found.end()
    yield shape[start:]


def _read_clause(meaning: Meaning, sentence: Sentence, shape: str, layout: Layout) -> None:
    nouns = "|".join(layout.counts) or "nothing-is-counted"
    counted = re.findall(rf"(?:total|sum of the) (?:number|amount) of ({nouns})\b", shape)
    shape = re.sub(rf"(?:number|amount) of (?:{nouns})\b", "", shape) if counted else shape
    shape = _with_alternatives_read(meaning, sentence, shape, layout)
    phrases = find_phrases(sentence, shape)
    left_over = " ".join(it for it in phrases.rest if it not in EMPTY_WORDS and not re.fullmatch(r"[FR]\d+", it))
    # "The number of ..." is a quantity of its own, though each of its words is empty.
    if left_over or re.search(r"\bnumber of\b|\b(?:may|can) (?!assume)", shape):
        meaning.is_understood = False
        if _CONDITIONAL.search(" ".join(phrases.rest).replace("for each", "")):
            return
    subjects = [sentence.part(it) for it in phrases.rest if re.fullmatch(r"F\d+", it)]
    rules: list[str] = []
    for token in re.findall(r"R\d+", " ".join(phrases.rest)):
        with meaning.trying():
            rules += relation_rules(sentence.part(token), layout)
    subjects = subjects or [layout.counts[it].base for it in counted]
    with meaning.trying():
        for rule in claim_rules(phrases, subjects, _implied(phrases, layout), layout):
            # Unknown words may change what the other phrases are about, but hardly what a string consists of.
            if not left_over or (rule.startswith(("letters", "len")) and re.search("consist|string of length", shape)):
                rules.append(rule)
    with meaning.trying():
        meaning.rules += _of_queries(rules, phrases, layout)
    meaning.graph |= phrases.meanings.keys() & GRAPH_MEANINGS
    if not (rules or meaning.graph or phrases.meanings.keys() & {"real", "positive", "non-negative", "exists"}):
        is_of_integers = re.search(r"\bintegers?\b", shape)
        if (subjects or re.search(r"graph|sorted|valid", shape)) and not is_of_integers and "string" not in shape:
            meaning.is_understood = False
    for word, least in (("positive", 1), ("non-negative", 0)):
        if word in phrases.meanings:
            fields = [it for subject in subjects for it in fields_in(subject, layout)]
            meaning.floors += [f"{least} <= {it.name}" for it in fields or layout.fields if not it.suffix]


def _with_alternatives_read(meaning: Meaning, sentence: Sentence, shape: str, layout: Layout) -> str:
    """Reads the two relations of "x_i ≠ x_j or y_i ≠ y_j" and of "a_i = 1 or a_i = -1" as one."""
    found = re.search(r"(?:either )?(R\d+)(?: ,)? or ([RF]\d+)(?! or)", shape)
    if not found or re.search(r"\b(?:if|when) (?!Q)", shape):
        return shape
    (left, sign, right), (other_left, _, other_right) = (
        re.split("([=≠])", f"{sentence.part(token)}==")[:3] for token in found.groups()
    )
    if sign == "≠" and "≠" in sentence.part(found[2]):
        joined = f"({left},{other_left})≠({right},{other_right})"
    elif sign == "=" and right and (other_left == left or not other_right):
        joined = f"{left}∈⦃{right},{other_right or other_left}⦄"
    else:
        return shape
    with meaning.trying():
        meaning.rules += relation_rules(joined, layout)
    return shape.replace(found[0], "integers")


def _implied(phrases: Phrases, layout: Layout) -> list[Field]:
    """What a sentence with no formula speaks of: the last values before it that suit its nouns."""
    words = set(phrases.rest)
    earlier = [it for it in layout.fields if it.place <= layout.anchor and it is not layout.tests]
    if words & {"string", "strings", "word", "words", "character", "characters", "grid"} or phrases.choices:
        earlier = [it for it in earlier if it.is_text]
    elif not phrases.meanings.keys() & {"length", "length is", "once", "some"}:
        earlier = [it for it in earlier if it.is_list]
    last = [it for it in earlier if it.place == earlier[-1].place]
    if words & {"strings", "words"} and not any(it.is_list for it in last):
        return earlier
    is_one_block = len({layout.rows_of(it) or it.name for it in last}) == 1
    are_tuples = words & {"pairs", "points", "tuples", "triples", "coordinates", "cells", "positions"}
    if are_tuples and len(last) > 2 and not words & {"tuples", "triples"}:
        return []
    return last if is_one_block and (len(last) == 1 or are_tuples) else []


def _of_queries(rules: list[str], phrases: Phrases, layout: Layout) -> list[str]:
    """Applies "for each query of type 2" and "there is a query of type 2"."""
    named = [tag for tags in phrases.meanings.get("type", []) for formula in tags for tag in formula.split(",")]
    tags = [form.tag if (form := query_form(f"⟪{tag}⟫")) else tag for tag in named]
    queries = layout.queries
    if not tags and "exists" not in phrases.meanings:
        return rules
    if not queries or not tags or not set(tags) <= queries.kinds.keys():
        raise NotUnderstoodError
    if "exists" in phrases.meanings:
        if rules:
            raise NotUnderstoodError
        return [f"some({queries.tag.name}, {quoted(tags[0])})"]
    return [it for rule in rules for it in _for_types(rule, tags, layout)]


def _for_types(rule: str, tags: list[str], layout: Layout) -> list[str]:
    """The rule needs a condition only if other types of query have all its values too."""
    assert layout.queries
    kinds, words = layout.queries.kinds, set(re.findall(r"\w+", rule))
    names = {field.name for fields in kinds.values() for field in fields} & words
    others = [tag for tag, fields in kinds.items() if tag not in tags and names & {field.name for field in fields}]
    if not others or not re.search("[<=>]", rule):
        return [rule]
    return [f"{rule} if {layout.queries.tag.name} = {quoted(tag)}" for tag in tags]


def _is_harmless(sentence: Sentence, shape: str, is_constraint: bool) -> bool:
    if _PERMITTING.search(shape) and not re.search(r"\b(?:no|never|only|cannot|but|however)\b|(?:can|may) not", shape):
        return True
    if is_constraint or _RESTRICTIVE.search(_UNRESTRICTIVE.sub("", shape)):
        return False
    has_inequality = any(re.search("[≤<≥>≠∈]", sentence.part(token)) for token in re.findall(r"R\d+", shape))
    has_equation = re.search(r"R\d+", shape) and not re.search(r"\b(?:if|means?|denotes?|when)\b", shape)
    return bool(_EXPLAINING.search(shape)) and not has_inequality and not has_equation


def _declaration(sentence: Sentence, shape: str, declared: list[Field], layout: Layout) -> Meaning:
    """Most of a sentence that introduces values says what they mean, so only telling words count against it."""
    meaning = Meaning()
    for found in re.finditer(r"\( ([^()]*) \)", shape):
        inner = Meaning()
        if re.search(r"R\d+", found[1]) or _RESTRICTIVE.search(found[1]):
            for clause in (
                re.split(r" (?:[,;] (?=[RQ]|all|F\d+ is)|; )", found[1]) if " if " not in f" {found[1]}" else [found[1]]
            ):
                _read_clause(inner, sentence, clause, layout)
            meaning.rules += inner.rules
            meaning.graph |= inner.graph
            meaning.is_understood &= inner.is_understood or _is_harmless(sentence, found[1], is_constraint=False)
        if not re.fullmatch(r"(?:from )?[CF]\d+ (?:-|—|to) [CF]\d+", found[1]):
            shape = shape.replace(found[0], re.sub(r"^(?!.*C\d+.* or .*C\d+).*", "", found[1]), 1)
    shape = " ".join(shape.split())
    is_explained = re.search(r"\b(?:if|means?|when)\b", shape)
    for token in re.findall(r"R\d+", shape):
        if not is_explained:
            with meaning.trying():
                meaning.rules += relation_rules(sentence.part(token), layout)
        elif re.search("[≤<≥>≠]", sentence.part(token)):
            meaning.is_understood = False
    has_lists = any(it.is_list or it.is_text for it in declared)
    if not has_lists:
        # What follows the dash only says what a single number counts.
        head, _, tail = re.sub(r" (?:-|denoting|representing|indicating|, the|where|, which) ", " — ", shape).partition(
            " — "
        )
        shape = (
            head
            + " "
            + " ".join(
                "guaranteed"
                for _ in re.findall(
                    r"guarantee|\b(?:is|are) (?:always |an? )?(?:even|odd|prime|divisible|distinct|different|a power"
                    r"|multiple)",
                    tail,
                )
            )
        )
    for word, least in (("positive", 1), ("non-?negative", 0)):
        if re.search(rf"\b(?<!non-){word} (?:integer|number)", shape.partition(" — ")[0]):
            meaning.floors = [f"{least} <= {it.name}" for it in declared if not it.suffix]
    meanings = _IN_DECLARATIONS | {"even", "odd"} if not has_lists else _IN_DECLARATIONS
    if any(it.is_text for it in declared):
        meanings |= {"letters", "length", "at most", "between", "at least"}
    phrases = find_phrases(sentence, shape, meanings)
    _settle_declaration(phrases, declared, bool(is_explained))
    with meaning.trying():
        if "distinct" in phrases.meanings and len(declared) > 1 and not any(it.count for it in declared):
            phrases.meanings.pop("distinct")
            meaning.rules += [f"{a.name} != {b.name}" for a in declared for b in declared if a.name < b.name]
            meaning.is_understood &= bool(re.search(r"(?:two|three|pair of) (?:\S+ )?(?:distinct|different)", shape))
        meaning.rules += claim_rules(phrases, [], [it for it in declared if it.is_text or it.count] or declared, layout)
    if "tree" in phrases.meanings and any((it.count or layout.rows_of(it)).endswith("-1") for it in declared):
        meaning.graph.add("tree")
    rest = _UNRESTRICTIVE.sub("", re.sub(r"exactly (?:one|two|three|four|F\d+)", "", " ".join(phrases.rest)))
    meaning.is_understood &= not _RESTRICTIVE.search(rest)
    return meaning


def _settle_declaration(phrases: Phrases, declared: list[Field], is_explained: bool) -> None:
    """Drops the phrases that describe something other than the declared values."""
    meanings = phrases.meanings
    if not any(it.is_text for it in declared):
        meanings.pop("length is", None)
        if is_explained or not phrases.is_whole or len(declared) > 1:
            phrases.choices = []
    elif is_explained and not any(it.startswith("\0") for it in phrases.choices):
        phrases.choices = []
    if meanings.keys() & {"at most", "between", "at least"}:
        meanings.setdefault("length", [])
    else:
        meanings.pop("length", None)
    if any(it.is_characters for it in declared):
        meanings.pop("length is", None)
