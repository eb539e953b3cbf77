"""A problem's page, divided into its sections and samples."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from kyopro.base.errors import KyoproError, LimitError
from kyopro.base.text.files import MAX_SOURCE_BYTES
from kyopro.formats.statement.pages.flat_text import with_flat_marked
from kyopro.formats.statement.pages.html_page import html_text
from kyopro.formats.statement.pages.katex_text import is_katex_text, with_katex_marked
from kyopro.formats.statement.pages.markdown_page import markdown_text
from kyopro.formats.statement.pages.marks import END_OF_BLOCK, NO_MARKS
from kyopro.formats.statement.pages.tex import with_tex_marked

_MAX_SECTION = 40_000
_TITLES = {
    "sample": r"(?:sample|example) input|入力例",
    "answer": r"(?:sample|example) output|出力例",
    "examples": r"examples?|samples?",
    "story": r"(?:problem )?statement|description|問題文|問題",
    "constraints": r"constraints?|制約",
    "input": r"inputs?(?: format)?|入力|入力形式",
    "output": r"outputs?(?: format)?|print|出力|出力形式",
    "interaction": r"interaction(?: protocol)?|input and output|入出力",
    "notes": r"notes?|scoring|partial (?:scores?|points)|hacks?(?: format)?|注記|注意|注釈|部分点",
}
_ANY_TITLE = "|".join(f"(?P<{role}>{pattern})" for role, pattern in _TITLES.items())
_HEADING = re.compile(rf"(?:{_ANY_TITLE}) ?#?\d{{0,2}}:? ?(?:copy)?", re.IGNORECASE)
_LIMITS = re.compile(r"time limit(?: per test| ?:)|実行時間制限", re.IGNORECASE)


class NoStatementError(KyoproError):
    def __init__(self) -> None:
        super().__init__("this text holds no statement, as it has no Input section. Copy the problem's whole page")


@dataclass
class Page:
    title: str = ""
    sections: dict[str, str] = field(default_factory=dict)
    """The text of each of `story`, `constraints`, `input`, `output`, `interaction` and `notes` that the page has."""
    samples: list[str] = field(default_factory=list)
    """The inputs of the samples."""
    answers: list[str] = field(default_factory=list)
    mark: Callable[[str], str] = str
    """The function that marks the formulas in a section."""

    def marked_lines(self, role: str) -> list[str]:
        text = self.sections.get(role, "")
        if len(text) > _MAX_SECTION:
            raise LimitError(f"the page's {role} section is too long for a statement; copy only the problem")
        return [" ".join(words) for line in self.mark(text).split("\n") if (words := line.split())]


def read_pages(source: str) -> list[Page]:
    """The problems on a page. Most pages have one, but a whole contest may have been copied."""
    if len(source) > MAX_SOURCE_BYTES:
        raise LimitError("the page is over the limit of 5 MB")
    source = source.encode("utf-8", "replace").decode().removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    is_html = re.search(r"</(?:p|div|span|li|section|h\d|pre)>", source, re.IGNORECASE)
    mark: Callable[[str], str] = _with_tex_marked
    if re.search(r"^#{1,4} \**(?:Input|入力)", source, re.MULTILINE):
        text = markdown_text(source)
    elif is_html:
        text = html_text(source)
    else:
        text = source.translate(NO_MARKS)
        if not re.search(r"\\le|\$[A-Za-z]\$", text):
            is_katex = is_katex_text(text) and "time limit per test" not in text
            mark = with_katex_marked if is_katex else with_flat_marked
    pages = [_page(title, lines, mark) for title, lines in _problems(text.split("\n"))]
    return [page for page in pages if {"input", "interaction"} & page.sections.keys()]


def _with_tex_marked(text: str) -> str:
    return "\n".join(map(with_tex_marked, text.split("\n")))


def _problems(lines: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each problem starts with its title, which stands above its time limit."""
    title, start, last = "", 0, ""
    for number, line in enumerate(lines):
        if _LIMITS.match(line := line.strip()):
            yield title, lines[start:number]
            title, start = last.removesuffix("Editorial").removesuffix("解説").strip(), number
        last = line or last
    yield title, lines[start:]


def _page(title: str, lines: list[str], mark: Callable[[str], str]) -> Page:
    english: dict[str, list[str]] = {"story": []}
    japanese: dict[str, list[str]] = {}
    examples: dict[str, list[list[str]]] = {"sample": [], "answer": []}
    body, role = english["story"], "story"
    for line in lines:
        words = line.strip()
        heading = _HEADING.fullmatch(words)
        is_among_samples = role in ("examples", "sample", "answer")
        # The header of Codeforces has the lines `input` and `output`, which are not headings.
        if heading and (is_among_samples or not words[0].islower()):
            role = str(heading.lastgroup)
            if is_among_samples:
                role = {"input": "sample", "output": "answer"}.get(role, role)
            body = []
            if role in examples:
                examples[role].append(body)
            else:
                (english if words.isascii() else japanese)[role] = body
        elif words == END_OF_BLOCK:
            body = [] if role in examples else body
        elif words != "Copy":
            body.append(line)
    sections = english if "input" in english or not japanese else japanese
    # A page in two languages has each sample twice.
    pairs = dict(zip_longest(map(_example, examples["sample"]), map(_example, examples["answer"]), fillvalue=""))
    pairs.pop("", None)
    texts = {role: "\n".join(body) for role, body in sections.items()}
    return Page(title, texts, list(pairs), list(pairs.values()), mark)


def _example(lines: list[str]) -> str:
    return "".join(f"{line.strip()}\n" for line in lines if line.strip())
