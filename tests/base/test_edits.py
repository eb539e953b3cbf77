from hypothesis import given
from hypothesis import strategies as st

from kyopro.base.text.composing import Round
from kyopro.base.text.edits import Edit, Position, apply_edits
from kyopro.base.text.lines import split_lines

TEXT = st.text("ab\n", max_size=8)


@st.composite
def edits_of(draw, lines):
    places = [
        Position(number, column) for number, line in enumerate(lines) for column in range(len(line.rstrip("\n")) + 1)
    ]
    ends = sorted(draw(st.lists(st.sampled_from(places), max_size=6)))
    return [Edit(start, end, draw(TEXT)) for start, end in zip(ends[::2], ends[1::2], strict=False)]


@given(TEXT, st.data())
def test_two_rounds_joined_have_the_same_effect(text, data):
    before = split_lines(text)
    first = data.draw(edits_of(before))
    middle = split_lines(apply_edits(before, first))
    second = data.draw(edits_of(middle))
    assert apply_edits(before, Round(before, first, middle).followed_by(second)) == apply_edits(middle, second)


def test_only_cr_and_lf_end_a_line():
    assert split_lines("a\fb\u2028\rc\r\n\n") == ["a\fb\u2028\r", "c\r\n", "\n", ""]
