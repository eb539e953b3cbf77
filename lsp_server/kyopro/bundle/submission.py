"""`Submission`: the text that goes to a judge, with the reasons not to send it, and its way to the extension."""

from __future__ import annotations

import errno
import threading
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.folders import cache_area
from kyopro.base.settings import Settings
from kyopro.base.text.files import write_atomically
from kyopro.bundle.solution import Bundle, BundleOptions, bundle_solution
from kyopro.library.origin import url_warning
from kyopro.problem.judges import CODEFORCES_LANGUAGES, LANGUAGE_TITLES, Judge, judge_of
from kyopro.problem.loopback import serving
from kyopro.problem.offers import OFFER_SECONDS, Offer, is_served
from kyopro.problem.solution import Solution

_POLL_SECONDS = 0.05


class Submission(NamedTuple):
    text: str
    url: str
    judge: Judge
    language: int | None
    """The number that Codeforces gives the language."""
    objections: tuple[str, ...]
    """The faults that stop the submission, unless the user insists."""
    warnings: tuple[str, ...]

    @property
    def is_for_extension(self) -> bool:
        return bool(self.judge.task)


def prepare_submission(solution: Solution, text: str) -> Submission:
    """Bundle the text and check the result. A language that kyopro cannot bundle is submitted as it is."""
    url, settings = solution.problem.url, solution.settings
    judge = judge_of(url)
    is_own_limit = settings.size_limit_kb != Settings().size_limit_kb
    limit_kb = settings.size_limit_kb if is_own_limit or not judge.size_limit_kb else judge.size_limit_kb
    # The size is objected to below, so the bundler need not warn of it.
    unlimited = Solution(solution.source, settings._replace(size_limit_kb=1 << 20), solution.language)
    is_known = bool(solution.language.suffixes)
    bundle = (bundle_solution(unlimited, text, BundleOptions(check=True)) if is_known else Bundle(text)).as_unicode()
    objections = []
    if bundle.compiles is False:
        objections.append("the bundle does not compile by itself")
    if not text.strip():
        objections.append("the file is empty")
    # A browser sends a form's line ends as CRLF.
    if (size := len(bundle.data) + bundle.text.count("\n")) > limit_kb * 1024:
        objections.append(f"the bundle has {size:,} bytes, and {judge.name} takes {limit_kb} KB (size_limit_kb)")
    if judge.needs_origin_url and (missing := url_warning(bundle.text, settings, url)):
        objections.append(missing)
    warnings = tuple(it for it in bundle.warnings if it not in objections)
    return Submission(bundle.text, url, judge, _language_number(solution), tuple(objections), warnings)


def _language_number(solution: Solution) -> int | None:
    extensions = [suffix.removeprefix(".") for suffix in (solution.source.suffix, *solution.language.suffixes[:1])]
    tables = solution.settings.submit_languages, CODEFORCES_LANGUAGES
    return next((table[it] for table in tables for it in extensions if it in table), None)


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
                # The other process of kyopro's may end meanwhile.
                is_ours = is_ours or _take_port(port, stack)
        finally:
            was_taken = offer.close()
    if not was_taken:
        raise NotHandedOverError(f"the cph-submit extension did not ask within {OFFER_SECONDS:g} s")
    language = LANGUAGE_TITLES.get(submission.language, f"language {submission.language}")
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
