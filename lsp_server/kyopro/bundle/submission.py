"""Prepares the text that goes to a judge, finds the reasons not to send it, and hands it to the browser's extension."""

from __future__ import annotations

import errno
import threading
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.folders import cache_area
from kyopro.base.text.files import write_atomically
from kyopro.bundle.solution import bundle_solution
from kyopro.languages.known import LANGUAGES
from kyopro.problem.judges import Judge, judge_of
from kyopro.problem.loopback import serving
from kyopro.problem.offers import OFFER_SECONDS, Offer, is_served
from kyopro.problem.solution import Solution

_POLL_SECONDS = 0.05


class Submission(NamedTuple):
    text: str
    url: str
    judge: Judge
    language: int | None
    """The number that Codeforces gives the compiler. cph-submit takes these numbers for CSES too."""
    objections: tuple[str, ...]
    """The faults that stop the submission, unless the user insists."""
    warnings: tuple[str, ...]

    @property
    def is_for_extension(self) -> bool:
        return bool(self.judge.task)


def prepare_submission(solution: Solution, text: str) -> Submission:
    """Bundles the text and checks the result."""
    url = solution.problem.url
    bundle = bundle_solution(solution, text, check=True).as_unicode()
    objections = list(bundle.objections)
    if bundle.fails_check:
        objections.append("the bundle does not compile by itself")
    if not text.strip():
        objections.append("the file is empty")
    warnings = tuple(it for it in bundle.warnings if it not in objections)
    return Submission(bundle.text, url, judge_of(url), _language_number(solution), tuple(objections), warnings)


def _language_number(solution: Solution) -> int | None:
    chosen, language = solution.settings.submit_languages, solution.language
    for suffix in (solution.source.suffix, *language.suffixes[:1]):
        if number := chosen.get(suffix.removeprefix(".")):
            return number
    return next((number for number, _ in language.codeforces_compilers), None)


def keep_for_upload(submission: Submission, source: Path) -> Path:
    """Write the text to a file, for a user who has no clipboard. A judge may need the source's own name."""
    path = cache_area("submissions") / source.name
    write_atomically(path, submission.text.encode("utf-8", "replace"))
    return path


class NotHandedOverError(KyoproError):
    """The extension did not get the code, so the user must paste it."""


def hand_to_extension(submission: Submission, port: int, cancelled: threading.Event | None = None) -> str:
    """Wait a few seconds for cph-submit to fetch the code, and return a line that says that it did."""
    if submission.language is None:
        raise NotHandedOverError("the setting submit_languages has no number for this language")
    fields = {
        "problemName": submission.judge.task,
        "url": submission.url,
        "sourceCode": submission.text,
        "languageId": submission.language,
    }
    cancelled = cancelled or threading.Event()
    with ExitStack() as stack:
        is_ours = _take_port(port, stack)
        offer = Offer(port, fields)
        try:
            while offer.is_waiting and not cancelled.wait(_POLL_SECONDS):
                # Another process of kyopro's that served the port may have ended.
                is_ours = is_ours or _take_port(port, stack)
        finally:
            was_taken = offer.close()
    if not was_taken:
        raise NotHandedOverError(f"the cph-submit extension did not ask within {OFFER_SECONDS:g} s")
    titles = {number: title for it in LANGUAGES.values() for number, title in it.codeforces_compilers}
    language = titles.get(submission.language, f"language {submission.language}")
    return f"cph-submit took the code for {submission.judge.name} {submission.judge.task}, as {language}"


def _take_port(port: int, stack: ExitStack) -> bool:
    """Serve the port until the stack closes. The result is False if another process of kyopro's serves it."""
    if is_served(port):
        return False
    try:
        stack.enter_context(serving(port))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise NotHandedOverError(f"cannot listen on port {port}: {error.strerror}") from None
        if not is_served(port):
            raise NotHandedOverError(f"another program, such as CPH or CompetiTest, holds port {port}") from None
        return False
    return True
