"""Which values the rules bound, and by what."""

import re

from kyopro.formats.constraints import Comparison, Constraints, Kind, Property
from kyopro.formats.expressions import expression_text
from kyopro.formats.statement.layouts.fields import Field

_WITH_RANGE = (Kind.ONE_OF, Kind.PERMUTATION, Kind.TREE, Kind.PARENTS, Kind.CONNECTED, Kind.COVERS)


def _links(known: Constraints) -> list[tuple[str, str]]:
    """Each pair of expressions of which the first is at most the second."""
    links = []
    for fact in known.rules:
        for left, operator, right in fact.value.relations() if isinstance(fact.value, Comparison) else ():
            if operator != "!=":
                links.append((expression_text(left), expression_text(right)))
            if operator == "=":
                links.append(links[-1][::-1])
    return links


def bounds_of(name: str, known: Constraints) -> tuple[list[str], list[str]]:
    """What the value is at least and at most, also by way of one other value."""
    links = _links(known)
    lows, highs = [a for a, b in links if b == name], [b for a, b in links if a == name]
    lower = [a for a, b in links if b in lows and b != name]
    higher = [b for a, b in links if a in highs and a != name]
    return lows + lower, highs + higher


def has_property(field: Field, known: Constraints, *kinds: Kind) -> bool:
    rules = (fact.value for fact in known.rules)
    return any(isinstance(rule, Property) and rule.kind in kinds and field.name in rule.names for rule in rules)


def has_upper_bound(field: Field, known: Constraints, of_one_test: bool = False) -> bool:
    """For a string, the bound is on its length. With `of_one_test`, a bound on a sum does not count."""
    name = re.compile(rf"(?<!index\()\b{field.name}\b")
    lows = (low for low, high in _links(known) if "%" not in low + high)
    lows = (low for low in lows if not (of_one_test and re.search("total|sum", low)))
    return has_property(field, known, *_WITH_RANGE) or any(map(name.search, lows))


def has_lower_bound(field: Field, known: Constraints) -> bool:
    links = ((low, high) for low, high in _links(known) if "%" not in low + high)
    is_linked = any(high == field.name or f"abs({field.name})" in low for low, high in links)
    return is_linked or has_property(field, known, *_WITH_RANGE)
