"""The range of each value that a written generator draws."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kyopro.formats.model import Expression, InputFormat, Repeat, walk
from kyopro.formats.parsing import Scope, all_words
from kyopro.formats.sizes import FORMS


class Bound(NamedTuple):
    """A constant at the top of the generator."""

    small: int
    large: int
    is_size: bool = False


LENGTH = Bound(8, 200000, True)
_SIDE = Bound(4, 500, True)
_EXPONENT = Bound(3, 17, True)
_PLACEHOLDER = re.compile("\0(\\w+)\0")


@dataclass
class Range:
    least: int
    highs: list[str]
    """The upper limit is the least of these; with none, the value's own bound."""
    lows: list[str] = field(default_factory=list)


class Bounds:
    """A later block can still narrow a scalar's range: edges need two vertices. So ranges are filled in last."""

    def __init__(self, format_: InputFormat, scopes: Sequence[Scope]) -> None:
        self.bounds: dict[str, Bound] = {}
        self.ranges: dict[str, Range] = {}
        self.sizes: dict[str, Bound] = {}
        self._least: dict[str, int] = {}
        self._used: dict[str, None] = {}
        self.row_counts = {block.count.name for block in format_.blocks if isinstance(block, Repeat)}
        """With the widths of tables. These are seldom related to other sizes."""
        texts = {
            it.name: "".join(all_words(it.name, scopes)) for it, _ in walk(format_.blocks) if it.suffix in ("s", "c")
        }
        # A pattern must be able to occur in its text.
        plain = [name for name, text in texts.items() if text.isalpha() and text.islower()]
        shared = [it.name for it, sizes in walk(format_.blocks) if it.name in plain and not sizes]
        self.alphabets = {
            name: _alphabet("".join(texts[it] for it in shared) if name in shared else text)
            for name, text in texts.items()
        }
        for value, dimensions in walk(format_.blocks):
            sizes = [size for size in (*dimensions, value.length) if size and size.names]
            for size in sizes:
                self._note_size(size, len(sizes), value.suffix == "s")
                self.row_counts |= {size.name} if len(sizes) > 1 else set()

    def _note_size(self, size: Expression, dimensions: int, is_text: bool) -> None:
        is_product = "}*" in size.form
        bound = _EXPONENT if "<<" in size.form else _SIDE if is_product or dimensions > 1 else LENGTH
        if dimensions > 1 and bound is _SIDE:
            bound = bound._replace(large=50 if dimensions > 2 or is_product else 1000 if is_text else 500)
        for name in size.names:
            self.sizes[name] = min(bound, self.sizes.get(name, bound))
        if len(size.names) == 1:
            self.at_least(size.names[0], next(n for n in range(4) if FORMS[size.form].apply(n) >= 0))

    def constant(self, name: str, bound: Bound) -> str:
        self.bounds[name] = max(bound, self.bounds.get(name, bound))
        self._used[name] = None
        return f"MAX_{name.upper()}"

    def scalar(self, name: str, limits: Range, bound: Bound) -> str:
        """What stands for the two limits until `filled`."""
        self.ranges[name], self.bounds[name], self._used[name] = limits, bound, None
        return f"\0{name}\0"

    def at_least(self, name: str, least: int) -> None:
        self._least[name] = max(least, self._least.get(name, least))

    def keep_order(self, smaller: str, larger: str) -> bool:
        """Makes one scalar at most another, through whichever is drawn later."""
        order = list(self.ranges)
        if smaller not in order or larger not in order:
            return False
        if order.index(smaller) > order.index(larger):
            self.ranges[smaller].highs.append(larger)
        elif smaller != larger:
            self.ranges[larger].lows.append(smaller)
        return True

    def filled(self, text: str) -> str:
        for name, limits in reversed(self.ranges.items()):
            limits.least = max(limits.least, self._least.get(name, limits.least))
            for high in limits.highs:
                self.at_least(high.removesuffix(" - 1"), limits.least + high.endswith(" - 1"))
        return _PLACEHOLDER.sub(lambda found: self._limits(found[1]), text)

    def _limits(self, name: str) -> str:
        limits, own = self.ranges[name], f"MAX_{name.upper()}"
        highs = limits.highs if limits.highs and name not in self.sizes else [own, *limits.highs]
        least = f"-{own}" if limits.least < -1 else str(limits.least)
        return f"{extreme('max', [least, *limits.lows])}, {extreme('min', highs)}"

    def used_in(self, text: str) -> dict[str, Bound]:
        words = set(re.findall(r"\w+", text))
        return {name: self.sizes.get(name, self.bounds[name]) for name in self._used if f"MAX_{name.upper()}" in words}


def _alphabet(text: str) -> str:
    """Signs come first, then the commonest letters, since small inputs take only the first few."""
    counts = Counter(text or "a")
    return "".join(sorted(counts, key=lambda letter: (letter.isalnum(), -counts[letter], letter)))


def extreme(function: str, limits: Sequence[str]) -> str:
    different = list(dict.fromkeys(limits))
    return different[0] if len(different) == 1 else f"{function}({', '.join(different)})"


def value_bound(numbers: Sequence[int], small: int) -> Bound:
    """A statement's bound is most often 10^9, unless the samples go past it or never leave a few values."""
    largest = max(map(abs, numbers), default=0)
    if largest <= 2 and len(numbers) >= 6:
        return Bound(max(largest, 1), max(largest, 1))
    large = next((10**power for power in (9, 12) if largest <= 10**power), 10**18)
    return Bound(min(largest, small) if len(numbers) >= 12 else small, large)


def scalar_bound(numbers: Sequence[int]) -> Bound:
    """A solution may make a table of this size, so it is large only where the samples say so."""
    bound = value_bound(numbers, 20)
    is_modest = max(map(abs, numbers), default=0) <= LENGTH.large
    return bound._replace(large=min(bound.large, LENGTH.large)) if is_modest else bound
