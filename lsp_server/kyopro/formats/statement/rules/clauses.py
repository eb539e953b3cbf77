"""The rules that one clause states, and whether any of its words are left over."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from kyopro.formats.statement.layouts.arithmetic import fields_in, number, size
from kyopro.formats.statement.layouts.fields import Field, Layout
from kyopro.formats.statement.layouts.query_forms import query_form
from kyopro.formats.statement.rules.claims import claim_rules
from kyopro.formats.statement.rules.graphs import GRAPH_MEANINGS
from kyopro.formats.statement.rules.phrases import EMPTY_WORDS, Phrases, find_phrases
from kyopro.formats.statement.rules.relations import relation_rules
from kyopro.formats.statement.rules.remarks import is_restrictive
from kyopro.formats.statement.rules.values import end_of, end_rule, quoted, values_named
from kyopro.formats.statement.text.formulas import NotUnderstoodError
from kyopro.formats.statement.text.sentences import Sentence

# With one of these words left over, the rest of the clause may hold only sometimes, or not at all.
_CONDITIONAL = re.compile(
    r"\b(?:if|then|when|unless|or|not|no|none|nor|never|except|other|otherwise|first|last|some|exists?|there|for|before"
    r"|after|each|may|can|might|one|two|number|difference|at|exactly)\b|n't|[ぁ-鿿]"
)
_CONDITION = re.compile(
    r"^(?:[a-z' ]*guaranteed (?:, )?(?:that )?(?:, )?)?(?:if|when|for) (?P<before>R\d+) (?:,|then)"
    r"| (?:, )?(?:if|when|for) (?P<after>R\d+)(?= \( Q\d+ \)$|$)"
)
_WITNESS = re.compile(
    r"^(?:.*guaranteed that )?(?:there (?:is|exists) (?P<once>exactly )?(?:at least one|one or more|one|an?)?"
    r"|(?P<only>exactly one)) ?(?:\w+ )?[FQ]\d+(?: \( Q\d+ \))? (?:such that|with|satisfies) (?P<relation>R\d+)"
    r"(?: (?P<literal>C\d+))?$"
)
_PROMISED = r"^(?:.*guaranteed (?:, )?that |(?:please )?note that )?"
_OF_ENDS = re.compile(rf"{_PROMISED}(?P<items>R\d+(?= C)|F\d+(?: (?:and|,) F\d+)? (?:is|are)) (?P<value>[CF]\d+)$")
_COVER = re.compile(
    rf"{_PROMISED}for (?:each|every|all) (?:integer )?(?:F\d+ \( )?(?P<span>[QR]\d+)(?: \))? , there (?:is|exists) "
    r"(?:an |at least one )?(?:integer )?[QF]\d+ such that (?P<relation>R\d+)$"
)
_OF_STRINGS = {"string", "strings", "word", "words", "character", "characters", "grid"}
_OF_POINTS = {"points", "coordinates", "cells", "positions"}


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

    def take(self, rules: Iterator[str]) -> None:
        """Keeps the rules that come before the part that is not understood."""
        with self.trying():
            for rule in rules:
                self.rules.append(rule)

    def absorb(self, other: "Meaning") -> None:
        self.rules += other.rules
        self.graph |= other.graph
        self.floors += other.floors
        self.is_understood &= other.is_understood


def clause_meaning(sentence: Sentence, shape: str, layout: Layout, declared: Sequence[Field] = ()) -> Meaning:
    """`declared` are the values that the clause is about if it names none."""
    meaning = Meaning()
    with meaning.trying():
        if witness := _WITNESS.search(shape):
            name, value = _equation(sentence, witness["relation"], witness["literal"], layout)
            return Meaning([f"{'once' if witness['once'] or witness['only'] else 'some'}({name}, {quoted(value)})"])
        if rules := _rules_of_ends(sentence, shape, layout):
            return Meaning(rules)
        if cover := _COVER.search(shape):
            span = re.fullmatch(r"(?P<first>\d)≤(?P<name>[a-z])≤(?P<last>.+)", sentence.part(cover["span"]))
            item, _, other = sentence.part(cover["relation"]).partition("=")
            if not span or other != span["name"]:
                raise NotUnderstoodError
            name = values_named(item, layout)[0].name
            return Meaning([f"covers({name}, {span['first']}..{size(span['last'], layout)})"])
        if condition := _CONDITION.search(shape):
            name, value = _equation(sentence, condition["before"] or condition["after"], None, layout)
            rest = shape.replace(condition[0], " ")
            # In "If t = 1, add x (1 ≤ x ≤ 9) to the set", only the parentheses restrict the input.
            outside, *bounds = re.split(r" \( ((?:R\d+ (?:[,;] )?)+)\)", rest)
            if bounds and not is_restrictive(words := " ".join([outside, *bounds[1::2]])) and "R" not in words:
                rest = " ".join(bounds[::2])
            inner = _plain_meaning(sentence, rest, layout, declared)
            rules = [f"{rule} if {name} = {quoted(value)}" for rule in inner.rules]
            return Meaning(rules, is_understood=inner.is_understood and bool(rules) and not inner.graph)
        return _plain_meaning(sentence, shape, layout, declared)
    return meaning


def _rules_of_ends(sentence: Sentence, shape: str, layout: Layout) -> list[str]:
    """Reads "S_{1,1} and S_{H,W} are `.`", where the value stands outside the formulas."""
    if not (found := _OF_ENDS.search(shape)):
        return []
    ends = [end_of(sentence.part(it).removesuffix("="), layout) for it in re.findall(r"[FR]\d+", found["items"])]
    return [end_rule(end, sentence.part(found["value"]), layout) for end in ends if end] if all(ends) else []


def _equation(sentence: Sentence, relation: str, literal: str | None, layout: Layout) -> tuple[str, str]:
    """The name and the value in `t_i = 2`. A value in a code font stands after the formula."""
    left, sign, right = sentence.part(relation).partition("=")
    fields = values_named(left, layout) if sign else []
    value = right or (sentence.part(literal) if literal else "")
    if len(fields) != 1 or not value or not (fields[0].is_text or re.fullmatch(r"-?\d+", value)):
        raise NotUnderstoodError
    return fields[0].name, value


def _plain_meaning(sentence: Sentence, shape: str, layout: Layout, declared: Sequence[Field]) -> Meaning:
    """The meaning of a clause that has no condition. It is understood if its phrases leave no telling word over."""
    meaning, found = Meaning(), Meaning()
    # With no nouns, the pattern must match nothing.
    nouns = "|".join(layout.counts) or "(?!)"
    counted = re.findall(
        rf"(?:total|sum of the) (?:number|amount) of ({nouns})\b(?! in (?!all|the (?:input|test)))", shape
    )
    shape = re.sub(rf"(?:number|amount) of (?:{nouns})\b", "", shape) if counted else shape
    shape = _with_alternatives_read(meaning, sentence, shape, layout)
    phrases = find_phrases(sentence, shape)
    rest, topics = " ".join(phrases.rest), layout.topics if "distinct" in phrases.meanings else set()
    words = [it for it in phrases.rest if it not in EMPTY_WORDS and not re.fullmatch(r"[FR]\d+", it)]
    left_over = [it for it in words if it.removesuffix("s") not in topics or len(words) > 1]
    if re.search(r"\bintegers?\b", rest) and not phrases.meanings and not re.search(r"R\d", rest):
        left_over = [it for it in left_over if it not in ("except", "other", "than", "besides")]
    # "The number of ..." is a quantity of its own, though each of its words is empty.
    if left_over or re.search(r"\bnumber of\b|\b(?:may|can) (?!assume)", rest):
        meaning.is_understood = False
        if _CONDITIONAL.search(rest.replace("for each", "")):
            return meaning
    if any(sentence.part(token).endswith("=") for token in re.findall(r"R\d+", rest)):
        return Meaning(is_understood=False)
    subjects = [sentence.part(it) for it in re.findall(r"F\d+", rest)] or [layout.counts[it].base for it in counted]
    for token in re.findall(r"R\d+", rest):
        found.take(relation_rules(sentence.part(token), layout))
    claims = Meaning()
    claims.take(claim_rules(phrases, subjects, _implied(phrases, layout, declared), layout))
    if left_over:
        # Unknown words may change what the other phrases are about, but hardly what a string consists of.
        is_of_string = re.search("consist|string of length", shape) and "first" not in left_over
        claims.rules = [rule for rule in claims.rules if is_of_string and rule.startswith(("letters", "len"))]
    found.absorb(claims)
    found.graph = phrases.meanings.keys() & GRAPH_MEANINGS
    if not (found.rules or found.graph or phrases.meanings.keys() & {"real", "positive", "non-negative", "exists"}):
        is_of_types = re.search(r"\b(?:integers?|strings?)\b", shape) or "no leading zero" in phrases.meanings
        found.is_understood &= bool(is_of_types or not (subjects or re.search(r"graph|valid", shape)))
    try:
        found.rules = _of_queries(found.rules, phrases, layout)
    except NotUnderstoodError:
        return Meaning(is_understood=False)
    for word, least in (("positive", 1), ("non-negative", 0)):
        if word in phrases.meanings:
            fields = [it for subject in subjects for it in fields_in(subject, layout)] or declared or layout.fields
            found.floors += [f"{least} <= {it.name}" for it in fields if not it.suffix]
    meaning.absorb(found)
    return meaning


def _with_alternatives_read(meaning: Meaning, sentence: Sentence, shape: str, layout: Layout) -> str:
    """Reads two relations that are joined by "or" as one."""
    if words := re.search(r"(?:either )?R(\d+) C\d+(?:(?: ,| or| , or) R\d+ C\d+)+", shape):
        subjects = {sentence.part(token) for token in re.findall(r"R\d+", words[0])}
        if len(subjects) == 1 and "or" in words[0]:
            members = ",".join(sentence.part(token) for token in re.findall(r"C\d+", words[0]))
            meaning.take(relation_rules(f"{subjects.pop().removesuffix('=')}∈⦃{members}⦄", layout))
            return shape.replace(words[0], "integers")
    found = re.search(r"(?:either )?(R\d+)(?: ,)? or ([RF]\d+)(?! or)", shape)
    if not found or re.search(r"\b(?:if|when) (?!Q)", shape):
        return shape
    one, other = sorted(map(sentence.part, found.groups()), key=lambda part: "=" not in part)
    (left, sign, right), (other_left, _, other_right) = (re.split("([=≠])", f"{it}==")[:3] for it in (one, other))
    span = re.fullmatch(r"([01])≤(.+?)([≤<].+)", other)
    if sign == "≠" and "≠" in other:
        joined = [f"({left},{other_left})≠({right},{other_right})"]
    elif sign == "=" and span and span[2] == left and number(right) in (-1, 0):
        joined = [f"{right}≤{left}{span[3]}", *([f"{left}≠0"] if (right, span[1]) == ("-1", "1") else [])]
    elif sign == "=" and right and not span and (other_left == left or not other_right):
        joined = [f"{left}∈⦃{right},{other_right or other_left}⦄"]
    else:
        return shape
    for relation in joined:
        meaning.take(relation_rules(relation, layout))
    return shape.replace(found[0], "integers")


def _implied(phrases: Phrases, layout: Layout, declared: Sequence[Field]) -> list[Field]:
    """What a clause with no formula speaks of: the last values before it that suit its nouns."""
    words = set(phrases.rest)
    if declared and not words & _OF_STRINGS:
        return list(declared)
    earlier = [it for it in layout.fields if it.place <= layout.anchor and it is not layout.tests]
    if (
        words & _OF_STRINGS
        or phrases.meanings.keys() & {"palindrome", "balanced"}
        or (phrases.choices and not words & {"integer", "integers", "element", "number"})
    ):
        earlier = [it for it in earlier if it.is_text]
    elif not phrases.meanings.keys() & {"length", "length is", "once", "some", "first", "last"}:
        earlier = [it for it in earlier if it.is_list or it.labels]
    last = [it for it in earlier if it.place == earlier[-1].place]
    if words & {"strings", "words"} and not any(it.is_list for it in last):
        return earlier
    if last and all(it.is_text for it in last) and "distinct" not in phrases.meanings:
        return last if words & {"each", "every", "all", "strings", "words"} or len(last) == 1 else []
    if len(lists := [it for it in last if it.count]) == 1 and len(last) == 2 and lists[0].count == last[0].name:
        return lists
    if "pairs" in words and len(last) == 1 and last[0].count:
        return []
    if words & _OF_POINTS and (point := [it for it in last if it.base.lower() in ("x", "y", "z")])[1:]:
        return point
    if len({it.base for it in last}) == 1 and not last[0].is_list:
        return last
    is_one_block = len({layout.rows_of(it) or it.name for it in last}) == 1
    are_pairs = len(last) == 2 and (words & {"pairs", *_OF_POINTS} or words - EMPTY_WORDS)
    return last if is_one_block and (len(last) == 1 or are_pairs or words & {"tuples", "triples"}) else []


def _of_queries(rules: list[str], phrases: Phrases, layout: Layout) -> list[str]:
    """Applies "for each query of type 2" and "there is a query of type 2"."""
    named = [tag for tags in phrases.meanings.get("type", []) for formula in tags for tag in formula.split(",")]
    tags = [form.tag if (form := query_form(f"⟪{tag}⟫")) else tag for tag in named]
    if layout.queries and not any(map(str.isdecimal, kinds := list(layout.queries.kinds))):
        # "The second type" counts the types in their order.
        tags = [dict(zip("123456789", kinds, strict=False)).get(tag, tag) for tag in tags]
    if not tags and "exists" not in phrases.meanings:
        return rules
    if not tags or not (tag := layout.tag) or (layout.queries and not set(tags) <= layout.queries.kinds.keys()):
        raise NotUnderstoodError
    if "exists" in phrases.meanings:
        if rules:
            raise NotUnderstoodError
        return [f"some({tag.name}, {quoted(tags[0])})"]
    return [it for rule in rules for it in for_types(rule, tags, layout)]


def for_types(rule: str, tags: list[str], layout: Layout) -> list[str]:
    """The rule for these types of query. It needs a condition only if another type has one of its values too."""
    assert layout.tag
    if layout.queries:
        kinds, words = layout.queries.kinds, set(re.findall(r"\w+", rule))
        names = {field.name for fields in kinds.values() for field in fields} & words
        if not any(names & {field.name for field in fields} for tag, fields in kinds.items() if tag not in tags):
            return [rule]
    if not re.search("[<=>]", rule) or " if " in rule:
        return [rule]
    return [f"{rule} if {layout.tag.name} = {quoted(tag)}" for tag in tags]
