"""Matching brackets in a run of tokens, in any language. In unfinished text, a pair's kinds need not agree."""

from collections.abc import Sequence

OPENERS = frozenset("([{")
CLOSERS = frozenset(")]}")
DEPTH_CHANGES = dict.fromkeys(OPENERS, 1) | dict.fromkeys(CLOSERS, -1)


def after_closer(tokens: Sequence[str], index: int, stop: int | None = None) -> int | None:
    """The index after the bracket that closes the one at `index`, or None if no bracket before `stop` closes it.

    If the token at `index` is no opening bracket, the result is the next index.
    """
    depth = 0
    for at in range(index, len(tokens) if stop is None else stop):
        depth += DEPTH_CHANGES.get(tokens[at], 0)
        if depth <= 0:
            return at + 1
    return None


def enclosing_opener(tokens: Sequence[str], index: int, start: int = 0) -> int | None:
    """The index of the innermost bracket, from `start` on, that is still open at `index`."""
    depth = 0
    for at in reversed(range(start, index)):
        depth -= DEPTH_CHANGES.get(tokens[at], 0)
        if depth < 0:
            return at
    return None


def outer_indices(tokens: Sequence[str], span: range) -> list[int]:
    """The indices in the span that are outside brackets. A bracketed group counts as its opening bracket."""
    indices = []
    index = span.start
    while index < span.stop:
        indices.append(index)
        index = after_closer(tokens, index, span.stop) or span.stop
    return indices
