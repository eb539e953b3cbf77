"""`lam` is a lambda that is called at once, and `lam,f` a named one."""

from collections.abc import Sequence

from kyopro.editing.shorthand.cpp.occurrence import CURSOR, Occurrence, Rule
from kyopro.editing.shorthand.expansion import Expansion, MalformedError


def _has_shape(tokens: Sequence[str], index: int) -> bool:
    before, after = "".join(tokens[index - 1 : index]), "".join(tokens[index + 1 : index + 2])
    starts_statement = before in ("", ";", "{", "}", ")", ":", "else")
    return (starts_statement and after == ",") or (
        after in ("", ";") and (starts_statement or before in ("=", "return"))
    )


def _expand(here: Occurrence) -> Expansion | None:
    visible = here.lookup("lam")
    if visible or here.is_programs_word or here.may_be_declared_unseen(_has_shape):
        return None
    is_named = here.on_line(here.index + 1) == ","
    # A bare `lam` may be an inherited member, so only `lam,f` expands in a file that has a member of that name.
    is_member = any(it.scope.kind not in ("block", "header") for it in here.source.symbols.anywhere("lam"))
    is_value = here.token(here.index - 1) in ("=", "return")
    if not (here.starts_statement or (is_value and not is_named)) or (is_member and not is_named):
        return None
    capture = "[&]" if here.is_in_function else "[]"
    if not is_named:
        if here.on_line(here.end) != ";" and not here.needs_semicolon:
            return None
        if not (here.is_in_function or is_value):
            return None
        call = f"{capture}(){{{CURSOR}}}()"
        return here.becomes(f"{call};" if here.needs_semicolon else call)
    names = here.operands(here.index + 2)
    if len(names) > 1 or not here.text(names[0]).isidentifier():
        raise MalformedError("lam takes one name, as in lam,dfs")
    return here.becomes(f"auto {here.text(names[0])} = {capture}({CURSOR}) {{}};")


RULE = Rule(("lam",), _has_shape, _expand, is_valid_c=False, is_statement=False)
