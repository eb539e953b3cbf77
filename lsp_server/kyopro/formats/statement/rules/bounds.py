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
    return lows + [a for a, b in links if b in lows and b != name], highs + [
        b for a, b in links if a in highs and a != name
    ]


def has_property(field: Field, known: Constraints, *kinds: Kind) -> bool:
    rules = (fact.value for fact in known.rules)
    return any(isinstance(rule, Property) and rule.kind in kinds and field.name in rule.names for rule in rules)


def is_bounded(field: Field, known: Constraints, side: int, of_one_test: bool = False) -> bool:
    """Whether the value, or a string's length, has a lower bound (`side` 1) or an upper one (0)."""
    name = re.compile(rf"(?<!index\()\b{field.name}\b")
    if has_property(field, known, *_WITH_RANGE):
        return True
    links = [link for link in _links(known) if "%" not in link[0] + link[1]]
    links = [link for link in links if not (of_one_test and re.search("total|sum", link[0]))]
    if side:
        return any(high == field.name or f"abs({field.name})" in low for low, high in links)
    return any(name.search(low) for low, _ in links)
