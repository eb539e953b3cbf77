"""The constraints, restated as what a generator must draw: inequalities, conditions and properties."""

import ast
import builtins
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from keyword import iskeyword

from kyopro.formats.constraints import OF_WORDS, Comparison, Kind, Property, Relation, Rule
from kyopro.formats.generator.formulas import Formula, Interval, simplified, tree, variables
from kyopro.formats.generator.parts import RESERVED
from kyopro.formats.generator.ranges import Ranges
from kyopro.formats.model import (
    Block,
    Expression,
    InputFormat,
    Line,
    Query,
    Repeat,
    Value,
    renamed,
    size_names,
    walk,
)

_DEFAULT_DECIMALS = 3
# With more, the rounding of floats would show.
_MOST_DECIMALS = 9
# An input of more words than this is no judge's, so a bound on some sum must be missing.
_MAX_WORDS = 10**7
_ASSUMED_WORDS = 10**6
_MAX_TAGS = 10


class Demands:
    """What a generator must keep. Values are renamed where their names are Python's or the generator's own."""

    def __init__(self, format_: InputFormat, rules: Sequence[Rule]) -> None:
        self.names = names = _python_names(format_.values)
        self.names_in_file = {new: old for old, new in names.items()}
        self.format = InputFormat(renamed(format_.blocks, names), names.get(format_.test_count, ""))
        spare = (name for name in chain("ijk", (f"i{it}" for it in count(2))) if name not in names.values())
        self.indices = list(islice(spare, max(map(len, format_.dimensions.values()), default=0)))
        """The loop variable for each depth."""
        self.properties = {self._renamed(rule): rule for rule in _needed_properties(rules)}
        """The properties that are yet to be kept, each with the rule that it came from."""
        self._all_properties = dict(self.properties)
        self.unkept: list[Rule] = []
        self.ranges = Ranges({name for name, value in self.format.values.items() if value.suffix == "f"})
        self.sizes = size_names(self.format.blocks)
        self.of_queries: dict[tuple[str, str], dict[Relation, Comparison]] = {}
        """The relations that hold only for one type of query."""
        self._add_implied()
        comparisons = [rule for rule in rules if isinstance(rule, Comparison)]
        self.add_relations({it: rule for rule in comparisons if not rule.only_if for it in rule.relations()})
        self.ranges.propagate()
        self.tags = {names[rule.only_if[0]] for rule in comparisons if rule.only_if}
        self.format = replace(self.format, blocks=tuple(self._with_queries(self.format.blocks)))
        self.homes = dict(self._homes(self.format.blocks, ()))
        """The loops in which each value is drawn. A list that is drawn whole is not in its own loop."""
        self._set_aside(comparisons)
        self.lengths = {name: self._length(name) for name, value in self.format.values.items() if value.is_text}
        """The size that each string's length equals, or else that length itself."""
        self.sizes |= {name for length in self.lengths.values() for name in variables(length)}
        for rule in self._all_properties:
            if rule.kind is Kind.BALANCED:
                self.ranges.conditions += [f"({self.lengths[name]}) % 2 == 0" for name in rule.names]

    def _length(self, name: str) -> Formula:
        inequalities, length = self.ranges.inequalities, f"len({name})"
        return next((it.large for it in inequalities if it.small == length and it[::-1] in inequalities), length)

    def _renamed(self, rule: Property) -> Property:
        return replace(rule, names=tuple(self.names[name] for name in rule.names))

    def formula(self, expression: Expression) -> Formula:
        """An expression of the constraints, spelled with the generator's names."""
        return str(replace(expression, names=tuple(self.names[name] for name in expression.names)))

    def variable(self, name: str) -> str:
        """The number that stands for a value in formulas. For a string this is its length."""
        return f"len({name})" if self.format.values[name].is_text else name

    def owner(self, variable: str) -> str:
        """The name in a variable such as `len(s)`."""
        return variable.removesuffix(")").rpartition("(")[2]

    def depth(self, variable: str) -> int:
        if variable in self.indices:
            return self.indices.index(variable) + 1
        return 0 if variable.startswith("sum(") else len(self.format.dimensions[self.owner(variable)])

    def find(self, kind: Kind, *names: str) -> Property | None:
        """The property of these names, in any order. It then counts as kept."""
        for rule in self._all_properties:
            is_about = names[0] in rule.names if kind in OF_WORDS else sorted(rule.names) == sorted(names)
            if rule.kind is kind and is_about:
                self.properties.pop(rule, None)
                return rule
        return None

    def properties_of(self, name: str, *kinds: Kind) -> list[Property]:
        return [it for it in self._all_properties if name in it.names and it.kind in kinds]

    def list_properties(self, name: str) -> list[Property]:
        return self.properties_of(name, *(kind for kind in Kind if kind not in OF_WORDS))

    def give_up(self, rule: Property) -> None:
        self.unkept.append(self._all_properties[rule])

    def decimals(self, name: str) -> int:
        rule = self.find(Kind.DECIMALS, name)
        return min(int(rule.words[0]), _MOST_DECIMALS) if rule else _DEFAULT_DECIMALS

    def _add_implied(self) -> None:
        """Adds the bounds and conditions that follow from the format and from the properties."""
        ranges = self.ranges
        ranges.known |= dict.fromkeys(self.indices, Interval(0, _MAX_WORDS))
        if self.format.has_tests:
            ranges.add("1", self.format.test_count)
        for value, dimensions in walk(self.format.blocks):
            for size in dimensions:
                ranges.add("0", str(size))
            if value.is_text:
                ranges.add("1", f"len({value.name})")
            if value.suffix == "c":
                ranges.add(f"len({value.name})", "1")
        for rule in self._all_properties:
            name = rule.names[0]
            if rule.span:
                first, last = map(self.formula, rule.span)
                self.sizes |= {*variables(first), *variables(last)}
                if rule.kind is not Kind.PARENTS:
                    for end in rule.names:
                        ranges.add(first, end)
                        ranges.add(end, last)
                if rule.kind is Kind.COVERS:
                    ranges.add(f"({last}) - ({first}) + 1", str(self.format.dimensions[name][-1]))
                if rule.kind in (Kind.PERMUTATION, Kind.TREE):
                    length = f"({last}) - ({first})" + (" + 1" if rule.kind is Kind.PERMUTATION else "")
                    self.add(str(self.format.dimensions[name][-1]), "=", length)
            elif rule.kind is Kind.PRIME:
                for prime in rule.names:
                    ranges.add("2", prime)
                    ranges.conditions.append(f"is_prime({prime})")
                del self.properties[rule]
            elif rule.item:
                self._add_end(rule, self.formula(rule.item))
            elif rule.kind is Kind.SYMMETRIC and self.format.values[name].suffix == "s":
                self.add(f"len({name})", "=", str(self.format.dimensions[name][-1]))
            elif rule.kind is Kind.ONE_OF:
                is_text = self.format.values[name].is_text
                numbers = [str(len(word)) if is_text else word for word in rule.words if is_text or is_number(word)]
                ranges.add(min(numbers, key=float, default="0"), self.variable(name))
                ranges.add(self.variable(name), max(numbers, key=float, default="0"))

    def _add_end(self, rule: Property, item: Formula) -> None:
        """An end of a sorted list bounds the other items."""
        name = rule.names[0]
        for order in self.properties_of(name, Kind.ASCENDING, Kind.DESCENDING):
            is_least = (order.kind is Kind.ASCENDING) == (rule.kind is Kind.FIRST)
            self.ranges.add(*((item, name) if is_least else (name, item)))

    def add_relations(self, relations: dict[Relation, Comparison]) -> None:
        """Adds each relation, or else gives up the rule that it came from."""
        for relation, rule in relations.items():
            left, operator, right = _strict(relation, relations)
            small, large = (ast.parse(self.formula(side), mode="eval").body for side in (left, right))
            try:
                bounded = self._without_sums(small, is_bounded_above=operator in ("<", "<="))
                self.add(bounded, operator, self._without_sums(large, is_bounded_above=False))
            except _UnkeptError:
                self.unkept.append(rule)

    def add(self, left: Formula, operator: str, right: Formula) -> None:
        names = {*variables(left), *variables(right)}
        are_words = any(name in self.format.values and self.format.values[name].is_text for name in names)
        if operator == "!=" or are_words or (operator == "=" and "%" in left + right):
            self.ranges.conditions.append(f"{left} {'==' if operator == '=' else operator} {right}")
        elif operator == "<":
            places = max(map(self.decimals, names & self.ranges.reals), default=0)
            self.ranges.add(left, f"({right}) - {10**-places}")
        elif simplified(f"({left}) - ({right})") != "0":
            self.ranges.add(left, right)
            if operator == "=":
                self.ranges.add(right, left)

    def _without_sums(self, node: ast.expr, is_bounded_above: bool) -> Formula:
        """The formula with each sum turned into a product, so that its terms get equal shares of an upper bound."""
        match node:
            case ast.Call(func=ast.Name(id="index"), args=[ast.Name(id=name)]):
                return f"({self.indices[self.depth(name) - 1]} + 1)" if self.depth(name) else "1"
            case ast.Call(func=ast.Name(id="sum" | "total" as function), args=[argument]):
                term = self._without_sums(argument, is_bounded_above)
                owners = [self.owner(name) for name in variables(term) if name not in self.indices]
                counts = [
                    str(size) for size in max(map(self.format.dimensions.__getitem__, owners), key=len, default=())
                ]
                if function == "total" and self.format.has_tests:
                    counts.append(self.format.test_count)
                elif len(counts) == 1 and self._is_plain_list(term):
                    return f"sum({term})"
                if counts and not is_bounded_above:
                    raise _UnkeptError
                return " * ".join(f"({factor})" for factor in (*counts, term))
            case ast.Call(func=ast.Name(id=function), args=arguments):
                return f"{function}({', '.join(self._without_sums(it, False) for it in arguments)})"
            case ast.BinOp(left=left, op=op, right=right):
                is_rising = is_bounded_above and isinstance(op, ast.Add | ast.Mult)
                operands = (tree(self._without_sums(it, is_rising)) for it in (left, right))
                return ast.unparse(ast.BinOp(next(operands), op, next(operands)))
            case ast.UnaryOp(operand=operand):
                return f"-({self._without_sums(operand, False)})"
        return ast.unparse(node)

    def _is_plain_list(self, name: str) -> bool:
        """Whether the list is of integers that can be changed at will until they have the right sum."""
        value = self.format.values.get(name)
        is_free = not any(name in it.names for it in self._all_properties) and name not in self.sizes
        return value is not None and value.is_integer and is_free and not self.is_in_query(name)

    def is_in_query(self, name: str) -> bool:
        return name in _names_in(self.format.queries)

    def _with_queries(self, blocks: Iterable[Block]) -> Iterator[Block]:
        """Turns rows of one width into queries, where their first value decides what holds for the others."""
        for block in blocks:
            if isinstance(block, Repeat):
                block = Repeat(block.count, tuple(self._with_queries(block.body)))
            elif isinstance(block, Line) and block.values[0].name in self.tags:
                tag, (low, high) = block.values[0], self.ranges.interval(block.values[0].name)
                words: Sequence[str] = ()
                if choices := self.find(Kind.ONE_OF, tag.name):
                    words = choices.words
                elif tag.suffix == "c" and (letters := self.find(Kind.LETTERS, tag.name)):
                    words = letters.words[0]
                elif tag.is_integer and high - low < _MAX_TAGS:
                    words = [str(number) for number in range(int(low), int(high) + 1)]
                if words and not tag.count:
                    block = Query(tag, tuple((word, Line(block.values[1:])) for word in words))
            yield block

    def columns(self, repeat: Repeat) -> list[Value]:
        """The values of the rows that are drawn before the loop, as whole lists."""
        if repeat.row and repeat.row.has_only_scalars and not size_names([repeat.row]):
            return list(repeat.row.values)
        values = [it for block in repeat.body if isinstance(block, Line) for it in block.values]
        values += [block.tag for block in repeat.body if isinstance(block, Query)]
        return [
            value
            for value in values
            if any(it.kind is Kind.SYMMETRIC or not value.count for it in self.list_properties(value.name))
            or (self.is_summed(value.name) and not value.count)
        ]

    def _homes(self, blocks: Iterable[Block], loops: tuple[Repeat, ...]) -> Iterator[tuple[str, tuple[Repeat, ...]]]:
        for block in blocks:
            if isinstance(block, Repeat):
                yield from self._homes(block.body, (*loops, block))
                yield from ((value.name, loops) for value in self.columns(block))
            else:
                yield from ((name, loops) for name in _names_in([block]))

    def is_list(self, name: str) -> bool:
        """Whether the generator holds the value as a Python list."""
        return name in self.homes and len(self.homes[name]) < self.depth(name)

    def _set_aside(self, comparisons: Sequence[Comparison]) -> None:
        """Files the relations of queries by type, and gives up those between two tables, which are drawn apart."""
        queries = {it.tag.name for it in self.format.queries}
        for rule in comparisons:
            for relation in rule.relations():
                names = {self.names[name] for name in (*relation.left.names, *relation.right.names)}
                homes = sorted((self.homes.get(name, ()) for name in names), key=len)
                if any(home != homes[-1][: len(home)] for home in homes):
                    self.unkept.append(rule)
                elif rule.only_if and self.names[rule.only_if[0]] in queries:
                    self.of_queries.setdefault((self.names[rule.only_if[0]], rule.only_if[1]), {})[relation] = rule
                elif rule.only_if:
                    self.unkept.append(rule)

    def limit_volume(self) -> None:
        """Bounds the size of the input, where the sizes could make it larger than any judge's."""
        ranges = self.ranges
        budgets = {name for it in ranges.inequalities if len(variables(it.small)) > 1 for name in it.variables}
        budgets |= {
            it for name in self.format.values if f"len({name})" in budgets for it in variables(self._length(name))
        }
        tests = [self.format.test_count] if self.format.has_tests else []
        for value, dimensions in walk(self.format.blocks):
            sizes = [*tests, *map(str, dimensions), *([self._length(value.name)] if value.is_text else [])]
            words = " * ".join(f"({size})" for size in sizes) or "1"
            if budgets.isdisjoint(variables(words)) and ranges.interval(words).high > _MAX_WORDS:
                most = max(_ASSUMED_WORDS, *(ranges.interval(size).high for size in sizes))
                ranges.add(words, str(most if most <= _MAX_WORDS else _ASSUMED_WORDS))
        ranges.propagate()

    def out_of_reach(self, variable: str) -> set[str]:
        """The variables that have no value at the place where this one is drawn."""
        home = self.homes.get(self.owner(variable), ())
        gone = {name for name, other in self.homes.items() if other != home[: len(other)]}
        return {*gone, *(f"len({name})" for name in gone), *self.indices[self.depth(variable) :]}

    def is_summed(self, name: str) -> bool:
        formulas = [*chain.from_iterable(self.ranges.inequalities), *self.ranges.conditions]
        return any(f"sum({name})" in variables(formula) for formula in formulas)


class _UnkeptError(Exception):
    pass


def _needed_properties(rules: Sequence[Rule]) -> list[Property]:
    """Leaves out `distinct(x, y)` where `distinct(x)` implies it."""
    properties = [rule for rule in rules if isinstance(rule, Property)]
    alone = {rule.names[0] for rule in properties if rule.kind is Kind.DISTINCT and len(rule.names) == 1}
    return [it for it in properties if it.kind is not Kind.DISTINCT or len(it.names) == 1 or alone.isdisjoint(it.names)]


def _python_names(names: Iterable[str]) -> dict[str, str]:
    """The name of each value in the generator. A name that is taken there gets an underscore."""
    chosen = {name: name for name in names}
    for name in chosen:
        while iskeyword(it := chosen[name]) or it in RESERVED or hasattr(builtins, it) or (it != name and it in chosen):
            chosen[name] += "_"
    return chosen


def is_number(word: str) -> bool:
    return word.lstrip("-").replace(".", "", 1).isdecimal()


def _strict(relation: Relation, others: Container[Relation]) -> Relation:
    """Turns `l != r` beside `l <= r` into `l < r`, so that `l` leaves room for `r`."""
    for left, right in ((relation.right, relation.left), (relation.left, relation.right)):
        if relation.operator == "!=" and Relation(left, "<=", right) in others:
            return Relation(left, "<", right)
    return relation


def _names_in(blocks: Iterable[Block]) -> list[str]:
    return [value.name for value, _ in walk(blocks)]
