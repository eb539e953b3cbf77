"""The values of a problem's samples, as the evidence for guesses."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from kyopro.formats.expressions import Nested, itemwise, leaves
from kyopro.formats.model import InputFormat
from kyopro.formats.rule_notation import read_rule
from kyopro.formats.validation import FormatError, ParsedInput


class Examples:
    """The values in the samples. A sample that does not have the format is left out."""

    def __init__(self, format_: InputFormat, samples: Sequence[str]) -> None:
        self.format = format_
        self.inputs: list[ParsedInput] = []
        for sample in samples:
            with suppress(FormatError):
                self.inputs.append(ParsedInput(format_, sample))
        self.values: dict[str, Nested] = {
            name: [it.values[name] for it in self.inputs]
            if name == format_.test_count
            else [test for it in self.inputs for test in it.values[name]]
            for name in format_.values
        }
        """Each value, in a list with an item for each test of each sample."""
        for name, value in format_.values.items():
            if value.is_text:
                self.values[f"len({name})"] = itemwise(len, self.values[name])

    def keep(self, rule: str) -> bool:
        """Whether every sample keeps the rule."""
        read = read_rule(rule, self.format)
        return not any(it.fault(read) for it in self.inputs)

    def flat(self, name: str) -> list[Any]:
        return list(leaves(self.values[name]))

    def lists(self, name: str) -> list[list[Any]]:
        """The innermost lists of a value that has a dimension."""
        lists = self.values[name]
        for _ in self.format.dimensions[name][1:]:
            lists = [inner for outer in lists for inner in outer or ()]
        return [[item for item in items if item is not None] for items in lists if items]

    def pairs(self, first: str, second: str, only_if: tuple[str, str] | None = None) -> list[tuple[Any, Any]]:
        """The items of two values that go together."""
        tag, word = only_if or (first, "")

        def pair(one: Any, other: Any, tag_value: Any) -> tuple[Any, Any] | None:
            return (one, other) if not only_if or str(tag_value) == word else None

        return list(leaves(itemwise(pair, self.values[first], self.values[second], self.values[tag])))
