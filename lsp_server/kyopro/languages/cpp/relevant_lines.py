"""The part of a file that can matter to one line, so that a keystroke need not read every function's body."""

from collections.abc import Collection
from copy import copy

from kyopro.languages.cpp.outline import Outline
from kyopro.languages.cpp.source import CppSource


def focused(source: CppSource, line: int, words: Collection[str]) -> CppSource:
    """The same text, whose outline and symbols leave out the functions that the rest of it never names.

    The function around `line` stays, and so does any that mentions one of `words`.
    """
    if "outline" in source.__dict__:
        return source
    lexed, functions = source.lexed, source.functions
    needed = {line, *(number for word in words for number in source.lines_with(word))}
    kept = set(functions.other_lines).union(*filter(None, set(map(functions.around, needed))))
    kept.update(*functions.named(frozenset[str]().union(*[lexed[number].tokens for number in kept])))
    view = copy(source)
    view.outline = Outline(lexed, source.steps, sorted(number for number in kept if lexed[number].tokens))
    return view
