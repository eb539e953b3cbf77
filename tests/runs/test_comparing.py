import codecs
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kyopro.problem.case_text import cleaned
from kyopro.runs import compare as comparing
from kyopro.runs import hints
from kyopro.runs.answers import ComparisonRule, rule_from_samples
from kyopro.runs.compare import Comparison

TEXT = "3\nあいう えお\n"


def rule_for(samples, tolerance=None, **options):
    rule = ComparisonRule(tolerance, **options)
    return rule if tolerance is not None or rule.exact else rule_from_samples(rule, samples)


def compare(actual, expected, *arguments, **options):
    """The expected output is the problem's one sample."""
    return comparing.compare(actual, expected, rule_for([expected], *arguments, **options))


def hint_for(actual, expected, tolerance):
    return hints.hint_for(actual, expected, rule_for([expected], tolerance))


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
    assert "encoding =" in hint_for(saved, "ДА".encode(), None).text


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
        (b"0.33333", b"0.333333333333", "numbers are close"),
        (b"3.0000001", b"3", "numbers are close"),
        (b"1 -294967296", b"1 4000000000", "multiple of 2^32"),
        (b"1", b"18446744073709551617", "multiple of 2^64"),
        (b"1000000012", b"5", "last remainder is missing"),
        (b"998244358", b"5", "right modulo 998244353"),
        (b"5", b"1000000012", "wants the whole number"),
        (b"-5", b"998244348", "add the modulus"),
        (b"-73741817", b"140625001", "if a residue is expected"),
        (b"2 1 3", b"3 1 2", "several right answers"),
        (b"Yes\n1 4", b"Yes\n2 3", "several right answers"),
        (b"YES", b"Yes", "upper and lower"),
        (b"", b"1", "printed nothing"),
        (b"1", b"", "expected output is empty"),
    ],
)
def test_hints(actual, expected, hint):
    assert hint in hint_for(actual, expected, None).text


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (b"1000000008", b"1000000007"),
        (b"3000000021", b"2000000014"),
        (b"-1", b"5"),
        (b"No", b"Yes 1"),
        (b"-5000", b"5000"),
    ],
)
def test_a_plain_wrong_answer_gets_no_hint(actual, expected):
    assert hint_for(actual, expected, None) == ("", ())


@pytest.mark.parametrize(
    ("actual", "expected", "options", "error"),
    [
        (b"5.5000000000", b"5.5", {}, "0"),
        (b"1 0.3333333", b"1 0.333333333333", {}, "3.3e-08"),
        (b"2", b"2.0", {}, "0"),
        (b"0.33333", b"0.333333333333", {}, None),
        (b"2.0", b"2", {}, None),
        (b"nan", b"0.5", {}, None),
        (b"0.3333333", b"0.333333333333", {"exact": True}, None),
        (b"0.3333333", b"0.333333333333", {"tolerance": 0}, None),
    ],
)
def test_a_decimal_point_allows_the_default_error_with_a_note(actual, expected, options, error):
    found = compare(actual, expected, **options)
    assert bool(found.difference) == (error is None)
    assert (f"at most {error}," in found.note) == (error is not None)


def test_one_long_line_of_numbers_takes_little_memory():
    expected = b"0.5 " * 500_000
    actual = b"0.50" + expected[3:]
    tracemalloc.start()
    found = compare(actual, expected, 1e-6)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == Comparison() and peak < 8 * len(expected)


def test_the_first_wrong_token_is_located():
    found = compare("é 2\n3  9 7\n".encode(), "é 2\n3 4 5\n".encode()).difference
    assert [it[:3] for it in (found.actual, found.expected)] == [("9", 2, 4), ("4", 2, 3)]
    assert compare(b"1\n", b"1\n2\n").message.endswith("expected 2, got the end of the output")


def test_a_long_token_is_shown_at_its_first_wrong_character():
    found = compare(b"a" * 5000 + b"b", b"a" * 5000 + b"c")
    assert found.message.endswith("expected …aaaaaaaaaac, got …aaaaaaaaaab")


def test_a_ten_megabyte_answer_is_compared_whole():
    lines = b"123456789\n" * 1_000_000
    assert compare(lines + b"1\n", lines + b"2\n").difference.actual[:3] == ("1", 1_000_001, 1)
    assert compare(lines.replace(b"\n", b" \n"), lines, exact=True) == Comparison()


@given(st.text("ab \n\t", max_size=12), st.text("ab \n\t", max_size=12))
def test_it_agrees_with_splitting(actual, expected):
    def lines(text):
        return [line.rstrip() for line in text.rstrip().split("\n")]

    assert (not compare(actual.encode(), expected.encode()).difference) == (actual.split() == expected.split())
    assert (not compare(actual.encode(), expected.encode(), exact=True).difference) == (
        lines(actual) == lines(expected)
    )


@pytest.mark.parametrize(
    ("samples", "actual", "expected", "passes"),
    [
        ("1000000.00", "1000000.99", "1000000.00", False),
        ("1.10", "1.1", "1.10", False),
        ("3.14|2.25", "3.140", "3.14", False),
        ("1000000.25", "1000000.26", "1000000.25", False),
        ("0.25", "0.2500000000", "0.25", True),
        ("0.5|0.25", "0.333333333", "0.3333333333", True),
        ("0.5|0.25", "4501501", "4501500.0", False),
        ("2|0.333333333", "2.0000000", "2", True),
        ("0.250000000", "0.000001000000", "1e-06", True),
        ("1e-06", "0.0000010", "1e-06", True),
        ("0.250000000", "1000000000.5", "1000000000.25", True),
        ("0.250000000", "1000000001", "1000000000", False),
        ("6", "4501501", "4501500.0", False),
        ("6", "4501500", "4501500.0", True),
        ("6", "6.0", "6", False),
        ("127.0.0.1|1e5", "1.0000001", "1.0000000", False),
        ("", "4501501", "4501500.0", False),
        ("", "0.3333333", "0.333333333", True),
    ],
)
def test_all_the_samples_decide_whether_answers_are_reals(samples, actual, expected, passes):
    rule = rule_for(samples.encode().split(b"|"))
    assert (not comparing.compare(actual.encode(), expected.encode(), rule).difference) == passes


REALS = st.sampled_from(
    ["1.0", "1", "1.0000001", "1.1", "-0.0", "0", "1e0", "1e999", "nan", "1.0.0", ".", "1_0.", "2e6"]
)


@given(st.lists(st.tuples(REALS, REALS), min_size=1, max_size=4), st.sampled_from([b"0.5", b"0.123456789"]))
def test_many_reals_are_judged_as_each_one_alone_is(pairs, sample):
    rule = rule_for([sample])
    actual, expected = (" ".join(side).encode() for side in zip(*pairs, strict=True))
    alone = [comparing.is_close(printed.encode(), wanted.encode(), rule) for printed, wanted in pairs]
    assert (not comparing.compare(actual, expected, rule).difference) == all(alone)


def test_letter_case_can_be_ignored_in_any_script():
    assert not compare("Yes да\n".encode(), "YES ДА\n".encode(), ignore_case=True).difference
    assert compare(b"Yes\nNo\n", b"YES\nYES\n", ignore_case=True).message.endswith("expected YES, got No")


@given(
    st.sampled_from(["0.", "-0.", "1.", "-98765.", "123456789012.", "00000.", "."]),
    st.text("09", max_size=12),
    st.lists(st.text("059e-.x", max_size=4), min_size=2, max_size=2),
    st.sampled_from([1e-4, 1e-6, 3e-9]),
)
def test_a_number_among_thousands_is_judged_as_it_is_alone(whole, decimals, ends, tolerance):
    printed, wanted = (f"{whole}{decimals}{end}".encode() for end in ends)
    rule, others = ComparisonRule(tolerance), b" 1.5" * 5000
    alone = comparing.compare(printed, wanted, rule).difference
    assert bool(comparing.compare(printed + others, wanted + others, rule).difference) == bool(alone)
