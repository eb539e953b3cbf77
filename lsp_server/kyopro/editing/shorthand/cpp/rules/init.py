"""`init,dp,n,m,-1` fills dp[0..n][0..m]."""

from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule, before_comma
from kyopro.editing.shorthand.expansion import Expansion, MalformedError


def _expand(here: Occurrence) -> Expansion | None:
    if not here.starts_statement or not here.is_in_function or here.is_programs_word:
        return None
    operands = here.operands(here.index + 2)
    if len(operands) < 3:
        raise MalformedError("init needs a table, its last indices and a value, as in init,dp,n,m,-1")
    table, *lasts, value = operands
    # The value may use the loop variables; the table and its bounds must not be caught by them.
    taken = here.outline.tokens[table.start : value.start]
    free = (name for number in range(2 * len(taken)) if (name := f"i{number}") not in taken)
    ranges = [(name, f"{here.bracketed(last)}+1") for name, last in zip(free, lasts, strict=False)]
    element = here.text(table) + "".join(f"[{name}]" for name, _ in ranges)
    return here.becomes(f"{here.style.loops(ranges)} {element} = {here.text(value)};")


RULE = Rule(("init",), before_comma, _expand)
