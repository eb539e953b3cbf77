import pytest

from kyopro.base.text.edits import apply_edits
from kyopro.editing.shorthand.expanding import expand
from support.documents import cases, document


@pytest.mark.parametrize("case", cases("shorthand"), ids=lambda case: case["name"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"], ids=["lf", "crlf"])
def test_case(case, line_end):
    before = document(case["source"].replace("\n", line_end))
    change, _ = expand(before, case["line"] - 1 if "line" in case else None)
    assert apply_edits(before.lines, change.edits) == case["expected"].replace("\n", line_end)
    assert [problem.is_error for problem in change.problems] == [True] * ("error" in case)
