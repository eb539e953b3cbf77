"""Finds the global variables that can be dropped, since making and destroying them runs none of the program's code."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from kyopro.languages.cpp.preprocessor.macros import Macros
from kyopro.languages.cpp.strict.entities import Entity
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, SPECIFIERS, is_number, is_quoted

_SIGNS = "+ - * / % & | ^ ~ ! << >> < > <= >= == != && || ? : :: , ; ( ) [ ] { }"
_NUMERIC = (
    "true false nullptr NULL sizeof static_cast std size_t ptrdiff_t __int128_t __uint128_t __float128 int8_t int16_t"
    " int32_t int64_t uint8_t uint16_t uint32_t uint64_t numeric_limits max min lowest epsilon infinity acos acosl"
    " atan atanl sqrt sqrtl INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX M_PI"
)
_CONTAINERS = (
    "array bitset complex deque function greater less list map multimap multiset pair priority_queue queue set stack"
    " string string_view tuple unordered_map unordered_set vector mt19937 mt19937_64"
)
_SCALAR_WORDS = frozenset((*_SIGNS.split(), *_NUMERIC.split(), *BUILTIN_TYPES, *SPECIFIERS))


class SideEffects:
    def __init__(self, entities: Iterable[Entity], macros: Macros, tags: Iterable[str]) -> None:
        """`tags` name the classes whose declarations could not be read."""
        self._meanings: dict[str, list[Sequence[str] | None]] = {
            name: [it.tokens for it in macros.definitions(name)] for name in macros.names
        }
        self._variables: set[str] = set()
        self._meanings |= {tag: [None] for tag in tags}
        for entity in entities:
            is_readable = entity.kind in ("alias", "variable") and not entity.is_template
            # A pointer to a function is no number: it can be called.
            is_readable = is_readable and "(" not in entity.type_words
            for name in entity.names if entity.kind != "using" else ():
                self._meanings.setdefault(name, []).append(entity.type_words if is_readable else None)
                if entity.kind == "variable":
                    self._variables.add(name)
        self._known: dict[tuple[str, bool], bool] = {}

    def is_inert(self, variable: Entity) -> bool:
        if "constexpr" in variable.type_words:
            return True
        return self._are_plain(variable.type_words, True, 0) and self._are_plain(variable.value_words, False, 0)

    def _are_plain(self, words: Sequence[str], as_type: bool, depth: int) -> bool:
        """Whether the words stand only for numbers or, in a type, for standard containers too.

        A value may not hold a container, since the operators that it applies could be the user's.
        """
        if any(after == "(" and word in self._variables for word, after in pairwise(words)):
            return False
        return depth < 50 and all(self._is_plain(word, as_type, depth) for word in words)

    def _is_plain(self, word: str, as_type: bool, depth: int) -> bool:
        key = word, as_type
        if key not in self._known:
            is_built_in = word in _SCALAR_WORDS or (as_type and word in _CONTAINERS.split()) or _is_literal(word)
            self._known[key] = is_built_in
            if word in self._meanings:
                # `auto` hides a variable's type, which may be any class.
                self._known[key] = all(
                    meaning is not None
                    and not (word in self._variables and "auto" in meaning)
                    and self._are_plain(meaning, as_type, depth + 1)
                    for meaning in self._meanings[word]
                )
        return self._known[key]


def _is_literal(word: str) -> bool:
    """A literal with a suffix of the user's does not count, since it calls a function."""
    return (is_number(word) and "_" not in word) or (is_quoted(word) and word[-1] in "\"'")
