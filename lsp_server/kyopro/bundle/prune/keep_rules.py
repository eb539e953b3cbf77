"""The rules that say when a declaration or a macro of the library is needed."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from kyopro.bundle.prune.implicit_calls import is_called_unnamed, is_member_called_unnamed
from kyopro.bundle.prune.side_effects import SideEffects
from kyopro.languages.cpp.preprocessor.macros import Macros
from kyopro.languages.cpp.strict.entities import Entity, inline_statics
from kyopro.languages.cpp.tokens import CLASS_KEYS, SPECIFIERS, is_name

_OVERRIDING = frozenset(("virtual", "override", "final"))
_NO_DEPTH = 1 << 30
_ACTS_BY_ITSELF = frozenset(
    ("constructor", "destructor", "__constructor__", "__destructor__", "section", "_Pragma", "__COUNTER__")
)
_ATTRIBUTE_STARTS = frozenset(("__attribute__", "gnu", "_Pragma", "__COUNTER__"))


class Declaration(NamedTuple):
    tokens: Sequence[str]
    """The tokens of all the declaration's `#if` branches."""
    words: Set[str]
    entities: Sequence[Entity] | None
    """What each `#if` branch declares, or None if that is unknown for any branch."""
    namespaces: tuple[str, ...]


class KeepRule(NamedTuple):
    names: frozenset[str] | None
    """The declaration is needed if one of these names is used. None means that it is always needed."""
    acts_when_instantiated: bool = False
    """The declaration is a template whose instantiation may have side effects, as through a static variable."""
    instantiates: bool = False
    """The declaration makes the compiler instantiate what it names, even if it is never used itself."""


ALWAYS = KeepRule(None)


class KeepRules:
    def __init__(self, declarations: Collection[Declaration], macros: Macros, is_c: bool) -> None:
        self.macros = macros
        self.is_c = is_c
        entities = [(entity, it) for it in declarations for entity in it.entities or ()]
        tags = (tag for it in declarations if it.entities is None for tag, _ in _tags(it.tokens))
        self.effects = SideEffects((entity for entity, _ in entities), macros, tags)
        own = [entity for entity, it in entities if not entity.qualifiers and not _is_foreign(it.namespaces)]
        self.primaries = {name for entity in own if not entity.is_specialisation for name in entity.names}
        self.primaries -= {name for entity in own if entity.kind == "using" for name in entity.names}
        others = {name for entity in own if entity.kind in ("alias", "using") for name in entity.names}
        self.classes = {entity.names[0] for entity in own if entity.kind == "class"} & self.primaries
        self.classes -= others | macros.names
        self.class_places = {(entity.names[0], it.namespaces) for entity, it in entities if entity.kind == "class"}
        self.operator_depths: dict[str, int] = {}
        for entity, it in entities:
            if (sign := _operator_sign(entity)) and not entity.qualifiers:
                self.operator_depths[sign] = min(self.operator_depths.get(sign, _NO_DEPTH), len(it.namespaces))
        self.prototypes = {entity.names[0] for entity in own if entity.kind == "prototype"}

    def rule_for(self, declaration: Declaration) -> KeepRule:
        words = self.macros.with_expansions(declaration.words)
        if declaration.entities is None or _acts_by_itself(words):
            return ALWAYS
        names: set[str] = set()
        acts = instantiates = False
        for entity in declaration.entities:
            found = self._names_that_need(entity, declaration)
            # In C, the tags and enumerators that a struct defines within it belong to the file.
            if found is None or self._may_differ(entity) or (self.is_c and entity.kind == "class"):
                return ALWAYS
            if self._acts(entity, declaration, words):
                if not entity.is_template:
                    return ALWAYS
                acts = True
            names.update(found)
            # A type can hold the address of a variable.
            instantiates |= not entity.is_template and (
                entity.kind not in ("alias", "using", "prototype") or "&" in words
            )
            if entity.kind in ("class", "prototype") and not self.is_c:
                # `struct Node* next;` may be what declares Node.
                names.update(tag for tag, after in _tags(declaration.tokens) if after in ("*", "&"))
            if entity.kind == "class" and "friend" in words:
                # A friend may be the definition of a function that is declared outside.
                names |= self.prototypes.intersection(words) - {"operator"}
        return KeepRule(frozenset(names), acts, instantiates)

    def has_prunable_members(self, declaration: Declaration) -> bool:
        entities = declaration.entities
        if not entities or _is_foreign(declaration.namespaces):
            return False
        return all(
            it.kind == "class" and not _is_foreign(it.qualifiers) and not self._may_differ(it) for it in entities
        )

    def name_of_member(self, declaration: Declaration) -> str | None:
        """A member function's name, if the function is needed only where that name is used."""
        entities = declaration.entities
        if not entities or _acts_by_itself(self.macros.with_expansions(declaration.words)):
            return None
        name = "".join(entities[0].names[:1])
        for entity in entities:
            head = self.macros.with_expansions(set(entity.head))
            if entity.kind != "function" or entity.names != (name,) or entity.qualifiers or self._may_differ(entity):
                return None
            is_unnamed = is_called_unnamed(name, True) if "friend" in head else is_member_called_unnamed(name)
            if is_unnamed or not head.isdisjoint(_OVERRIDING):
                return None
        return name

    def _may_differ(self, entity: Entity) -> bool:
        """Whether macros may turn the entity into something else."""
        names = (*entity.names, *entity.parameter_names)
        return self.macros.may_reshape(entity.head) or not self.macros.names.isdisjoint(names)

    def _names_that_need(self, entity: Entity, declaration: Declaration) -> Iterable[str] | None:
        """The names whose use makes the entity needed, or None if it is always needed."""
        anchors = [name for name in entity.anchors if self._is_own_class(name, declaration)][:1]
        if _is_foreign(declaration.namespaces) or _is_foreign(entity.qualifiers):
            return anchors if anchors and entity.kind == "class" else None
        if entity.qualifiers:
            # Through an alias, a member can belong to a class of any name.
            return entity.qualifiers[-1:] if entity.qualifiers[-1] in self.classes else None
        if (entity.is_specialisation or entity.kind == "guide") and entity.names[0] not in self.primaries:
            return anchors if anchors and entity.kind == "class" else None
        is_plain_global = not declaration.namespaces and not entity.is_template
        is_function = entity.kind in ("function", "prototype", "using")
        if not (is_function and is_called_unnamed(entity.names[0], is_plain_global)):
            return entity.names
        if not anchors or self._hides_operator(entity, declaration):
            return None
        return anchors if entity.names[0] == "operator" else [*anchors, *entity.names]

    def _is_own_class(self, name: str, declaration: Declaration) -> bool:
        """Whether the name certainly means a class of the bundle.

        A name in lower case, such as `pair`, may be the standard library's unless an enclosing namespace declares it.
        """
        path = declaration.namespaces
        is_near = any((name, path[:length]) in self.class_places for length in range(len(path) + 1))
        return name in self.classes and (is_near or not name.islower())

    def _hides_operator(self, entity: Entity, declaration: Declaration) -> bool:
        """Whether the operator hides one of an outer namespace, which it does even if it is never called."""
        return self.operator_depths.get(_operator_sign(entity), _NO_DEPTH) < len(declaration.namespaces)

    def _acts(self, entity: Entity, declaration: Declaration, words: Set[str]) -> bool:
        """Whether the entity may change what the program does although nothing names it."""
        if entity.kind == "variable":
            return not self.effects.is_inert(entity)
        if entity.kind != "class":
            return False
        # Other code can detect whether a friend with a deduced type has been instantiated.
        if entity.is_template and "friend" in words and _has_deduced_friend(declaration.tokens):
            return True
        if "static" not in words or "inline" not in words:
            return False
        from_macros = self.macros.with_expansions(self.macros.names & declaration.words)
        if "static" in from_macros or "inline" in from_macros:
            return True
        return not all(it and self.effects.is_inert(it) for it in inline_statics(declaration.tokens))


def _tags(tokens: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each name after `struct`, `class` or `union`, and the token after it."""
    places = [index for index, token in enumerate(tokens[:-2]) if token in CLASS_KEYS]
    return ((tokens[index + 1], tokens[index + 2]) for index in places if is_name(tokens[index + 1]))


def _has_deduced_friend(tokens: Sequence[str]) -> bool:
    words = [token for token in tokens if token not in SPECIFIERS or token == "friend"]
    triples = zip(words, words[1:], words[2:], strict=False)
    return any(first == "friend" and second == "auto" and is_name(third) for first, second, third in triples)


def _acts_by_itself(words: Set[str]) -> bool:
    """Whether the words hold a pragma, `__COUNTER__`, or an attribute such as `constructor`."""
    return not words.isdisjoint(_ACTS_BY_ITSELF) and not words.isdisjoint(_ATTRIBUTE_STARTS)


def _is_foreign(namespaces: Sequence[str]) -> bool:
    """Whether code that is not in the bundle looks up names in one of these namespaces."""
    return any(name in ("std", "boost", "Eigen", "fmt") or name.startswith("__gnu") for name in namespaces)


def _operator_sign(entity: Entity) -> str:
    return entity.head[entity.head.index("operator") + 1] if entity.names[:1] == ("operator",) else ""
