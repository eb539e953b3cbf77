"""The expressions of a generator that each draw one number or string within its limits."""

import json
from collections.abc import Sequence
from string import ascii_lowercase

from kyopro.formats.constraints import Kind
from kyopro.formats.generator.demands import Demands, is_number
from kyopro.formats.generator.formulas import Formula, Interval, number_formula, substituted, variables
from kyopro.formats.generator.ranges import UNBOUNDED, Inequality, Limits
from kyopro.formats.model import Value, walk

_WORD_FUNCTIONS = {
    Kind.BALANCED: "balanced",
    Kind.PALINDROME: "palindrome",
    Kind.NEIGHBOURS_DIFFER: "changing_word",
    Kind.NO_LEADING_ZERO: "digits",
}
_SMALL_SIDE = 4
_SMALL_EXPONENT = 3
_SMALL_TEST_COUNT = 3


def literal(value: object) -> str:
    """A word or a list of the constraints, as Python text in plain ASCII."""
    text = json.dumps(value, ensure_ascii=False)
    return text if text.isascii() else ascii(value)


class ItemDraws:
    def __init__(self, demands: Demands) -> None:
        self.demands, self.ranges, self.format = demands, demands.ranges, demands.format
        self._budgets: list[Inequality] = []
        """The inequalities in which later sizes compete with earlier ones."""
        self._left_ends: set[str] = set()
        """The values that bound a later one from below, as `l` does in `l <= r`."""
        self._at_hand: set[str] = set()
        """The lists whose current item has their name, while that item is drawn."""
        self._tags: dict[str, list[str]] = {}
        """The words that start the types of each query."""

    def _index(self, name: str, offset: int = 0) -> str:
        """The variable of the value's innermost loop. An offset of -1 gives the variable of the loop around that."""
        return self.demands.indices[self.demands.depth(name) - 1 + offset]

    def _word(self, value: Value, word: str) -> str:
        return (
            number_formula(float(word) if "." in word else int(word))
            if is_number(word) and not value.is_text
            else literal(word)
        )

    def _limits(self, variable: str) -> Limits:
        """Takes the variable's limits, and notes which earlier variables they show to be sizes or left ends."""
        demands, ranges = self.demands, self.ranges
        depth = demands.depth(variable)
        ranges.drop(variable, demands.out_of_reach(variable))
        is_size = variable in demands.sizes or variable.startswith("len(")
        budgets = (it for it in ranges.inequalities if variable in variables(it.small))
        self._budgets += [it for it in budgets if is_size or self.format.test_count in variables(it.small)]
        limits = ranges.take(variable)
        for name in {name for high in limits.highs for name in variables(high)}:
            if demands.depth(name) < depth:
                demands.sizes.add(name)
        self._left_ends |= {name for low in limits.lows for name in variables(low) if demands.depth(name) == depth}
        return limits

    def _code(self, formula: Formula) -> str:
        """The formula, with each list replaced by its current item."""
        items = {}
        for variable in variables(formula):
            name = self.demands.owner(variable)
            if self.demands.is_list(name) and name not in self._at_hand and not variable.startswith("sum("):
                items[variable] = variable.replace(f"({name})", f"({name}[{self._index(name)}])")
                items[variable] += f"[{self._index(name)}]" if variable == name else ""
        return substituted(formula, items).replace(" ** ", "**") if items else formula

    def _arguments(self, variable: str, limits: Limits, *middle: object) -> str:
        """The arguments of a function that draws a number: its two limits, then `middle`, then any condition."""
        low, high = self.ranges.known.get(variable, Interval())
        ends = ("max", limits.lows, max(low, -UNBOUNDED)), ("min", limits.highs, min(high, UNBOUNDED))
        arguments = [*(self._extreme(variable, *end) for end in ends), *map(str, middle)]
        if limits.conditions:
            parameter = variable if variable.isidentifier() else "it"
            condition = " and ".join(substituted(it, {variable: parameter}) for it in limits.conditions)
            loop = self._loop_over_lists(variable, " and ".join(limits.conditions))
            self._at_hand.add(parameter)
            code = f"all({self._code(condition)}{loop})" if loop else self._code(condition)
            arguments.append(f"lambda {parameter}: {code}")
        return ", ".join(arguments)

    def _extreme(self, variable: str, function: str, limits: Sequence[Formula], default: float) -> str:
        """The code for the tightest of these limits."""
        codes = []
        for limit in limits:
            code, loop = self._code(limit), self._loop_over_lists(variable, limit)
            codes.append(f"{function}(({code}{loop}), default={number_formula(default)})" if loop else code)
        return codes[0] if len(codes) == 1 else f"{function}({', '.join(codes)})"

    def _loop_over_lists(self, variable: str, formula: Formula) -> str:
        """The `for` of a comprehension, where a single value must suit every item of an earlier list."""
        demands = self.demands
        lists = [demands.owner(it) for it in variables(formula) if demands.depth(it) > demands.depth(variable)]
        return f" for {self._index(lists[0])} in range(len({lists[0]}))" if lists else ""

    def _integer(self, variable: str, limits: Limits) -> str:
        demands = self.demands
        if limits.low == limits.high and not limits.conditions and not self._loop_over_lists(variable, limits.low):
            return self._code(limits.low)
        is_test_count = variable == self.format.test_count
        if not (is_test_count or variable in demands.sizes or variable.startswith("len(")):
            if demands.depth(variable) or any(map(variables, limits.highs)):
                function = "left_end" if variable in self._left_ends else "number"
            else:
                function = "scalar"
            return f"{function}({self._arguments(variable, limits)})"
        small = _SMALL_TEST_COUNT if is_test_count else self._small_size(variable)
        keyword = f", small={small}" if small else ""
        rivals = (it for it in self._budgets if variable in variables(it.small) and len(set(variables(it.small))) > 1)
        budgets = [it for it in rivals if self.ranges.taken.intersection(variables(it.small)) - {variable}]
        if shares := [share for budget in budgets if (share := self.ranges.share(variable, budget))]:
            few, usual = min(shares)
            return f"shared_size({self._arguments(variable, limits, few, few if is_test_count else usual)}{keyword})"
        return f"size({self._arguments(variable, limits)}{keyword})"

    def _small_size(self, variable: str) -> int | None:
        """A tighter limit for a size in small inputs, if it is the side of a table or an exponent."""
        small = None
        for value, dimensions in walk(self.format.blocks):
            sizes = [*map(str, dimensions), *([self.demands.lengths[value.name]] if value.suffix == "s" else [])]
            # A list of words whose lengths are free is no table.
            if sizes[-1:] == [f"len({value.name})"] and variable != sizes[-1]:
                sizes.pop()
            for size in sizes:
                if variable in variables(size) and ("<<" in size or "**" in size or len(sizes) > 2):
                    return _SMALL_EXPONENT
                if variable in variables(size) and (len(sizes) > 1 or len(variables(size)) > 1):
                    small = _SMALL_SIDE
        return small

    def _item(self, value: Value) -> tuple[str, Limits]:
        """The expression that draws one item, with its limits. For a string, the limits are on its length."""
        name, demands = value.name, self.demands
        self._at_hand.add(name)
        # An item that must occur once is never drawn, but planted later. Among distinct items it may be drawn too.
        is_distinct = demands.depth(name) == 1 and demands.properties_of(name, Kind.DISTINCT, Kind.PERMUTATION)
        once = [] if is_distinct else [self._word(value, it) for it in self._once(name)]
        if not value.is_text:
            self.ranges.conditions += [f"{name} != {word}" for word in once]
        limits = self._limits(demands.variable(name))
        choices = demands.find(Kind.ONE_OF, name)
        if name in self._tags:
            code = f"choice([{', '.join(it for it in self._tags[name] if it not in once)}])"
        elif choices:
            listed = (self._word(value, word) for word in choices.words)
            words = f"[{', '.join(it for it in listed if it not in once)}]"
            test = " and ".join([f"{limits.low} <= {demands.variable(name)} <= {limits.high}", *limits.conditions])
            code = (
                f"choice([{name} for {name} in {words} if {self._code(test)}])"
                if limits.variables
                else f"choice({words})"
            )
        elif value.is_text:
            kinds = (kind for kind in _WORD_FUNCTIONS if value.suffix == "s" and demands.find(kind, name))
            function = next((_WORD_FUNCTIONS[kind] for kind in kinds), "word")
            letters = literal(")(") if function == "balanced" else self._letters(name)
            code = f"{function}({self._integer(f'len({name})', limits)}, {letters})"
        elif value.suffix == "f":
            code = f"real({self._arguments(name, limits, demands.decimals(name))})"
        else:
            code = self._integer(name, limits)
        self._at_hand -= {name, "it"}
        return code, limits

    def _once(self, name: str) -> list[str]:
        return [word for rule in self.demands.properties_of(name, Kind.ONCE) for word in rule.words]

    def _letters(self, name: str) -> str:
        """The letters from which a string is drawn, as a literal."""
        rule, once = self.demands.find(Kind.LETTERS, name), self._once(name)
        return literal("".join(it for it in (rule.words[0] if rule else ascii_lowercase) if it not in once) or ".")
