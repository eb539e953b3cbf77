"""The rules that all samples keep, each marked by whether chance could explain that."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, permutations
from typing import NamedTuple

from kyopro.formats.constraints import Comparison, Constraints, Fact, Rule, Source
from kyopro.formats.examples import Examples
from kyopro.formats.expressions import expression_text, leaves
from kyopro.formats.guessed_bounds import with_bounds
from kyopro.formats.model import Block, Expression, Line, Query, Repeat, Value, size_names
from kyopro.formats.notation import with_line
from kyopro.formats.properties import is_prime

# A rule is weakly supported if random samples would keep it more often than this.
_LIKELY_CHANCE = 0.05
_MAX_VOCABULARY = 4
_MAX_TAGS = 4


class _Guess(NamedTuple):
    rule: str
    chance: float = 0
    """About how often the samples of a problem without this rule would keep it."""


def with_guesses(constraints: Constraints, samples: Sequence[str]) -> Constraints:
    """Adds what the samples show of the values that no rule names, and then every missing bound."""
    if not constraints.format:
        return constraints
    examples = Examples(constraints.format.value, samples)
    guesser = _Guesser(examples, {name for rule in constraints.rules for name in rule.value.names})
    guesses = guesser.blocks(examples.format.blocks, []) if examples.inputs else ()
    for guess in {guess.rule: guess for guess in guesses}.values():
        source = Source.WEAK_GUESS if guess.chance > _LIKELY_CHANCE else Source.GUESS
        constraints = with_line(constraints, guess.rule, source)
    constraints = with_bounds(constraints, samples)
    order = list(examples.format.values)
    certain = [rule for rule in constraints.rules if not rule.source.is_guess]
    guessed = sorted(constraints.guesses, key=lambda rule: max(map(order.index, rule.value.names)))
    return replace(constraints, rules=(*certain, *_chained(guessed)))


def _chained(rules: list[Fact[Rule]]) -> list[Fact[Rule]]:
    """Joins guesses such as `1 <= a` and `a <= n` into one chain, which is easier to read."""
    for first, second in permutations(rules, 2):
        start, end = first.value, second.value
        if not (isinstance(start, Comparison) and isinstance(end, Comparison) and start.only_if == end.only_if):
            continue
        meets = (
            start.terms[-1] == end.terms[0]
            and start.terms[-1][0].names
            and {*start.operators, *end.operators} == {"<="}
        )
        if meets and first.source is second.source is Source.GUESS and _bounds_one_value(start, end):
            chain = replace(start, terms=start.terms + end.terms[1:], operators=start.operators + end.operators)
            return _chained([replace(it, value=chain) if it is second else it for it in rules if it is not first])
    return rules


def _bounds_one_value(start: Comparison, end: Comparison) -> bool:
    """Whether the joined chain would be about one value or range. `1 <= a <= n` and `n <= 100` are about two."""
    return not start.terms[0][0].names and (len(start.terms) == 2 or bool(end.terms[-1][0].names))


class _Guesser:
    def __init__(self, examples: Examples, settled: set[str]) -> None:
        self.examples, self.format = examples, examples.format
        self.settled = settled
        """The names of the values that need no further guess."""
        self.sizes = size_names(self.format.blocks)
        self.row_counts = {it.count.name for it in self.format.blocks if isinstance(it, Repeat)}

    def blocks(self, blocks: Iterable[Block], known: list[str]) -> Iterator[_Guess]:
        """The guesses on these blocks. `known` are the numbers and lengths read earlier, which may be bounds."""
        for block in blocks:
            if isinstance(block, Line):
                yield from self._line(block.values, known)
            elif isinstance(block, Query):
                for _, line in block.kinds:
                    yield from self._line(line.values, list(known))
            elif isinstance(block, Repeat) and block.row and block.row.has_only_scalars:
                yield from self._rows(block.row.values, block.count, known)
            elif isinstance(block, Repeat):
                yield from self.blocks(block.body, list(known))

    def _kept(self, rule: str, chance: float = 0) -> list[_Guess]:
        """A list with the rule as its one guess if all samples keep it, or else an empty list."""
        return [_Guess(rule, chance)] if self.examples.keep(rule) else []

    def _line(
        self, values: Sequence[Value], known: list[str], only_if: tuple[str, str] | None = None
    ) -> Iterator[_Guess]:
        condition = f" if {only_if[0]} = {json.dumps(only_if[1])}" if only_if else ""
        numbers = [it.name for it in values if it.is_integer and not it.count and it.name not in self.settled]
        guesses = list(self._orders([name for name in numbers if name not in self.sizes], known, only_if))
        # A statement often rules out the smallest case.
        starts = [name for name in numbers if not known and not self.format.dimensions[name]]
        if starts := [name for name in starts if min(self.examples.flat(name)) >= 2]:
            guesses.append(_Guess(f"2 <= {', '.join(starts)}", 1))
        # The start of a range needs no bound of its own, and neither do the items of a permutation.
        left_ends = {it.rule.split()[0] for it in guesses if it.chance <= _LIKELY_CHANCE and "<=" in it.rule}
        for value in values:
            if value.name not in self.settled | left_ends:
                whole = list(self._list(value)) if value.count else []
                if not any(".." in guess.rule for guess in whole):
                    guesses += self._text(value, known) if value.is_text else self._number(value, known, only_if)
                guesses += whole
            is_in_row = bool(self.format.dimensions[value.name])
            if not value.count and value.suffix != "f" and (not is_in_row or value.name in self.sizes):
                known.append(f"len({value.name})" if value.is_text else value.name)
        # Only a comparison can be limited to one type of query.
        for guess in guesses:
            yield guess._replace(rule=guess.rule + condition) if "<" in guess.rule or "!=" in guess.rule else guess

    def _ceilings(self, name: str, known: Sequence[str], only_if: tuple[str, str] | None = None) -> list[str]:
        """The known numbers that no item exceeds and that some item comes near, the closest first."""
        found = []
        for other in known:
            pairs = self.examples.pairs(name, other, only_if)
            if all(item <= bound for item, bound in pairs) and any(4 * item >= bound > 0 for item, bound in pairs):
                is_below = len(pairs) > 2 and min(pairs)[0] == 0 and all(item < bound for item, bound in pairs)
                found.append((sum(bound for _, bound in pairs), f"{other}-1" if is_below else other))
        names = [other for _, other in sorted(found, key=lambda pair: pair[0])]
        # The number of queries is seldom a bound on the values in them.
        own = {size.name for size in self.format.dimensions.get(name, ())} & self.row_counts
        return [other for other in names if other.removesuffix("-1") not in own][:2] or names

    def _number(self, value: Value, known: Sequence[str], only_if: tuple[str, str] | None) -> Iterator[_Guess]:
        name, is_list = value.name, bool(self.format.dimensions[value.name])
        numbers = [number for number, _ in self.examples.pairs(name, name, only_if)]
        if not numbers:
            return
        if value.suffix == "f":
            words = (word for it in self.examples.inputs for word in leaves(it.words[name]))
            yield _Guess(f"decimals({name}, {min(max(len(word.partition('.')[2]) for word in words), 99)})")
            return
        if name not in self.sizes and _are_moduli(numbers):
            yield _Guess(f"one_of({name}, {', '.join(map(str, sorted(set(numbers))))})")
            return
        if {number for number in numbers if number < 1} == {-1}:
            yield _Guess(f"{name} != 0")
        has_few_values = max(map(abs, numbers)) <= 2 and len(numbers) >= 6
        if min(numbers) < -1 or {-1, 0} <= set(numbers) or has_few_values or (name in self.row_counts and not is_list):
            return
        ceilings = self._ceilings(name, known, only_if)
        for ceiling in ceilings:
            is_index = ceiling.removesuffix("-1") in self.sizes or "(" in ceiling
            if len(numbers) > (2 if is_list else 1) or (is_index and name not in self.sizes):
                # A wrong index crashes every program, so a row's values keep their bound on little evidence.
                is_in_row = is_list and not value.count and ceiling != self.format.dimensions[name][-1].name
                chance = 0 if is_in_row else (0.75 if is_list else 0.3) ** len(numbers)
                yield _Guess(f"{name} <= {ceiling}", chance)
        if ceilings or is_list:
            return
        for other in known:
            gaps = [number - floor for number, floor in self.examples.pairs(name, other)]
            if min(gaps) == 0 < max(gaps) and len(gaps) > 2:
                yield _Guess(f"{other} <= {name}", 0.5 ** len(gaps))

    def _orders(self, names: list[str], known: Sequence[str], only_if: tuple[str, str] | None) -> Iterator[_Guess]:
        """Guesses that two numbers of a line are the ends of a range, if they always come in order."""

        def are_ends(left: str, right: str) -> bool:
            pairs = self.examples.pairs(left, right, only_if)
            if not pairs or any(a > b for a, b in pairs) or _are_moduli([b for _, b in pairs]):
                return False
            # An index is below a value only by chance, so the left one may be an index only if the right one is.
            are_indices = [bool(self._ceilings(name, known, only_if)) for name in (left, right)]
            return are_indices[1] or (len(pairs) > 1 and not are_indices[0])

        # In `x1 y1 x2 y2` the ends of a range are two apart.
        is_box = len(names) >= 4 and are_ends(names[0], names[2]) and are_ends(names[1], names[3])
        paired: set[str] = set()
        for left, right in [(names[0], names[2]), (names[1], names[3])] if is_box else pairwise(names):
            if left not in paired and are_ends(left, right):
                paired.add(right)
                pairs = self.examples.pairs(left, right, only_if)
                are_indices = bool(self._ceilings(right, known, only_if))
                yield _Guess(f"{left} <= {right}", (0.2 if are_indices else 0.5) ** len(pairs))
                if len(pairs) > 1 and all(a < b for a, b in pairs):
                    yield _Guess(f"{left} != {right}", 0.75 ** len(pairs))

    def _list(self, value: Value) -> Iterator[_Guess]:
        name, lists = value.name, self.examples.lists(value.name)
        *outer, count = self.format.dimensions[name]
        pairs = sum(math.comb(len(items), 2) for items in lists)
        if pairs < 3 or value.suffix == "c":
            return
        if value.is_integer and (found := self._numbering(name, count)):
            yield from found
            return
        is_square = value.length == count if value.is_text else outer == [count]
        if is_square and (found := self._kept(f"symmetric({name})")):
            yield from found
            return
        # The rows of a table are in order, or differ within, mostly by chance.
        if outer and pairs < 20:
            return
        orders = math.prod(math.factorial(min(len(set(items)), 6)) for items in lists)
        if orders >= 6 and not value.is_text:
            # Authors often sort a sample only to make it easier to read.
            yield from self._kept(f"ascending({name})", 10 / orders) or self._kept(f"descending({name})", 2 / orders)
        if value.is_text or value.suffix == "f":
            # Words of differing lengths are names, which are seldom repeated. Those of one length are a grid's rows.
            if len({len(str(item)) for item in lists[0]}) > 1:
                yield from self._kept(f"distinct({name})", 1)
        else:
            chance = math.prod(_chance_of_distinct(len(it), max(it) - min(it) + 1) for it in lists if it)
            yield from self._kept(f"distinct({name})", chance)

    def _numbering(self, name: str, count: Expression) -> list[_Guess]:
        """Guesses that the list is a permutation, or holds the parents in a tree."""
        size = expression_text(count)
        roots = {items[0] for items in self.examples.lists(name) if items}
        for first, less in ((1, ""), (0, "-1")):
            if found := self._kept(f"permutation({name}, {first}..{size}{less})"):
                return found
            if count.form == "{0}-1" and (found := self._kept(f"parents({name}, {first}..{count.names[0]}{less})")):
                return found
            has_root = count.name and roots in ({-1}, {first - 1})
            if has_root and (found := self._kept(f"parents({name}, {first}..{size}{less})")):
                return [*found, _Guess(f"{min(roots)} <= {name}")]
        return []

    def _text(self, value: Value, known: Sequence[str]) -> Iterator[_Guess]:
        name, words = value.name, self.examples.flat(value.name)
        lengths, dimensions = set(map(len, words)), self.format.dimensions[value.name]
        if not words:
            return
        if not value.length and _is_vocabulary(words):
            yield _Guess(f"one_of({name}, {', '.join(map(json.dumps, sorted(set(words))))})")
            return
        if value.suffix == "c":
            return
        others = [other for other in known if other.startswith("len(")]
        if value.length:
            yield _Guess(f"len({name}) = {expression_text(value.length)}")
        elif same := [guess for other in others for guess in self._kept(f"len({name}) = {other}", 0.2 ** len(words))]:
            yield same[0]
        elif len(lengths) == 1 and len(words) > (1 if min(lengths) > 3 else 2):
            yield _Guess(f"len({name}) = {min(lengths)}")
        elif len(words) > 1 and not dimensions:
            for other in self._ceilings(f"len({name})", others)[:1]:
                yield _Guess(f"len({name}) <= {other}", 0.3 ** len(words))
        letters = set("".join(words))
        if letters == set("()"):
            yield from self._kept(f"balanced({name})", 0.25 ** len(words))
        if "0" in letters and len(letters) > 2 and all(map(str.isdigit, letters)):
            yield from self._kept(f"no_leading_zero({name})", 0.9 ** len(words))
        if len(dimensions) == 1 and value.length:
            # A maze has one start and one goal.
            grids = [Counter("".join(rows)) for rows in self.examples.lists(name)]
            once = {it for it in letters if all(grid[it] == 1 for grid in grids) and (it.isalpha() or len(grids) > 1)}
            if 0 < len(once) <= 4 and not all(map(str.isalpha, letters - once)):
                yield _Guess(f"once({name}, {', '.join(map(json.dumps, sorted(once)))})")

    def _rows(self, values: Sequence[Value], count: Expression, known: list[str]) -> Iterator[_Guess]:
        """The guesses on rows of single values, which may be edges, queries, ranges or points."""
        is_open = len(values) > 1 and self.settled.isdisjoint(value.name for value in values[:2])
        graph = self._graph(values[0], values[1], count, known) if is_open else []
        tags = self._tags(values, known) if is_open else []
        if graph and (not tags or any(it.rule.startswith(("tree", "connected")) for it in graph)):
            self.settled |= {values[0].name, values[1].name}
            yield from graph
        elif tags:
            yield _Guess(f"one_of({values[0].name}, {', '.join(map(json.dumps, tags))})")
            of_tags = [self._line(values[1:], list(known), (values[0].name, tag)) for tag in tags]
            yield from dict.fromkeys(guess for of_tag in of_tags for guess in of_tag)
            return
        guesses = list(self._line(values, list(known)))
        yield from guesses
        is_range = any(guess.rule == " <= ".join(value.name for value in values[:2]) for guess in guesses)
        free = [value for value in values if value.name not in self.settled]
        columns = [guess for value in free for guess in self._list(value)]
        if len(values) > 1:
            # One of several columns is often distinct or sorted by chance.
            columns = [guess for guess in columns if guess.chance <= _LIKELY_CHANCE]
        yield from columns
        # The rest is about points, which are seldom repeated.
        if columns or len(values) == 1 or len(free) < len(values) or not all(it.is_integer for it in values[:2]):
            return
        if len(self.examples.flat(values[0].name)) > 2 and not (is_range and self._ceilings(values[1].name, known)):
            yield from self._kept(f"distinct({values[0].name}, {values[1].name})", 1)

    def _tags(self, values: Sequence[Value], known: Sequence[str]) -> list[str]:
        """The types of query, if the first value of each row seems to be one."""
        tag, second = values[:2]
        words = list(map(str, self.examples.flat(tag.name)))
        tags = sorted(set(words))
        if not 1 < len(tags) <= min(_MAX_TAGS, len(words) - 2):
            return []
        if tag.is_text:
            return tags
        # Two columns of the same few numbers are coordinates, and two indices are an edge or a range.
        is_pair = len(values) == 2
        if not set(tags) <= set("0123") or (is_pair and set(map(str, self.examples.flat(second.name))) <= set(tags)):
            return []
        if not second.is_integer or not self._ceilings(second.name, known):
            return tags
        is_edge = is_pair and len(words) < 4 * len(tags) and self.examples.keep(f"{tag.name} != {second.name}")
        is_range = (is_pair or "3" in tags) and self.examples.keep(f"{tag.name} <= {second.name}")
        return [] if is_edge or is_range else tags

    def _graph(self, first: Value, second: Value, count: Expression, known: Sequence[str]) -> list[_Guess]:
        """The guesses that the two columns are the edges of a tree or of another graph."""
        u, v = first.name, second.name
        edges = self.examples.pairs(u, v)
        if not (first.is_integer and second.is_integer) or len(edges) < 2 or min(map(min, edges)) < 0:
            return []
        start = min(1, *map(min, edges))
        rising = self._kept(f"{u} < {v}", 0.7 ** len(edges))
        if count.form.endswith("-1"):
            last = expression_text(count) if not start else expression_text(count).removesuffix("-1")
            if tree := self._kept(f"tree({u}, {v}, {start}..{last})"):
                is_rooted = len(edges) > 4 and not rising and self.examples.keep(f"{start} < {v}")
                return tree + (self._kept(f"distinct({v})", 0.7 ** len(edges)) if is_rooted else rising)
        counts = [name for name in known if name.isidentifier()]
        counts = counts[: counts.index(count.name) + 1] if count.name in counts else []
        for vertices in counts:
            last = vertices if start else f"{vertices}-1"
            ends = self._kept(f"{start} <= {u}, {v} <= {last}")
            if not ends or not (self._ceilings(u, [vertices]) or self._ceilings(v, [vertices])):
                continue
            graphs = sum(len(items) > 1 for items in self.examples.lists(u))
            simple = self._kept(f"simple({u}, {v})", 0.6 ** len(edges))
            connected = self._kept(f"connected({u}, {v}, {start}..{last})", 0.2**graphs)
            if vertices == count.name:
                return ends + simple + connected + rising if simple and connected else []
            if not simple and self.examples.keep(f"{u} <= {v}"):
                return []
            directed = [] if simple else self._kept(f"{u} != {v}", 0.8 ** len(edges))
            directed += self._kept(f"distinct({u}, {v})", 0.8 ** len(edges)) if directed else []
            # Only an edge that closes a ring could have made a cycle.
            rings = sum(max(m + 1 - n, 0) for n, m in self.examples.pairs(vertices, count.name))
            acyclic = self._kept(f"acyclic({u}, {v})", 0.5**rings) if rings > 1 and not rising else []
            return ends + simple + directed + connected + rising + acyclic if simple or directed or connected else []
        return []


def _chance_of_distinct(count: int, choices: int) -> float:
    return math.prod(max(1 - taken / choices, 0) for taken in range(count))


def _is_vocabulary(words: Sequence[str]) -> bool:
    """Whether these are a few words that recur, or have a pattern such as `12:30` that random letters would break."""
    different = set(words)
    if len(different) <= _MAX_VOCABULARY and len(words) >= 2 * len(different) + 2:
        return all(word.isalpha() and len(set(word)) > (2 if len(word) > 3 else 1) for word in different)
    patterns = {"".join("0" if letter.isdigit() else letter for letter in word) for word in words}
    return len(patterns) == 1 and "0" in min(patterns) and bool(min(patterns).strip("0")) and 1 < len(words) < 50


def _are_moduli(numbers: Sequence[int]) -> bool:
    """Whether these are large primes, such as 998244353."""
    return max(numbers, default=0) > 10**8 and all(map(is_prime, numbers))
