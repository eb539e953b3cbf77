"""The statements of a generator that draw and print one test.

They are written from the last to the first, since each value's limits depend on what the later ones need.
"""

from collections.abc import Iterable, Sequence

from kyopro.formats.constraints import Kind, Property
from kyopro.formats.generator.formulas import Formula, simplified, variables
from kyopro.formats.generator.lists import ListDraws, loop_variable
from kyopro.formats.generator.ranges import Limits
from kyopro.formats.model import Block, Line, Query, Repeat, Value, walk

_OF_GRAPHS = (Kind.TREE, Kind.SIMPLE, Kind.CONNECTED, Kind.ACYCLIC)


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]


class Draws(ListDraws):
    def test(self) -> list[str]:
        lines = self._blocks(self.format.blocks, ())
        return self._start + lines

    def test_count(self) -> str:
        return self._integer(self.format.test_count, self._limits(self.format.test_count))

    def _blocks(self, blocks: Sequence[Block], drawn: Sequence[Value]) -> list[str]:
        """The statements for these blocks. `drawn` are the values that were drawn before the loop."""
        lines: list[str] = []
        for block in reversed(blocks):
            if isinstance(block, Line):
                lines[:0] = self._line(block, (), drawn)
            elif isinstance(block, Repeat):
                lines[:0] = self._loop(block)
            elif isinstance(block, Query):
                lines[:0] = self._query(block, drawn)
        return lines

    def _line(self, line: Line, before: Sequence[Value], drawn: Sequence[Value]) -> list[str]:
        """The statements that draw and print a line. `before` holds the tag, if the line is the rest of a query."""
        lines = [f"show({', '.join(self._printed(value, value in drawn) for value in (*before, *line.values))})"]
        for value in reversed(line.values):
            if value not in drawn:
                lines[:0] = self._array(value) if value.count else self._single(value)
        return lines

    def _array(self, value: Value) -> list[str]:
        """The statements for a list on one line. Lists that form edges or distinct rows are drawn with the first."""
        order, count = list(self.format.values), simplified(str(value.count))
        for rule in sorted(self.demands.list_properties(value.name), key=lambda it: it.kind not in _OF_GRAPHS):
            places = sorted(map(order.index, rule.names))
            are_adjacent = places[-1] - places[0] == len(places) - 1 > 0
            if are_adjacent and self.demands.depth(value.name) == 1 and rule.kind is not Kind.ALL_DISTINCT:
                is_first = order[places[0]] == value.name
                return (self._graph(rule.names, count) or self._distinct_rows(rule.names, count)) if is_first else []
        return self._list(value, count)

    def _printed(self, value: Value, is_column: bool) -> str:
        text = value.name + (f"[{self._index(value.name, -1 if value.count else 0)}]" if is_column else "")
        if value.suffix == "f":
            places = self.demands.decimals(value.name)
            return f'*(f"{{it:.{places}f}}" for it in {text})' if value.count else f'f"{{{text}:.{places}f}}"'
        return f"*{text}" if value.count else text

    def _loop(self, repeat: Repeat) -> list[str]:
        columns = [value for value, _ in walk(repeat.body) if repeat not in self.demands.homes[value.name]]
        count, body = simplified(str(repeat.count)), self._blocks(repeat.body, columns)
        first, sizes = next(walk(repeat.body))
        index = self._index(first.name, -len(sizes))
        lines = [f"for {loop_variable(index, body)} in range({count}):", *indented(body)]
        names = {value.name for value in columns}
        groups: list[tuple[str, ...]] = []
        # Edges and distinct rows come first, since it is easier to fit the other columns to them than the reverse.
        joint = [it for value in columns for it in self.demands.list_properties(value.name) if len(it.names) > 1]
        for rule in sorted(joint, key=lambda it: it.kind not in _OF_GRAPHS):
            if names.issuperset(rule.names):
                groups.append(rule.names)
                names -= set(rule.names)
        for value in reversed(columns):
            if value.name in names:
                lines[:0] = self._symmetric(value, count) or self._list(value, count)
        for group in reversed(groups):
            lines[:0] = self._graph(group, count) or self._distinct_rows(group, count)
        return lines

    def _query(self, query: Query, drawn: Sequence[Value]) -> list[str]:
        demands, ranges, tag = self.demands, self.ranges, query.tag
        names = {demands.variable(value.name) for value, _ in walk([query])} | {it.name for it, _ in walk([query])}
        inequalities, conditions = ranges.remove(names)
        word_of_query = self._printed(tag, tag in drawn)
        branches: dict[str, list[str]] = {}
        for word, line in query.kinds:
            ranges.inequalities += inequalities
            ranges.conditions += conditions
            demands.add_relations(demands.of_queries.get((tag.name, word), {}))
            own = {name for it in line.values for name in (it.name, demands.variable(it.name))}
            ranges.remove(names - own)
            branches[self._word(tag, word)] = self._line(line, [tag], drawn)
        self._tags[tag.name] = list(branches)
        lines = [] if tag in drawn else [f"{tag.name} = random.choice([{', '.join(branches)}])"]
        if len({tuple(branch) for branch in branches.values()}) == 1:
            return lines + branches.popitem()[1]
        for place, (word, branch) in enumerate(branches.items()):
            lines += [f"{'elif' if place else 'if'} {word_of_query} == {word}:", *indented(branch)]
        return lines

    def _distinct_rows(self, names: Sequence[str], count: Formula) -> list[str]:
        self.demands.find(Kind.DISTINCT, *names)
        body, room = [f"return {', '.join(names)}"], []
        for name in reversed(names):
            self._at_hand |= set(names)
            item, limits = self._item(self.format.values[name])
            body.insert(0, f"{name} = {item}")
            if item.startswith("number(") and not any(map(self.demands.depth, limits.variables)):
                room.append(f"({limits.high} - ({limits.low}) + 1)")
        self._at_hand.clear()
        if len(room) == len(names):
            self.ranges.add(count, " * ".join(room))
        draw = f"{', '.join(names)} = columns(different({count}, row), {len(names)})"
        return [f"def row({self._index(names[0])}):", *indented(body), draw]

    def _graph(self, names: Sequence[str], count: Formula) -> list[str]:
        """The statement that draws the rows as a graph. The list is empty if they are not edges."""
        demands, ranges = self.demands, self.ranges
        tree, simple, connected, acyclic = (demands.find(kind, *names) for kind in _OF_GRAPHS)
        if not (tree or simple or connected or acyclic):
            return []
        u, v = acyclic.names if acyclic else names
        between = [it for it in ranges.inequalities if it.variables == {u, v}]
        ranges.inequalities = [it for it in ranges.inequalities if it not in between]
        if between:
            order = "rising"
        elif tree and demands.find(Kind.DISTINCT, v):
            order = "rooted"
        else:
            order = "kept" if acyclic else "any"
        if between and v in variables(between[0].small):
            u, v = v, u
        differ = any(it in ranges.conditions for it in (f"{u} != {v}", f"{v} != {u}"))
        has_loops = not (simple or acyclic or between or differ)
        first, last = self._vertices(tree or connected, u, v)
        if tree:
            return [f'{u}, {v} = tree({self._code(first)}, {self._code(last)}, "{order}")']
        has_repeats = not (simple or demands.find(Kind.DISTINCT, u, v))
        vertices = simplified(f"({last}) - ({first}) + 1")
        if connected:
            ranges.add(f"{vertices} - 1", count)
        if not has_repeats:
            ranges.add(count, f"({vertices}) * ({vertices} - 1) // 2")
        flags = {"connected": connected, "repeats": has_repeats, "loops": has_repeats and has_loops}
        keywords = "".join(f", {flag}=True" for flag, is_set in flags.items() if is_set)
        return [f'{u}, {v} = graph({self._code(count)}, {self._code(first)}, {self._code(last)}, "{order}"{keywords})']

    def _vertices(self, rule: Property | None, u: str, v: str) -> tuple[Formula, Formula]:
        """The first and the last vertex."""
        # The order of the ends may have narrowed these constant bounds by one.
        stated = [it for it in self.ranges.inequalities if {u, v} & it.variables]
        ends = [self._limits(v), self._limits(u)]
        if rule and rule.span:
            first, last = map(self.demands.formula, rule.span)
            return simplified(first), simplified(last)
        lows = [it.small for it in stated if it.large in (u, v)] or ends[1].lows
        highs = [it.large for it in stated if it.small in (u, v)] or ends[0].highs
        both = Limits(self.ranges.tightest(lows, is_upper=False), self.ranges.tightest(highs, is_upper=True), [])
        return both.low, both.high
