"""Every definition of every macro in a bundle, whichever branch it stands in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set

from kyopro.cpp.preprocessor.directives import Directive
from kyopro.cpp.tokens import after_group, is_word

_RESHAPING_WORDS = "; { } = : ## operator typedef using namespace struct union enum extern"
_RESHAPING = frozenset(_RESHAPING_WORDS.split())


class MacroTable:
    def __init__(self, directives: Iterable[Directive]) -> None:
        self.bodies: dict[str, list[Sequence[str]]] = {}
        """The tokens after the name, parameters included."""
        self._with_parameters: set[str] = set()
        self._expansions: dict[str, frozenset[str]] = {}
        for directive in directives:
            if directive.name == "define" and directive.arguments:
                self.bodies.setdefault(directive.arguments[0], []).append(directive.arguments[1:])
                if directive.has_parameters:
                    self._with_parameters.add(directive.arguments[0])

    def unbalanced(self) -> Iterator[str]:
        """The macros that open or close a brace for other code."""
        return (name for name, bodies in self.bodies.items() if any(it.count("{") != it.count("}") for it in bodies))

    def with_expansions(self, words: Set[str]) -> Set[str]:
        """The words, and all that they may expand to."""
        used = [word for word in words if word in self.bodies]
        return frozenset(words).union(*map(self._expansion, used)) if used else words

    def may_reshape(self, head: Sequence[str]) -> bool:
        """Whether a macro in a declaration's head may be more than a type or a specifier."""
        for word in self.bodies.keys() & head:
            expansion = self._expansion(word)
            if word in self._with_parameters or not expansion.isdisjoint(_RESHAPING):
                return True
            if ("(" in expansion and "__attribute__" not in expansion) or ("," in expansion and "<" not in expansion):
                return True
        return False

    def _expansion(self, name: str) -> frozenset[str]:
        if name not in self._expansions:
            found: set[str] = set()
            waiting = [name]
            while waiting:
                new = {word for body in self.bodies.get(waiting.pop(), ()) for word in body} - found
                found |= new
                waiting += new
            self._expansions[name] = frozenset(found)
        return self._expansions[name]


def pasted_ends(directive: Directive) -> Iterator[tuple[str, str]]:
    """How each name that a macro pastes together starts and ends. An end that is a parameter is empty."""
    tokens = directive.arguments
    if "##" not in tokens:
        return
    parameters = (
        {*tokens[1 : after_group(tokens, 1)], "__VA_ARGS__", "__VA_OPT__"} if directive.has_parameters else set()
    )
    for index in range(1, len(tokens) - 2):
        if tokens[index + 1] == "##" != tokens[index - 1] and (is_word(tokens[index]) or tokens[index] == ")"):
            end = index + 2
            while tokens[end + 1 : end + 2] == ("##",) and end + 2 < len(tokens):
                end += 2
            first, last = ("" if it in parameters else it for it in (tokens[index], tokens[end]))
            # An argument of several tokens in the middle makes two names.
            yield from ((first, ""), ("", last)) if first and last and end > index + 2 else ((first, last),)


def can_be_pasted(name: str, pieces: Set[str]) -> bool:
    """Whether the name is a row of these tokens and of digits, which `__LINE__` and `__COUNTER__` supply."""
    ends = [0]
    for end in range(1, len(name) + 1):
        if any(name[start:end] in pieces or name[start:end].isdigit() for start in ends):
            ends.append(end)
    return ends[-1] == len(name)
