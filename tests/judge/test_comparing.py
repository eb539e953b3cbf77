import codecs
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.judge.case_text import cleaned
from kyopro.judge.compare import Comparison, compare

TEXT = "3\nあいう えお\n"


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.rstrip().encode(),
        TEXT.encode() + b"\x1a",
    ],
)
def test_a_case_file_reads_the_same_however_it_was_saved(saved):
    assert cleaned(saved) == TEXT.encode()


def test_legacy_bytes_stay_unless_the_setting_names_their_encoding():
    saved = "ДА\n".encode("cp1251")
    assert cleaned(saved) == saved
    assert cleaned(saved, "cp1251") == cleaned("ДА".encode(), "cp1251") == "ДА\n".encode()
    assert "encoding =" in compare(saved, "ДА".encode()).hint


def test_binary_and_empty_inputs_stay():
    assert [cleaned(data) for data in (b"", b"\0\r\n\xff\0")] == [b"", b"\0\r\n\xff\0"]


@pytest.mark.parametrize("actual", [b"1 2\r\n3\r\n", b"1 2  \n3\t\n", b"1 2\n3", b"1 2 \n3\n\n\n"])
def test_line_ends_and_trailing_space_never_matter(actual):
    assert compare(actual, b"1 2\n3\n", exact=True) == Comparison()


@pytest.mark.parametrize("actual", [b"1\n2\n3\n", b"1  2\n3\n", b"\n1 2\n3\n", b" 1 2\n3\n"])
def test_another_layout_is_noted_and_fails_only_when_exact(actual):
    loose = compare(actual, b"1 2\n3\n")
    assert not loose.difference and "line 1" in loose.note
    assert compare(actual, b"1 2\n3\n", exact=True).difference.actual.line == 1


@pytest.mark.parametrize(
    ("actual", "expected", "passes"),
    [
        ("0.3333333", "0.333333333333", True),
        ("1000000.5", "1000000.0", True),
        ("0.100001", "0.1", True),
        ("0.100002", "0.1", False),
        ("3.0000001", "3", True),
        ("3", "3.0000001", True),
        ("1e-9", "0", True),
        ("-0.000", "0.000", True),
        ("1000000008", "1000000007", False),
        ("007", "7", False),
        ("nan", "1.0", False),
        ("-nan", "0", False),
        ("inf", "1e308", False),
        ("1e999", "2e999", False),
        ("1_0.0", "10.0", False),
        ("0.5 0.5", "0.5", False),
        ("", "0.0", False),
    ],
)
def test_tolerance(actual, expected, passes):
    assert (compare(actual.encode(), expected.encode(), 1e-6, exact=True).difference is None) == passes


@pytest.mark.parametrize(
    ("actual", "expected", "hint"),
    [
        (b"0.3333333", b"0.333333333333", "-e 1e-6"),
        (b"YES", b"Yes", "upper and lower"),
        (b"", b"1", "printed nothing"),
        (b"1", b"", "expected output is empty"),
    ],
)
def test_hints(actual, expected, hint):
    assert hint in compare(actual, expected).hint


def test_no_hint_to_tolerate_a_wrong_integer():
    assert compare(b"1000000008", b"1000000007").hint == ""


def test_the_first_wrong_token_is_located():
    found = compare("é 2\n3  9 7\n".encode(), "é 2\n3 4 5\n".encode()).difference
    assert [astuple(it)[:3] for it in (found.actual, found.expected)] == [("9", 2, 4), ("4", 2, 3)]
    assert compare(b"1\n", b"1\n2\n").message.endswith("expected 2, got the end of the output")


def test_a_long_token_is_shown_at_its_first_wrong_character():
    found = compare(b"a" * 5000 + b"b", b"a" * 5000 + b"c")
    assert found.message.endswith("expected …aaaaaaaaaac, got …aaaaaaaaaab")


def test_a_ten_megabyte_answer_is_compared_whole():
    lines = b"123456789\n" * 1_000_000
    assert astuple(compare(lines + b"1\n", lines + b"2\n").difference.actual)[:3] == ("1", 1_000_001, 1)
    assert compare(lines.replace(b"\n", b" \n"), lines, exact=True) == Comparison()


@given(st.text("ab \n\t", max_size=12), st.text("ab \n\t", max_size=12))
def test_it_agrees_with_splitting(actual, expected):
    def lines(text):
        return [line.rstrip() for line in text.rstrip().split("\n")]

    assert (not compare(actual.encode(), expected.encode()).difference) == (actual.split() == expected.split())
    assert (not compare(actual.encode(), expected.encode(), exact=True).difference) == (
        lines(actual) == lines(expected)
    )
