"""When to offer no completions, because the word may be finished. Many editors accept the first item on Enter."""

import re

from kyopro.editing.cursor import Cursor
from kyopro.editing.libraries import Library

# Everyday variables that are also the start of a longer word in the library.
_CLIPPED_WORDS = """
comb comp cond conn cons cont conv coor coord cost count diff dire dist divi divs eval expo fact flag frac freq init
inter line mask mini maxi mult para perm poly pref prev prim prob prod rand rank rect root rota sign size sort stat step
subs suff temp tran trans
"""
_SHORTEST_CLUE = 4


def may_end_line(cursor: Cursor, library: Library) -> bool:
    """Whether the line's last word may be a whole name that is defined further down, or in a file that is missing."""
    word = cursor.prefix
    if not word or cursor.text[cursor.position.column :].strip():
        return False
    return cursor.may_be_defined_unseen(word in library.owners) and _looks_whole(word, library)


def _looks_whole(word: str, library: Library) -> bool:
    """Whether the word looks like a whole name, as `dist` and `MOD` do. `dijk` and `Dsu` look like the library's."""
    matches = list(library.matching(word))
    if len(word) > 2 and not word.isupper() and word[0].isupper() and any(it.symbol.startswith(word) for it in matches):
        return False
    if len(word) < _SHORTEST_CLUE or word.isupper() or word in _CLIPPED_WORDS.split():
        return True
    # An entry's other names may be short forms, so they count only where no symbol starts with the word.
    symbols = [it.symbol for it in matches if it.symbol.lower().startswith(word.lower())]
    rests = [spelling[len(word) :] for spelling in symbols or (it.key for it in matches)]
    return not rests or any(re.match(r"s?(?![a-z])", rest) for rest in rests)
