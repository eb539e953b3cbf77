"""Constant bounds and alphabets for the values that the constraints leave open."""

import json
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kyopro.formats.constraints import Constraints, Kind, Property, Source
from kyopro.formats.examples import Examples
from kyopro.formats.generator.demands import Demands, is_number
from kyopro.formats.generator.formulas import number_formula
from kyopro.formats.model import Value, walk
from kyopro.formats.notation import with_line

_LENGTH = 200000
_MANY_TESTS = 10000
_EXPONENT = 17
_SIDE_OF_TABLE, _SIDE_OF_GRID, _SIDE_OF_CUBE = 500, 1000, 50
_SHORT_WORD = 10
_ENOUGH_FOR_FEW_VALUES = 6
_WITH_ALPHABET = (Kind.LETTERS, Kind.ONE_OF, Kind.BALANCED)
_spelled = partial(number_formula, least_as_power=10**4)


def with_bounds(constraints: Constraints, samples: Sequence[str]) -> Constraints:
    """Adds a guess for each bound and alphabet that is missing."""
    if not constraints.format:
        return constraints
    format_ = constraints.format.value
    examples, sizes = Examples(format_, samples), _largest_sizes(constraints)
    properties = constraints.properties
    spelled = {name for rule in properties if rule.kind in _WITH_ALPHABET for name in rule.names}
    settled = {name for rule in properties if rule.span for name in rule.names} | {
        it.tag.name for it in format_.queries
    }
    for name, value in format_.values.items():
        if name in settled:
            continue
        variable = f"len({name})" if value.is_text else name
        low, high = _bounds(value, examples.flat(variable), sizes.get(variable), bool(format_.dimensions[name]))
        wanted = [word for rule in properties if name in rule.names for word in _wanted_by(rule)]
        if not value.is_text:
            low = min([low, *(math.floor(float(word)) for word in wanted if is_number(word))])
        least, most = _known_bounds(constraints, name)
        # Every size is at least 0, so that bound counts only where a rule states it or the samples reach it.
        has_low = least > 0 or (least > -math.inf and (name not in sizes or not low or _has_floor(constraints, name)))
        lines = [] if has_low else [f"{_spelled(int(min(low, most)))} <= {variable}"]
        if most == math.inf:
            lines.append(f"{variable} <= {_spelled(int(max(high, least)))}")
            if format_.has_tests and variable in sizes and name != format_.test_count:
                lines.append(f"total({variable}) <= {_spelled(high)}")
        if value.is_text and name not in spelled:
            lines.append(f"letters({name}, {json.dumps(_alphabet(name, examples, ''.join(wanted)))})")
        for line in lines:
            constraints = with_line(constraints, line, Source.GUESS)
    return constraints


def _wanted_by(rule: Property) -> tuple[str, ...]:
    """The numbers or letters that must occur by this rule. A symmetric table has 0 on its diagonal."""
    if rule.kind is Kind.SYMMETRIC:
        return ("0",)
    return (str(rule.item),) if rule.item else rule.words


def _known_bounds(constraints: Constraints, name: str) -> tuple[float, float]:
    """The bounds that the rules imply for a value, or for a string's length, in every type of query that has it."""
    assert constraints.format
    format_, rules = constraints.format.value, [rule.value for rule in constraints.rules]
    demands = Demands(format_, rules)
    own = demands.names[name]
    types = [
        (demands.names_in_file[query.tag.name], word)
        for query in demands.format.queries
        if query.tag.name in demands.tags
        for word, line in query.kinds
        if own in (value.name for value in line.values)
    ]
    cases = []
    for type_ in types:
        met = [replace(it, only_if=None) for it in constraints.comparisons if it.only_if == type_]
        cases.append(Demands(format_, [*rules, *met]))
    lows, highs = zip(*(case.ranges.interval(case.variable(own)) for case in cases or [demands]), strict=True)
    return min(lows), max(highs)


def _has_floor(constraints: Constraints, name: str) -> bool:
    relations = (it for rule in constraints.comparisons for it in rule.relations())
    return any(it.right.name == name and not it.left.names for it in relations)


def _largest_sizes(constraints: Constraints) -> dict[str, int]:
    """The usual bound of each size, which is lower for the side of a table than for the length of a list."""
    assert constraints.format
    format_ = constraints.format.value
    largest = {format_.test_count: _MANY_TESTS}
    lengths = constraints.lengths
    for value, dimensions in walk(format_.blocks):
        sizes = [size for size in (*dimensions, lengths.get(value.name)) if size and size.names]
        for size in sizes:
            if "<<" in size.form or "**{" in size.form:
                bound = _EXPONENT
            elif len(sizes) > 2 or (len(sizes) > 1 and "}*" in size.form):
                bound = _SIDE_OF_CUBE
            elif len(sizes) > 1 or "}*" in size.form:
                bound = _SIDE_OF_GRID if value.is_text else _SIDE_OF_TABLE
            else:
                bound = _LENGTH
            largest |= {name: min(bound, largest.get(name, bound)) for name in size.names}
        if value.is_text and not dimensions:
            largest[f"len({value.name})"] = _LENGTH
    vertex_counts = [rule.span[1] for rule in constraints.properties if rule.span]
    # In `1 <= u, v <= n`, the last term is a number of vertices too.
    vertex_counts += [it.terms[2][0] for it in constraints.comparisons if len(it.terms) == 3 and len(it.terms[1]) == 2]
    return {name: _LENGTH for count in vertex_counts for name in count.names} | largest


def _bounds(value: Value, numbers: Sequence[float], size: int | None, is_list: bool) -> tuple[int, int]:
    """A value's likeliest bounds. The upper one is 10^9, unless the samples go past it or hold only a few values."""
    least, largest = min(numbers, default=1), math.ceil(max(map(abs, numbers), default=0))
    if size or value.is_text:
        return (1 if least > 0 else 0), max(size or _SHORT_WORD, largest)
    if largest <= 2 and len(numbers) >= _ENOUGH_FOR_FEW_VALUES:
        high = max(largest, 1)
    elif not is_list and value.suffix != "l" and largest <= _LENGTH:
        # A solution may make a table of this size, so it is large only where the samples say so.
        high = _LENGTH
    else:
        powers = (4, 9) if value.suffix == "f" else (9, 12, 18)
        high = next((10**power for power in powers if largest <= 10**power), largest)
    if least < 0:
        return (-1 if {number for number in numbers if number < 1} == {-1} else -high), high
    return (1 if least >= 1 else 0), high


def _alphabet(name: str, examples: Examples, wanted: str) -> str:
    """A string's letters. Signs and common letters come first, since small inputs take only the first few."""
    format_ = examples.format
    texts = {it: "".join(examples.flat(it)) for it, value in format_.values.items() if value.is_text}
    # A pattern must be able to occur in its text.
    plain = [it for it, text in texts.items() if text.isalpha() and text.islower() and not format_.dimensions[it]]
    counts = Counter(("".join(texts[it] for it in (plain if name in plain else [name])) or "abc") + wanted)
    return "".join(sorted(counts, key=lambda letter: (letter == "-", letter.isalnum(), -counts[letter], letter)))
