"""The last resort for an Input section in prose: the format that the samples suggest, with the statement's names."""

import re
from collections.abc import Iterable, Iterator, Sequence

from kyopro.formats import model
from kyopro.formats.expressions import expression_text
from kyopro.formats.guessing import guess_format
from kyopro.formats.search import MAX_WORK
from kyopro.formats.statement.layouts.fields import PICTURE, Block, Field, Layout, Rows
from kyopro.formats.statement.text.formulas import NotUnderstoodError, Symbol, is_relation, symbols
from kyopro.formats.statement.text.sentences import Sentence


def guessed_layout(sentences: Sequence[Sentence], samples: Sequence[str]) -> Layout | None:
    """The guess counts only if the statement bounds as many names as it has values, with lists in the same places."""
    names = dict(_bounded_names(sentences))
    # A search that succeeds is nearly always short, and a hopeless one would take most of a second.
    guess = guess_format(samples, most_work=MAX_WORK // 6) if names else None
    if not guess or len(names) != len(guess.values):
        return None
    layout, fields = Layout(repaired_at=PICTURE), dict[str, Field]()
    for (name, place), value in zip(names.items(), guess.values.values(), strict=True):
        layout.anchor = place
        if name.indices and not (guess.dimensions[value.name] or value.is_text):
            return None
        fields[value.name] = layout.add(name.base, (None,) * len(name.indices))
    layout.tests = fields.get(guess.test_count)
    by_name = {field.name: field for field in layout.fields}
    try:
        blocks = model.renamed(guess.blocks, {old: field.name for old, field in fields.items()})
        layout.blocks = list(_blocks(blocks, by_name, is_repeated=False))
    except NotUnderstoodError:
        return None
    return layout


def _bounded_names(sentences: Sequence[Sentence]) -> Iterator[tuple[Symbol, int]]:
    """The names that some inequality has, in the order in which they first come up, each with its sentence."""
    inequalities = (part for it in sentences for part in it.parts if is_relation(part) and re.search("[≤<≥>]", part))
    bounded = {name.base: name for part in inequalities for name in symbols(part) if name.base not in ("i", "j")}
    for place, sentence in enumerate(sentences):
        for name in (name for part in sentence.parts for name in symbols(part)):
            if name.base in bounded:
                yield bounded.pop(name.base), place


def _blocks(blocks: Iterable[model.Block], fields: dict[str, Field], is_repeated: bool) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, model.Repeat):
            yield Rows(expression_text(block.count), list(_blocks(block.body, fields, is_repeated=True)))
        elif isinstance(block, model.Line):
            for value in block.values:
                field = fields[value.name]
                field.count, field.is_repeated = expression_text(value.count) if value.count else "", is_repeated
            yield [fields[value.name] for value in block.values]
        else:
            raise NotUnderstoodError
