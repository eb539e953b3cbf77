"""The macros that a file can see, and what they expand to."""

from collections.abc import Iterable, Sequence, Set
from functools import cached_property
from typing import NamedTuple

from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.tokens import after_group, outer_tokens, split_at

_ASSUMED_LOOPS = ("rep", "REP", "FOR")
# Macros can double their size at every level, so an expansion has a budget of steps and of tokens.
_MAX_STEPS = 200
_MAX_GROWTH = 4000
_DECLARING = frozenset(("operator", "typedef", "using", "namespace", "struct", "union", "enum", "extern"))
_RESHAPING = _DECLARING | {";", "{", "}", "=", ":", "##"}


class Macro(NamedTuple):
    parameters: tuple[str, ...] | None
    """The parameters, or None for a macro without brackets. A last parameter that takes the rest ends in `...`."""
    body: tuple[str, ...]
    tokens: tuple[str, ...]
    """All the tokens that follow the macro's name."""


class MacroRole(NamedTuple):
    """A macro that stands for a statement's header, such as a loop's, or for a whole statement."""

    is_header: bool
    has_arguments: bool
    continues_if: bool = False
    """The macro starts with `else`."""
    is_if: bool = False
    """An `else` can follow the statement that the macro heads."""


class Macros:
    """A table of every macro definition, whichever `#if` branch it stands in.

    A `moment` is a place in the program, given as the number of directives above it. Unlike a line number, it
    stays valid when other lines are edited.
    """

    def __init__(self, directives: Iterable[Directive] = ()) -> None:
        self.names: set[str] = set()
        """The names that have a definition."""
        self._history: dict[str, list[tuple[int, Macro | None]]] = {}
        self._words_behind: dict[str, frozenset[str]] = {}
        for moment, directive in enumerate(directives):
            self.add(directive, moment)

    def add(self, directive: Directive, moment: int = 0) -> None:
        if directive.name in ("define", "undef") and directive.arguments and not directive.is_dead:
            macro = _read_definition(directive) if directive.name == "define" else None
            self._history.setdefault(directive.arguments[0], []).append((moment, macro))
            if macro:
                self.names.add(directive.arguments[0])
            self._words_behind.clear()

    def forget(self, name: str) -> None:
        self._history.pop(name, None)
        self.names.discard(name)
        self._words_behind.clear()

    def __contains__(self, name: str) -> bool:
        return name in self._history

    def definitions(self, name: str) -> list[Macro]:
        return [macro for _, macro in self._history.get(name, ()) if macro]

    def get(self, name: str, moment: int | None = None) -> Macro | None:
        """The definition in force at a moment, or the last definition if no moment is given."""
        for since, macro in reversed(self._history.get(name, ())):
            if (moment is None and macro) or (moment is not None and since < moment):
                return macro
        return None

    def expand(self, tokens: Sequence[str], moment: int | None = None) -> tuple[str, ...]:
        if self._history.keys().isdisjoint(tokens):
            return tuple(tokens)
        return tuple(_Expansion(self, moment, len(tokens)).run(tokens, frozenset()))

    def with_expansions(self, words: Set[str]) -> Set[str]:
        """The words, and all that any definitions may expand them to."""
        used = self.names & words
        return frozenset(words).union(*map(self._behind, used)) if used else words

    def _behind(self, name: str) -> frozenset[str]:
        """Every word that the macro may expand to, through any chain of definitions."""
        if name not in self._words_behind:
            found: set[str] = set()
            waiting = [name]
            while waiting:
                new = {word for macro in self.definitions(waiting.pop()) for word in macro.tokens} - found
                found |= new
                waiting += new
            self._words_behind[name] = frozenset(found)
        return self._words_behind[name]

    def leading_to(self, words: Iterable[str]) -> frozenset[str]:
        """The words, and the macros that may expand to one of them."""
        users: dict[str, list[str]] = {}
        for name in self.names:
            for word in {word for macro in self.definitions(name) for word in macro.tokens}:
                users.setdefault(word, []).append(name)
        found = list(words)
        for word in found:
            found += users.pop(word, ())
        return frozenset(found)

    def unbalanced(self) -> list[str]:
        """The macros that open or close a brace for other code."""
        pairs = ((name, macro.body) for name in self.names for macro in self.definitions(name))
        return [name for name, body in pairs if body.count("{") != body.count("}")]

    def may_reshape(self, head: Sequence[str]) -> bool:
        """Whether a macro in a declaration's head may be more than a type or a specifier."""
        for name in self.names.intersection(head):
            words = self._behind(name)
            if any(it.parameters is not None for it in self.definitions(name)) or not words.isdisjoint(_RESHAPING):
                return True
            if ("(" in words and "__attribute__" not in words) or ("," in words and "<" not in words):
                return True
        return False

    @cached_property
    def roles(self) -> dict[str, MacroRole]:
        roles = {name: MacroRole(True, True) for name in _ASSUMED_LOOPS if name not in self}
        for name in self._history:
            if (macro := self.get(name)) and (role := self._role(name, macro, roles)):
                roles[name] = role
        return roles

    def _role(self, name: str, macro: Macro, known: dict[str, MacroRole]) -> MacroRole | None:
        has_arguments = macro.parameters is not None
        # A variadic loop macro picks its real form by the number of arguments.
        for arguments in ("( a , b )", "( a , b , c )", "( a )") if has_arguments else ("",):
            body = self.expand([name, *arguments.split()])
            # `#define elif else if` leaves the brackets to its user.
            is_bare = not has_arguments and body[-1:] in (("for",), ("if",), ("while",))
            if is_bare or _ends_with_header(body, known):
                return MacroRole(True, has_arguments or is_bare, body[0] == "else", _ends_with_if(body))
            if body[-1:] == (";",) or (body[-1:] == ("}",) and body[0] in ("{", "for", "if", "while")):
                return MacroRole(False, has_arguments)
        return None


def _ends_with_if(body: tuple[str, ...]) -> bool:
    return [token for token in body if token in ("for", "if", "while", "else")][-1:] == ["if"]


def _ends_with_header(body: tuple[str, ...], known: dict[str, MacroRole]) -> bool:
    words = outer_tokens(body)
    if words[-1:] == ["else"]:
        return True
    if words[-1:] != ["("] or len(words) < 2 or ("do" in words and words[-2] == "while"):
        return False
    return words[-2] in ("for", "if", "while", "constexpr") or (words[-2] in _ASSUMED_LOOPS and words[-2] in known)


def _read_definition(directive: Directive) -> Macro:
    tokens = directive.arguments[1:]
    if not directive.has_parameters:
        return Macro(None, tokens, tokens)
    end = after_group(tokens, 0)
    return Macro(tuple("".join(part) for part in split_at(tokens[1 : end - 1]) if part), tokens[end:], tokens)


def _joined_by_commas(parts: Iterable[Sequence[str]]) -> list[str]:
    return [token for part in parts for token in (",", *part)][1:]


class _Expansion:
    def __init__(self, macros: Macros, moment: int | None, size: int) -> None:
        self.macros = macros
        self.moment = moment
        self.steps_left = _MAX_STEPS
        self.tokens_left = size + _MAX_GROWTH

    def run(self, tokens: Sequence[str], active: frozenset[str]) -> list[str]:
        result: list[str] = []
        index = 0
        while index < len(tokens):
            result.append(tokens[index])
            index += 1
            used = active
            # The last token of an expansion may be a macro whose arguments follow in the text.
            while result and result[-1] not in used and min(self.steps_left, self.tokens_left) > 0:
                macro = self.macros.get(result[-1], self.moment)
                if not macro or (macro.parameters is not None and tuple(tokens[index : index + 1]) != ("(",)):
                    break
                self.steps_left -= 1
                arguments = []
                if macro.parameters is not None:
                    end = after_group(tokens, index)
                    arguments, index = split_at(tokens[index + 1 : end - 1]), end
                used |= {result.pop()}
                body = self._substitute(macro, arguments, active)
                self.tokens_left -= len(body)
                expanded = self.run(body, used)
                result += expanded
                if not expanded:
                    break
        return result

    def _substitute(self, macro: Macro, arguments: list[tuple[str, ...]], active: frozenset[str]) -> list[str]:
        values: dict[str, Sequence[str]] = {}
        for index, parameter in enumerate(macro.parameters or ()):
            given = arguments[index:] if parameter.endswith("...") else arguments[index : index + 1]
            values[parameter.removesuffix("...") or "__VA_ARGS__"] = _joined_by_commas(given)
        body: list[str] = []
        for index, token in enumerate(macro.body):
            before = macro.body[index - 1] if index else ""
            value = list(values.get(token, (token,)))
            if before == "#":
                body[-1:] = ['""']
            elif before == "##" and body and value and body[-1] != ",":
                body[-1:] = [body[-1] + value[0], *value[1:]]
            elif token != "##":
                is_plain = token in values and macro.body[index + 1 : index + 2] != ("##",)
                body += self.run(value, active) if is_plain else value
        return body
