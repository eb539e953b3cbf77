"""The type of an expression, followed through aliases, macros, `auto`, subscripts, members and calls.

Where the type is not certain, the answer is UNKNOWN or SCALAR rather than a guess.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from kyopro.languages.cpp.conditional_types import certain_type, without_varying_macros
from kyopro.languages.cpp.declarations import ARRAY, POINTER, SCALAR, UNKNOWN, Type, parameters_in, read_type
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.standard_results import (
    function_result,
    is_number_type,
    item_of,
    method_result,
    operator_result,
    subscript_of,
)
from kyopro.languages.cpp.symbols import Symbol
from kyopro.languages.cpp.tokens import BUILTIN_TYPES, after_group, at, is_number, is_quoted, split_at

_MAX_DEPTH = 40
_MAX_STEPS = 400


def type_of(source: CppSource, tokens: Sequence[str], index: int) -> Type:
    """The type of `tokens`, as an expression that stands at the file's token `index`."""
    deduction = _Deduction(source, index)
    return deduction.expression(deduction.expanded(tokens))


def type_named(source: CppSource, name: str, index: int) -> Type:
    """What a type's name, such as `ll`, stands for at the file's token `index`."""
    deduction = _Deduction(source, index)
    tokens = deduction.expanded([name])
    written, end = read_type(tokens, 0)
    return without_varying_macros(source, [name], deduction.resolved(written)) if end == len(tokens) else UNKNOWN


class _Deduction:
    """Deduces types as they are seen from one token of the file."""

    def __init__(self, source: CppSource, index: int, outer: _Deduction | None = None) -> None:
        self.source = source
        self.index = index
        self.depth: int = outer.depth + 1 if outer else 0
        # A chain of `auto` variables can double the work at each link, so the whole deduction shares one budget.
        self.steps: Iterator[int] = outer.steps if outer else iter(range(1, _MAX_STEPS))

    def expanded(self, tokens: Sequence[str]) -> tuple[str, ...]:
        return self.source.macros.expand(tokens, self.source.moment_at(self.source.outline.token_lines[self.index]))

    def _lookup(self, name: str) -> Symbol | None:
        return self.source.symbols.lookup(name, self.index) if name else None

    def _at(self, symbol: Symbol) -> _Deduction:
        """A deduction from the symbol's own place. A header's symbol keeps this place, which sees every header."""
        is_here = symbol.symbols is self.source.symbols
        return _Deduction(self.source, symbol.statement.start if is_here else self.index, self)

    def resolved(self, written: Type | None) -> Type:
        """The type with an alias replaced by its meaning. Aliases among its arguments stay."""
        if not written or self.depth > _MAX_DEPTH:
            return UNKNOWN
        if written.name == "decltype":
            return self.expression(written.expression)
        symbol = self._lookup(written.name)
        if not symbol or symbol.declared.kind != "alias":
            return written
        meaning = certain_type(self.source, symbol) or UNKNOWN
        if meaning.name == written.name:
            return meaning
        return self._at(symbol).resolved(_substituted(meaning, _template_arguments(symbol, written)))

    def expression(self, tokens: Sequence[str]) -> Type:
        if not tokens or self.depth > _MAX_DEPTH or not next(self.steps, 0):
            return UNKNOWN
        inner = _Deduction(self.source, self.index, self)
        if "?" in tokens and len(parts := split_at(tokens, "?")) > 1:
            one, *others = (inner.expression(it) for it in split_at(tokens[len(parts[0]) + 1 :], ":"))
            return SCALAR if is_number_type(one) and others != [one] else one
        current, index = inner._operand(tokens)
        if index >= len(tokens):
            return current
        return operator_result(current, tokens[index], inner.expression(tokens[index + 1 :]))

    def _operand(self, tokens: Sequence[str]) -> tuple[Type, int]:
        """The type of the first operand, with its prefixes and suffixes, and the index after it."""
        if not tokens or self.depth > _MAX_DEPTH:
            return UNKNOWN, len(tokens)
        first, group_end = tokens[0], after_group(tokens, 0)
        is_cast = first == "(" and self._names_type(tokens[1 : group_end - 1])
        if is_cast or first in ("*", "&", "-", "+", "++", "--", "!", "~", "not", "sizeof"):
            operand, length = _Deduction(self.source, self.index, self)._operand(tokens[group_end:])
            if is_cast:
                operand = self.resolved(read_type(tokens, 1)[0])
            elif first == "*":
                operand = self.resolved(item_of(operand))
            elif first == "&":
                operand = Type(POINTER, (operand,))
            elif first in ("!", "~", "not", "sizeof"):
                operand = SCALAR
            return operand, group_end + length
        current, index = self._primary(tokens)
        while (token := at(tokens, index)) in ("[", "(", ".", "->", "++", "--"):
            after = after_group(tokens, index)
            if token == "[":
                current = self._operator(current, "[") or self.resolved(subscript_of(current))
            elif token == "(":
                is_function = current.name == "function" and current.arguments
                current = (
                    self.resolved(current.arguments[0]) if is_function else self._operator(current, "(") or UNKNOWN
                )
            elif token in (".", "->"):
                owner = self.resolved(item_of(current)) if token == "->" else current
                current = self._member(owner, at(tokens, index + 1))
                is_call = at(tokens, index + 2) == "(" and current.name != "function"
                after = after_group(tokens, index + 2) if is_call else index + 2
            index = after
        return current, index

    def _primary(self, tokens: Sequence[str]) -> tuple[Type, int]:
        first = tokens[0]
        if is_number(first) or is_quoted(first) or first in ("true", "false"):
            return _literal_type(first), 1
        if first in ("(", "{"):
            end = after_group(tokens, 0)
            items = split_at(tokens[1 : end - 1], angles=True)
            return self.expression(items[-1]), end
        written, end = read_type(("cast", *tokens[1:]) if first == "static_cast" else tokens, 0)
        if not written:
            return UNKNOWN, max(end, 1)
        symbol = self._lookup(written.name)
        if end > 1 and tokens[end - 2] == "::":
            symbol = self.source.symbols.lookup_in("".join(tokens[end - 3 : end - 2]), written.name)
        after = after_group(tokens, end) if at(tokens, end) in ("(", "{") else end
        if first == "static_cast":
            return self.resolved(written.arguments[0] if written.arguments else None), after
        if symbol and symbol.declared.kind == "variable":
            if after > end and symbol.declared.initialiser[:2] == ("=", "["):
                return self._returned(symbol), after
            return self._variable(symbol), end
        if after == end:
            # A name that nothing declares is a standard constant or manipulator, unless a header is missing.
            return UNKNOWN if symbol or self.source.surroundings.has_missing_header else SCALAR, end
        if symbol and symbol.declared.kind == "function":
            return self._result(symbol, written, tokens[end:after]), after
        if written.name == "get":
            return self._part(self.expression(tokens[end:after]), at(tokens, tokens.index("get") + 2)), after
        return self._constructed(written, tokens[end:after]), after

    def _names_type(self, tokens: Sequence[str]) -> bool:
        written, end = read_type(tokens, 0)
        symbol = self._lookup(written.name) if written else None
        is_type = at(tokens, 0) in BUILTIN_TYPES or bool(symbol and symbol.declared.kind in ("alias", "type"))
        return (is_type or bool(written and not symbol and written.name.endswith("_t"))) and end == len(tokens)

    def _arguments(self, bracketed: Sequence[str]) -> list[Type]:
        return [self.expression(part) for part in split_at(bracketed[1:-1], angles=True) if part]

    def _result(self, function: Symbol, written: Type, bracketed: Sequence[str] = ()) -> Type:
        """The type that a function of the program returns. It is UNKNOWN if the overloads disagree."""
        declared, type_ = function.declared, self._returned(function)
        if any(it.declared.type != declared.type for it in function.symbols.in_scope(function.scope, declared.name)):
            return UNKNOWN
        values = dict.fromkeys(declared.template_parameters, UNKNOWN)
        if values:
            parameters = parameters_in(declared.initialiser[1 : after_group(declared.initialiser, 0) - 1])
            for parameter, argument in zip(parameters, self._arguments(bracketed), strict=False):
                _match(parameter.type or UNKNOWN, argument, values)
        return self._at(function).resolved(_substituted(type_, values | _template_arguments(function, written)))

    def _returned(self, function: Symbol) -> Type:
        """The result of a function or lambda: as written before it or after `->`, or that of its last `return`."""
        declared, there = function.declared, self._at(function)
        if declared.kind == "function" and declared.type != Type("auto"):
            return declared.type or UNKNOWN
        if len(parts := split_at(declared.initialiser, "->")) > 1:
            type_ = there.resolved(read_type(parts[1], 0)[0])
            return UNKNOWN if "*" in parts[1] else type_
        bodies = function.statement.bodies
        if function.symbols is not self.source.symbols or len(bodies) != 1 or not bodies[0].statements:
            return UNKNOWN
        last = bodies[0].statements[-1]
        there = _Deduction(self.source, last.start, self)
        tokens = there.expanded(self.source.outline.own_tokens(last))
        return there.expression(split_at(tokens[1:], ";")[0]) if at(tokens, 0) == "return" else UNKNOWN

    def _constructed(self, written: Type, bracketed: Sequence[str]) -> Type:
        """The type of `T(...)`, `T{...}` or a call of a standard function."""
        if written.name == "vector" and not written.arguments:
            items = self._arguments(bracketed)
            is_item = len(items) == 2 or (items and bracketed[0] == "{")
            return Type("vector", (items[-1] if is_item and items[-1].name != POINTER else UNKNOWN,))
        is_standard = not self._lookup(written.name) and function_result(written, [UNKNOWN] * 2)
        return self.resolved(function_result(written, self._arguments(bracketed)) if is_standard else written)

    def _variable(self, symbol: Symbol) -> Type:
        there, written = self._at(symbol), certain_type(self.source, symbol)
        if not written:
            return SCALAR if symbol.symbols.outline.token(symbol.statement.start) == "enum" else UNKNOWN
        initialiser = symbol.declared.initialiser
        value = initialiser[1:] if at(initialiser, 0) in ("=", ":") else initialiser
        if (written.arguments[0] if written.name == POINTER else written).name != "auto":
            return there._constructed(written, value if value and after_group(value, 0) == len(value) > 1 else ())
        type_ = there.expression(value)
        if at(initialiser, 0) == ":":
            type_ = type_ if at(value, 0) == "{" else there.resolved(item_of(type_))
        return type_ if symbol.declared.binding is None else there._part(type_, str(symbol.declared.binding))

    def _part(self, whole: Type, place: str) -> Type:
        """A member by its number, as `get` or a structured binding takes it."""
        if not place.isdecimal():
            return UNKNOWN
        if whole.name in ("pair", "tuple"):
            return self.resolved(whole.arguments[int(place)]) if int(place) < len(whole.arguments) else UNKNOWN
        if whole.name in ("array", ARRAY):
            return self.resolved(item_of(whole))
        owner = self._lookup(whole.name)
        fields = owner.symbols.fields_of(owner.members) if owner and owner.members else []
        return self._member(whole, fields[int(place)]) if int(place) < len(fields) else UNKNOWN

    def _member(self, whole: Type, name: str) -> Type:
        """The type of a field, or the result of a method."""
        owner = self._lookup(whole.name)
        if not owner or not owner.members:
            if name in ("first", "second"):
                return self._part(whole, "0" if name == "first" else "1")
            return self.resolved(method_result(whole, name))
        values = _template_arguments(owner, whole)
        for member in owner.symbols.in_scope(owner.members, name):
            is_method = member.declared.kind == "function"
            type_ = self._result(member, Type(name)) if is_method else certain_type(self.source, member) or UNKNOWN
            return self._at(member).resolved(_substituted(type_, values))
        there = self._at(owner)
        base = there.resolved(_substituted(owner.declared.type or UNKNOWN, values))
        return there._member(base, name) if base != UNKNOWN else UNKNOWN

    def _operator(self, whole: Type, bracket: str) -> Type | None:
        """The result of a class's own `operator[]` or `operator()`, if it has one."""
        owner = self._lookup(whole.name)
        if not owner or not owner.members:
            return None
        for statement in owner.members.statements:
            tokens = self.expanded(
                [it for it in owner.symbols.outline.own_tokens(statement) if it not in ("const", "&")]
            )
            written, end = read_type(tokens, 0)
            if written and tokens[end : end + 2] == ("operator", bracket):
                return self._at(owner).resolved(_substituted(written, _template_arguments(owner, whole)))
        return None


def _template_arguments(template: Symbol, instance: Type) -> dict[str, Type]:
    return dict(zip(template.declared.template_parameters, instance.arguments, strict=False))


def _substituted(type_: Type, values: Mapping[str, Type]) -> Type:
    if type_.name in values:
        return values[type_.name]
    return type_._replace(arguments=tuple(_substituted(argument, values) for argument in type_.arguments))


def _match(parameter: Type, argument: Type, values: dict[str, Type]) -> None:
    """Fills in the template parameters that an argument decides."""
    if values.get(parameter.name) == UNKNOWN and not parameter.arguments:
        values[parameter.name] = argument
    elif parameter.name == argument.name:
        for pair in zip(parameter.arguments, argument.arguments, strict=False):
            _match(*pair, values)


def _literal_type(token: str) -> Type:
    if not is_number(token):
        return Type("char") if token[0] == "'" else SCALAR
    text = token.lower()
    if not text.startswith("0x") and ("." in text or "e" in text):
        return Type({"f": "float", "l": "long double"}.get(text[-1], "double"))
    suffix = text[len(text.rstrip("ul")) :]
    if "l" not in suffix and len(text) > 9:
        return SCALAR
    name = ("int", "long", "long long")[min(suffix.count("l"), 2)]
    return Type(f"unsigned {name}" if "u" in suffix else name)
