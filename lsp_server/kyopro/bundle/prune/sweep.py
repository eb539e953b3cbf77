"""Drops the declarations, macros, namespaces and `#if` blocks of the library that the solution cannot reach."""

from collections import Counter
from collections.abc import Sequence

from kyopro.bundle.lines import BundleLine, Inlined, comments_around
from kyopro.bundle.prune.reachability import Reachability
from kyopro.bundle.prune.removal import Cut, is_licence, without
from kyopro.languages.cpp.preprocessor.conditions import CONDITION_STARTS, tested_macro
from kyopro.languages.cpp.preprocessor.directives import read_directives
from kyopro.languages.cpp.strict.parser import Node, StrictParser, TangledError


def pruned(inlined: Inlined, is_c: bool) -> tuple[list[BundleLine], list[str]]:
    """The lines that are left, and a warning if the bundle could not be pruned."""
    lines = _without_idle_guards(inlined)
    parser = StrictParser([line.lexed for line in lines])
    try:
        nodes = parser.parse()
        reach = Reachability(parser, nodes, inlined._replace(lines=lines), is_c)
    except TangledError as error:
        line = lines[parser.line_of(error.token)]
        message = "nothing was pruned, since the brackets here are unpaired or depend on a macro"
        return inlined.lines, [line.located(message)]
    dropped = _Sweep(reach).dropped(nodes, (), True)[0]
    return without(lines, (_cut_of(node, parser) for node in dropped)), []


def _without_idle_guards(inlined: Inlined) -> list[BundleLine]:
    """Drops the `#ifndef` and `#endif` of each guard that nothing else names, since its header has one copy."""
    lines, guards = inlined.lines, inlined.guards - inlined.outside_words
    mentions = Counter(word for line in lines for word in guards.intersection(line.lexed.tokens))
    idle = {guard for guard in guards if mentions[guard] == 2}
    if not idle:
        return lines
    directives = read_directives([line.lexed for line in lines])
    openings = {
        it.first_line
        for it in directives
        if it.name in CONDITION_STARTS and not lines[it.first_line].inclusion.is_solution
        if (tested := tested_macro(it.name, it.arguments)) and tested[0] in idle
    }
    found = [it for it in directives if it.block_start in openings]
    left: list[BundleLine] = []
    done = 0
    for directive in found:
        left += lines[done : directive.first_line]
        done = directive.last_line + 1
        own = lines[directive.first_line : done]
        if own[0].lexed.entry.closer or len(own) > 1 or is_licence(own[0].text):
            left += comments_around(own)
    return left + lines[done:]


class _Sweep:
    def __init__(self, reach: Reachability) -> None:
        self.reach = reach
        self.opened: set[tuple[str, ...]] = set()
        """The namespaces that are certain to exist by now."""

    def dropped(self, nodes: Sequence[Node], path: tuple[str, ...], is_certain: bool) -> tuple[list[Node], bool]:
        """The outermost nodes to drop, and whether nothing is left of `nodes`."""
        found: list[Node] = []
        is_empty = True
        for node in nodes:
            if node.kind in ("declaration", "directive"):
                is_gone = node not in self.reach.kept
                inner = [member for member in node.children if member not in self.reach.kept]
            else:
                inner, is_gone = self._block(node, path, is_certain)
            found += [node] if is_gone else inner
            is_empty &= is_gone
        return found, is_empty

    def _block(self, node: Node, path: tuple[str, ...], is_certain: bool) -> tuple[list[Node], bool]:
        is_namespace = node.kind == "namespace"
        if is_namespace:
            path += node.name or ("",)
        inner, is_empty = self.dropped(node.children, path, is_certain and is_namespace)
        is_gone = is_empty and self.reach.is_in_library(node)
        if is_namespace and path not in self.opened:
            # `using namespace` needs one block of that name, even an empty one.
            is_inline = self.reach.parser.tokens[node.start] == "inline"
            is_gone = is_gone and self.reach.used.isdisjoint(node.name) and not is_inline
            if is_certain and not is_gone:
                self.opened.add(path)
        return inner, is_gone


def _cut_of(node: Node, parser: StrictParser) -> Cut:
    first_line, start, last = parser.line_of(node.start), parser.column_of(node.start), node.end - 1
    if last in parser.directives:
        return Cut(first_line, start, parser.directives[last].last_line, None)
    return Cut(first_line, start, parser.line_of(last), parser.column_of(last) + len(parser.tokens[last]))
