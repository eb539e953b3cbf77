"""The statements of a generator that draw and print one test.

They are written from the last to the first, since each value's limits depend on what the later ones need.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from kyopro.formats.constraints import OF_ENDS, Kind, Property
from kyopro.formats.generator.demands import Demands
from kyopro.formats.generator.formulas import Formula, simplified, variables
from kyopro.formats.generator.items import ItemDraws, literal
from kyopro.formats.generator.ranges import Inequality, Limits
from kyopro.formats.model import Block, Line, Query, Repeat, Value, walk

_OF_GRAPHS = (Kind.TREE, Kind.SIMPLE, Kind.CONNECTED, Kind.ACYCLIC)


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]


class Draws(ItemDraws):
    def __init__(self, demands: Demands) -> None:
        super().__init__(demands)
        self._start: list[str] = []
        """The statements that come before all others in a test."""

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
        lines = [f"show({', '.join(self._printed(value, value in drawn) for value in (*before, *line.values))})"]
        for value in reversed(line.values):
            if value not in drawn:
                lines[:0] = self._array(value) if value.count else self._single(value)
        return lines

    def _array(self, value: Value) -> list[str]:
        """Lists that form edges or distinct rows are drawn together, at the first of them."""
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
        lines = [f"for {_loop_variable(index, body)} in range({count}):", *indented(body)]
        names = {value.name for value in columns}
        groups: list[tuple[str, ...]] = []
        # Edges and distinct rows come first, since the other columns can follow them more easily than they can follow.
        joint = [it for value in columns for it in self.demands.list_properties(value.name) if len(it.names) > 1]
        for rule in sorted(joint, key=lambda it: it.kind not in _OF_GRAPHS):
            if names.issuperset(rule.names):
                groups.append(rule.names)
                names -= set(rule.names)
        for value in reversed(columns):
            if value.name in names:
                lines[:0] = self._symmetric(value, count) if value.count else self._list(value, count)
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
            demands.add_relations(demands.of_queries.get((tag.name, word), []))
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

    def _word_conditions(self, value: Value) -> list[str]:
        """The statement that checks conditions such as `s != t`, once the later string is drawn."""
        conditions = self.ranges.remove([value.name])[1] if value.is_text else []
        code = self._code(" and ".join(conditions)) if conditions else ""
        if code and self.demands.is_list(value.name):
            code = f"all({code} for {self._index(value.name)} in range(len({value.name})))"
        return [f"require({code})"] if code else []

    def _single(self, value: Value) -> list[str]:
        checks, (code, _) = self._word_conditions(value), self._item(value)
        if value.is_text and not self.demands.depth(value.name) and (wanted := self._wanted(value)):
            code = f"planted_letters([{code}], {wanted})[0]"
        if value.is_text and not self.demands.depth(value.name) and (ends := self._ends(value)):
            code = f"with_end_letters([{code}], {{{', '.join(ends.values())}}})[0]"
        return [f"{value.name} = {code}", *checks]

    def _ends(self, value: Value) -> dict[Kind, str]:
        """The fixed first and last item, each as an entry of a dictionary from its place."""
        order, ends = list(self.format.values), {}
        for rule in self.demands.list_properties(value.name):
            item = self.demands.formula(rule.item) if rule.item else ""
            is_drawn = all(
                order.index(self.demands.owner(it)) < order.index(value.name) for it in variables(item or "0")
            )
            if rule.kind in OF_ENDS and is_drawn and self.demands.find(rule.kind, value.name):
                ends[rule.kind] = f"{0 if rule.kind is Kind.FIRST else -1}: {item or literal(rule.words[0])}"
        return ends

    def _with_ends(self, value: Value) -> list[str]:
        """The statements that fix the ends of a list, or of a table's first and last row."""
        name, depth = value.name, self.demands.depth(value.name)
        function = "with_end_letters" if value.is_text else "with_ends"
        ends = self._ends(value) if depth <= 2 else {}
        if depth == 1 and ends:
            return [f"{name} = {function}({name}, {{{', '.join(ends.values())}}})"]
        rows = {Kind.FIRST: "0", Kind.LAST: simplified(f"({self.format.dimensions[name][0]}) - 1")}
        lines = []
        for kind, end in ends.items():
            lines += [f"if {self._index(name, -1)} == {rows[kind]}:", f"    {name} = {function}({name}, {{{end}}})"]
        return lines

    def _wanted(self, value: Value) -> str:
        """The letters or values that must occur, as a list."""
        rules = [rule for kind in (Kind.ONCE, Kind.SOME) if (rule := self.demands.find(kind, value.name))]
        words = [self._word(value, word) for rule in rules for word in rule.words]
        return f"[{', '.join(words)}]" if words else ""

    def _list(self, value: Value, count: Formula) -> list[str]:
        name, demands, count = value.name, self.demands, simplified(count)
        index, checks = self._index(name), self._word_conditions(value)
        if parents := demands.find(Kind.PARENTS, name):
            return [f"{name} = {self._parents(parents, count)}"]
        total = self._limits(f"sum({name})") if demands.is_summed(name) else None
        item, limits = self._item(value)
        is_plain = item.startswith(("number(", "left_end(")) and not limits.conditions
        is_plain = is_plain and all(demands.depth(it) < demands.depth(name) for it in limits.variables)
        size, bounds = self._code(count), f"{self._code(limits.low)}, {self._code(limits.high)}"
        is_distinct = demands.find(Kind.PERMUTATION, name) or demands.find(Kind.DISTINCT, name)
        if demands.find(Kind.ALL_DISTINCT, name):
            self._start.append(f"seen_{name} = set()")
            code = f"different({size}, lambda {index}: {item}, seen_{name})"
        elif is_distinct and is_plain:
            for low, high in product(limits.lows, limits.highs):
                self.ranges.add(count, f"({high}) - ({low}) + 1")
            code = f"distinct({size}, {bounds})"
        elif is_distinct:
            code = f"different({size}, lambda {index}: {item})"
        elif value.suffix != "s" and demands.find(Kind.NEIGHBOURS_DIFFER, name):
            code = f"changing({size}, lambda {index}: {item})"
        elif is_plain and item.startswith("number("):
            code = f"array({size}, {bounds})"
        else:
            code = f"[{item} for {_loop_variable(index, [item])} in range({size})]"
        if total:
            self.ranges.add(f"({count}) * ({limits.low})", total.high)
            self.ranges.add(total.low, f"({count}) * ({limits.high})")
            code = f"with_sum({code}, {bounds}, {self._code(total.low)}, {self._code(total.high)})"
            checks += [f"require({self._code(condition)})" for condition in total.conditions]
        if (covers := demands.find(Kind.COVERS, name)) and covers.span:
            first, last = map(demands.formula, covers.span)
            code = f"planted({code}, range({self._code(first)}, {self._code(simplified(f'({last}) + 1'))}))"
        if demands.depth(name) == 1 and (wanted := self._wanted(value)):
            code = f"{'planted_letters' if item.startswith('word(') else 'planted'}({code}, {wanted})"
        if demands.find(Kind.ASCENDING, name):
            code = f"sorted({code})"
        elif demands.find(Kind.DESCENDING, name):
            code = f"sorted({code}, reverse=True)"
        return [f"{name} = {code}", *self._with_ends(value), *checks]

    def _parents(self, rule: Property, count: Formula) -> str:
        assert rule.span
        (first, last), limits = map(self.demands.formula, rule.span), self._limits(rule.names[0])
        parents = f"[parent(it, {first}) for it in range({simplified(f'{first} + 1')}, {simplified(f'{last} + 1')})]"
        if simplified(f"({last}) - ({first}) - ({count})") == "0":
            return parents
        self.ranges.add("1", count)
        is_marked = self.ranges.holds(Inequality(f"{limits.low} + 1", first))
        return f"[{limits.low if is_marked else -1}] + {parents}"

    def _symmetric(self, value: Value, count: Formula) -> list[str]:
        self.demands.find(Kind.SYMMETRIC, value.name)
        item, limits = self._item(value)
        if limits.low == "0" and not self.ranges.holds(Inequality(limits.high, "1")):
            item = item.replace("(0, ", "(1, ", 1)
        return [f"{value.name} = symmetric({count}, lambda: {item}, {self._word(value, '0')})"]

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
        order = (
            "rising"
            if between
            else "rooted"
            if tree and demands.find(Kind.DISTINCT, v)
            else "kept"
            if acyclic
            else "any"
        )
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


def _loop_variable(index: str, body: Sequence[str]) -> str:
    return index if any(index in re.findall(r"\w+", line) for line in body) else "_"
