"""The rules that say when a declaration or a macro of the library is needed."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from kyopro.bundle.effects import Effects
from kyopro.bundle.macro_table import MacroTable
from kyopro.bundle.shapes import Shape, inline_statics
from kyopro.bundle.unnamed_calls import is_called_unnamed, is_member_called_unnamed
from kyopro.cpp.tokens import CLASS_KEYS, is_name

_OVERRIDING = frozenset(("virtual", "override", "final"))
_NO_DEPTH = 1 << 30
_ACTS_BY_ITSELF = frozenset(
    ("constructor", "destructor", "__constructor__", "__destructor__", "section", "_Pragma", "__COUNTER__")
)
_ATTRIBUTE_STARTS = frozenset(("__attribute__", "gnu", "_Pragma", "__COUNTER__"))


class Declaration(NamedTuple):
    tokens: Sequence[str]
    """Of all its branches."""
    words: Set[str]
    shapes: Sequence[Shape] | None
    """One for each branch of its conditions; None if one is unknown."""
    namespaces: tuple[str, ...]


class Need(NamedTuple):
    names: frozenset[str] | None
    """It is needed if one of these is used; None if it is always needed."""
    acts_when_instantiated: bool = False
    """It is a template whose mere instantiation may do something, as a static variable's initialiser can."""
    instantiates: bool = False
    """It makes the compiler instantiate what it names, even if it is never used itself."""


ALWAYS = Need(None)


class Rules:
    def __init__(self, declarations: Collection[Declaration], macros: MacroTable, is_c: bool) -> None:
        self.macros = macros
        self.is_c = is_c
        shapes = [(shape, it) for it in declarations for shape in it.shapes or ()]
        tags = (tag for it in declarations if it.shapes is None for tag, _ in _tags(it.tokens))
        self.effects = Effects((shape for shape, _ in shapes), macros.bodies, tags)
        own = [shape for shape, it in shapes if not shape.qualifiers and not _is_foreign(it.namespaces)]
        self.primaries = {name for shape in own if not shape.is_specialisation for name in shape.names}
        self.primaries -= {name for shape in own if shape.kind == "using" for name in shape.names}
        others = {name for shape in own if shape.kind in ("alias", "using") for name in shape.names}
        self.classes = {shape.names[0] for shape in own if shape.kind == "class"} & self.primaries
        self.classes -= others | macros.bodies.keys()
        self.class_places = {(shape.names[0], it.namespaces) for shape, it in shapes if shape.kind == "class"}
        self.operator_depths: dict[str, int] = {}
        for shape, it in shapes:
            if (sign := _operator_sign(shape)) and not shape.qualifiers:
                self.operator_depths[sign] = min(self.operator_depths.get(sign, _NO_DEPTH), len(it.namespaces))
        self.prototypes = {shape.names[0] for shape in own if shape.kind == "prototype"}

    def need_of(self, declaration: Declaration) -> Need:
        words = self.macros.with_expansions(declaration.words)
        if declaration.shapes is None or _acts_by_itself(words) or (self.is_c and _has_inner_type(declaration, words)):
            return ALWAYS
        names: set[str] = set()
        acts = instantiates = False
        for shape in declaration.shapes:
            found = self._names_that_need(shape, declaration)
            if found is None or self._may_differ(shape):
                return ALWAYS
            if self._acts(shape, declaration, words):
                if not shape.is_template:
                    return ALWAYS
                acts = True
            names.update(found)
            # A type can hold the address of a variable.
            instantiates |= not shape.is_template and (
                shape.kind not in ("alias", "using", "prototype") or "&" in words
            )
            if shape.kind in ("class", "prototype") and not self.is_c:
                # `struct Node* next;` may be what declares Node.
                names.update(tag for tag, after in _tags(declaration.tokens) if after in ("*", "&"))
            if shape.kind == "class" and "friend" in words:
                # A friend may be the definition of a function that is declared outside.
                names |= self.prototypes.intersection(words) - {"operator"}
        return Need(frozenset(names), acts, instantiates)

    def has_prunable_members(self, declaration: Declaration) -> bool:
        shapes = declaration.shapes
        if not shapes or _is_foreign(declaration.namespaces):
            return False
        return all(it.kind == "class" and not _is_foreign(it.qualifiers) and not self._may_differ(it) for it in shapes)

    def name_of_member(self, declaration: Declaration) -> str | None:
        """A member function's name, if the function is needed only where that name is used."""
        shapes = declaration.shapes
        if not shapes or _acts_by_itself(self.macros.with_expansions(declaration.words)):
            return None
        name = "".join(shapes[0].names[:1])
        for shape in shapes:
            head = self.macros.with_expansions(set(shape.head))
            if shape.kind != "function" or shape.names != (name,) or shape.qualifiers or self._may_differ(shape):
                return None
            is_unnamed = is_called_unnamed(name, True) if "friend" in head else is_member_called_unnamed(name)
            if is_unnamed or not head.isdisjoint(_OVERRIDING):
                return None
        return name

    def _may_differ(self, shape: Shape) -> bool:
        """Whether macros may make something else of it."""
        names = (*shape.names, *shape.parameter_names)
        return self.macros.may_reshape(shape.head) or not self.macros.bodies.keys().isdisjoint(names)

    def _names_that_need(self, shape: Shape, declaration: Declaration) -> Iterable[str] | None:
        anchors = [name for name in shape.anchors if self._is_own_class(name, declaration)][:1]
        if _is_foreign(declaration.namespaces) or _is_foreign(shape.qualifiers):
            return anchors if anchors and shape.kind == "class" else None
        if shape.qualifiers:
            # Through an alias, a member can belong to a class of any name.
            return shape.qualifiers[-1:] if shape.qualifiers[-1] in self.classes else None
        if (shape.is_specialisation or shape.kind == "guide") and shape.names[0] not in self.primaries:
            return anchors if anchors and shape.kind == "class" else None
        is_plain_global = not declaration.namespaces and not shape.is_template
        if shape.kind not in ("function", "prototype", "using") or not is_called_unnamed(
            shape.names[0], is_plain_global
        ):
            return shape.names
        if not anchors or self._hides_operator(shape, declaration):
            return None
        return anchors if shape.names[0] == "operator" else [*anchors, *shape.names]

    def _is_own_class(self, name: str, declaration: Declaration) -> bool:
        """A name such as `pair` may mean the standard library's class, unless one nearer by hides that."""
        path = declaration.namespaces
        is_near = any((name, path[:length]) in self.class_places for length in range(len(path) + 1))
        return name in self.classes and (is_near or not name.islower())

    def _hides_operator(self, shape: Shape, declaration: Declaration) -> bool:
        """Even an operator that is never called keeps those of outer namespaces from being found."""
        return self.operator_depths.get(_operator_sign(shape), _NO_DEPTH) < len(declaration.namespaces)

    def _acts(self, shape: Shape, declaration: Declaration, words: Set[str]) -> bool:
        if shape.kind == "variable":
            return not self.effects.is_inert(shape)
        if (
            shape.kind == "class"
            and shape.is_template
            and "friend" in words
            and _has_deduced_friend(declaration.tokens)
        ):
            return True
        if shape.kind != "class" or "static" not in words or "inline" not in words:
            return False
        from_macros = self.macros.with_expansions(self.macros.bodies.keys() & declaration.words)
        if "static" in from_macros or "inline" in from_macros:
            return True
        return not all(it and self.effects.is_inert(it) for it in inline_statics(declaration.tokens))


def _tags(tokens: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each name after `struct`, `class` or `union`, and the token after it."""
    places = [index for index, token in enumerate(tokens[:-2]) if token in CLASS_KEYS]
    return ((tokens[index + 1], tokens[index + 2]) for index in places if is_name(tokens[index + 1]))


def _has_inner_type(declaration: Declaration, words: Set[str]) -> bool:
    """In C, the tags and enumerators that a struct defines within it belong to the file."""
    is_struct = any(shape.kind == "class" for shape in declaration.shapes or ())
    return is_struct and ("enum" in words or sum(after == "{" for _, after in _tags(declaration.tokens)) > 1)


def _has_deduced_friend(tokens: Sequence[str]) -> bool:
    """Other code can detect whether such a friend has been instantiated."""
    words = [token for token in tokens if token not in ("constexpr", "consteval", "inline")]
    pairs = pairwise(pairwise(words))
    return any(first == ("friend", "auto") and is_name(second[1]) for first, second in pairs)


def _acts_by_itself(words: Set[str]) -> bool:
    return not words.isdisjoint(_ACTS_BY_ITSELF) and not words.isdisjoint(_ATTRIBUTE_STARTS)


def _is_foreign(namespaces: Sequence[str]) -> bool:
    """Code that is not in the bundle looks names up there."""
    return any(name in ("std", "boost", "Eigen", "fmt") or name.startswith("__gnu") for name in namespaces)


def _operator_sign(shape: Shape) -> str:
    return shape.head[shape.head.index("operator") + 1] if shape.names[:1] == ("operator",) else ""
