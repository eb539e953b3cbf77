"""Takes stretches of text out of a bundle, with the comments that describe them. Licences stay."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kyopro.bundle.lines import BundleLine, Inclusion
from kyopro.languages.cpp.lexer import CLEAN

_LICENCE_WORDS = (
    *("copyright", "licence", "license", "spdx-", "\N{COPYRIGHT SIGN}", "public domain", "cc0", "(c) 1", "(c) 2"),
    # These find the later paragraphs of a licence, and licences in other languages.
    *("warrant", "permission", "redistribut", "rights reserved", "ライセンス", "著作", "版权", "许可", "лиценз"),
)
_CREDIT_WORDS = ("author", "kyopro ", "origin:", "source:", "credit")
_FROM_ABOVE = -1


class Cut(NamedTuple):
    first_line: int
    start: int
    last_line: int
    end: int | None
    """The column after the cut, or None if the last line ends a directive."""


def without(lines: Sequence[BundleLine], cuts: Iterable[Cut]) -> list[BundleLine]:
    """The lines that are left after the cuts, which must not overlap."""
    left: list[BundleLine | None] = list(lines)
    spans: dict[int, list[tuple[int, int]]] = {}
    for cut in cuts:
        for number in range(cut.first_line, cut.last_line + 1):
            start = cut.start if number == cut.first_line else _FROM_ABOVE
            end = cut.end if number == cut.last_line and cut.end is not None else len(lines[number].text)
            spans.setdefault(number, []).append((start, end))
    for number, found in spans.items():
        left[number] = _remainder(lines[number], sorted(found))
    with_code = {line.inclusion for line in left if line and _is_code(line)}
    started: set[Inclusion] = set()
    for block in _comment_blocks(lines):
        inclusion = lines[block.start].inclusion
        if inclusion.is_solution:
            continue
        text = " ".join(lines[index].text for index in block).lower()
        is_credit = any(word in text for word in _CREDIT_WORDS) or (inclusion not in started and "://" in text)
        started.add(inclusion)
        below = lines[min(block.stop, len(lines) - 1)]
        if below.inclusion is inclusion:
            is_orphan = block.stop < len(lines) and not left[block.stop] and below.lexed.tokens[1:2] != ("ifndef",)
        else:
            # The comment stood above the include of a header of which nothing is left.
            is_orphan = below.number <= 2 and below.inclusion not in with_code
        if is_licence(text) or (is_credit and inclusion in with_code):
            left[block.start : block.stop] = lines[block.start : block.stop]
        elif inclusion not in with_code or is_orphan:
            left[block.start : block.stop] = [None] * len(block)
    kept = (line for line in left if line)
    return [it for it in kept if it.inclusion in with_code or it.inclusion.is_solution or not it.is_blank]


def _remainder(line: BundleLine, spans: Sequence[tuple[int, int]]) -> BundleLine | None:
    """The line without these spans of columns, or None if nothing worth keeping is left."""
    text, is_continued = line.text, spans[0][0] == _FROM_ABOVE
    pieces = [text[: max(spans[0][0], 0)]]
    pieces += [text[end:start].lstrip() for (_, end), (start, _) in pairwise((*spans, (len(text), 0)))]
    rest = "".join(pieces)
    if spans[-1][1] == len(text):
        rest = rest.rstrip()
    if line.lexed.quiet and line.lexed.tokens:
        rest = " ".join(filter(None, (rest, *_licences_within(line, spans))))
    if not rest and is_continued:
        return None
    line = line.reworded(rest, CLEAN if is_continued else None)
    lexed = line.lexed
    return line if lexed.tokens or lexed.entry != CLEAN or lexed.exit != CLEAN or is_licence(line.text) else None


def _licences_within(line: BundleLine, spans: Sequence[tuple[int, int]]) -> Iterator[str]:
    """The licence comments that share a line with the code that is cut."""
    for start, end, is_comment, is_open in line.lexed.quiet:
        comment = line.text[start:end] if is_comment and start >= 0 else ""
        is_whole = not is_open or (comment.startswith("//") and not line.lexed.exit.spliced)
        if is_whole and is_licence(comment) and any(first <= start and end <= last for first, last in spans):
            yield comment


def is_licence(text: str) -> bool:
    text = text.lower()
    return any(word in text for word in _LICENCE_WORDS)


def _is_code(line: BundleLine) -> bool:
    tokens = line.lexed.tokens
    return bool(tokens) and (not line.lexed.in_directive or (tokens[1:2] == ("define",) and line.number > 0))


def _comment_blocks(lines: Sequence[BundleLine]) -> Iterator[range]:
    """Runs of lines that hold whole comments and nothing else."""
    start = end = index = 0
    while index < len(lines):
        first = index
        while lines[index].lexed.exit != CLEAN and index + 1 < len(lines):
            index += 1
        index += 1
        if lines[first].lexed.quiet and not any(line.lexed.tokens for line in lines[first:index]):
            if first != end or lines[first].inclusion is not lines[start].inclusion:
                if end > start:
                    yield range(start, end)
                start = first
            end = index
    if end > start:
        yield range(start, end)
