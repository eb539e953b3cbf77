"""Finds the parts of a bundle that the solution can reach.

Names are compared without their namespaces, classes and overloads, so whatever could be meant is kept.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import chain, count

from kyopro.bundle.lines import Inlined
from kyopro.bundle.prune.hidden_uses import (
    literal_suffixes,
    names_in_strings,
    refuse_hidden_braces,
    remaining_includes,
    spliced_words,
    words_of_conditions,
)
from kyopro.bundle.prune.keep_rules import ALWAYS, Declaration, KeepRule, KeepRules
from kyopro.languages.cpp.preprocessor.directives import Directive
from kyopro.languages.cpp.preprocessor.macros import Macros
from kyopro.languages.cpp.preprocessor.token_pasting import can_be_pasted, pasted_ends
from kyopro.languages.cpp.strict.entities import entity_of
from kyopro.languages.cpp.strict.parser import MARKS, OTHER, Node, StrictParser

_LOOP_PRAGMAS = (("GCC", "unroll"), ("GCC", "ivdep"), ("clang", "loop"), ("unroll",))
_EXACT_PASTE_ROUNDS = 8


class Reachability:
    def __init__(self, parser: StrictParser, nodes: Sequence[Node], inlined: Inlined, is_c: bool) -> None:
        self.parser = parser
        self._lines = inlined.lines
        self.kept: set[Node] = set()
        self.used: set[str] = set()
        """The names that the kept nodes may use."""
        self._macros = Macros(parser.directives.values())
        # The C library's __CONCAT pastes any two tokens.
        mentions = chain(parser.tokens, *(it.arguments for it in parser.directives.values()))
        self._pastes = {("", "")} if "__CONCAT" in mentions else set()
        self._waiting: dict[str, list[Node]] = {}
        """The nodes to keep as soon as a name is used."""
        self._declarations: dict[Node, Declaration] = {}
        self._keep_rules: dict[Node, KeepRule] = {}
        self._namespace_macros: set[str] = set()
        self._guards = inlined.guards
        self._includes = remaining_includes(parser)
        self._acting_names: set[str] = set()
        """The names of the templates whose instantiation has side effects, and of all that leads to one."""
        refuse_hidden_braces(parser, self._macros)
        self._collect(nodes, ())
        self._rules = KeepRules(self._declarations.values(), self._macros, is_c)
        for node, declaration in self._declarations.items():
            self._keep_rules[node] = self._rules.rule_for(declaration) if self._is_removable(node) else ALWAYS
        for node, rule in self._keep_rules.items():
            for name in rule.names or ():
                self._waiting.setdefault(name, []).append(node)
        self._keep([*self._instantiators(), *(node for node, rule in self._keep_rules.items() if rule.names is None)])
        outside = {*inlined.outside_words, *self._namespace_macros, *self._includes.called_members}
        self._keep(self._use({*outside, *words_of_conditions(parser), *spliced_words(self._lines)}))
        self._keep_pasted_names()

    def is_in_library(self, node: Node) -> bool:
        """Whether the node starts and ends in one header, on lines that no backslash joins to others."""
        first, last = (self._lines[self.parser.line_of(index)] for index in (node.start, node.end - 1))
        return first.inclusion is last.inclusion and not first.inclusion.is_solution and not first.lexed.entry.spliced

    def _collect(self, nodes: Sequence[Node], namespaces: tuple[str, ...]) -> None:
        for node in nodes:
            if node.kind == "declaration":
                self._declarations[node] = self._declaration(node, namespaces)
            elif node.kind == "directive":
                self._keep_rules[node] = self._rule_for_directive(node)
            else:
                spellings = sorted(self._macros.with_expansions(set(node.name)))
                self._namespace_macros |= self._macros.names.intersection(node.name)
                self._collect(node.children, (*namespaces, *spellings, *([] if node.kind == "condition" else [""])))

    def _declaration(self, node: Node, namespaces: tuple[str, ...]) -> Declaration:
        tokens = self.parser.tokens[node.start : node.end]
        entities = [None if variant is None else entity_of(variant) for variant in self.parser.variants(node)]
        return Declaration(tokens, set(tokens), list(filter(None, entities)) if all(entities) else None, namespaces)

    def _is_removable(self, node: Node) -> bool:
        inner = (it for index, it in self._directives_in(node) if self.parser.tokens[index] == OTHER)
        return self.is_in_library(node) and all(
            it.name == "pragma" and any(it.arguments[: len(start)] == start for start in _LOOP_PRAGMAS) for it in inner
        )

    def _directives_in(self, node: Node) -> Iterator[tuple[int, Directive]]:
        if node.kind == "directive" or not self._declarations[node].words.isdisjoint(MARKS):
            directives = self.parser.directives
            yield from ((index, directives[index]) for index in range(node.start, node.end) if index in directives)

    def _rule_for_directive(self, node: Node) -> KeepRule:
        directive = self.parser.directives[node.start]
        if directive.name not in ("define", "undef") or not directive.arguments or not self.is_in_library(node):
            return ALWAYS
        # A macro such as NDEBUG configures the headers below it.
        name = directive.arguments[0]
        last_reader = self._includes.last_unknown if directive.has_parameters else self._includes.last
        is_read = node.start < last_reader or name.startswith("__")
        return ALWAYS if is_read and name not in self._guards else KeepRule(frozenset((name,)))

    def _words_of(self, node: Node) -> set[str]:
        """The names that the node uses. Those of a class's member functions count only once a function is kept."""
        words = {word for _, directive in self._directives_in(node) for word in directive.arguments}
        if node.kind == "declaration":
            edges = (node.start, *(edge for child in node.children for edge in (child.start, child.end)), node.end)
            words.update(*(self.parser.tokens[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)))
        return words | names_in_strings(words)

    def _keep(self, nodes: list[Node]) -> None:
        while nodes:
            node = nodes.pop()
            if node not in self.kept:
                self.kept.add(node)
                nodes += self._open_class(node)
                nodes += self._use(self._words_of(node))
                for _, directive in self._directives_in(node):
                    self._pastes.update(pasted_ends(directive))

    def _open_class(self, node: Node) -> list[Node]:
        """Makes each member function of a kept class wait until its name is used. Returns those that are used now."""
        declaration = self._declarations.get(node)
        if not declaration or self._includes.may_call_members or not self.is_in_library(node):
            return []
        # Through a base or a field, a member can reach code that has side effects without naming that code.
        if not self._acting_names.isdisjoint(declaration.words) and self._keep_rules[node].instantiates:
            return []
        if not self._rules.has_prunable_members(declaration):
            return []
        names = {}
        for member in self.parser.members(node):
            found = self._declarations[member] = self._declaration(member, declaration.namespaces)
            name = self._rules.name_of_member(found)
            if name and self._is_removable(member) and self._acting_names.isdisjoint(found.words):
                names[member] = name
                if name not in self.used:
                    self._waiting.setdefault(name, []).append(member)
        node.children = list(names)
        return [member for member, name in names.items() if name in self.used]

    def _use(self, words: Set[str]) -> list[Node]:
        """Notes that the words are used, and returns the nodes that waited for them."""
        new = words - self.used
        new |= literal_suffixes(new)
        self.used |= new
        return [node for word in new for node in self._waiting.pop(word, ())]

    def _keep_pasted_names(self) -> None:
        for rounds in count():
            names = {name for name in self._waiting if self._fits_a_paste(name)}
            # Each round reads every name, so a long chain of pastes is cut short by keeping all that fit.
            if rounds < _EXACT_PASTE_ROUNDS:
                names = {name for name in names if can_be_pasted(name, self.used)}
            if not names:
                return
            self._keep(self._use(names))

    def _fits_a_paste(self, name: str) -> bool:
        return any(name.startswith(start) and name.endswith(end) for start, end in self._pastes)

    def _instantiators(self) -> list[Node]:
        """The code that must stay even if it is unused, since it instantiates a static variable with side effects."""
        found = [node for node, rule in self._keep_rules.items() if rule.acts_when_instantiated]
        if not found:
            return []
        users: dict[str, list[Node]] = {}
        for node in self._keep_rules:
            for word in self._words_of(node):
                users.setdefault(word, []).append(node)
        for node in found:
            for name in self._names_of(node):
                self._acting_names.add(name)
                found += users.pop(name, ())
        return [node for node in found if self._keep_rules[node].instantiates]

    def _names_of(self, node: Node) -> Iterable[str]:
        if node.kind == "directive":
            return self.parser.directives[node.start].arguments[:1]
        names = (name for it in self._declarations[node].entities or () for name in it.qualifiers[-1:] or it.names)
        return {*(self._keep_rules[node].names or ()), *names} - {"operator"}
