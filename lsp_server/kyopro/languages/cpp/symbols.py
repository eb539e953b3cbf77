"""The names that a file declares, scope by scope."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from kyopro.base.text.brackets import enclosing_opener, outer_indices
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.declarations import Declared, Type, declared_by, parameters_in, read_type, template_parameters
from kyopro.languages.cpp.outline import Outline, Scope, Statement
from kyopro.languages.cpp.preprocessor.macros import Macros
from kyopro.languages.cpp.shorthand_declarations import declared_by_shorthand
from kyopro.languages.cpp.shorthand_syntax import SPACED_WORDS, TYPOS
from kyopro.languages.cpp.tokens import after_group, at, split_at

_MAX_TOKENS_OF_HEAD = 400
_MAX_BASES = 50
_ACCESS = ("public", "protected", "private", "virtual")


class Symbol(NamedTuple):
    declared: Declared
    symbols: Symbols
    """The symbols of the file that holds the declaration."""
    statement: Statement
    scope: Scope

    @property
    def members(self) -> Scope | None:
        return next((body for body in self.statement.bodies if body.kind == nesting.TYPE), None)


class Symbols:
    def __init__(
        self,
        outline: Outline,
        macros: Macros,
        moment_at: Callable[[int], int],
        headers_with: Callable[[str], Iterable[Symbols]],
    ) -> None:
        """`headers_with` gives the symbols of the user's headers that mention a word."""
        self.outline = outline
        self._macros, self._moment_at, self._headers_with = macros, moment_at, headers_with
        self.by_name: dict[str, list[Symbol]] = {}
        self._by_scope: dict[tuple[Scope, str], list[Symbol]] = {}
        self._member_names: set[str] = set()
        for statement in self.outline.statements.values():
            self._read(statement)

    def in_scope(self, scope: Scope, name: str) -> list[Symbol]:
        return self._by_scope.get((scope, name), [])

    def lookup(self, name: str, index: int) -> Symbol | None:
        """What a name means at a token: the nearest scope wins, then namespaces, then the user's headers."""
        may_be_member = name in self._member_names or any(
            it.scope.kind == nesting.TYPE for it in self._in_headers(name)
        )
        for scope in self.outline.scope_at(index).outwards():
            if found := self._by_scope.get((scope, name)):
                # A class's members are visible above their declarations.
                count = len(found) if scope.kind == nesting.TYPE else bisect_right(found, index, key=_start)
                if count:
                    return found[count - 1]
            if may_be_member and (member := self._member_from_elsewhere(scope, name)):
                return member
        in_namespaces = [it for it in self.by_name.get(name, ()) if it.scope.kind == nesting.NAMESPACE]
        for symbol in (*(it for it in in_namespaces if _start(it) <= index), *self._in_headers(name)):
            if symbol.scope.kind in (nesting.FILE, nesting.NAMESPACE):
                return symbol
        return None

    def is_visible(self, name: str, index: int) -> bool:
        """Whether a name can be written at a token with no qualifier. `lookup` also finds names that need one."""
        entered = {self._namespace_name(scope) for scope in self.outline.scope_at(index).outwards()}
        for symbol in filter(None, (self.lookup(name, index), *self._in_headers(name))):
            space = symbol.symbols._namespace_name(symbol.scope)
            is_local = symbol.symbols is not self and symbol.scope.kind not in (nesting.FILE, nesting.NAMESPACE)
            if not is_local and (space in entered or self.lookup(f"namespace {space}", index)):
                return True
        return False

    def _namespace_name(self, scope: Scope) -> str:
        """A namespace's name. It is empty for other scopes, and for a namespace whose names need no qualifier."""
        if scope.kind != nesting.NAMESPACE or not scope.owner:
            return ""
        head = self.outline.tokens[scope.owner.start : scope.start]
        return "".join(head[1:]) if head[:1] == ["namespace"] else ""

    def lookup_in(self, qualifier: str, name: str) -> Symbol | None:
        """What `qualifier::name` means; an empty qualifier is the file."""
        for symbol in reversed(self.anywhere(name)):
            owner = symbol.scope.owner
            head = symbol.symbols.outline.tokens[owner.start : symbol.scope.start] if owner else [""]
            if symbol.scope.kind in (nesting.FILE, nesting.NAMESPACE, nesting.TYPE) and qualifier in head:
                return symbol
        return None

    def anywhere(self, name: str) -> list[Symbol]:
        """Every declaration of a name, in any scope of the file or of the user's headers."""
        return [*self.by_name.get(name, ()), *self._in_headers(name)]

    def fields_of(self, members: Scope) -> list[str]:
        """A class's variables, in order."""
        found = [named[0] for (scope, _), named in self._by_scope.items() if scope is members]
        return [it.declared.name for it in found if it.declared.kind == "variable"]

    @cached_property
    def at_file_scope(self) -> list[Symbol]:
        found = [it for named in self.by_name.values() for it in named if it.scope is self.outline.file]
        return sorted((it for it in found if it.declared.kind != "using" and " " not in it.declared.name), key=_start)

    def _in_headers(self, name: str) -> Iterator[Symbol]:
        for symbols in self._headers_with(name.split()[-1]):
            yield from symbols.by_name.get(name, ())

    def _member_from_elsewhere(self, scope: Scope, name: str) -> Symbol | None:
        """A member that a class inherits, or one that is seen from a definition such as `void Solver::read()`."""
        classes = self._classes_behind(scope)
        for class_name in islice(classes, _MAX_BASES):
            for owner in self.anywhere(class_name):
                if not (members := owner.members):
                    continue
                if found := owner.symbols.in_scope(members, name):
                    return found[0]
                classes += [base for base in owner.symbols._classes_behind(members) if base not in classes]
        return None

    def _classes_behind(self, scope: Scope) -> list[str]:
        """The names of a class's bases, or of the class that qualifies a function."""
        owner = scope.owner
        is_function = scope.kind == nesting.BLOCK and owner is not None and owner.scope.kind == nesting.FILE
        if not owner or not (is_function or scope.kind == nesting.TYPE):
            return []
        head = self.outline.tokens[owner.start : min(scope.start, owner.start + _MAX_TOKENS_OF_HEAD)]
        if is_function:
            opening = head.index("(") if "(" in head else 0
            return [head[opening - 3]] if opening >= 3 and head[opening - 2] == "::" else []
        listed = [token for token in head[head.index(":") + 1 :] if token not in _ACCESS] if ":" in head else []
        return [base.name for part in split_at(listed, angles=True) if (base := read_type(part, 0)[0])]

    def _read(self, statement: Statement) -> None:
        line = self.outline.token_lines[statement.start]
        written = self.outline.own_tokens(statement)
        tokens = self._macros.expand(written, self._moment_at(line))
        bodies = statement.bodies
        if bodies and bodies[0].kind == nesting.HEADER:
            self._add(_declared_in_header(tokens), statement, bodies[0])
            return
        if at(tokens, 0) in SPACED_WORDS and not self.anywhere(tokens[0]):
            self._read_shorthand(tuple(written), statement)
            return
        if at(tokens, 0) in TYPOS or (at(tokens, 1) in ("*", "&", "&&") and self._is_variable(tokens[0], statement)):
            tokens = ()
        for part in split_at(tokens, ";") if ";" in tokens[:-1] else [tokens]:
            self._add(declared_by(part), statement, statement.scope)
        for body in bodies:
            self._add(template_parameters(tokens)[0], statement, body)
            if body.kind == nesting.BLOCK:
                head = self.outline.tokens[max(statement.start, body.start - _MAX_TOKENS_OF_HEAD) : body.start]
                head_tokens = self._macros.expand(head, self._moment_at(line))
                self._add(_parameters_before_body(head_tokens), statement, body)

    def _is_variable(self, name: str, statement: Statement) -> bool:
        symbol = self.lookup(name, statement.start) if name in self.by_name else None
        return symbol is not None and symbol.declared.kind == "variable"

    def _read_shorthand(self, tokens: tuple[str, ...], statement: Statement) -> None:
        """Adds the names of an unexpanded `df` or `st`, so that the shorthands below it know their types."""
        macros, moment = self._macros, self._moment_at(self.outline.token_lines[statement.start])
        items = declared_by_shorthand(
            tokens,
            lambda words: macros.expand(words, moment),
            lambda name: found.declared if (found := self.lookup(name, statement.start)) else None,
        )
        if tokens[0] == "df":
            self._add(items, statement, statement.scope)
        elif tokens[0] == "st" and items:
            self._add([Declared(items[0].name, "type")], statement, statement.scope)
            statement.bodies.append(Scope(nesting.TYPE, statement, statement.end, statement.scope.depth + 1))
            self._add(items[1:], statement, statement.bodies[-1])

    def _add(self, declarations: Iterable[Declared], statement: Statement, scope: Scope) -> None:
        for declared in declarations:
            symbol = Symbol(declared, self, statement, scope)
            self.by_name.setdefault(declared.name, []).append(symbol)
            self._by_scope.setdefault((scope, declared.name), []).append(symbol)
            if scope.kind == nesting.TYPE:
                self._member_names.add(declared.name)


def _start(symbol: Symbol) -> int:
    return symbol.statement.start


def _declared_in_header(tokens: tuple[str, ...]) -> list[Declared]:
    """The variables of `for (...)`, `if (...)` and the like; a macro may expand to several."""
    declared: list[Declared] = []
    for index in outer_indices(tokens, range(len(tokens))):
        if tokens[index] == "(":
            clauses = split_at(tokens[index + 1 : after_group(tokens, index) - 1], ";")
            for clause in clauses[:1] if len(clauses) == 3 else clauses:
                # A condition such as `a & b` has the shape of a declaration, but no initialiser.
                declared += [it for it in declared_by(clause) if it.initialiser or len(clauses) == 3]
    return declared


def _parameters_before_body(head: tuple[str, ...]) -> list[Declared]:
    """A function's parameters, or a lambda's with the names that its captures introduce."""
    opener = enclosing_opener(head, len(head))
    declared: list[Declared] = []
    for start in reversed(outer_indices(head, range(0 if opener is None else opener + 1, len(head)))):
        inside = head[start + 1 : after_group(head, start) - 1]
        if head[start] == "(":
            declared += parameters_in(inside)
        elif head[start] == "[":
            captures = [part[1:] if part[0] == "&" else part for part in split_at(inside) if "=" in part[1:]]
            return declared + [Declared(part[0], "variable", Type("auto"), part[1:]) for part in captures]
    return declared
