"""Checking an input against the constraints."""

import operator
import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from kyopro.formats.constraints import OF_ENDS, OF_WORDS, Comparison, Constraints, Fact, Kind, Property, Rule
from kyopro.formats.expressions import Nested, evaluate, itemwise, leaves
from kyopro.formats.format_notation import fields_text
from kyopro.formats.model import InputFormat, Value
from kyopro.formats.parsing import MismatchError, parse
from kyopro.formats.properties import first_fault, is_balanced, is_prime
from kyopro.formats.rule_notation import rule_text

_HOLDS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, "!=": operator.ne}
_MOST_PRIME_DIGITS = 100
# No single item is to blame for breaking one of these, so a message names none.
_OF_WHOLE_LISTS = (
    Kind.TREE,
    Kind.PARENTS,
    Kind.CONNECTED,
    Kind.ACYCLIC,
    Kind.SYMMETRIC,
    Kind.ONCE,
    Kind.SOME,
    Kind.COVERS,
)
_INTEGER = (re.compile(r"[-+]?[0-9]{1,4000}"), "an integer")
_TYPES = {
    "": _INTEGER,
    "l": _INTEGER,
    "f": (re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"), "a real number"),
    "c": (re.compile("."), "one character"),
    "s": (re.compile(".+"), "a string"),
}


class Violation(NamedTuple):
    line: int
    """The line of the input, counted from 1."""
    message: str
    fact: Fact[Rule] | Fact[InputFormat]

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


class _Word(str):
    """A word of the input that remembers its line."""

    line: int


class FormatError(Exception):
    """An input does not have the format. The arguments are the line and the reason."""


def first_violation(constraints: Constraints, text: str) -> Violation | None:
    """The broken fact that comes first in the input. None if the input keeps them all, or the format is unknown."""
    return min(violations(constraints, text), key=lambda violation: violation.line, default=None)


def violations(constraints: Constraints, text: str) -> list[Violation]:
    """One violation for each broken rule, or a single one if the input does not have the format."""
    if not constraints.format:
        return []
    try:
        parsed = ParsedInput(constraints.format.value, text)
    except FormatError as error:
        return [Violation(error.args[0], error.args[1], constraints.format)]
    return [Violation(*fault, rule) for rule in constraints.rules if (fault := parsed.fault(rule.value))]


class ParsedInput:
    """The values of one input. Each is a list with an item for each test, except the count of tests itself."""

    def __init__(self, format_: InputFormat, text: str, names: Collection[str] | None = None) -> None:
        """With `names`, only those values are kept, which is quicker. Raises FormatError."""
        self.format = format_
        numbered = enumerate(text.removeprefix("\ufeff").split("\n"), 1)
        lines: list[list[Any]] = [
            [_word(it, number) for it in words] for number, line in numbered if (words := line.split())
        ]
        try:
            tests = parse(format_, lines)
        except MismatchError as error:
            raise _format_error(error, lines, format_) from None
        self.words: dict[str, Nested] = {
            name: lines[0][0] if name == format_.test_count else [test.scope.get(name) for test in tests]
            for name in (format_.values if names is None else names)
        }
        self.values = {name: itemwise(partial(_typed, format_.values[name]), it) for name, it in self.words.items()}

    def fault(self, rule: Rule) -> tuple[int, str] | None:
        """The first line that breaks the rule, with a message."""
        try:
            words = min(self._faults(rule), key=_last_line, default=None)
        except (ArithmeticError, TypeError, ValueError):
            return 1, f"`{rule_text(rule)}` cannot be worked out for this input"
        if words is None:
            return None
        shown = ", ".join(f"{name} = {word if len(word) < 25 else word[:20] + '...'}" for name, word in words.items())
        is_of_whole_list = isinstance(rule, Property) and rule.kind in _OF_WHOLE_LISTS
        subject = shown if shown and not is_of_whole_list else "the input"
        return _last_line(words), f"{subject} breaks `{rule_text(rule)}`"

    def _faults(self, rule: Rule) -> Iterator[dict[str, _Word]]:
        """Each place that breaks the rule, as the words to blame, by the names of their values."""
        if isinstance(rule, Comparison):
            return self._comparison_faults(rule)
        if rule.kind in OF_ENDS:
            return self._end_faults(rule)
        is_of_letters = rule.kind is Kind.NEIGHBOURS_DIFFER and self.format.values[rule.names[0]].suffix == "s"
        if rule.kind in OF_WORDS or is_of_letters:
            return ({name: it} for name in rule.names for it in leaves(self.words[name]) if not _word_fits(rule, it))
        return self._list_faults(rule)

    def _comparison_faults(self, rule: Comparison) -> Iterator[dict[str, _Word]]:
        for left, sign, right in rule.relations():
            holds = itemwise(_HOLDS[sign], evaluate(left, self.values), evaluate(right, self.values))
            if rule.only_if:
                tag, word = rule.only_if
                holds = itemwise(operator.or_, itemwise(word.__ne__, self.words[tag]), holds)
            if (path := _first_false(holds)) is not None:
                words = {name: _item(self.words[name], path) for name in (*left.names, *right.names)}
                yield {name: word for name, word in words.items() if isinstance(word, _Word)}

    def _end_faults(self, rule: Property) -> Iterator[dict[str, _Word]]:
        name, place = rule.names[0], 0 if rule.kind is Kind.FIRST else -1
        wanted = evaluate(rule.item, self.values) if rule.item else None
        for test, nested in enumerate(self.words[name]):
            if words := list(leaves(nested)):
                item = _typed(self.format.values[name], words[place])
                if (item != _item(wanted, [test])) if rule.item else (item[place] != rule.words[0]):
                    yield {name: words[place]}

    def _list_faults(self, rule: Property) -> Iterator[dict[str, _Word]]:
        name = rule.names[0]
        depth = len(self.format.dimensions[name])
        if rule.kind is Kind.SYMMETRIC and self.format.values[name].suffix != "s":
            depth -= 1
        # Most properties hold for each innermost list, and these for a whole test.
        is_of_test = rule.kind in (Kind.ALL_DISTINCT, Kind.ONCE, Kind.SOME)
        for path in _paths(self.words[name], 1 if is_of_test else depth):
            words = [_item(self.words[it], path) for it in rule.names]
            values = [_item(self.values[it], path) for it in rule.names]
            if is_of_test:
                words, values = [list(leaves(it)) for it in words], [list(leaves(it)) for it in values]
            fault: int | None
            if rule.kind in (Kind.ONCE, Kind.SOME):
                fault = None if _occur(rule, words[0], self.format.values[name]) else 0
            else:
                places = [place for place, row in enumerate(zip(*values, strict=False)) if None not in row]
                first, last = (_item(evaluate(end, self.values), path) for end in rule.span) if rule.span else (0, 0)
                rows = [tuple(column[place] for column in values) for place in places]
                fault = first_fault(rule.kind, rows, range(first, last + 1))
                fault = fault and places[fault]
            if fault is not None:
                shown = zip(rule.names, words, strict=True)
                yield {it: word for it, column in shown if (word := next(leaves(column[fault:]), None))}


def _word(text: str, line: int) -> _Word:
    word = _Word(text)
    word.line = line
    return word


def _last_line(words: dict[str, _Word]) -> int:
    return max((word.line for word in words.values()), default=1)


def _format_error(error: MismatchError, lines: Sequence[Sequence[_Word]], format_: InputFormat) -> FormatError:
    if error.expected:
        expected = f"`{fields_text(error.expected)}`"
    elif format_.has_tests and not error.at:
        expected = f"the number of tests, `{format_.test_count}`, and then that many tests"
    else:
        expected = "the end of the input"
    if error.at >= len(lines):
        return FormatError(lines[-1][0].line if lines else 1, f"the input ends too soon: expected {expected}")
    return FormatError(lines[error.at][0].line, f"expected {expected}")


def _typed(value: Value, word: _Word) -> Any:
    pattern, description = _TYPES[value.suffix]
    if not pattern.fullmatch(word):
        raise FormatError(word.line, f"{value.name} = {word[:20]} is not {description}")
    if value.is_text:
        return word
    return float(word) if value.suffix == "f" else int(word)


def _word_fits(rule: Property, word: str) -> bool:
    match rule.kind:
        case Kind.LETTERS:
            return not word.strip(rule.words[0])
        case Kind.ONE_OF:
            return word in rule.words
        case Kind.DECIMALS:
            return len(word.partition(".")[2]) <= int(rule.words[0])
        case Kind.PRIME:
            return len(word) < _MOST_PRIME_DIGITS and is_prime(int(word))
        case Kind.PALINDROME:
            return word == word[::-1]
        case Kind.BALANCED:
            return is_balanced(word)
        case Kind.NEIGHBOURS_DIFFER:
            return all(map(operator.ne, word, word[1:]))
    return word == "0" or not word.startswith("0")


def _occur(rule: Property, words: list[str], value: Value) -> bool:
    """A single letter is looked for inside strings, and any other word among the values."""
    for wanted in rule.words:
        count = sum(word.count(wanted) for word in words) if value.is_text and len(wanted) == 1 else words.count(wanted)
        if count == 0 or (count > 1 and rule.kind is Kind.ONCE):
            return False
    return True


def _first_false(nested: Nested) -> tuple[int, ...] | None:
    """The indices that lead to the first False in the nested lists."""
    if not isinstance(nested, list):
        return () if nested is False else None
    for place, item in enumerate(nested):
        if item is not True and (path := _first_false(item)) is not None:
            return place, *path
    return None


def _paths(nested: Nested, depth: int) -> Iterator[tuple[int, ...]]:
    """The indices that lead to each item at this depth."""
    if depth and isinstance(nested, list):
        yield from ((place, *path) for place, item in enumerate(nested) for path in _paths(item, depth - 1))
    elif nested is not None:
        yield ()


def _item(nested: Nested, path: Sequence[int]) -> Nested:
    for place in path:
        if isinstance(nested, list):
            nested = nested[place] if place < len(nested) else None
    return nested
