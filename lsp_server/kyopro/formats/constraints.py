"""What is known of a problem's input and output, and where each fact comes from."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from kyopro.formats.model import Expression, InputFormat

T = TypeVar("T", covariant=True)


class Source(Enum):
    """The sources of a fact, the most trusted first. Each value is the mark that the file gives such a fact."""

    USER = ""
    STATEMENT = "statement"
    DF_LINE = "df line"
    """The user's own `df` line in the solution."""
    GUESS = "guess"
    WEAK_GUESS = "weak guess"
    """The samples keep this fact, but they are so few that chance may explain it."""

    @property
    def is_guess(self) -> bool:
        return self in (Source.GUESS, Source.WEAK_GUESS)


class Relation(NamedTuple):
    """One link of a comparison. The operator is `<`, `<=`, `=` or `!=`."""

    left: Expression
    operator: str
    right: Expression


@dataclass(frozen=True)
class Comparison:
    """A chain such as `1 <= l, r <= n`. It holds for each item of the lists that it names."""

    terms: tuple[tuple[Expression, ...], ...]
    operators: tuple[str, ...]
    only_if: tuple[str, str] | None = None
    """The name of a query's tag and one of its words, if the chain holds only for that type of query."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for term in self.terms for it in term for name in it.names))

    def relations(self) -> Iterator[Relation]:
        for lefts, operator, rights in zip(self.terms, self.operators, self.terms[1:], strict=False):
            for left in lefts:
                for right in rights:
                    if operator.startswith(">"):
                        yield Relation(right, operator.replace(">", "<"), left)
                    else:
                        yield Relation(left, operator, right)


class Kind(Enum):
    """The kinds of property. docs/constraints.md says what each means."""

    LETTERS = "letters"
    ONE_OF = "one_of"
    ONCE = "once"
    SOME = "some"
    NO_LEADING_ZERO = "no_leading_zero"
    DECIMALS = "decimals"
    PRIME = "prime"
    PALINDROME = "palindrome"
    BALANCED = "balanced"
    FIRST = "first"
    LAST = "last"
    NEIGHBOURS_DIFFER = "neighbours_differ"
    COVERS = "covers"
    DISTINCT = "distinct"
    ALL_DISTINCT = "all_distinct"
    ASCENDING = "ascending"
    DESCENDING = "descending"
    PERMUTATION = "permutation"
    SYMMETRIC = "symmetric"
    TREE = "tree"
    PARENTS = "parents"
    SIMPLE = "simple"
    CONNECTED = "connected"
    ACYCLIC = "acyclic"


OF_WORDS = (Kind.LETTERS, Kind.ONE_OF, Kind.NO_LEADING_ZERO, Kind.DECIMALS, Kind.PRIME, Kind.PALINDROME, Kind.BALANCED)
"""The kinds that each word keeps or breaks by itself."""
OF_ENDS = (Kind.FIRST, Kind.LAST)


@dataclass(frozen=True)
class Property:
    """A rule such as `distinct(x, y)`, `letters(s, "a-z")` or `tree(u, v, 1..n)`."""

    kind: Kind
    names: tuple[str, ...]
    words: tuple[str, ...] = ()
    """The literal arguments. An alphabet is one word, with its ranges spelled out."""
    span: tuple[Expression, Expression] | None = None
    """The first and the last vertex, or the least and the greatest item of a permutation."""
    item: Expression | None = None
    """The number that a list starts or ends with."""


Rule = Comparison | Property


@dataclass(frozen=True)
class Fact(Generic[T]):
    value: T
    source: Source = Source.USER


@dataclass(frozen=True)
class Constraints:
    format: Fact[InputFormat] | None = None
    """The format is None where it is unknown. There are then no rules either."""
    rules: tuple[Fact[Rule], ...] = ()
    tolerance: Fact[float] | None = None
    modulus: Fact[int] | None = None
    several_answers: Fact[bool] | None = None
    ignore_case: Fact[bool] | None = None
    unread: tuple[str, ...] = ()
    """The statement's sentences on the input that were not understood."""

    @property
    def comparisons(self) -> list[Comparison]:
        return [rule.value for rule in self.rules if isinstance(rule.value, Comparison)]

    @property
    def properties(self) -> list[Property]:
        return [rule.value for rule in self.rules if isinstance(rule.value, Property)]

    @property
    def lengths(self) -> dict[str, Expression]:
        """The length of each string for which a rule gives one, as in `len(s) = n`."""
        equalities = [
            it for rule in self.comparisons if not rule.only_if for it in rule.relations() if it.operator == "="
        ]
        sides = [pair for left, _, right in equalities for pair in ((left, right), (right, left))]
        return {one.names[0]: other for one, other in sides if one.form == "len({0})" and "len(" not in other.form}

    @property
    def guesses(self) -> list[Fact[Rule]]:
        return [rule for rule in self.rules if rule.source.is_guess]

    @property
    def weak_guesses(self) -> list[Fact[Rule]]:
        return [rule for rule in self.rules if rule.source is Source.WEAK_GUESS]

    @property
    def is_certain(self) -> bool:
        """Whether an input that keeps these constraints is known to be valid."""
        return self.format is not None and not (self.format.source.is_guess or self.guesses or self.unread)
