"""Large numbers that are stored or read into an `int`. That is legal, so no sanitizer sees them overflow."""

from collections.abc import Collection, Iterator, Sequence

from kyopro.base.text.brackets import CLOSERS, enclosing_opener
from kyopro.languages.cpp.deduction import type_of
from kyopro.languages.cpp.outline import Outline
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.tokens import after_group, find_outer, is_name, outer_tokens
from kyopro.languages.language import Narrowing

_GROWING = ("+", "*")
_ASSIGNMENTS = ("=", "+=", "-=", "*=")
_MOST_TOKENS = 100


def narrowings(source: CppSource, wide_inputs: Collection[str]) -> Iterator[Narrowing]:
    """A place whose types are not known for sure is left out."""
    yield from _reads(source, {name.lower() for name in wide_inputs})
    yield from _assignments(source)


def _reads(source: CppSource, names: Collection[str]) -> Iterator[Narrowing]:
    """The reads of these names by `cin` or `scanf`. A solution often writes the statement's `N` as `n`."""
    outline = source.outline
    for index, token in enumerate(outline.tokens):
        if token.lower() not in names or outline.token(index - 1) not in (">>", "&"):
            continue
        statement = outline.scope_at(index).statements
        start = max((it.start for it in statement if it.start < index), default=index)
        end = index + 1
        while outline.token(end) == "[":
            end = after_group(outline.tokens, end)
        is_read = not {"cin", "scanf"}.isdisjoint(outline.tokens[start:index])
        if is_read and type_of(source, outline.tokens[index:end], index).name == "int":
            yield Narrowing(outline.token_lines[index] + 1, token)


def _assignments(source: CppSource) -> Iterator[Narrowing]:
    """The sums and products of `long long` that go into an `int`."""
    outline = source.outline
    for index, token in enumerate(outline.tokens):
        if token not in _ASSIGNMENTS:
            continue
        following = outline.tokens[index + 1 : index + _MOST_TOKENS]
        value = following[: find_outer(following, 0, ";", ",", *CLOSERS)]
        if _may_grow(token, outer_tokens(value)) and type_of(source, value, index).name == "long long":
            target = outline.tokens[_target_start(outline, index) : index]
            if type_of(source, target, index + 1 + len(value)).name == "int":
                yield Narrowing(outline.token_lines[index] + 1)


def _may_grow(assignment: str, operators: Sequence[str]) -> bool:
    """A quotient or a remainder is usually small again."""
    return {"/", "%"}.isdisjoint(operators) and (assignment != "=" or any(it in _GROWING for it in operators[1:]))


def _target_start(outline: Outline, end: int) -> int:
    """The first token of a target such as `a.sums[i][j]`."""
    index, first = end - 1, max(end - _MOST_TOKENS + 1, 0)
    while index >= first:
        token = outline.tokens[index]
        if token == "]":
            index = enclosing_opener(outline.tokens, index, first) or first
        elif is_name(token) and outline.token(index - 1) not in (".", "->"):
            return index
        index -= 1
    return end
