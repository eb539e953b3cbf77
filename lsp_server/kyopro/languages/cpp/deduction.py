"""The type of an expression, followed through aliases, macros, `auto`, subscripts and members.

Where it is not certain the answer is None, never a guess.
"""

from __future__ import annotations

from collections.abc import Sequence

from kyopro.languages.cpp.declarations import ARRAY, POINTER, Type, read_type
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, after_group, at, is_number, is_quoted, split_at

_SEQUENCES = frozenset((POINTER, ARRAY, "vector", "array", "deque", "valarray", "span", "basic_string"))
_OTHER_CONTAINERS = frozenset(("list", "set", "multiset", "unordered_set", "queue", "stack", "priority_queue"))
_MAPS = frozenset(("map", "unordered_map"))
_ELEMENT_METHODS = frozenset(("at", "front", "back", "top"))
_ARITHMETIC_RANKS = ("int", "long", "long long", "float", "double", "long double")
_MAX_DEPTH = 40


def type_of(source: CppSource, tokens: Sequence[str], index: int) -> Type | None:
    """The type of `tokens`, as an expression that stands at a token of the file."""
    moment = source.moment_at(source.outline.token_lines[index])
    return _Deduction(source, index, 0).expression(source.macros.expand(tokens, moment))


def type_named(source: CppSource, name: str, index: int) -> Type | None:
    """What a type's name, such as `ll`, stands for at a token of the file."""
    tokens = source.macros.expand([name], source.moment_at(source.outline.token_lines[index]))
    written, end = read_type(tokens, 0)
    return _Deduction(source, index, 0).resolved(written) if end == len(tokens) else None


class _Deduction:
    def __init__(self, source: CppSource, index: int, depth: int) -> None:
        self.source = source
        self.index = index
        self.depth = depth

    def _lookup(self, name: str) -> Symbol | None:
        return self.source.symbols.lookup(name, self.index) if name and self.depth < _MAX_DEPTH else None

    def _at(self, symbol: Symbol) -> _Deduction:
        """The view from a declaration. One in a header is read from here, since this file sees all the headers."""
        is_here = symbol.symbols is self.source.symbols
        return _Deduction(self.source, symbol.statement.start if is_here else self.index, self.depth + 1)

    def resolved(self, written: Type | None) -> Type | None:
        """With aliases replaced at the top level."""
        if written and written.name == "decltype":
            return _Deduction(self.source, self.index, self.depth + 1).expression(written.expression)
        symbol = self._lookup(written.name) if written else None
        if not written or not symbol or symbol.declared.kind != "alias":
            return written
        if symbol.declared.type and symbol.declared.type.name == written.name:
            return symbol.declared.type
        return self._at(symbol).resolved(self._substituted(symbol.declared.type, symbol, written))

    def _substituted(self, inner: Type | None, template: Symbol, instance: Type) -> Type | None:
        values = dict(zip(template.declared.template_parameters, instance.arguments, strict=False))

        def replaced(type_: Type) -> Type:
            return values.get(type_.name) or type_._replace(arguments=tuple(map(replaced, type_.arguments)))

        return inner and replaced(inner)

    def expression(self, tokens: Sequence[str]) -> Type | None:
        if not tokens or self.depth > _MAX_DEPTH:
            return None
        inner = _Deduction(self.source, self.index, self.depth + 1)
        if tokens[0] in ("*", "&", "-", "+", "++", "--"):
            operand = inner.expression(tokens[1:])
            if tokens[0] == "&":
                return operand and Type(POINTER, (operand,))
            return self._element(operand) if tokens[0] == "*" else operand
        current, index = inner._primary(tokens)
        while current and index < len(tokens):
            token = tokens[index]
            if token == "[":
                current, index = self._element(current), after_group(tokens, index)
            elif token in (".", "->"):
                owner = self._element(current) if token == "->" else current
                is_call = at(tokens, index + 2) == "("
                current = owner and self._member(owner, at(tokens, index + 1), is_call)
                index = after_group(tokens, index + 2) if is_call else index + 2
            elif token in ("++", "--"):
                index += 1
            elif token in ("+", "-", "*", "/", "%"):
                return _arithmetic(current, inner.expression(tokens[index + 1 :]), token)
            else:
                return None
        return current

    def _primary(self, tokens: Sequence[str]) -> tuple[Type | None, int]:
        first = tokens[0]
        if is_number(first) or is_quoted(first):
            return _literal_type(first), 1
        if first in ("(", "{"):
            end = after_group(tokens, 0)
            inside = tokens[1 : end - 1]
            if first == "(" and self._names_type(inside):
                is_whole = len(split_at(tokens[end:], "+")) == 1 and not {"-", "*", "/"} & set(tokens[end:])
                return self.resolved(read_type(inside, 0)[0]) if is_whole else None, len(tokens)
            return self.expression(inside), end
        written, end = read_type(tokens, 0)
        if first == "this" or not written:
            return None, end
        symbol = self._lookup(written.name)
        if end > 1 and tokens[end - 2] == "::":
            symbol = self.source.symbols.lookup_in("".join(tokens[end - 3 : end - 2]), written.name)
        if symbol and symbol.declared.kind == "variable":
            return self._variable(symbol), end
        if at(tokens, end) not in ("(", "{"):
            return None, end
        after = after_group(tokens, end)
        if symbol and symbol.declared.kind == "function":
            return self._result(symbol), after
        if written.name == "get":
            return self._part(self.expression(tokens[end + 1 : after - 1]), tokens[tokens.index("get") + 2]), after
        return self._constructed(written, tokens[end:after]), after

    def _names_type(self, tokens: Sequence[str]) -> bool:
        written, end = read_type(tokens, 0)
        symbol = self._lookup(written.name) if written else None
        is_type = at(tokens, 0) in BUILTIN_TYPES or bool(symbol and symbol.declared.kind in ("alias", "type"))
        return is_type and end == len(tokens)

    def _result(self, function: Symbol) -> Type | None:
        overloads = function.symbols.in_scope(function.scope, function.declared.name)
        if function.declared.template_parameters or any(it.declared.type != function.declared.type for it in overloads):
            return None
        return self._at(function).resolved(function.declared.type)

    def _constructed(self, written: Type, arguments: Sequence[str]) -> Type | None:
        """The type of `T(...)` or `T{...}`, with the template arguments of `vector` and `pair` deduced."""
        if written.arguments or written.name not in ("vector", "pair", "make_pair", "tuple", "make_tuple"):
            return self.resolved(written)
        parts = split_at(arguments[1:-1], angles=True)
        if written.name != "vector":
            types = tuple(self.expression(part) or Type("") for part in parts)
            return Type(written.name.removeprefix("make_"), types)
        element = self.expression(parts[-1]) if len(parts) == 2 or at(arguments, 0) == "{" else None
        return element and Type("vector", (element,))

    def _variable(self, symbol: Symbol) -> Type | None:
        declared, there = symbol.declared, self._at(symbol)
        written, initialiser = declared.type, declared.initialiser
        if not written:
            return None
        is_auto = (written.arguments[0] if written.name == POINTER else written).name == "auto"
        if not is_auto:
            return there._constructed(written, initialiser[at(initialiser, 0) == "=" :])
        value = there.expression(initialiser[1:] if at(initialiser, 0) in ("=", ":") else initialiser)
        if at(initialiser, 0) == ":" and value:
            value = Type("pair", value.arguments[:2]) if value.name in _MAPS else there._element(value)
        return value if declared.binding is None else there._part(value, str(declared.binding))

    def _element(self, container: Type | None) -> Type | None:
        if not container:
            return None
        if container.name == "string":
            return Type("char")
        if container.name in _MAPS and len(container.arguments) > 1:
            return self.resolved(container.arguments[1])
        if container.arguments and (container.name in _SEQUENCES or container.name in _OTHER_CONTAINERS):
            return self.resolved(container.arguments[0])
        return None

    def _part(self, whole: Type | None, place: str) -> Type | None:
        """An element by number, as `get` or a structured binding takes it."""
        if not whole or not place.isdecimal():
            return None
        if whole.name in ("pair", "tuple"):
            return self.resolved(whole.arguments[int(place)]) if int(place) < len(whole.arguments) else None
        if whole.name in ("array", ARRAY):
            return self._element(whole)
        owner = self._lookup(whole.name)
        fields = owner.symbols.fields_of(owner.members) if owner and owner.members else []
        return self._member(whole, fields[int(place)], False) if int(place) < len(fields) else None

    def _member(self, whole: Type, name: str, is_call: bool) -> Type | None:
        owner = self._lookup(whole.name)
        if not owner or not owner.members:
            if whole.name == "pair" and name in ("first", "second"):
                return self._part(whole, str(int(name == "second")))
            return self._element(whole) if is_call and name in _ELEMENT_METHODS else None
        there = self._at(owner)
        for member in owner.symbols.in_scope(owner.members, name):
            return self._at(member).resolved(self._substituted(member.declared.type, owner, whole))
        base = there.resolved(self._substituted(owner.declared.type, owner, whole))
        return base and there._member(base, name, is_call)


def _literal_type(token: str) -> Type | None:
    if is_quoted(token):
        return Type("char") if token[0] == "'" else None
    text = token.lower()
    if not text.startswith("0x") and ("." in text or "e" in text):
        return Type({"f": "float", "l": "long double"}.get(text[-1], "double"))
    suffix = text[len(text.rstrip("ul")) :]
    if "l" not in suffix and len(text) > 9:
        return None
    name = ("int", "long", "long long")[min(suffix.count("l"), 2)]
    return Type(f"unsigned {name}" if "u" in suffix else name)


def _arithmetic(left: Type, right: Type | None, operator: str) -> Type | None:
    if left.name in (POINTER, ARRAY):
        return Type(POINTER, left.arguments) if operator == "+" else None
    if right and left.name in _ARITHMETIC_RANKS and right.name in _ARITHMETIC_RANKS:
        return Type(max(left.name, right.name, key=_ARITHMETIC_RANKS.index))
    return None
