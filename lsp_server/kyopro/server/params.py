"""The parameters that stay JSON, and the shape that each must have."""

from typing import Any, NotRequired, TypedDict


class UriParams(TypedDict):
    uri: str


class CasesParams(UriParams, total=False):
    texts: bool


class DocumentParams(UriParams, total=False):
    """`text` and `languageId` describe a document that is not open in the server."""

    text: str | None
    languageId: str
    line: int | None
    tabSize: int
    insertSpaces: bool


class EntriesParams(DocumentParams, total=False):
    query: str


class PasteParams(DocumentParams):
    name: str


class NumberParams(DocumentParams):
    ranges: list[Any]


class IndentParams(UriParams):
    line: int
    tabSize: int
    insertSpaces: bool
    lines: NotRequired[list[str] | None]


class WirePosition(TypedDict):
    line: int
    character: int


class WireRange(TypedDict):
    start: WirePosition
    end: WirePosition


class TextDocumentParams(TypedDict):
    textDocument: UriParams


class PositionParams(TextDocumentParams):
    position: WirePosition


class ActionContext(TypedDict, total=False):
    only: list[str] | None


class ActionParams(TextDocumentParams):
    range: WireRange
    context: NotRequired[ActionContext]


class EntryData(UriParams):
    entry: str
    line: NotRequired[int | None]


class ItemParams(TypedDict):
    label: str
    data: NotRequired[EntryData | None]
