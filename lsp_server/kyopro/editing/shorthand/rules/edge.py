"""`g[u].push_back(v);g` turns the edge round."""

from collections.abc import Sequence

from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.editing.shorthand.occurrence import Occurrence, Rule
from kyopro.languages.cpp.tokens import is_name

_MAKERS = ("make_pair", "make_tuple", "pair", "tuple", "array")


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
    swapped = _swapped_ends(here, range(here.first, semicolon))
    if not swapped and here.token(here.end) in ("++", "--", "*", "::", "{"):
        return None
    if not swapped:
        raise MalformedError(
            ";g needs an edge such as g[u].push_back(v) or d[u][v] = c", here.text(range(here.first, here.index))
        )
    text, position = "", here.outline.start_of(here.first).column
    line = here.source.lines[here.line]
    for old, new in sorted(swapped, key=lambda pair: pair[0].start):
        text += line[position : here.outline.start_of(old.start).column] + here.text(new)
        position = here.outline.end_of(old[-1]).column
    return here.becomes(text + line[position : here.outline.end_of(semicolon).column])


def _swapped_ends(here: Occurrence, statement: range) -> list[tuple[range, range]]:
    """Each range to replace, with the range whose text replaces it."""
    opening = next((index for index in statement if here.token(index) == "["), None)
    if opening is None:
        return []
    first, after = _inside(here, opening)
    if here.token(after) != "[":
        call = next((index for index in range(after, statement.stop) if here.token(index) == "("), None)
        second = _first_argument(here, call) if call and here.token(after) in (".", "->") else None
        return [(first, second), (second, first)] if first and second else []
    ends = {here.text(end) for end in (first, _inside(here, after)[0]) if end}
    swapped: list[tuple[range, range]] = []
    # In `d[u][v] = min(d[u][v], c)` both mentions turn round.
    for index in statement:
        if here.token(index) == "[" and here.token(index - 1) != "]" and not (swapped and index < swapped[-1][0].stop):
            one, after = _inside(here, index)
            other = _inside(here, after)[0] if here.token(after) == "[" else None
            if one and other and {here.text(one), here.text(other)} == ends:
                swapped += [(one, other), (other, one)]
    return swapped


def _inside(here: Occurrence, opening: int) -> tuple[range, int]:
    after = here.after_brackets(opening)
    return range(opening + 1, after - 1), after


def _first_argument(here: Occurrence, opening: int) -> range:
    """Looks inside `{v,w}`, `make_pair(v,w)` and `Edge(v,w)`, but not inside `id(i,j)`."""
    while True:
        inside = _inside(here, opening)[0]
        start = index = inside.start
        steps = []
        while index < inside.stop and here.token(index) != ",":
            steps.append(index)
            index = here.after_operand_token(index)
        opener = here.token(steps[-1]) if steps else ""
        if opener != "{" and not (opener == "(" and _builds_value(here, range(start, steps[-1]))):
            return range(start, index)
        opening = steps[-1]


def _builds_value(here: Occurrence, callee: range) -> bool:
    tokens = here.source.macros.expand(here.outline.tokens[callee.start : callee.stop], here.style.moment)
    name = next((token for token in tokens if is_name(token) and token != "std"), "")
    symbol = here.source.symbols.lookup(name, here.index) if name else None
    meaning = here.style.meaning_of(name) if name else None
    return bool(meaning and meaning.name in _MAKERS) or bool(symbol and symbol.declared.kind == "type")


RULE = Rule(("g",), _has_shape, _expand)
