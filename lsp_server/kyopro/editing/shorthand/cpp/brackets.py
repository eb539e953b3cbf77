"""Telling a marker such as `[kmp]` or `[rand]` from a subscript, a lambda's captures or an attribute."""

from bisect import bisect_left

from kyopro.editing.shorthand.expansion import Marker
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.shorthand_syntax import LAMBDA_CONTINUATIONS
from kyopro.languages.cpp.tokens import KEYWORDS, ends_operand
from kyopro.library.document import Document


def is_entry_marker(document: Document, marker: Marker, rest: tuple[str, ...]) -> bool:
    source, line = document.cpp, marker.start.line
    if (rest and marker.start.column) or not any(it[:2] == (0, nesting.STATEMENT) for it in source.step_at(line).marks):
        return False
    later = (source.lexed[number].tokens for number in range(line + 1, len(source.lines)))
    following = (rest or next(filter(None, later), ("",)))[0]
    if following == "{" and not rest:
        # A capture list names a variable; otherwise the braces are a block below a marker.
        return marker.name != "this" and not source.symbols.anywhere(marker.name)
    return following not in LAMBDA_CONTINUATIONS and following not in ("=", ".", ",", ";")


def is_random_marker(document: Document, marker: Marker, before: str, after: str) -> bool:
    source, line = document.cpp, marker.start.line
    if source.step_at(line).entry.is_dead:
        return False
    if marker.name != "rand":
        return True
    lexed = source.lexed[line]
    place = bisect_left(lexed.columns, marker.start.column)
    if lexed.in_directive:
        directive = source.directives[source.moment_at(line + 1) - 1]
        head = directive.arguments.index(")") + 1 if directive.has_parameters and ")" in directive.arguments else 1
        if directive.name != "define" or "rand" in directive.arguments[:head]:
            return False
        if directive.arguments[head : head + 2] == ("[", "rand") and before == directive.arguments[head - 1]:
            before = ""
        after = after if place + 3 < len(lexed.tokens) or lexed.exit.in_directive else ""
    elif source.step_at(line).has_mark_at(place):
        before = ""
    is_subscript = ends_operand(before) or before in KEYWORDS - {"return", "case", "else", "and", "or", "xor"}
    is_attribute = (before, after) == ("[", "]") and not ends_operand(lexed.tokens[place - 2])
    if is_subscript or is_attribute or after == "=" or after in LAMBDA_CONTINUATIONS - {"<"}:
        return False
    # Only a variable called rand could be an array's size, as in `new pair<int,int>[rand]`.
    return before not in (">", ">>", "*", "&", "&&") or not (
        "rand" in source.macros or any(it.declared.kind == "variable" for it in source.symbols.anywhere("rand"))
    )
