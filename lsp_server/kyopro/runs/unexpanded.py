"""A compile error whose cause is a shorthand that was never expanded."""

from contextlib import suppress

from kyopro.base.errors import KyoproError
from kyopro.editing.previews import previews_on
from kyopro.runs.report import Action, Report, Step
from kyopro.server.buffers import Buffer
from kyopro.server.session import Session


def name_unexpanded_shorthand(report: Report, session: Session, buffer: Buffer) -> None:
    """After a compile error, make the report name the file's first shorthand and offer to expand it."""
    if report.verdict != "CE":
        return
    with suppress(KyoproError):
        document = session.document(buffer)
        document.check_limits()
        for number, line in enumerate(document.lines):
            for preview in previews_on(document, number, has_cursor=False):
                typed = line[preview.start.column : preview.end.column]
                report.note(
                    f"line {number + 1} still has the shorthand `{typed}`", Action("Expand and test", Step.EXPAND)
                )
                return
