"""The classic causes of a wrong answer, told from the tokens that differ."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.runs.answers import ComparisonRule
from kyopro.runs.compare import comparable, is_close, unequal_tokens
from kyopro.runs.report import Action, Step

_MODULI = (998244353, 1000000007)
_INTEGER = re.compile(rb"-?\d{1,40}")
_AGREEING = (b"yes", b"possible")
_SMALL_BYTES = 1 << 16


class Hint(NamedTuple):
    text: str = ""
    actions: tuple[Action, ...] = ()


def hint_for(actual: bytes, expected: bytes, rule: ComparisonRule, name: str = "", has_several: bool = False) -> Hint:
    """The likely cause of a wrong answer.

    `name` is the name of the case, if it is a saved one. `has_several` says that several answers are right.
    """
    unequal = list(islice(unequal_tokens(*comparable(actual, expected, rule)), 10_000))
    if not unequal:
        return Hint()
    if not actual.strip():
        return Hint("the program printed nothing: look for a freopen, or a main() that is never called")
    if not expected.strip():
        advice = ": fill it in, or delete its file to just run the case" if name else ""
        return Hint(f"the expected output is empty{advice}")
    for side, token in zip(("the output", "the expected output"), unequal[0], strict=True):
        if has_legacy_bytes(token.decode("utf-8", "surrogateescape")):
            return Hint(f"{side} is not UTF-8, which may be the only difference: {ENCODING_ADVICE}")
    if all(printed.lower() == wanted.lower() for printed, wanted in unequal):
        ignore = Action("Ignore letter case in this problem", Step.IGNORE_CASE)
        return Hint("only upper and lower case differ, which some judges allow", (ignore,))
    if rule.answers and (hint := _rounding_hint(unequal, rule)):
        return hint
    if cause := _arithmetic_cause(*next((it for it in unequal if not is_close(*it, rule)), unequal[0])):
        return Hint(cause)
    if has_several or _may_be_another_answer(actual, expected):
        accept = [Action("Accept this output", Step.ACCEPT_OUTPUT, (name,))] if name else []
        checker = Action("Write a checker", Step.NEW_HELPER, ("checker",))
        start = (
            "the problem has several right answers, so" if has_several else "if the problem has several right answers,"
        )
        return Hint(f"{start} this may be one", (*accept, checker))
    return Hint()


def missing_loop_hint(given: bytes, actual: bytes, expected: bytes) -> str:
    """A hint for an output that is as long as the answer to one of the input's many tests."""
    count = re.match(rb"\s*(\d{1,6})\s*\n", given)
    if not count or int(count[1]) < 3 or max(len(actual), len(expected)) > _SMALL_BYTES:
        return ""
    if not 0 < int(count[1]) * len(actual.split()) == len(expected.split()):
        return ""
    return f"the output has one answer where {int(count[1])} are expected: look for a missing loop over the tests"


def _rounding_hint(unequal: list[tuple[bytes, bytes]], rule: ComparisonRule) -> Hint | None:
    advice = "print as many decimals as the samples do" if rule.tolerance is None else "print more digits"
    for loose in ("1e-6", "1e-4", "1e-3"):
        if all(is_close(printed, wanted, ComparisonRule(float(loose))) for printed, wanted in unequal):
            allow = Action(f"Allow an error of {loose}", Step.SET_TOLERANCE, (loose,))
            return Hint(f"the numbers are close: {advice}, or allow an error if the problem does", (allow,))
    return None


def _arithmetic_cause(printed: bytes, wanted: bytes) -> str:
    if not (_INTEGER.fullmatch(printed) and _INTEGER.fullmatch(wanted)) or int(printed) == int(wanted):
        return ""
    ours, theirs = int(printed), int(wanted)
    for modulus in _MODULI:
        if (ours - theirs) % modulus == 0:
            if ours < 0 <= theirs:
                return f"it is right modulo {modulus}, but negative: add the modulus after subtracting"
            if 0 <= theirs < modulus:
                return f"it is right modulo {modulus}: the last remainder is missing"
            if 0 <= ours < modulus:
                return f"it is the expected number modulo {modulus}, but the problem wants the whole number"
    for bits in (64, 32):
        if (ours - theirs) % (1 << bits) == 0:
            return f"the numbers differ by a multiple of 2^{bits}: a {bits}-bit integer overflows"
    if -max(_MODULI) < ours < -1000 and 1000 < theirs < max(_MODULI) and ours != -theirs:
        return "it is negative: if a residue is expected, look for an overflow or a subtraction before a %"
    return ""


def _may_be_another_answer(actual: bytes, expected: bytes) -> bool:
    """Whether the output has the same words in another order, or another construction after the same "Yes"."""
    if max(len(actual), len(expected)) > _SMALL_BYTES:
        return False
    ours, theirs = actual.lower().split(), expected.lower().split()
    verdicts = [[word for word in words if word.isalpha()] for words in (ours, theirs)]
    if verdicts[0] != verdicts[1]:
        return False
    return Counter(ours) == Counter(theirs) or any(word in _AGREEING for word in verdicts[0])
