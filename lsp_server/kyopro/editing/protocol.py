"""Results as the protocol's JSON. It needs no pygls, so the pylsp plugin and `--json` share it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from kyopro.base.text.edits import Change, Diagnostic, Edit, Position
from kyopro.base.text.lines import content
from kyopro.base.text.markdown import as_plain_text

if TYPE_CHECKING:
    from kyopro.editing.completion import Completion
    from kyopro.editing.diagnostics import CodeAction
    from kyopro.editing.information import Hover, SignatureHelp

Json = dict[str, Any]
NOTE_PASTE = "kyopro.notePaste"
_COMPLETION_KINDS = {"function": 3, "entry": 9, "input": 12, "shorthand": 15, "snippet": 15, "template": 17, "type": 22}
_PLAIN, _SNIPPET = 1, 2
_AS_IS, _ADJUST_INDENTATION = 1, 2
_ERROR, _WARNING, _INFORMATION = 1, 2, 3


def units(text: str, encoding: str) -> int:
    """The length of a text in the units of a position encoding."""
    if encoding == "utf-32" or text.isascii():
        return len(text)
    return (
        len(text.encode("utf-8", "replace")) if encoding == "utf-8" else len(text.encode("utf-16-le", "replace")) // 2
    )


def markdown(text: str) -> Json:
    return {"kind": "markdown", "value": text}


def markup(text: str, formats: Sequence[str] | None) -> Json:
    """Markdown goes only to an editor that lists it among a capability's `formats`."""
    return markdown(text) if "markdown" in (formats or ()) else {"kind": "plaintext", "value": as_plain_text(text)}


class Wire:
    """Converts positions, and the results that hold them, for one version of a text."""

    def __init__(self, lines: Sequence[str], encoding: str) -> None:
        self.lines = lines
        self.encoding = encoding
        self._ranges: dict[tuple[Position, Position], Json] = {}

    def read_position(self, line: int, character: int) -> Position:
        """A place past the end of its line or of the text means that end, as the protocol says."""
        if line >= len(self.lines):
            return Position(len(self.lines) - 1, len(self.lines[-1]))
        line, character = max(line, 0), max(character, 0)
        text = content(self.lines[line])
        if self.encoding == "utf-32" or text.isascii():
            return Position(line, min(character, len(text)))
        column = 0
        while column < len(text) and (character := character - units(text[column], self.encoding)) >= 0:
            column += 1
        return Position(line, column)

    def position(self, position: Position) -> Json:
        text = self.lines[position.line][: position.column] if position.line < len(self.lines) else ""
        return {"line": position.line, "character": units(text, self.encoding)}

    def range(self, start: Position, end: Position) -> Json:
        # The hundreds of items in a completion list nearly all replace the same word.
        if (start, end) not in self._ranges:
            self._ranges[start, end] = {"start": self.position(start), "end": self.position(end)}
        return self._ranges[start, end]

    def edits(self, edits: Iterable[Edit]) -> list[Json]:
        ordered = sorted(edits, key=lambda edit: edit[:2])
        return [{"range": self.range(edit.start, edit.end), "newText": edit.text} for edit in ordered]

    def change(self, change: Change, after: Wire, notes: Iterable[str] = ()) -> Json:
        """A change as JSON. `after` converts the cursor, which is a place in the edited text."""
        messages = [{"message": it.message, "isError": it.is_error, "line": it.start.line} for it in change.problems]
        return {
            "edits": self.edits(change.edits),
            "cursor": change.cursor and after.position(change.cursor),
            "messages": messages + [{"message": note, "isError": False, "line": None} for note in notes],
        }

    def diagnostic(self, problem: Diagnostic) -> Json:
        severity = _ERROR if problem.is_error else _INFORMATION if problem.is_hint else _WARNING
        return {"range": self.range(*problem[:2]), "message": problem.message, "severity": severity, "source": "kyopro"}

    def completion(self, completion: Completion, order: int, with_snippets: bool) -> Json:
        is_snippet = with_snippets and completion.snippet is not None
        start, end, text = completion.edit
        leads = completion.kind in ("shorthand", "input", "template", "entry")
        item: Json = {
            "label": completion.label,
            "kind": _COMPLETION_KINDS[completion.kind],
            # Other servers' items, such as the user's own variables, come before library symbols.
            "sortText": f"{'!' if leads else '~'}{order:04}",
            "filterText": completion.filter_text or completion.label,
            "textEdit": {"range": self.range(start, end), "newText": completion.snippet if is_snippet else text},
            "insertTextFormat": _SNIPPET if is_snippet else _PLAIN,
            "insertTextMode": _ADJUST_INDENTATION if is_snippet else _AS_IS,
        }
        if completion.detail:
            item["detail"] = completion.detail
        if completion.extra_edits:
            item["additionalTextEdits"] = self.edits(completion.extra_edits)
        if completion.kind in ("shorthand", "input") and not order:
            item["preselect"] = True
        if completion.documentation and not completion.entry:
            item["documentation"] = markdown(completion.documentation)
        return item

    def paste(self, edits: Sequence[Edit], refusal: str | None) -> Json:
        """The fields that a completion item gets from its paste."""
        return {"detail": refusal} if refusal else {"additionalTextEdits": self.edits(edits)}

    def action(self, action: CodeAction, uri: str) -> Json:
        item: Json = {"title": action.title, "kind": "quickfix", "edit": {"changes": {uri: self.edits(action.edits)}}}
        if action.problem:
            item |= {
                "diagnostics": [self.diagnostic(action.problem)],
                "isPreferred": action.problem.fixes[0][0] == action.title,
            }
        return item

    def hover(self, hover: Hover) -> Json:
        return {"contents": markdown(hover.markdown), "range": self.range(hover.start, hover.end)}


def signature_help(help_: SignatureHelp) -> Json:
    signatures = [
        {
            "label": signature.label,
            "documentation": markdown(signature.markdown),
            "parameters": [{"label": signature.label[start:end]} for start, end in signature.parameters],
        }
        for signature in help_.signatures
    ]
    return {"signatures": signatures, "activeSignature": help_.active, "activeParameter": help_.parameter}
