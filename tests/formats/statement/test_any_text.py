"""Any text ends in a result that its samples keep, or in a clear refusal."""

import random

import pytest

from kyopro.base.errors import LimitError
from kyopro.formats.notation import constraints_text, read_constraints
from kyopro.formats.statement.pages.page import read_pages
from kyopro.formats.statement.reading import read_statement
from kyopro.formats.validation import first_violation
from support.statement_fuzzing import damaged_page, outcome
from support.statements import codeforces_page


def test_damaged_pages():
    formats = 0
    for seed in range(150):
        for samples, known in outcome(damaged_page(random.Random(seed))):
            assert not any(first_violation(known, sample) for sample in samples), seed
            assert len(read_constraints(constraints_text(known)).rules) == len(known.rules), seed
            formats += bool(known.format)
    assert formats > 50


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("x" * 6_000_000, "5 MB"),
        ("<div>" * 2000 + "</div>", "nested"),
        (codeforces_page("word " * 20_000, []), "too long"),
        (codeforces_page("It is so. " * 500, []), "too many sentences"),
    ],
    ids=["size", "depth", "section", "sentences"],
)
def test_limits(text, reason):
    with pytest.raises(LimitError, match=reason):
        read_statement(read_pages(text)[0], [])
