"""What a declaration at namespace level declares. A declaration of an unknown form is never pruned."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from kyopro.languages.cpp.strict.declarators import (
    QualifiedName,
    UnsureError,
    after_attributes,
    read_declarator,
    read_name,
    read_template_heads,
)
from kyopro.languages.cpp.tokens import (
    BUILTIN_TYPES,
    CLASS_KEYS,
    SPECIFIERS,
    after_group,
    after_optional,
    at,
    find_outer,
    is_name,
    outer_tokens,
    split_at,
)

EntityKind = Literal["class", "enum", "function", "prototype", "guide", "variable", "alias", "using", "empty"]
_AFTER_PARAMETERS = ("const", "noexcept", "->", "=", "requires")


class Entity(NamedTuple):
    """What one declaration declares."""

    kind: EntityKind
    names: tuple[str, ...]
    head: Sequence[str] = ()
    """The tokens in which a macro could change what is declared."""
    qualifiers: tuple[str, ...] = ()
    is_template: bool = False
    is_specialisation: bool = False
    anchors: tuple[str, ...] = ()
    """If one of these names is a class, the declaration can be used only together with that class."""
    type_words: Sequence[str] = ()
    value_words: Sequence[str] = ()
    """A variable's initialiser and extents."""
    parameter_names: tuple[str, ...] = ()
    """The names of a prototype's parameters. If they are macros, as in `Log log(FOLDER NAME);`, it is a variable."""


def entity_of(tokens: Sequence[str]) -> Entity | None:
    try:
        parameters, start = read_template_heads(tokens)
        entity = _entity(tokens[after_attributes(tokens, start) :], parameters)
    except UnsureError:
        return None
    anchors = tuple(name for name in entity.anchors if name not in parameters)
    return entity._replace(is_template=bool(parameters), anchors=anchors)


def inline_statics(tokens: Sequence[str]) -> Iterator[Entity | None]:
    """The `inline static` variables of a class, which are initialised even if unused. None is one in doubt."""
    for index in [index for index, token in enumerate(tokens) if token == "static"]:
        start, end = index, find_outer(tokens, index, ";", "{")
        while tokens[start - 1] in SPECIFIERS:
            start -= 1
        if "inline" in tokens[start:end]:
            member = tokens[start : after_group(tokens, end)]
            entity = entity_of(member if member[-1] == ";" else [*member, ";"])
            has_ended = ";" in (member[-1], at(tokens, start + len(member)))
            if not entity or (entity.kind == "variable" and not has_ended):
                yield None
            elif entity.kind == "variable":
                yield entity


def _entity(tokens: Sequence[str], template: Sequence[str]) -> Entity:
    first = at(tokens, 0)
    if first == ";":
        return Entity("empty", ())
    if first in ("using", "concept", "namespace") and is_name(at(tokens, 1)) and at(tokens, 2) == "=":
        return Entity("alias", (tokens[1],), tokens[:-1], type_words=tokens[3:])
    if first == "using":
        name = read_name(tokens, 1)
        if name.end != len(tokens) - 1 or name.last == "operator":
            raise UnsureError
        return Entity("using", (name.last,), tokens)
    if first == "enum":
        return _enum(tokens)
    if first in CLASS_KEYS:
        return _class(tokens)
    name, start, has_type = read_declarator(tokens, after_optional(tokens, 0, "typedef"))
    if at(tokens, name.end) == "(" and first != "typedef" and (entity := _function(tokens, name, has_type, template)):
        return entity
    if not has_type or name.last == "operator" or tokens[-1] != ";":
        raise UnsureError
    entity = _variables(tokens, name, start, bool(template))
    return entity._replace(kind="alias", type_words=tokens[1:start]) if first == "typedef" else entity


def _class(tokens: Sequence[str]) -> Entity:
    name = read_name(tokens, after_attributes(tokens, 1))
    index = after_optional(tokens, name.end, "final")
    if at(tokens, index) == ":":
        index = find_outer(tokens, index, "{", ";")
    head = tokens[: name.end]
    end = after_attributes(tokens, after_group(tokens, index)) if at(tokens, index) == "{" else index
    if list(tokens[end:]) != [";"]:
        raise UnsureError
    anchors = [_whole_name(part) for part in split_at(name.arguments or (), angles=True)]
    found = tuple(it.last for it in anchors if it)
    return Entity("class", (name.last,), head, name.qualifiers, False, name.arguments is not None, found)


def _enum(tokens: Sequence[str]) -> Entity:
    is_scoped = at(tokens, 1) in CLASS_KEYS
    opening = tokens.index("{") if "{" in tokens else 0
    head = tokens[after_attributes(tokens, 2 if is_scoped else 1) : opening]
    if not opening or after_group(tokens, opening) != len(tokens) - 1 or at(head, 1) == "::":
        raise UnsureError
    items = [] if is_scoped else [item[0] for item in split_at(tokens[opening + 1 : -2]) if item]
    return Entity("enum", tuple(filter(is_name, (*head[:1], *items))), tokens)


def _function(tokens: Sequence[str], name: QualifiedName, has_type: bool, template: Sequence[str]) -> Entity | None:
    end = after_group(tokens, name.end)
    parameters = split_at(tokens[name.end + 1 : end - 1], angles=True)
    rest = outer_tokens(tokens, end)
    if rest[:1] == [","]:
        return None
    rest = _without_last(rest, ";")
    has_body, trailer = rest[-1:] == ["{"], _without_last(rest, "{")
    is_single = ":" in rest[:3] or "{" not in trailer
    if not is_single or ";" in rest or ("," in rest and not has_body and not template) or tokens[-1] not in "};":
        raise UnsureError
    kind: EntityKind = "function" if has_body else "prototype"
    if not has_type and name.last not in ("operator", *name.qualifiers[-1:]):
        if has_body or rest[:1] != ["->"]:
            raise UnsureError
        kind = "guide"
    elif not has_body and at(rest, 0) not in _AFTER_PARAMETERS:
        returns_nothing = tokens[0] == "void" and "*" not in tokens[: name.end]
        if not returns_nothing and not any(map(_is_parameter, parameters)):
            return None
    head = (*tokens[: name.end], *(() if ":" in rest else trailer))
    anchors = tuple(filter(None, (_anchor(parameter, template) for parameter in parameters)))
    entity = Entity(kind, (name.last,), head, name.qualifiers, False, name.arguments is not None, anchors)
    return entity if has_body else entity._replace(parameter_names=tuple(it[1] for it in parameters if len(it) == 2))


def _without_last(tokens: list[str], *optional: str) -> list[str]:
    return tokens[:-1] if tokens and tokens[-1] in optional else tokens


def _is_parameter(tokens: Sequence[str]) -> bool:
    """Whether these tokens cannot be an argument, as in `Table table(size);`."""
    if not tokens or tokens[0] == "const":
        return True
    if tokens[0] in BUILTIN_TYPES:
        return {"(", "{"}.isdisjoint(tokens)
    return len(tokens) == 2 and all(map(is_name, tokens))


def _whole_name(tokens: Sequence[str]) -> QualifiedName | None:
    try:
        name = read_name(tokens, 0)
    except UnsureError:
        return None
    return name if name.end == len(tokens) and "std" not in name.qualifiers else None


def _anchor(parameter: Sequence[str], template: Sequence[str]) -> str | None:
    """The parameter's class, if the argument must be of that class: a deduced type, or a non-const reference."""
    if "=" in parameter or "..." in parameter[-2:]:
        return None
    words = [word for word in parameter if word != "const"]
    if len(words) > 1 and is_name(words[-1]) and words[-2] != "::":
        words.pop()
    is_reference = words[-1:] == ["&"]
    name = _whole_name(_without_last(words, "&", "&&"))
    if not name:
        return None
    own = {part[-1] for part in split_at(template, angles=True) if len(part) > 1 and "=" not in part}
    is_deduced = any(len(part) == 1 and part[0] in own for part in split_at(name.arguments or (), angles=True))
    return name.last if is_deduced or (is_reference and "const" not in parameter) else None


def _variables(tokens: Sequence[str], name: QualifiedName, start: int, is_template: bool) -> Entity:
    rest = tokens[name.end : -1]
    parts = [tuple(rest)] if is_template else split_at(rest)
    if len(parts) > 1 and not all(map(_further_variable, parts[1:])):
        parts = split_at(rest, angles=True)
    further = [_further_variable(part) for part in parts[1:]]
    if not all(further) or at(rest, 0) not in ("", ",", "=", "(", "{", "[") or len(split_at(rest, ";")) > 1:
        raise UnsureError
    names = (name.last, *further)
    values = _value_words(parts[0])
    for part, other in zip(parts[1:], further, strict=True):
        values += _value_words(part[part.index(other) + 1 :])
    if at(rest, 0) == "=" and _is_plain_lambda(rest[1:]) and "auto" in tokens[:start]:
        values = []
    is_specialisation = name.arguments is not None
    head = (*tokens[: name.end], *further)
    return Entity("variable", names, head, name.qualifiers, False, is_specialisation, (), tokens[:start], values)


def _value_words(tokens: Sequence[str]) -> list[str]:
    """What follows a variable's name, without the `=` that starts its initialiser."""
    index = 0
    while at(tokens, index) == "[":
        index = after_group(tokens, index)
    return [*tokens[:index], *tokens[after_optional(tokens, index, "=") :]]


def _further_variable(tokens: Sequence[str]) -> str:
    index = 0
    while at(tokens, index) in ("*", "&"):
        index += 1
    is_plain = is_name(at(tokens, index)) and at(tokens, index + 1) in ("", "=", "(", "{", "[")
    return tokens[index] if is_plain else ""


def _is_plain_lambda(tokens: Sequence[str]) -> bool:
    """Whether the tokens are a lambda that captures nothing and is not called."""
    body = find_outer(tokens, 2, "{")
    return tuple(tokens[:3]) == ("[", "]", "(") and body < len(tokens) and after_group(tokens, body) == len(tokens)
