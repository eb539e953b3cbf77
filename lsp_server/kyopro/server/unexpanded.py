"""A compile error whose cause is a shorthand that was never expanded."""

from contextlib import suppress
from dataclasses import asdict

from kyopro.base.errors import KyoproError
from kyopro.editing.previews import previews_on
from kyopro.editing.protocol import Json
from kyopro.runs.reports import Action
from kyopro.server.buffers import Buffer
from kyopro.server.session import Session


def with_unexpanded_shorthand(report: Json, session: Session, buffer: Buffer) -> Json:
    """The report, which after a compile error names the file's first shorthand and offers to expand."""
    if report.get("verdict") != "CE":
        return report
    with suppress(KyoproError):
        document = session.document(buffer)
        document.check_limits()
        for number, line in enumerate(document.lines):
            for preview in previews_on(document, number, is_cursors=False):
                typed = line[preview.start.column : preview.end.column]
                note = f"line {number + 1} still has the shorthand `{typed}`"
                return report | {"note": note, "actions": [asdict(Action("Expand and test", "kyopro.expand"))]}
    return report
