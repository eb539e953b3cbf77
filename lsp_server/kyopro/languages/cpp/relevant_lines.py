"""The part of a file that can matter to some lines, so that a keystroke need not read every function's body."""

from collections.abc import Iterable
from copy import copy

from kyopro.languages.cpp.outline import Outline
from kyopro.languages.cpp.source import CppSource


def focused(source: CppSource, lines: Iterable[int], words: Iterable[str]) -> CppSource:
    """The same text, whose outline and symbols leave out the functions that the rest of it never names.

    The functions around `lines` stay, and so does any that mentions one of `words`.
    """
    if "outline" in source.__dict__:
        return source
    lexed, functions = source.lexed, source.functions
    needed = {*lines, *(number for word in words for number in source.lines_with(word))}
    kept = set(functions.other_lines).union(*filter(None, set(map(functions.around, needed))))
    callers = list(kept)
    while callers:
        names = frozenset[str]().union(*[lexed[number].tokens for number in callers])
        called = [it for it in functions.named(names) if it.start not in kept]
        kept.update(*called)
        # The type of an `auto` function depends on the functions that it calls in turn.
        callers = [line for it in called if not {"auto", "decltype"}.isdisjoint(lexed[it.start].tokens) for line in it]
    view = copy(source)
    view.outline = Outline(lexed, source.steps, sorted(number for number in kept if lexed[number].tokens))
    return view
