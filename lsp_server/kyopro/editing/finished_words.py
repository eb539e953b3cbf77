"""When to offer no completions, because the word may be finished. Many editors accept the first item on Enter."""

import builtins
import re
from itertools import pairwise
from keyword import iskeyword, softkwlist

from kyopro.editing.cursor import Cursor
from kyopro.editing.libraries import Library
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.declarations import declared_by
from kyopro.languages.cpp.line_parser import ENUM_KEY
from kyopro.languages.cpp.shorthand_syntax import SPACED_WORDS, starts_line_shorthand
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, CLASS_KEYS, KEYWORDS, is_name

_PYTHON_WORDS = frozenset((*dir(builtins), *softkwlist))
_CPP_WORDS = """
abs accumulate array bitset cerr cin complex count cout deque endl final find flush function gcd greater lcm less list
map max min move multimap multiset optional override pair pow priority_queue queue set size_t sort sqrt stack std string
swap tuple unordered_map unordered_set vector
"""
_STANDARD_NAMES = KEYWORDS | frozenset(_CPP_WORDS.split())
# Everyday variables that are also the start of a longer word in the library.
_CLIPPED_WORDS = """
comb comp cond conn cons cont conv coor coord cost count diff dire dist divi divs eval expo fact flag frac freq init
inter line mask mini maxi mult para perm poly pref prev prim prob prod rand rank rect root rota sign size sort stat step
subs suff temp tran trans
"""
_BEFORE_NEW_NAME = ("def", "class", "as", "for", "lambda")
_SHORTEST_CLUE = 4


def is_being_named(cursor: Cursor) -> bool:
    """Whether the word at the cursor is being declared or imported, or is part of a shorthand."""
    return _in_cpp(cursor) if cursor.document.is_c_family else _in_python(cursor)


def _in_cpp(cursor: Cursor) -> bool:
    source, before = cursor.document.cpp, cursor.tokens_before
    tokens, step = source.lexed[cursor.line].tokens, source.step_at(cursor.line)
    for index, token in enumerate(tokens[: len(before) + 1]):
        may_start = token in SPACED_WORDS or step.has_mark_at(index) or tokens[index - 1] == "::"
        if may_start and starts_line_shorthand(tokens, index):
            return True
    last = "".join(before[-1:])
    if last in BUILTIN_TYPES or last in CLASS_KEYS or last in ("enum", "namespace", "goto", "using") or is_name(last):
        return True
    frames = step.exit.frames
    if frames[-1].kind == nesting.LIST and last in ("", "{", ",") and frames[-1].outer_seen & ENUM_KEY:
        return True
    start = max((mark.token for mark in step.marks if mark.token < len(before)), default=0)
    if before[start : start + 1] == ("{",):
        start += 1
    statement = (*before[start:], cursor.word)
    return last in (">", ">>", "*", "&", "&&", ",") and any(it.name == cursor.word for it in declared_by(statement))


def _in_python(cursor: Cursor) -> bool:
    before = cursor.statement_before
    if "".join(before[-1:]) in _BEFORE_NEW_NAME or not {"import", "global", "nonlocal"}.isdisjoint(before):
        return True
    if before[:1] == ("from",) or any(
        a == "df" and (b.isidentifier() or b == "(") and not iskeyword(b) for a, b in pairwise((*before, cursor.word))
    ):
        return True
    if "".join(before[-1:]) not in (",", "(", "[", "*"):
        return False
    words = [token for token in before if token in ("def", "for", "lambda", "in", ":")]
    return "".join(words[-1:]) in ("for", "lambda") or (words[:1] == ["def"] and before.count("(") > before.count(")"))


def is_valid_word(cursor: Cursor) -> bool:
    """Whether the word at the cursor already means something in the language or in the file."""
    word, document = cursor.prefix, cursor.document
    if document.is_c_family:
        if (
            word in _STANDARD_NAMES
            or word in document.cpp.macros
            or any(word in it.words for it in document.cpp.surroundings.headers)
        ):
            return True
    elif iskeyword(word) or word in _PYTHON_WORDS:
        return True
    source = document.source
    return source.lexed[cursor.line].tokens.count(word) > 1 or any(n != cursor.line for n in source.lines_with(word))


def may_end_line(cursor: Cursor, library: Library) -> bool:
    """Whether the line's last word may be a whole name that is defined further down, or in a file that is missing."""
    word, document = cursor.prefix, cursor.document
    if not word or cursor.text[cursor.position.column :].strip():
        return False
    if document.is_c_family:
        step = document.cpp.step_at(cursor.line)
        is_in_class = any(frame.kind == nesting.TYPE for frame in step.exit.frames) and not cursor.starts_statement
        may_be_unseen = is_in_class or document.cpp.surroundings.has_missing_header
    else:
        first = document.python.statement_at(cursor.line).first_line
        if word in library.owners and cursor.tokens_before[-1:] == ("=",) and not document.python.star_imports:
            return False
        is_deferred = document.python.is_in_definition(first) or not {"lambda", "def"}.isdisjoint(
            cursor.statement_before
        )
        # A comprehension names its variable after using it.
        is_in_brackets = document.python.lexed[cursor.line].exit.depth > 0
        may_be_unseen = not cursor.starts_statement and (
            is_deferred or is_in_brackets or bool(document.python.star_imports)
        )
    return may_be_unseen and _looks_whole(word, library)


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
