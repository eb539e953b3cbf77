"""Which integers of an input need 64 bits."""

from collections.abc import Iterator

from kyopro.formats.constraints import Comparison, Constraints, Kind, Property, Relation, Source
from kyopro.formats.generator.demands import Demands
from kyopro.formats.model import Query, all_blocks, size_names

# The product of two such values still fits in 32 bits, and so does the sum of 2 * 10^5 of them.
_NARROW = 10**4
_LARGEST_COUNT = 10**8


def wide_names(constraints: Constraints) -> set[str]:
    """The integers that need 64 bits: all but the counts, the indices, and the values known to be small."""
    assert constraints.format
    format_ = constraints.format.value
    known = Demands(format_, [rule.value for rule in constraints.rules if not rule.source.is_guess])
    largest = {name: max(map(abs, known.ranges.interval(known.names[name]))) for name in format_.values}
    narrow = {format_.test_count, *size_names(format_.blocks)}
    narrow |= {block.tag.name for block in all_blocks(format_.blocks) if isinstance(block, Query)}
    narrow |= {name for length in constraints.lengths.values() for name in length.names}
    ends: set[str] = set()
    for rule in (fact.value for fact in constraints.rules):
        if isinstance(rule, Property) and rule.span:
            narrow |= {*rule.names, *rule.span[1].names}
        elif isinstance(rule, Property) and rule.kind in (Kind.SIMPLE, Kind.ACYCLIC):
            ends.update(rule.names)
        elif isinstance(rule, Comparison) and rule.only_if:
            narrow.add(rule.only_if[0])
    ceilings = list(_ceilings(constraints))
    # The number of vertices is a count, though no list has that length.
    narrow |= {it.right.name for it in ceilings if it.left.name in ends}
    narrow |= {
        it.right.name for it in ceilings if format_.dimensions[it.left.name] and largest.get(it.right.name, 0) < 10**6
    }
    for _ in format_.values:
        for left, _, right in ceilings:
            if right.form == "len({0})" or (right.form in ("{0}", "{0}-1") and right.names[0] in narrow):
                narrow.add(left.name)
    integers = [name for name, value in format_.values.items() if value.suffix in ("", "l")]
    is_known = {name: largest[name] < float("inf") for name in integers}
    return {
        name
        for name in integers
        if (largest[name] > _NARROW and name not in narrow)
        or (largest[name] > _LARGEST_COUNT if is_known[name] else format_.values[name].suffix == "l")
    }


def _ceilings(constraints: Constraints) -> Iterator[Relation]:
    """The relations that surely put one value below another. The items of a sample's list are often small by chance."""
    assert constraints.format
    format_ = constraints.format.value
    for rule in constraints.rules:
        if isinstance(rule.value, Comparison) and not rule.value.only_if and rule.source is not Source.WEAK_GUESS:
            for relation in rule.value.relations():
                left, operator, right = relation
                if not left.name or not right.names or operator == "!=":
                    continue
                is_own_count = right in format_.dimensions[left.name]
                if not (rule.source.is_guess and (is_own_count or format_.values[left.name].count)):
                    yield relation
