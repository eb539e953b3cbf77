"""What the story suggests about the input. Codeforces often says only there that a list is a permutation."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from kyopro.formats.constraints import Constraints, Kind
from kyopro.formats.statement.bounds import bounds_of, has_property
from kyopro.formats.statement.fields import Field, Layout
from kyopro.formats.statement.formulas import NotUnderstoodError, symbols
from kyopro.formats.statement.graphs import graph_rules
from kyopro.formats.statement.phrases import find_phrases
from kyopro.formats.statement.sentences import Sentence
from kyopro.formats.statement.values import alphabet_rules

_OF_GRAPHS = {
    "tree": r"\btree\b|\b(?:unique|exactly one|only one) (?:simple )?(?:path|way|route)",
    "connected": r"\bconnected (?:\w+ ){0,2}graph|graph is connected|\b(?:any|every|each) other\b|\bbetween "
    r"(?:any|every)",
    "simple": r"\bsimple (?:\w+ ){0,2}graph|\b(?:no|without) (?:self|loops|multi|parallel)|\b(?:at most|more than) one",
}
_OF_LISTS = {
    "distinct": r"(?<!number of )\b(?:distinct|unique|pairwise different|(?:are|all) different)\b|\bno two\b",
    "ascending": r"\b(?:sorted|increasing|non-decreasing|ascending)\b",
}
_GIVING = re.compile(r"\b(?:given|has|have|there (?:is|are)|got|consider|all|no two)\b")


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
        count = field.count or layout.rows_of(field)
        if not field.is_list or field.is_text or has_property(field, known, Kind.PERMUTATION):
            continue
        if "permutation" in text and count in bounds_of(field.name, known)[1]:
            yield f"permutation({field.name}, 1..{count})"
        for number, sentence in enumerate(story):
            is_named = any(name.base == field.base for part in sentence.parts for name in symbols(part))
            if _GIVING.search(sentence.shape) and (is_named or number < 3 or "no two" in sentence.shape):
                yield from (f"{kind}({field.name})" for kind, it in _OF_LISTS.items() if re.search(it, sentence.shape))


def alphabet_hints(value: Field, said: Sequence[Sentence], story: Sequence[Sentence], layout: Layout) -> Iterator[str]:
    """Alphabets for a string whose own sentence gives none, the likeliest first."""
    end = min((it.place for it in layout.fields if it.place > value.place), default=len(said))
    # The sentences that explain the characters, one by one, name them all.
    groups = [said[value.place : end]] if value.place >= 0 else []
    alphabets = [_characters_in(group) for group in groups]
    alphabets += [
        find_phrases(it, it.shape).choices for it in story[:20] if re.search("consist|binary|string of", it.shape)
    ]
    for letters in filter(None, alphabets):
        with suppress(NotUnderstoodError):
            yield from alphabet_rules(value, letters, is_whole=False)


def _characters_in(sentences: Sequence[Sentence]) -> list[str]:
    named = (
        it.part(token) for it in sentences for token in re.findall(r"C\d+|(?<=is )F\d+|(?<=to )F\d+|R\d+", it.shape)
    )
    letters = (text.rpartition("=")[2] for text in named)
    return [letter for letter in letters if len(letter) == 1]
