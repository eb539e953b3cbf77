"""The values that a phrase such as "two integers n and m" or "n numbers a_1, …, a_n" puts on a line."""

import re
from dataclasses import dataclass, field
from itertools import cycle

from kyopro.formats.statement.layouts.arithmetic import size, span_size
from kyopro.formats.statement.layouts.fields import Field, Layout, is_index
from kyopro.formats.statement.text.formulas import SYMBOL, NotUnderstoodError, Symbol, is_relation, symbols
from kyopro.formats.statement.text.sentences import Sentence

_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
COUNT = rf"(?:F\d+|{'|'.join(_NUMBER_WORDS)})"
NOUN = r"(?:inte\w+|numbers?(?! of)|characters?|letters?|digits?|symbols?|strings?|words?|values?|elements?|chars?)\b"
_ADJECTIVES = r"(?:(?!lines?\b|of\b|and\b|contain|the\b|in\b)[a-z-]+ (?:, )?){0,4}?"
_ITEM = re.compile(rf"\b(?:(?P<count>{COUNT}) {_ADJECTIVES})?(?P<noun>{NOUN})|(?P<formula>[FR]\d+)")
_OF_STRINGS = re.compile(
    r"(?<=^ an )expression|(?:(?<=^ a )|(?<=^ the ))(?:bracket sequence|pattern|text|name|password)"
)
_BEFORE_NAME = re.compile(rf"(?:^|{NOUN}|F\d+(?: ,)?(?: and)?|test ?cases|follows?|sequence of \w+)(?: [:,])? ?$")
_GLOSS = re.compile(
    r" (?:[—-] (?!th\b)|, the |, F\d+ (?:being|is) |(?:where|denot\w+|represent(?:ing|s)|indicating|meaning|describing"
    r"|standing|that"
    r"|which)\b)"
)


@dataclass
class _Group:
    """A noun with its count, and the formulas that name its values."""

    count: str = ""
    noun: str = ""
    names: list[str] = field(default_factory=list)


def count_of(token: str, sentence: Sentence, layout: Layout) -> str:
    return str(_NUMBER_WORDS.index(token) + 1) if token in _NUMBER_WORDS else size(sentence.part(token), layout)


def line_fields(shape: str, sentence: Sentence, layout: Layout, rows: str) -> list[Field]:
    """Adds the values to the layout. `shape` follows the sentence's verb, and describes `rows` lines, if any."""
    shape = re.sub(r" \([^()]*\)|\ba string (?:containing|with)(?= (?:a single|an|one) integer)", "", shape)
    shape = re.sub(
        r"(?<!non) (?:empty|blank) string|\bdescriptions? of (?:the )?(?:strings|numbers|words)",
        "",
        _OF_STRINGS.sub("string", shape),
    )
    first = _ITEM.search(shape)
    gloss = _GLOSS.search(shape, first.end()) if first else None
    # Another value may follow an explanation, as in "n — the number of rows, and an integer k".
    more = re.finditer(rf"(?:, and|and|,) (?=(?:(?:an?|one) (?:\S+ )?{NOUN} )?(F\d+)(?: —|$| rep| den| ,))", shape)
    later = [it for it in more if gloss and it.start() > gloss.end() and _is_bounded_here(sentence, it[1], layout)]
    if gloss and later:
        shape, gloss = " and integer ".join([shape[: gloss.start()], *(it[1] for it in later)]), None
    head, tail = (shape[: gloss.start()], shape[gloss.start() :]) if gloss else (shape, "")
    bounded = [name for token in re.findall(r"R\d+", sentence.shape) for name in symbols(sentence.part(token))]
    explained = [name for token in re.findall(r"F\d+", tail) for name in symbols(sentence.part(token))]
    spare = [*(name for name in explained if name in bounded), *bounded]
    line: list[Field] = []
    for group in _groups(head, sentence, bounded):
        count = count_of(group.count, sentence, layout) if group.count else ""
        # In "two lines, each with n integers", the rows may be the lists `a` and `b`.
        wanted = int(count) if count.isdecimal() else int(rows) if rows in ("2", "3") else 1
        fields: list[Field] = []
        for formula in group.names:
            fields += _named(formula, layout, line + fields)
        is_string = bool(re.match("string|word", group.noun))
        is_short = not fields or (len(fields) < wanted and not fields[0].count)
        for name in spare if group.noun and is_short and (count or not line) else ():
            is_length = is_string and not any(f"|{name.base}" in part for part in sentence.parts)
            if len(fields) < wanted and _is_new(name, layout) and not is_length:
                fields.append(_add(name, layout))
        if not fields and ((count and count != "1") or (is_string and not line)):
            fields.append(layout.add("a" if re.match("int|num|val|elem", group.noun) else "s"))
            fields[0].named_at = None
        for it in fields:
            if count not in ("", "1") and not it.count and (len(fields) == 1 or str(len(fields)) == rows != count):
                it.count, it.labels = count, (None,) * max(len(it.labels), 1)
            if is_string or re.match("char|letter|symbol", group.noun):
                it.suffix = "s"
            it.is_characters = bool(it.count) and bool(
                re.match("char|letter|symbol|digit", group.noun) or (is_string and not count)
            )
        line += fields
    if not line and re.search(r"\blines?\b", sentence.shape):
        # "The next n lines describe the points (1 ≤ x_i, y_i ≤ 9)" has its names only in the bounds.
        for name in spare:
            if _is_new(name, layout):
                line.append(_add(name, layout))
    _note_other_names(line, shape, sentence, layout)
    return line


def _is_bounded_here(sentence: Sentence, token: str, layout: Layout) -> bool:
    """Whether the formula is a new name that its bounds follow."""
    names = symbols(sentence.part(token))
    return len(names) == 1 and _is_new(names[0], layout) and f"{token} ( R" in sentence.shape


def _groups(head: str, sentence: Sentence, bounded: list[Symbol]) -> list[_Group]:
    groups = [_Group()]
    for found in _ITEM.finditer(head):
        before = head[: found.start()]
        if found["noun"]:
            # "A string of n letters" is one value.
            is_attribute = re.search(r"\b(?:of|with|containing)\b(?!.* (?:and (?!at most)|by ))", before)
            if is_attribute and groups[-1].names and re.match("digit|char", found["noun"]):
                groups[-1].noun = "string"
            if not (re.match("string|word", groups[-1].noun) and is_attribute):
                groups.append(_Group(found["count"] or "", found["noun"]))
            continue
        formula = re.sub(r"^([A-Za-z])=\1_\{1\}.*…\1_\{.+\}$", r"\1", sentence.part(found[0]))
        names = symbols(formula)
        is_argument = re.search(r"\b(?:length|size|of|from|to|than|most)(?: exactly)? $", before)
        if (
            re.search(r"F\d+ .*\b(?:of|only) (?:the |F\d+ )?(?:char|letter|symbol)", before)
            and re.match("string|word", groups[-1].noun)
            and groups[-1].names
        ):
            continue
        if names and not SYMBOL.sub("", formula).strip(",… ()[]<≤"):
            is_name = not is_relation(formula) and (
                _BEFORE_NAME.search(before) or (names[0] in bounded and not is_argument)
            )
            if "…" in formula or is_name:
                groups[-1].names.append(formula)
    return groups


def _is_new(name: Symbol, layout: Layout) -> bool:
    is_product = len(name.base) == 2 and all(layout.find(Symbol(letter)) for letter in name.base)
    return name.base not in ("i", "j") and not is_product and not layout.find(name)


def _add(name: Symbol, layout: Layout) -> Field:
    return layout.add(name.base, tuple(None if is_index(index) else index for index in name.indices))


def _named(formula: str, layout: Layout, line: list[Field]) -> list[Field]:
    """A name that an earlier line has used stands for a new value here."""
    names = symbols(formula)
    if "…" not in formula:
        # `a_1` and `a_k` are two values.
        is_family = len({name.base for name in names}) < len(names) or any(it.base == names[0].base for it in line)
        if is_family and all(name.indices and not {"i", "j"} & set(name.indices) for name in names if name.indices):
            taken = {(it.base, it.labels) for it in line}
            return [layout.add(*name) for name in names if name not in taken]
        return [_add(name, layout) for name in names if not any(it in line for it in layout.find(name))]
    singles = [name for name in names if name.base != names[-1].base]
    first, last = names[len(singles)], names[-1]
    if len(first.indices) != len(last.indices) or first == last or not first.indices:
        raise NotUnderstoodError
    fields = [*(_add(name, layout) for name in singles), layout.add(last.base, (None,) * len(last.indices))]
    fields[-1].count = span_size(first.indices[-1], last.indices[-1], layout)
    fields[-1].first = int(first.indices[-1])
    return fields


def _note_other_names(line: list[Field], shape: str, sentence: Sentence, layout: Layout) -> None:
    """Later sentences may call a string's length `n`, or the value `n` "the number of cities"."""
    length = re.search(r"\b(?:length|of) (F\d+)", shape)
    spelled = re.search(r"…[A-Za-z]_\{([a-z])\}$", "\n".join(sentence.parts), re.MULTILINE)
    name = spelled[1] if spelled else sentence.part(length[1]) if length else ""
    if len(line) == 1 and line[0].is_text and re.fullmatch("[A-Za-z]", name) and not layout.find(Symbol(name)):
        layout.lengths[name] = line[0]
    nouns = re.findall(r"\bnumber of (\w+)", shape)
    if len(line) in (1, len(nouns)):
        layout.counts.update(zip(nouns, cycle(line)))
    if any(it.count for it in line) or re.search(r"\b(?:each|lines|th)\b", sentence.shape):
        layout.topics.update(word.removesuffix("s") for word in re.findall(r"\b[a-z]{4,}", shape) if "case" not in word)
    layout.topics.update(noun.removesuffix("s") for noun in nouns if "test" not in noun)


def adopt_name(sentence: Sentence, layout: Layout) -> bool:
    """Names a list that came without a name, from a sentence such as "The i-th of them is a_i"."""
    if layout.fields and (last := layout.fields[-1]).named_at is None:
        least = 2 if last.is_repeated and last.count.isdecimal() else 1
        names = (name for part in sentence.parts for name in symbols(part) if len(name.indices) >= least)
        if name := next((it for it in names if layout.find(it) in ([], [last])), None):
            layout.fields.pop()
            last.name, last.base, last.labels = layout.add(name.base).name, name.base, (None,) * len(name.indices)
            layout.fields[-1], last.named_at = last, layout.anchor
            return True
    return False
