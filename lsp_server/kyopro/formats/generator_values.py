"""The expression that draws each value in a written generator, keeping what the samples show of it."""

import json
from collections.abc import Sequence

from kyopro.formats import traits
from kyopro.formats.generator_bounds import LENGTH, Bound, Bounds, Range, extreme, scalar_bound, value_bound
from kyopro.formats.model import Expression, Value
from kyopro.formats.parsing import Scope, all_words, words_in
from kyopro.formats.words import integers

_MAX_VOCABULARY = 4
_DIGITS = "0123456789"


def literal(value: object) -> str:
    """A sample's text, as Python text of plain ASCII."""
    return json.dumps(value) if str(value).isascii() else ascii(value)


def code_of(size: Expression) -> str:
    text = str(size)
    for operator in ("+", "-", "*", "//", "<<"):
        text = text.replace(operator, f" {operator} ")
    return text


def names_in(limit: str) -> list[str]:
    """The scalars that an upper limit is made of."""
    names = limit[4:-1].split(", ") if limit.startswith("min(") else [limit]
    return [name.removesuffix(" - 1") for name in names if not name.startswith("MAX_")]


def is_integer(value: Value) -> bool:
    return value.suffix in ("", "l")


class Drawer:
    """`scopes` are the examples of one place in the format, and `known` the numbers that are drawn before it."""

    def __init__(self, bounds: Bounds, scopes: Sequence[Scope], known: Sequence[str], row_count: str = "") -> None:
        self.bounds, self.scopes, self.known, self.row_count = bounds, scopes, list(known), row_count

    def numbers(self, *values: Value) -> list[list[int]]:
        return [integers(list(words_in([scope[it.name] for it in values]))) or [] for scope in self.scopes]

    def ceilings(self, lists: traits.Lists) -> list[str]:
        """The known numbers that no value exceeds, and that some value comes near; the closest first."""
        is_from_zero = any(0 in items for items in lists)
        found = []
        for name in self.known:
            pairs = [(max(it), int(scope[name])) for it, scope in zip(lists, self.scopes, strict=True) if it]
            if all(top <= bound for top, bound in pairs) and any(4 * top >= bound > 0 for top, bound in pairs):
                is_below = is_from_zero and all(top < bound for top, bound in pairs) and sum(map(len, lists)) > 2
                found.append((sum(bound for _, bound in pairs), name + " - 1" * is_below))
        names = [name for _, name in sorted(found, key=lambda pair: pair[0])]
        # Few queries are about their own number.
        return [name for name in names if name.removesuffix(" - 1") != self.row_count][:2] or names

    def limits(self, name: str, lists: traits.Lists, small: int = 10) -> tuple[str, str]:
        flat = [number for items in lists for number in items]
        least, bound = min(flat, default=1), value_bound(flat, small)
        low = int(least > 0)
        ceilings = self.ceilings(lists) if least >= -1 and not (least < 0 and 0 in flat) and bound.large > 2 else []
        # A wrong index crashes every program, so one example is enough to keep it.
        ceilings = [it for it in ceilings if len(flat) > 2 or it.removesuffix(" - 1") in self.bounds.sizes or "(" in it]
        for ceiling in ceilings:
            self.bounds.at_least(ceiling.removesuffix(" - 1"), low + ceiling.endswith(" - 1"))
        if ceilings:
            return str(min(low, least)), extreme("min", ceilings)
        high = self.bounds.constant(name, bound)
        return f"-{high}" if least < 0 else str(low), high

    def scalar(self, value: Value, is_in_row: bool) -> str:
        if not is_integer(value):
            return self.word(value, is_in_row)
        lists = self.numbers(value)
        flat = [items[0] for items in lists]
        is_size = value.name in self.bounds.sizes
        if not is_size and _are_moduli(flat):
            return f"random.choice({sorted(set(flat))})"
        if is_in_row and not is_size:
            return self._each("number({}, {})", value.name, lists)
        least = min(flat, default=1)
        limits = Range(min(least, 1), [] if least < 0 else self._scalar_ceilings(value.name, lists))
        if not limits.highs and value.name not in self.bounds.row_counts:
            limits.lows += [name for name in self.known if self._is_floor(name, flat)]
        return f"size({self.bounds.scalar(value.name, limits, scalar_bound(flat))})"

    def _scalar_ceilings(self, name: str, lists: traits.Lists) -> list[str]:
        """Two sizes are seldom related, so one example does not show it."""
        is_size = name in self.bounds.sizes
        if name in self.bounds.row_counts and not self.row_count:
            return []
        return [
            ceiling
            for ceiling in self.ceilings(lists)
            if len(lists) > 1 or (not is_size and ceiling.removesuffix(" - 1") in self.bounds.sizes)
        ]

    def _is_floor(self, name: str, numbers: Sequence[int]) -> bool:
        gaps = [number - int(scope[name]) for number, scope in zip(numbers, self.scopes, strict=True)]
        return min(gaps) == 0 < max(gaps) and len(gaps) > 2

    def _each(self, call: str, name: str, lists: traits.Lists) -> str:
        """-1 among positive numbers marks a gap, and 0 is then no value."""
        low, high = self.limits(name, lists)
        if {number for items in lists for number in items if number < 1} != {-1}:
            return call.format(low, high)
        drawn = call.format(0, high)
        return f"{drawn} or -1" if call.startswith("number") else f"[item or -1 for item in {drawn}]"

    def interval(self, left: Value, right: Value) -> str | None:
        """For two numbers of a line that always come in order."""
        if not (is_integer(left) and is_integer(right)) or left.count or right.count:
            return None
        pairs = self.numbers(left, right)
        if not pairs or any(a > b for a, b in pairs) or {left.name, right.name} & self.bounds.sizes.keys():
            return None
        if _are_moduli([b for _, b in pairs]):
            return None
        low, high = self.limits(right.name, pairs, 10 if self.row_count else 20)
        # An index is below a value by chance.
        if high.startswith("MAX_") and (len(pairs) < 2 or self.limits(left.name, self.numbers(left))[1][:4] != "MAX_"):
            return None
        if any(a == b for a, b in pairs) or len(pairs) < 4:
            return f"interval({low}, {high})"
        for name in names_in(high):
            self.bounds.at_least(name, 2)
        return f"interval({low}, {high}, gap=1)"

    def array(self, value: Value, count: Expression) -> str:
        if is_integer(value):
            lists = self.numbers(value)
            return self.column(value, count) or self._each(f"array({code_of(count)}, {{}}, {{}})", value.name, lists)
        return self.column(value, count) or f"[{self.word(value, True)} for _ in range({code_of(count)})]"

    def column(self, value: Value, count: Expression) -> str | None:
        """For a list whose items depend on each other."""
        size = code_of(count)
        if not is_integer(value):
            return self._distinct_words(value, size)
        lists = self.numbers(value)
        for first in (1, 0):
            last = size if first else f"{size} - 1"
            if traits.are_permutations(lists, first):
                return f"distinct({size}, {first}, {last})"
            if count.form == "{0}-1" and traits.are_parents(lists, first):
                return f"[parent(v, {first}) for v in range({first + 1}, {count.names[0]}{' + 1' * first})]"
            roots = {items[0] for items in lists if items}
            if count.name and roots in ({-1}, {first - 1}) and traits.are_parents([it[1:] for it in lists], first):
                self.bounds.at_least(count.name, 1)
                return f"{list(roots)} + [parent(v, {first}) for v in range({first + 1}, {size}{' + 1' * first})]"
        is_rising, is_falling = traits.are_sorted(lists), traits.are_sorted([items[::-1] for items in lists])
        is_distinct = traits.are_distinct(lists)
        # The rows of a table are in order, or differ within, mostly by chance.
        is_table = count.name in self.bounds.row_counts and count.name != self.row_count
        if (is_table and not traits.has_enough(lists, 20)) or not (is_rising or is_falling or is_distinct):
            return None
        low, high = self.limits(value.name, lists, 20 if is_distinct else 10)
        is_distinct = is_distinct and self._has_room(count, high)
        drawn = f"{'distinct' if is_distinct else 'array'}({size}, {low}, {high})"
        return f"sorted({drawn}{', reverse=True' * is_falling})" if is_rising or is_falling else drawn

    def _has_room(self, count: Expression, high: str) -> bool:
        is_at_most_name = count.form in ("{0}", "{0}-1")
        return high.startswith("MAX_") or (
            is_at_most_name and all(self.bounds.keep_order(count.names[0], name) for name in names_in(high))
        )

    def _distinct_words(self, value: Value, size: str) -> str | None:
        lists = [scope[value.name] for scope in self.scopes]
        words = all_words(value.name, self.scopes)
        is_free = value.suffix == "s" and len(set(map(len, words))) > 1 and not value.length
        if (
            not is_free
            or not traits.are_distinct(lists)
            or not traits.has_enough(lists, 6)
            or not all(map(str.isalpha, words))
        ):
            return None
        letters = literal(self.bounds.alphabets[value.name][:3])
        return f"[spelled(code, {letters}) for code in distinct({size}, 1, 3 * ({size}))]"

    def word(self, value: Value, is_in_row: bool) -> str:
        words = all_words(value.name, self.scopes) or ["a"]
        if value.suffix == "f":
            places = min(max(len(word.partition(".")[2]) for word in words), 3)
            high = f"{self.bounds.constant(value.name, Bound(10, 10**4))} * {10**places}"
            least = min(map(float, words))
            low = f"-{high}" if least < 0 else int(least > 0)
            return f'f"{{number({low}, {high}) / {10**places}:.{places}f}}"'
        if _is_vocabulary(words) and not value.length:
            return f"random.choice({literal(sorted(set(words)))})"
        length, letters = self._length(value, words, is_in_row), self.bounds.alphabets[value.name]
        if not letters.strip(_DIGITS) and "0" in letters and len(letters) > 2 and all(it[0] != "0" for it in words):
            return f"word(1, {literal(letters.replace('0', ''))}) + word({length} - 1, {literal(letters)})"
        return f"word({length}, {literal(letters)})"

    def _length(self, value: Value, words: Sequence[str], is_in_row: bool) -> str:
        if value.length:
            self.bounds.at_least(value.length.names[0], 1 + value.length.form.endswith("-1"))
            return code_of(value.length)
        lengths = [[len(word) for word in words_in(scope[value.name])] for scope in self.scopes]
        others = [name for name in self.known if name.startswith("len(")]
        for name in others:
            if all(set(found) <= {int(scope[name])} for found, scope in zip(lengths, self.scopes, strict=True)):
                return name
        if len(set(map(len, words))) == 1 and len(words) > 2 - (len(words[0]) > 3):
            return str(len(words[0]))
        shorter = [name for name in self.ceilings(lengths) if name in others and len(words) > 1 and not is_in_row]
        high = shorter[0] if shorter else self.bounds.constant(value.name, Bound(4, 5) if is_in_row else LENGTH)
        return f"size(1, {high})"


def _is_vocabulary(words: Sequence[str]) -> bool:
    """A few words that recur, or words of a fixed pattern such as `12:30`, which random letters would break."""
    different = set(words)
    if len(different) <= _MAX_VOCABULARY and len(words) >= 2 * len(different) + 2:
        return all(word.isalpha() and len(set(word)) > 1 + (len(word) > 3) for word in different)
    patterns = {"".join("0" if letter in _DIGITS else letter for letter in word) for word in words}
    return len(patterns) == 1 and "0" in min(patterns) and bool(min(patterns).strip("0")) and len(words) > 1


def _are_moduli(numbers: Sequence[int]) -> bool:
    return max(numbers, default=0) > 10**8 and all(n > 2 and pow(2, n - 1, n) == 1 for n in numbers)
