"""Matching brackets in a run of tokens, in any language. The text may be unfinished, so their kinds need not agree."""

from collections.abc import Sequence

OPENERS = frozenset("([{")
CLOSERS = frozenset(")]}")


def after_closer(tokens: Sequence[str], index: int, stop: int | None = None) -> int | None:
    """The index after the bracket that closes the one at `index`, or None if no bracket before `stop` closes it.

    Any other token is a group by itself.
    """
    depth = 0
    for at in range(index, len(tokens) if stop is None else stop):
        depth += (tokens[at] in OPENERS) - (tokens[at] in CLOSERS)
        if depth <= 0:
            return at + 1
    return None


def enclosing_opener(tokens: Sequence[str], index: int, start: int = 0) -> int | None:
    """The index of the innermost bracket, from `start` on, that is still open at `index`."""
    depth = 0
    for at in reversed(range(start, index)):
        depth += (tokens[at] in CLOSERS) - (tokens[at] in OPENERS)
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
