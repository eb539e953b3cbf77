"""The classic causes of a wrong answer, told from the tokens that differ."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.runs.compare import is_close, unequal_tokens
from kyopro.runs.reports import Action

_MODULI = (998244353, 1000000007)
_INTEGER = re.compile(rb"-?\d{1,40}")
_AGREEING = (b"yes", b"possible")
_SMALL_BYTES = 1 << 16


class Hint(NamedTuple):
    text: str = ""
    actions: tuple[Action, ...] = ()


def hint_for(actual: bytes, expected: bytes, tolerance: float | None, name: str = "") -> Hint:
    """`name` is that of the case, if it is a saved one."""
    unequal = [pair[1:] for pair in islice(unequal_tokens(actual, expected), 10_000)]
    if not unequal:
        return Hint()
    if not actual.strip():
        return Hint("the program printed nothing: look for a freopen, or a main() that is never called")
    if not expected.strip():
        return Hint(
            "the expected output is empty" + ": fill it in, or delete its file to just run the case" * bool(name)
        )
    for side, token in zip(("the output", "the expected output"), unequal[0], strict=True):
        if has_legacy_bytes(token.decode("utf-8", "surrogateescape")):
            return Hint(f"{side} is not UTF-8, which may be the only difference: {ENCODING_ADVICE}")
    if all(printed.lower() == wanted.lower() for printed, wanted in unequal):
        return Hint("only upper and lower case differ")
    for loose in ("1e-6", "1e-4", "1e-3") if tolerance is None else ():
        if all(is_close(printed, wanted, float(loose)) for printed, wanted in unequal):
            allow = Action(f"Allow an error of {loose}", "kyopro.setTolerance", [loose])
            return Hint("the numbers are close: print more digits, or allow an error if the problem does", (allow,))
    if cause := _arithmetic_cause(*unequal[0]):
        return Hint(cause)
    if _may_be_another_answer(actual, expected):
        accept = [Action("Accept this output", "kyopro.acceptOutput", [name])] if name else []
        checker = Action("Write a checker", "kyopro.new", ["checker"])
        return Hint("if the problem has several right answers, this may be one", (*accept, checker))
    return Hint()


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
    """The same words in another order, or another construction after the same "Yes"."""
    if max(len(actual), len(expected)) > _SMALL_BYTES:
        return False
    ours, theirs = actual.lower().split(), expected.lower().split()
    verdicts = [[word for word in words if word.isalpha()] for words in (ours, theirs)]
    if verdicts[0] != verdicts[1]:
        return False
    return Counter(ours) == Counter(theirs) or any(word in _AGREEING for word in verdicts[0])
