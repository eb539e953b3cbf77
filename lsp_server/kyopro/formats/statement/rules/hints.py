"""Rules that the statement only suggests. Codeforces often says only in its story that a list is a permutation."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from kyopro.formats.constraints import Constraints, Kind
from kyopro.formats.statement.layouts.fields import PICTURE, Field, Layout
from kyopro.formats.statement.rules.bounds import bounds_of, has_property
from kyopro.formats.statement.rules.graphs import graph_rules
from kyopro.formats.statement.rules.paraphrases import paraphrased
from kyopro.formats.statement.rules.phrases import find_phrases
from kyopro.formats.statement.rules.values import LOWER, UPPER, alphabet_rules
from kyopro.formats.statement.text.formulas import NotUnderstoodError, symbols
from kyopro.formats.statement.text.sentences import Sentence

_OF_GRAPHS = {
    "connected": r"\bconnected (?:\w+ ){0,2}graph|graph is connected|\b(?:any|every|each) other\b|\bbetween "
    r"(?:any|every)",
    "simple": r"\bsimple (?:\w+ ){0,2}graph|\b(?:no|without) (?:self|loops|multi|parallel)|\b(?:at most|more than) one",
}
_OF_LISTS = {
    "distinct": r"(?<!number of )\b(?:distinct|unique|pairwise different|(?:are|all) different)\b|\bno two\b",
    "ascending": r"\b(?:sorted|increasing|non-decreasing|ascending)\b",
}
_GIVING = re.compile(r"\b(?:given|has|have|there (?:is|are)|got|consider|all|no two)\b")


def tree_hints(sentences: Sequence[Sentence], layout: Layout, known: Constraints) -> Iterator[str]:
    """A statement that speaks of a tree or of paths, and gives n-1 edges on n vertices, means that they are a tree."""
    is_tree = any(re.search(r"\b(?:trees?|connected|reach\w*|path|travel|root)\b", it.shape) for it in sentences)
    if is_tree and not any(has_property(field, known, Kind.TREE, Kind.PARENTS) for field in layout.fields):
        says_tree = any(re.search(r"\b(?:tree|parent|root)", it.shape) for it in sentences)
        with suppress(NotUnderstoodError):
            yield from (it for it in graph_rules(["tree"], False, layout, known) if says_tree or "parents" not in it)


def story_hints(story: Sequence[Sentence], layout: Layout, known: Constraints) -> Iterator[str]:
    """Rules to keep as guesses, if the samples keep them."""
    text = " . ".join(sentence.shape for sentence in story)
    is_directed = bool(re.search(r"\b(?:directed|one-way)\b", text))
    if not any(has_property(field, known, Kind.TREE, Kind.PARENTS) for field in layout.fields):
        for meaning, pattern in _OF_GRAPHS.items():
            if re.search(pattern, text):
                with suppress(NotUnderstoodError):
                    yield from graph_rules([meaning], is_directed, layout, known)
    for field in layout.fields:
        if (
            not field.is_list
            or field.is_text
            or field.name in layout.size_names()
            or has_property(field, known, Kind.PERMUTATION, Kind.TREE)
        ):
            continue
        count = field.count or layout.rows_of(field)
        if "permutation" in text and count in bounds_of(field.name, known)[1]:
            is_from_zero = "0" in bounds_of(field.name, known)[0]
            yield f"permutation({field.name}, {f'0..{count}-1' if is_from_zero else f'1..{count}'})"
        for number, sentence in enumerate(story if not has_property(field, known, Kind.DISTINCT, Kind.SIMPLE) else ()):
            is_named = any(name.base == field.base for part in sentence.parts for name in symbols(part))
            if _GIVING.search(sentence.shape) and (is_named or number < 3 or "no two" in sentence.shape):
                row = [it for it in layout.fields if it.place == field.place and not field.count]
                names = ", ".join(it.name for it in row) if len(row) == 2 and not is_named else field.name
                is_open = len(row) < 3 and not any(has_property(it, known, Kind.DISTINCT) for it in row)
                if is_open or is_named:
                    yield from (f"{kind}({names})" for kind, it in _OF_LISTS.items() if re.search(it, sentence.shape))


def alphabet_hints(value: Field, said: Sequence[Sentence], story: Sequence[Sentence], layout: Layout) -> Iterator[str]:
    """Alphabets for a string whose own sentence gives none, the likeliest first."""
    own = _sentences_on(value, said, layout)
    # The sentences that explain the characters, one by one, name them all.
    alphabets = [_characters_in(own)]
    for sentence in (*own, *story[:20]):
        if re.search(r"consist|binary|string of|\bletter|character", sentence.shape) and "first" not in sentence.shape:
            alphabets.append(find_phrases(sentence, paraphrased(sentence.shape)).choices)
    if any(re.search(r"(?<!case )(?:latin|english) letters", it.shape) and "first F" not in it.shape for it in own):
        alphabets += [[LOWER], [UPPER], [LOWER, UPPER]]
    if any(re.search(r"\b(?:brackets?|parenthes[ie]s)\b", it.shape) for it in own):
        alphabets.append(["(", ")"])
    for letters in filter(None, alphabets):
        with suppress(NotUnderstoodError):
            yield from alphabet_rules(value, letters, is_whole=False)


def choice_hints(value: Field, said: Sequence[Sentence], layout: Layout) -> Iterator[str]:
    """The numbers of a list whose items are only explained, as in "a_i is 1 if ..., and 0 otherwise"."""
    own = [it for it in _sentences_on(value, said, layout) if re.search(r"\b(?:if|either|means)\b", it.shape)]
    is_alone = sum(it.place == value.place for it in layout.fields) == 1
    digits = {it for sentence in own for part in sentence.parts for it in re.findall(r"(?:^|=)(-?\d)$", part)}
    if value.is_list and is_alone and not value.suffix and len(digits) > 1:
        yield from alphabet_rules(value, sorted(digits), is_whole=True)


def _sentences_on(value: Field, said: Sequence[Sentence], layout: Layout) -> Sequence[Sentence]:
    end = min((it.place for it in layout.fields if it.place > value.place), default=len(said))
    return said[value.place : end] if value.place != PICTURE else []


def length_hints(value: Field, layout: Layout) -> Iterator[str]:
    """The values that may be the length of a string whose own sentence gives none."""
    singles = [it for it in layout.fields[: layout.fields.index(value)] if not it.suffix and not it.is_list]
    names = [it.name for it in singles if it is not layout.tests]
    for name in sorted(names, key=lambda it: it == layout.rows_of(value)):
        yield f"len({value.name}) = {name}"


def _characters_in(sentences: Sequence[Sentence]) -> list[str]:
    tokens = re.compile(r"C\d+|(?<=is )F\d+|(?<=to )F\d+|(?<=or )F\d+|R\d+")
    letters = (it.part(token).rpartition("=")[2] for it in sentences for token in tokens.findall(it.shape))
    return [letter for letter in letters if len(letter) == 1]
