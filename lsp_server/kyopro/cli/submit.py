"""`kyopro submit`: test and bundle a solution, and hand it to the user's own browser."""

from __future__ import annotations

import webbrowser
from argparse import ArgumentParser, Namespace

from kyopro.base.clipboard import copy
from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.bundle.submission import (
    NotHandedOverError,
    Submission,
    hand_to_extension,
    keep_for_upload,
    prepare_submission,
)
from kyopro.cli.console import say
from kyopro.cli.judging import add_judging_arguments, deliver, request_of
from kyopro.cli.options import add_source_argument, count_up_to
from kyopro.cli.verdict_display import show_status
from kyopro.problem.solution import Solution
from kyopro.process.stopping import end_cleanly
from kyopro.runs.kinds.test import Test
from kyopro.runs.threads import in_thread


def add_arguments(parser: ArgumentParser) -> None:
    add_source_argument(parser)
    add = parser.add_argument
    add("--force", action="store_true", help="submit even if a case fails or the bundle has a fault")
    add("--language", type=count_up_to(9999), metavar="N", help="the language's number at Codeforces")
    add("--port", type=count_up_to(65535), metavar="N", help="the port that cph-submit asks (default: 27121)")
    add_judging_arguments(parser, with_json=False)


def run(arguments: Namespace) -> int:
    end_cleanly(None)
    request = request_of(Test(needs_cases=False), arguments)
    solution = Solution(arguments.file, request.settings)
    text = solution.language.read_text(solution.source, solution.settings.encoding)
    # The bundle is compiled while the cases run.
    prepared = in_thread(lambda: prepare_submission(solution, text))
    if arguments.force:
        request = request._replace(options=request.options._replace(explained=()))
    has_passed = deliver(request, arguments) == 0
    show_status("checking the bundle…")
    try:
        submission = prepared.result()
    finally:
        show_status("")
    for warning in submission.warnings:
        say(warning)
    if text != solution.language.read_text(solution.source, solution.settings.encoding):
        raise KyoproError("not submitted: the file changed while it was tested", solution.source)
    objections = (
        submission.objections if has_passed else ("the solution did not pass its cases", *submission.objections)
    )
    for objection in objections:
        say(f"{'warning' if arguments.force else 'not submitted'}: {objection}")
    if objections and not arguments.force:
        say("to submit all the same, add --force")
        return 1
    submission = submission._replace(language=arguments.language or submission.language)
    if submission.is_for_extension:
        show_status("waiting for the cph-submit extension…")
        try:
            taken = hand_to_extension(submission, arguments.port or solution.settings.submit_port)
        except NotHandedOverError as error:
            show_status("")
            say(str(error))
        else:
            show_status("")
            print(f"{taken}; the verdict will be in your browser")
            return 0
    return _copy_and_open(submission, solution)


def _copy_and_open(submission: Submission, solution: Solution) -> int:
    form = submission.judge.form
    try:
        copied = copy(submission.text)
    except MissingToolError:
        # The form stays closed, or the user would paste whatever the clipboard held before.
        path = keep_for_upload(submission, solution.source)
        say(f"not submitted: nothing could be copied, so the bundle is in {path}")
        say(f"upload it at {form}" if form else "upload it to the judge")
        return 1
    print(f"not submitted yet: the bundle was {copied}")
    if not form:
        print("paste it into the judge's form; kyopro knows no page for this problem, as it was not received")
    elif webbrowser.open(form):
        print(f"paste it into the form that is opening, and check the language there: {form}")
    else:
        print(f"no browser could be opened, so go to this page and paste it: {form}")
    return 0
