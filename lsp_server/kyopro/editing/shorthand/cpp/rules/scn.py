"""`scn a,b:l` reads variables that are already declared."""

from collections.abc import Sequence
from typing import NamedTuple

from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule, before_name
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.languages.cpp.declarations import ARRAY, POINTER, SCALAR, UNKNOWN, VARYING, Type
from kyopro.languages.cpp.formats import (
    contradicts,
    format_of_suffix,
    format_of_type,
    has_no_format,
    is_read_as_integer,
    type_of_suffix,
)
from kyopro.languages.cpp.tokens import KEYWORDS, is_name, is_word

_DECIMAL_SUFFIXES = ("", "d", "l", "f", "c", "u", "ll", "ld", "lld", "llu", "lf")


class Item(NamedTuple):
    """An operand with its suffix, as in `a[i]:l`."""

    tokens: range
    suffix: str


def scanf_call(here: Occurrence, targets: Sequence[tuple[str, str]]) -> str:
    """A call of scanf. Each target is a format and a variable."""
    formats = "".join(" %c" if format_ == "c" else f"%{format_}" for format_, _ in targets)
    arguments = ",".join(name if format_.endswith("s") else f"&{name}" for format_, name in targets)
    return f'{here.style.stdio("scanf")}("{formats}",{arguments})'


def cin_chain(here: Occurrence, targets: Sequence[str]) -> str:
    return ">>".join([here.style.std("cin"), *targets])


def format_for_suffix(here: Occurrence, suffix: str) -> str:
    """The format for a suffix, given that `int` and `double` may be macros for wider types."""
    widened = format_of_type(here.style.meaning_of(type_of_suffix(suffix) or "")) if suffix in ("", "d", "f") else None
    return widened or format_of_suffix(suffix)


def _has_shape(tokens: Sequence[str], index: int) -> bool:
    following = tokens[index + 1 : index + 3]
    is_prefixed = len(following) == 2 and following[0] in ("*", "&")
    return before_name(tokens, index) or following[:1] == ("this",) or is_prefixed


def _expand(here: Occurrence) -> Expansion | None:
    before = here.token(here.index - 1)
    continues_name = before in (".", "->", "::") or (is_word(before) and before not in ("return", "and", "or", "not"))
    if here.is_programs_word or (continues_name and not here.starts_statement):
        return None
    # `scn * x` may be a product, whatever x is.
    first = here.token(here.index + 1)
    is_variable = first in KEYWORDS or here.lookup(first)
    if not is_variable and _could_compile(here) and here.may_be_declared_unseen(_has_shape):
        return None
    if first == "&":
        here.end = here.index + 2
        raise MalformedError("scn adds the & itself", "scn ")
    items = _items(here)
    if here.habits.reads_streams or _needs_cin(here, items):
        call = _stream_read(here, items)
    else:
        call = scanf_call(here, [(_format(here, item), here.text(item.tokens)) for item in items])
    return here.becomes(f"{call};" if here.needs_semicolon else call)


def _could_compile(here: Occurrence) -> bool:
    rest = here.rest_of_statement
    return rest[-1] in (";", "{", ",", ")") and ":" not in rest


def _item(here: Occurrence, index: int) -> tuple[Item, int]:
    """A name with its subscripts, members and suffix, and the index after them."""
    start = index
    if here.on_line(index) == "*":
        index += 1
    name = here.on_line(index)
    if not (is_name(name) or name == "this") or not name.replace("$", "_").isidentifier():
        here.end = index if name in ("", ";") else here.line_end
        mistake = f"{name} may contain a full-width character" if is_name(name) else "scn needs a name after each comma"
        raise MalformedError(mistake, here.mended(range(here.first, here.end)))
    index += 1
    while True:
        token = here.on_line(index)
        if token in (".", "->", "::") and is_name(here.on_line(index + 1)):
            index += 2
        elif token == "+" and here.on_line(index + 2) in ("", ":", ",", ";") and here.touches_previous(index):
            index += 2 if here.on_line(index + 1) else 1
        elif token in ("[", "("):
            index = here.after_brackets(index)
        elif (after := here.after_template_arguments(index)) and here.on_line(after) == "(":
            index = after
        else:
            break
    here.end = index
    if token != ":" or (not here.touches_previous(index) and not here.starts_statement):
        return Item(range(start, index), ""), index
    suffix = here.on_line(index + 1)
    here.end = index + 2 if suffix.isalnum() else index + 1
    if not suffix.isalnum():
        raise MalformedError(f"{here.text(range(start, index))} has a colon with no suffix after it")
    return Item(range(start, index), suffix), here.end


def _items(here: Occurrence) -> list[Item]:
    item, index = _item(here, here.index + 1)
    items, names = [item], set()
    while here.on_line(index) == ",":
        # In `while (scn n, n)` the second n is the condition.
        names.add(here.text(item.tokens))
        is_condition = here.token(index + 1) in names and here.on_line(index + 2) not in ("[", ".")
        if here.is_in_brackets and (is_condition or not is_name(here.on_line(index + 1))):
            break
        item, index = _item(here, index + 1)
        items.append(item)
    if is_name(here.on_line(index)):
        fix = f"{here.text(range(here.first, index))},{here.token(index)}"
        here.end = index + 1
        raise MalformedError(f"scn expects a comma before {here.token(index)}", fix)
    return items


def _needs_cin(here: Occurrence, items: list[Item]) -> bool:
    """Whether some format is unknown and cin, which needs no format, can read all the items instead."""
    types = [here.type_of(item.tokens) for item in items]
    is_unknown = any(not item.suffix and not format_of_type(it) for item, it in zip(items, types, strict=True))
    needs_scanf = any(item.suffix not in _DECIMAL_SUFFIXES for item in items) or "s" in map(format_of_type, types)
    can_read = not any(_is_unreadable(here, type_) for type_ in types)
    return is_unknown and can_read and not needs_scanf and here.habits.may_use_streams


def described(type_: Type) -> str:
    """A clause for a message, to follow a variable's name."""
    if type_ == VARYING:
        return "whose type depends on an #if"
    if type_ in (UNKNOWN, SCALAR):
        return "whose type is unknown"
    names = {"string": "std::string", ARRAY: "whole array", POINTER: "pointer"}
    return f"which is a {names.get(type_.name, type_.name)}"


def _format(here: Occurrence, item: Item) -> str:
    name, type_ = here.text(item.tokens), here.type_of(item.tokens)
    right = format_of_type(type_)
    if type_.name == "string" or (not item.suffix and _is_unreadable(here, type_)):
        _refuse(here, name, type_)
    if not item.suffix:
        if not right:
            raise MalformedError(f"scn has no format for {name}, {described(type_)}; add a suffix such as :d or :l")
        return right
    used = format_for_suffix(here, item.suffix)
    # `:ll` and `:ld` name types, as they do for df, rather than formats.
    names_type = item.suffix in ("ll", "ld") and right == format_of_type(Type(type_of_suffix(item.suffix) or ""))
    if right and (names_type or right == format_of_suffix(item.suffix)):
        return right
    if right and contradicts(used, right):
        here.warn(f"{name} is read with %{used}, but its type takes %{right}")
    elif has_no_format(type_):
        here.warn(f"{name} is read with %{used}, but scanf has no format for its type")
    return used


def _is_unreadable(here: Occurrence, type_: Type) -> bool:
    symbol = here.lookup(type_.name)
    return has_no_format(type_) or is_read_as_integer(type_) or bool(symbol and symbol.members)


def _refuse(here: Occurrence, name: str, type_: Type) -> None:
    message = f"scanf cannot read {name}, {described(type_)}"
    if not here.document.language.has_stl or type_.name in (ARRAY, POINTER):
        raise MalformedError(message)
    written = here.text(range(here.index + 1, here.end))
    fix = "cin," + ",".join(part.partition(":")[0] for part in written.split(",")) if here.starts_statement else None
    raise MalformedError(f"{message}; use cin,{name}", fix)


def _stream_read(here: Occurrence, items: list[Item]) -> str:
    """The read with cin. Where the code uses scanf's result, the stream's state takes its place."""
    chain = cin_chain(here, [here.text(item.tokens) for item in items])
    before, after = here.token(here.index - 1), (here.on_line(here.end), here.on_line(here.end + 1))
    is_whole = here.on_line(here.end + 2) in (")", "&&", "||", ";", ",") and before in ("(", "&&", "||", ";")
    if is_whole and after in (("==", str(len(items))), ("!=", "EOF"), ("!=", "-1"), (">", "0")):
        here.end += 2
        return chain
    if before == "~" and after[0] in (")", "&&", "||", ";") and here.token(here.index - 2) in ("(", "&&", "||", ";"):
        here.first -= 1
        return chain
    is_condition = before == "(" and here.token(here.index - 2) in ("if", "while") and after[0] in (")", "&&", ",")
    if is_condition or (here.starts_statement and after[0] in ("", ";", "}", ",")):
        return chain
    return f"({chain} ? {len(items)} : -1)"


RULE = Rule(("scn",), _has_shape, _expand, is_statement=False)
