"""`cout,a,b`, `cerr,a,b` and `cin,a,b`."""

from kyopro.shorthand.expansion import Expansion
from kyopro.shorthand.occurrence import Occurrence, Rule, before_comma


def _expand(here: Occurrence) -> Expansion | None:
    is_qualified = (here.token(here.index - 2), here.token(here.index - 1)) == ("std", "::")
    here.first -= 2 * is_qualified
    declared = here.source.symbols.lookup(here.word, here.index)
    if not here.starts_statement or not here.is_in_function or (declared and declared.declared.kind != "using"):
        return None
    values = [here.bracketed(operand) for operand in here.operands(here.index + 2)]
    stream = here.style.std(here.word)
    stream = f"std::{here.word}" if is_qualified else stream
    if here.word == "cin":
        return here.becomes(">>".join([stream, *values]) + ";")
    return here.becomes("<<".join([stream, '<<" "<<'.join(values), here.style.std("endl")]) + ";")


RULE = Rule(("cin", "cout", "cerr"), before_comma, _expand, is_valid_c=False)
