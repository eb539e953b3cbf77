"""The limits within which each variable is drawn, so that the later ones still have room.

Variables are taken in the reverse of the order of drawing. Taking one replaces the inequalities that name it with what
they demand of the earlier variables, as in Fourier-Motzkin elimination.
"""

import ast
import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from kyopro.formats.generator.formulas import (
    Formula,
    Interval,
    interval,
    isolated,
    number_formula,
    simplified,
    substituted,
    tree,
    variables,
)

_PROPAGATION_ROUNDS = 6
UNBOUNDED = 10**18


class Inequality(NamedTuple):
    small: Formula
    large: Formula

    @property
    def variables(self) -> set[str]:
        return {*variables(self.small), *variables(self.large)}

    def with_values(self, values: dict[str, Formula]) -> "Inequality":
        return Inequality(*(simplified(substituted(side, values)) for side in self))


class Limits(NamedTuple):
    lows: list[Formula]
    highs: list[Formula]
    conditions: list[Formula]
    """The further conditions on the value, such as `u != v`."""

    @property
    def low(self) -> Formula:
        return self.lows[0] if len(self.lows) == 1 else f"max({', '.join(self.lows)})"

    @property
    def high(self) -> Formula:
        return self.highs[0] if len(self.highs) == 1 else f"min({', '.join(self.highs)})"

    @property
    def variables(self) -> set[str]:
        return {name for formula in (*self.lows, *self.highs, *self.conditions) for name in variables(formula)}


class Ranges:
    def __init__(self, reals: set[str]) -> None:
        self.reals = reals
        self.inequalities: list[Inequality] = []
        self.conditions: list[Formula] = []
        self.known: dict[str, Interval] = {}
        """Constant bounds of each variable. The limits that `take` gives keep them."""
        self.taken: set[str] = set()

    def add(self, small: Formula, large: Formula) -> None:
        """Demands `small <= large`."""
        match tree(small), tree(large):
            case ast.Call(func=ast.Name(id="max"), args=arguments), _:
                for argument in arguments:
                    self.add(ast.unparse(argument), large)
            case _, ast.Call(func=ast.Name(id="min"), args=arguments):
                for argument in arguments:
                    self.add(small, ast.unparse(argument))
            case ast.Call(func=ast.Name(id="abs"), args=[argument]), _:
                self.add(ast.unparse(argument), large)
                self.add(f"-({large})", ast.unparse(argument))
            case _:
                inequality = Inequality(simplified(small), simplified(large))
                if inequality.variables and inequality not in self.inequalities:
                    self.inequalities.append(inequality)

    def interval(self, formula: Formula) -> Interval:
        return interval(simplified(formula), self.known)

    def propagate(self) -> None:
        """Narrows each variable's constant bounds by those of the others."""
        for _ in range(_PROPAGATION_ROUNDS):
            before = dict(self.known)
            for inequality in self.inequalities:
                for name in sorted(inequality.variables):
                    if solved := self._isolated(name, inequality):
                        (low, high), limit = self.known.get(name, Interval()), self.interval(solved[1])
                        narrowed = (low, min(high, limit.high)) if solved[0] else (max(low, limit.low), high)
                        self.known[name] = Interval(*narrowed)
            if self.known == before:
                return

    def _isolated(self, name: str, inequality: Inequality) -> tuple[bool, Formula] | None:
        has_reals = not self.reals.isdisjoint(inequality.variables) or "." in "".join(inequality)
        solved = isolated(name, *inequality, self.known)
        # Solving a product rounds, and so does a limit that is not an integer.
        if solved and has_reals and (name not in self.reals or "//" in solved[1]):
            return None
        return solved

    def holds(self, inequality: Inequality) -> bool:
        """Whether the constant bounds are enough to show that the inequality holds."""
        return self.interval(f"({inequality.small}) - ({inequality.large})").high <= 0

    def remove(self, names: Iterable[str]) -> tuple[list[Inequality], list[Formula]]:
        """Takes out the inequalities and the conditions that have one of these variables."""
        wanted = set(names)
        inequalities = [it for it in self.inequalities if wanted & it.variables]
        conditions = [it for it in self.conditions if wanted.intersection(variables(it))]
        self.inequalities = [it for it in self.inequalities if it not in inequalities]
        self.conditions = [it for it in self.conditions if it not in conditions]
        return inequalities, conditions

    def drop(self, name: str, others: set[str]) -> None:
        """Forgets the inequalities and conditions that tie this variable to the others."""
        self.inequalities = [it for it in self.inequalities if name not in it.variables or not others & it.variables]
        self.conditions = [
            it for it in self.conditions if name not in variables(it) or others.isdisjoint(variables(it))
        ]

    def take(self, name: str) -> Limits:
        """The variable's limits, in terms of the variables that are not yet taken."""
        inequalities, conditions = self.remove([name])
        self.taken.add(name)
        low, high = self.known.get(name, Interval())
        lows, highs, unsolved = list[Formula](), list[Formula](), list[Inequality]()
        for inequality in inequalities:
            if solved := self._isolated(name, inequality):
                (highs if solved[0] else lows).append(solved[1])
            elif inequality.variables == {name} and _is_monotone(inequality) and high - low < math.inf:
                low, high = self._where_holds(name, inequality, int(low), int(high))
            elif not self.holds(inequality):
                unsolved.append(inequality)
        if low > -math.inf:
            lows.append(number_formula(low))
        if high < math.inf:
            highs.append(number_formula(high))
        lows = self.tightest(lows, is_upper=False) or [number_formula(-UNBOUNDED)]
        highs = self.tightest(highs, is_upper=True) or [number_formula(UNBOUNDED)]
        # The earlier variables must leave room: each lower limit has to satisfy each upper one.
        for limit in lows:
            for inequality in inequalities:
                solved = self._isolated(name, inequality)
                is_upper = solved[0] if solved else name not in variables(inequality.large) and _is_monotone(inequality)
                if is_upper:
                    self.demand(inequality.with_values({name: limit}))
            for other in highs:
                if not variables(other):
                    self.demand(Inequality(limit, other))
        return Limits(lows, highs, [*conditions, *(f"{it.small} <= {it.large}" for it in unsolved)])

    def demand(self, inequality: Inequality) -> None:
        """Adds the inequality, unless the constant bounds already imply it."""
        if not self.holds(inequality):
            self.add(*inequality)

    def tightest(self, limits: Sequence[Formula], is_upper: bool) -> list[Formula]:
        """Leaves out the limits that another one implies."""

        def implies(limit: Formula, other: Formula) -> bool:
            return self.holds(Inequality(limit, other) if is_upper else Inequality(other, limit))

        kept: list[Formula] = []
        for limit in limits:
            if not any(implies(it, limit) for it in kept):
                kept = [*(it for it in kept if not implies(limit, it)), limit]
        return kept

    def _where_holds(self, name: str, inequality: Inequality, low: int, high: int) -> tuple[int, int]:
        """The part of the range in which a monotone inequality of this one variable holds."""

        def holds_at(value: int) -> bool:
            return self.holds(inequality.with_values({name: str(value)}))

        if holds_at(high):
            # A product such as n * (n - 1) is monotone only from 1 on.
            start = low + 1 if low == 0 < high and not holds_at(1) else low
            return (low if holds_at(start) else _last(lambda value: not holds_at(value), start, high) + 1), high
        return low, _last(holds_at, low, high)

    def share(self, name: str, budget: Inequality) -> tuple[int, int] | None:
        """Two values for a size that shares a budget with later sizes, or None if all can be largest at once.

        The first value lets the later sizes be largest, and the second shares the budget evenly.
        """
        low, high = self.known.get(name, Interval())
        ends = {it: self.known.get(it, Interval()) for it in budget.variables - {name}}
        values = {
            it: end.high if it in self.taken or it in variables(budget.large) else end.low for it, end in ends.items()
        }
        if not all(abs(number) < math.inf for number in (low, high, *values.values())):
            return None
        alone = budget.with_values({it: str(value) for it, value in values.items()})
        few = _last(lambda value: self.holds(alone.with_values({name: str(value)})), int(low), int(high))
        if few == high:
            return None
        is_product = isinstance(node := tree(budget.small), ast.BinOp) and isinstance(node.op, ast.Mult)
        return few, math.isqrt(max(few, 1) * int(high)) if is_product else (few + int(high)) // 2


def _is_monotone(inequality: Inequality) -> bool:
    return not any(sign in side for side in inequality for sign in ("%", "abs("))


def _last(holds: Callable[[int], bool], low: int, high: int) -> int:
    """The last value for which `holds` is true, given that it is true from `low` up to there and false beyond."""
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if holds(middle) else (low, middle - 1)
    return low
