"""The statements of a generator that draw one whole value: a number, a string or a list."""

import re
from collections.abc import Sequence
from itertools import product

from kyopro.formats.constraints import OF_ENDS, Kind, Property
from kyopro.formats.generator.demands import Demands
from kyopro.formats.generator.formulas import Formula, simplified, variables
from kyopro.formats.generator.items import ItemDraws, literal
from kyopro.formats.generator.ranges import Inequality, Limits
from kyopro.formats.model import Value

_ORDERS = (Kind.ASCENDING, Kind.DESCENDING)
_BROKEN_BY_NEW_LETTER = (
    *(*_ORDERS, Kind.DISTINCT, Kind.ALL_DISTINCT, Kind.NEIGHBOURS_DIFFER),
    *(Kind.PALINDROME, Kind.BALANCED, Kind.NO_LEADING_ZERO),
)


class ListDraws(ItemDraws):
    def __init__(self, demands: Demands) -> None:
        super().__init__(demands)
        self._start: list[str] = []
        """The statements that come before all others in a test."""

    def _single(self, value: Value) -> list[str]:
        checks = self._word_conditions(value)
        code, limits = self._item(value)
        if (
            value.is_text
            and not self.demands.depth(value.name)
            and (planted := self._planted(value, f"[{code}]", limits))
        ):
            code = f"{planted}[0]"
        return [f"{value.name} = {code}", *checks]

    def _word_conditions(self, value: Value) -> list[str]:
        """The statement that checks conditions such as `s != t`, once the later string is drawn."""
        conditions = self.ranges.remove([value.name])[1] if value.is_text else []
        code = self._code(" and ".join(conditions)) if conditions else ""
        if code and self.demands.is_list(value.name):
            code = f"all({code} for {self._index(value.name)} in range(len({value.name})))"
        return [f"require({code})"] if code else []

    def _list(self, value: Value, count: Formula) -> list[str]:
        name, demands, count = value.name, self.demands, simplified(count)
        checks = self._word_conditions(value)
        if parents := demands.find(Kind.PARENTS, name):
            return [f"{name} = {self._parents(parents, count)}"]
        total = self._limits(f"sum({name})") if demands.is_summed(name) else None
        code, limits = self._items(value, count)
        if total:
            self.ranges.add(f"({count}) * ({limits.low})", total.high)
            self.ranges.add(total.low, f"({count}) * ({limits.high})")
            bounds = ", ".join(map(self._code, (limits.low, limits.high, total.low, total.high)))
            code = f"with_sum({code}, {bounds})"
            checks += [f"require({self._code(condition)})" for condition in total.conditions]
        code = self._planted(value, code, limits) or code
        if demands.find(Kind.ASCENDING, name):
            code = f"sorted({code})"
        elif demands.find(Kind.DESCENDING, name):
            code = f"sorted({code}, reverse=True)"
        return [f"{name} = {code}", *checks]

    def _items(self, value: Value, count: Formula) -> tuple[str, Limits]:
        """The expression that draws a list's items, and the limits of each."""
        name, demands, index = value.name, self.demands, self._index(value.name)
        item, limits = self._item(value)
        is_plain = item.startswith(("number(", "left_end(")) and not limits.conditions and self._is_fixed(name, limits)
        size, bounds = self._code(count), f"{self._code(limits.low)}, {self._code(limits.high)}"
        neighbours_differ = value.suffix != "s" and demands.find(Kind.NEIGHBOURS_DIFFER, name)
        is_strictly_sorted = neighbours_differ and demands.properties_of(name, *_ORDERS)
        is_distinct = demands.find(Kind.PERMUTATION, name) or demands.find(Kind.DISTINCT, name) or is_strictly_sorted
        if demands.find(Kind.ALL_DISTINCT, name):
            self._start.append(f"seen_{name} = set()")
            code = f"different({size}, lambda {index}: {item}, seen_{name})"
        elif is_distinct and is_plain:
            for low, high in product(limits.lows, limits.highs):
                self.ranges.add(count, f"({high}) - ({low}) + 1")
            code = f"distinct({size}, {bounds})"
        elif is_distinct:
            code = f"different({size}, lambda {index}: {item})"
        elif neighbours_differ:
            code = f"changing({size}, lambda {index}: {item})"
        elif is_plain and item.startswith("number("):
            code = f"array({size}, {bounds})"
        else:
            code = f"[{item} for {loop_variable(index, [item])} in range({size})]"
        return code, limits

    def _is_fixed(self, name: str, limits: Limits) -> bool:
        """Whether all items of a list have the same limits."""
        formulas = (*limits.lows, *limits.highs)
        return all(self.demands.depth(it) < self.demands.depth(name) for text in formulas for it in variables(text))

    def _planted(self, value: Value, code: str, limits: Limits) -> str:
        """The expression that gives a list the items that its rules ask for. It is empty if they ask for none."""
        name, demands, depth = value.name, self.demands, self.demands.depth(value.name)
        by_letters = value.is_text and name not in self._tags and not demands.properties_of(name, Kind.ONE_OF)
        wanted, ends, planted = [], {}, list[Formula]()
        for rule in demands.properties_of(name, Kind.COVERS, Kind.ONCE, Kind.SOME, *OF_ENDS):
            if not self._can_plant(rule, by_letters):
                continue
            demands.properties.pop(rule, None)
            if rule.span:
                items = list(map(demands.formula, rule.span))
                wanted.append(f"*range({self._code(items[0])}, {self._code(simplified(f'({items[1]}) + 1'))})")
            elif rule.kind in OF_ENDS:
                items = [demands.formula(rule.item) if rule.item else literal(rule.words[0])]
                row = "0" if rule.kind is Kind.FIRST else simplified(f"({self._rows(name)}) - 1")
                ends[rule.kind] = f"{rule.kind.value}={self._in_row(name, row, items[0], 'None')}"
            else:
                items = [self._word(value, word) for word in rule.words if word not in self._end_words(name)]
                in_one_row = self._in_row(name, f"SEED % ({self._rows(name)})", f"[{', '.join(items)}]", "[]")
                wanted += [f"*({in_one_row})"] if depth > 1 else items
                self.ranges.add("1", self._rows(name))
            planted += items
        if not wanted and not ends:
            return ""
        if value.is_integer and self._is_fixed(name, limits):
            for number in planted:
                self.ranges.demand(Inequality(limits.low, number))
                self.ranges.demand(Inequality(number, limits.high))
        in_tables = [Kind.ALL_DISTINCT] if depth > 1 else []
        for rule in demands.properties_of(
            name, *(_BROKEN_BY_NEW_LETTER if by_letters else (Kind.NEIGHBOURS_DIFFER, *in_tables))
        ):
            demands.give_up(rule)
        arguments = [code, f"[{', '.join(wanted)}]", *ends.values()]
        return f"{'planted_letters' if by_letters else 'planted'}({', '.join(arguments)})"

    def _can_plant(self, rule: Property, by_letters: bool) -> bool:
        name, demands, order = rule.names[0], self.demands, list(self.format.values)
        needed = variables(demands.formula(rule.item)) if rule.item else ()
        if any(order.index(demands.owner(it)) >= order.index(name) for it in needed):
            return False  # The item is drawn after the list.
        if by_letters and any(len(word) > 1 for word in rule.words):
            return False
        if by_letters and rule.kind in OF_ENDS and demands.properties_of(name, *_ORDERS):
            return False  # Sorting would move the letter.
        # In a table one row gets the items, and among queries that row may be of another type.
        return (
            bool(rule.span) or demands.depth(name) < 2 or (demands.depth(name) == 2 and not demands.is_in_query(name))
        )

    def _end_words(self, name: str) -> list[str]:
        return [str(rule.item or rule.words[0]) for rule in self.demands.properties_of(name, *OF_ENDS)]

    def _rows(self, name: str) -> Formula:
        return str(self.format.dimensions[name][0]) if self.format.dimensions[name] else "1"

    def _in_row(self, name: str, row: Formula, code: str, otherwise: str) -> str:
        """The code, which for a table applies to one row only."""
        return f"{code} if {self._index(name, -1)} == {row} else {otherwise}" if self.demands.depth(name) > 1 else code

    def _parents(self, rule: Property, count: Formula) -> str:
        assert rule.span
        first, last = map(self.demands.formula, rule.span)
        limits = self._limits(rule.names[0])
        parents = f"[parent(it, {first}) for it in range({simplified(f'{first} + 1')}, {simplified(f'{last} + 1')})]"
        if simplified(f"({last}) - ({first}) - ({count})") == "0":
            return parents
        # The root has an item too. It is the least allowed value if that is no vertex, and otherwise -1.
        self.ranges.add("1", count)
        is_no_vertex = self.ranges.holds(Inequality(f"{limits.low} + 1", first))
        return f"[{limits.low if is_no_vertex else -1}] + {parents}"

    def _symmetric(self, value: Value, count: Formula) -> list[str]:
        """The statement that draws a whole symmetric table. The list is empty for any other value."""
        if not (value.count or value.suffix == "s") or not self.demands.find(Kind.SYMMETRIC, value.name):
            return []
        if not value.count:
            self._limits(f"len({value.name})")
            rows = f'symmetric({count}, lambda: word(1, {self._letters(value.name)}), "0")'
            return [f'{value.name} = ["".join(it) for it in {rows}]']
        item, limits = self._item(value)
        # Off the diagonal, a distance is seldom allowed to be 0.
        if limits.low == "0" and not self.ranges.holds(Inequality(limits.high, "1")):
            item = item.replace("(0, ", "(1, ", 1)
        return [f"{value.name} = symmetric({count}, lambda: {item}, {self._word(value, '0')})"]


def loop_variable(index: str, body: Sequence[str]) -> str:
    return index if any(index in re.findall(r"\w+", line) for line in body) else "_"
