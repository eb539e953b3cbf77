"""Which integers of an input need 64 bits."""

import math
from collections.abc import Iterator

from kyopro.formats.constraints import Comparison, Constraints, Kind, Relation, Source
from kyopro.formats.generator.demands import Demands
from kyopro.formats.model import InputFormat, Value, size_names

# The product of two such values still fits in 32 bits, and so does the sum of 2 * 10^5 of them.
_NARROW = 10**4
_LARGEST_COUNT = 10**8


def wide_names(constraints: Constraints) -> set[str]:
    """The integers that need 64 bits: all but the counts, the indices, and the values known to be small."""
    assert constraints.format
    format_ = constraints.format.value
    largest = _largest_values(constraints, format_)
    counts = _counts_and_indices(constraints, format_, largest)

    def is_wide(value: Value) -> bool:
        if value.name not in counts:
            return largest[value.name] > _NARROW
        return largest[value.name] > _LARGEST_COUNT if largest[value.name] < math.inf else value.suffix == "l"

    return {name for name, value in format_.values.items() if value.is_integer and is_wide(value)}


def names_beyond_32_bits(constraints: Constraints) -> set[str]:
    """The integers whose own known bounds do not fit in an `int`."""
    if not constraints.format:
        return set()
    format_ = constraints.format.value
    largest = _largest_values(constraints, format_)
    return {name for name, value in format_.values.items() if value.is_integer and 2**31 < largest[name] < math.inf}


def _largest_values(constraints: Constraints, format_: InputFormat) -> dict[str, float]:
    """How far from zero each value may be, by the rules that are no guesses."""
    known = Demands(format_, [rule.value for rule in constraints.rules if not rule.source.is_guess])
    return {name: max(map(abs, known.ranges.interval(known.names[name]))) for name in format_.values}


def _counts_and_indices(constraints: Constraints, format_: InputFormat, largest: dict[str, float]) -> set[str]:
    counts = {format_.test_count, *size_names(format_.blocks), *(query.tag.name for query in format_.queries)}
    counts |= {name for length in constraints.lengths.values() for name in length.names}
    counts |= {rule.only_if[0] for rule in constraints.comparisons if rule.only_if}
    counts |= {name for rule in constraints.properties if rule.span for name in (*rule.names, *rule.span[1].names)}
    ends = {name for rule in constraints.properties if rule.kind in (Kind.SIMPLE, Kind.ACYCLIC) for name in rule.names}
    ceilings = list(_ceilings(constraints, format_))
    for left, _, right in ceilings:
        # A number of vertices, or any small bound on a list's items, is a count although no list has that length.
        if left.name in ends or (format_.dimensions[left.name] and largest.get(right.name, 0) < 10**6):
            counts.add(right.name)
    # What lies below a count is an index. Each round follows one more link of a chain such as `l <= r <= n`.
    for _ in format_.values:
        for left, _, right in ceilings:
            if right.form == "len({0})" or (right.form in ("{0}", "{0}-1") and right.names[0] in counts):
                counts.add(left.name)
    return counts


def _ceilings(constraints: Constraints, format_: InputFormat) -> Iterator[Relation]:
    """The relations that surely put one value below another. The items of a sample's list are often small by chance."""
    for rule in constraints.rules:
        if isinstance(rule.value, Comparison) and not rule.value.only_if and rule.source is not Source.WEAK_GUESS:
            for relation in rule.value.relations():
                left, operator, right = relation
                if not left.name or not right.names or operator == "!=":
                    continue
                is_own_count = right in format_.dimensions[left.name]
                if not (rule.source.is_guess and (is_own_count or format_.values[left.name].count)):
                    yield relation
