"""`g[u].push_back(v);g` reverses the edge. Where the edge's other end is in doubt, it gives a message instead."""

import re
from collections.abc import Sequence
from itertools import pairwise

from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.languages.cpp.standard_results import FLOATS
from kyopro.languages.cpp.tokens import is_name

_MAKERS = ("make_pair", "make_tuple", "pair", "tuple", "array")
# The usual names of an edge's two ends. The sure ones are never used for anything else.
_SURE_ENDS = {frozenset(it.split("-")) for it in ("u-v", "from-to", "fr-to", "src-dst", "parent-child")}
_LIKELY_ENDS = {frozenset(it) for it in ("ab", "xy", "ij", "st", "ft", "pq", "lr")} | _SURE_ENDS
_SURE_WEIGHT = re.compile(r"w|wt|weight|cost|dist|len|length|cap|time")
_LIKELY_WEIGHT = re.compile(rf"{_SURE_WEIGHT.pattern}|[cdz]|id|idx|val")

_Swap = tuple[range, range]
"""Some tokens, and the tokens whose text replaces them."""


def _has_shape(tokens: Sequence[str], index: int) -> bool:
    return index == len(tokens) - 1 and index > 0 and tokens[index - 1] == ";"


def _expand(here: Occurrence) -> Expansion | None:
    semicolon = here.index - 1
    is_type = any(it.declared.kind in ("type", "alias") for it in here.source.symbols.anywhere("g"))
    is_macro = any(macro.parameters is None for macro in here.source.macros.definitions("g"))
    goes_on = not here.needs_semicolon or here.token(here.end) in ("[", "(")
    if not here.starts_statement or not here.touches_previous(here.index) or goes_on or is_type or is_macro:
        return None
    starts = [index for index in here.outline.on_line(here.line) if index in here.outline.statements]
    here.first = max((index for index in starts if index < semicolon), default=semicolon)
    statement = range(here.first, semicolon)
    subscripts, arguments = _parts(here, statement)
    if len(subscripts) > 1 and not {"++", "--"} & set(here.tokens(range(subscripts[0].start, subscripts[-1].stop))):
        return here.becomes(_swapped(here, _in_table(here, statement, subscripts)))
    if len(subscripts) == 1 and arguments:
        return here.becomes(_swapped(here, _in_list(here, subscripts[0], arguments)))
    if here.token(here.end) in ("++", "--", "*", "::", "{"):
        return None
    raise MalformedError(";g needs an edge such as g[u].push_back(v) or d[u][v] = c", _swapped(here, []))


def _swapped(here: Occurrence, swaps: Sequence[_Swap]) -> str:
    line = here.source.lines[here.line]
    text, position = "", here.outline.start_of(here.first).column
    for old, new in sorted(swaps, key=lambda swap: swap[0].start):
        text += line[position : here.outline.start_of(old.start).column] + here.text(new)
        position = here.outline.end_of(old[-1]).column
    return text + line[position : here.outline.start_of(here.index).column]


def _parts(here: Occurrence, statement: range) -> tuple[list[range], list[range]]:
    """The statement's first run of subscripts, and the arguments of the method that is called on it."""
    opening = next((index for index in statement if here.token(index) == "["), statement.stop)
    subscripts = _subscripts(here, opening)
    if not subscripts or here.token(subscripts[-1].stop + 1) not in (".", "->"):
        return subscripts, []
    call = next((index for index in range(subscripts[-1].stop, statement.stop) if here.token(index) == "("), None)
    return subscripts, _arguments(here, call) if call else []


def _subscripts(here: Occurrence, index: int) -> list[range]:
    found = []
    while here.token(index) == "[" and here.token(index + 1) != "]":
        found.append(range(index + 1, here.after_brackets(index) - 1))
        index = found[-1].stop + 1
    return found


def _arguments(here: Occurrence, opening: int) -> list[range]:
    """A call's arguments. `{v,w}`, `make_pair(v,w)` and `Edge(v,w)` are taken apart, but `id(i,j)` is not."""
    groups: list[list[range]] = [[]]
    for step in here.steps_in(range(opening + 1, here.after_brackets(opening) - 1)):
        if here.token(step.start) == ",":
            groups.append([])
        else:
            groups[-1].append(step)
    arguments = []
    for steps in filter(None, groups):
        start, last = steps[0].start, steps[-1].start
        if here.token(last) == "{" or (here.token(last) == "(" and _builds_value(here, range(start, last))):
            arguments += _arguments(here, last)
        else:
            arguments.append(range(start, steps[-1].stop))
    return arguments


def _builds_value(here: Occurrence, callee: range) -> bool:
    tokens = here.source.macros.expand(here.tokens(callee), here.style.moment)
    name = next((token for token in tokens if is_name(token) and token != "std"), "")
    symbol = here.lookup(name)
    return bool(name and here.style.meaning_of(name).name in _MAKERS) or bool(symbol and symbol.declared.kind == "type")


def _in_table(here: Occurrence, statement: range, subscripts: list[range]) -> list[_Swap]:
    """The swaps for `d[u][v] = min(d[u][v], c)`, in which both mentions are reversed."""
    pairs = list(pairwise(subscripts))
    named = [it for it in pairs if len(pairs) == 1 or _difference(here, *it) in _LIKELY_ENDS]
    if len(named) != 1:
        raise _in_doubt(here, *pairs[0])
    ends = set(map(here.text, named[0]))
    swaps: list[_Swap] = []
    for index in statement:
        if here.token(index - 1) != "]" and not (swaps and index < swaps[-1][0].stop):
            for one, other in pairwise(_subscripts(here, index)):
                if {here.text(one), here.text(other)} == ends and not (swaps and one == swaps[-1][0]):
                    swaps += [(one, other), (other, one)]
    return swaps


def _in_list(here: Occurrence, start: range, arguments: list[range]) -> list[_Swap]:
    """The swaps for `g[u].push_back(...)`. An edge that stores both its ends has both replaced."""
    starts = [start, *(it for it in arguments if here.tokens(it) == here.tokens(start))]
    others = [it for it in arguments if it not in starts] or arguments[:1]
    end = _other_end(here, start, others)
    if not end:
        raise _in_doubt(here, start, others[0])
    return [*((it, end) for it in starts if it != end), (end, start)]


def _other_end(here: Occurrence, start: range, arguments: list[range]) -> range | None:
    """The argument that is a vertex, going by types, by names, and by the order of declaration."""

    def is_named(argument: range, pattern: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(word.lower()) for word in set(here.tokens(argument)) - set(here.tokens(start)))

    def is_constant(argument: range) -> bool:
        return not any(map(is_name, here.tokens(argument)))

    if len(arguments) == 1:
        return arguments[0]
    if sure := [it for it in arguments if _difference(here, start, it) in _SURE_ENDS]:
        return sure[0]
    possible = [it for it in arguments if not is_named(it, _SURE_WEIGHT) and here.type_of(it).name not in FLOATS]
    likely = [it for it in possible if not is_named(it, _LIKELY_WEIGHT) and not is_constant(it)]
    if len(possible) == 1 and not is_constant(possible[0]):
        return possible[0]
    if not likely:
        return None
    first = likely[0]
    if _difference(here, start, first) in _LIKELY_ENDS or _is_declared_second(here, start, first):
        return first
    return first if likely == possible[:1] else None


def _difference(here: Occurrence, one: range, other: range) -> frozenset[str]:
    """The names that tell two expressions apart: u and v for `u[i]-1` and `v[i]-1`."""
    return frozenset(word.lower() for word in set(here.tokens(one)) ^ set(here.tokens(other)) if is_name(word))


def _is_declared_second(here: Occurrence, start: range, end: range) -> bool:
    """Whether the two are the first names of one declaration, as in `int home, work, minutes;`."""
    symbol = here.lookup(here.text(start)) if len(start) == 1 else None
    if not symbol or symbol.declared.kind != "variable":
        return False
    words = symbol.symbols.outline.own_tokens(symbol.statement)
    place = words.index(",") if "," in words else 0
    return place > 0 and {words[place - 1], *words[place + 1 : place + 2]} == {here.text(start), here.text(end)}


def _in_doubt(here: Occurrence, start: range, end: range) -> MalformedError:
    message = ";g cannot tell which two values are the ends of this edge; name them u and v, or swap them yourself"
    return MalformedError(message, _swapped(here, [(start, end), (end, start)]))


RULE = Rule(("g",), _has_shape, _expand)
