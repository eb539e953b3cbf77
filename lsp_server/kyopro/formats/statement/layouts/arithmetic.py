"""A statement's arithmetic, written in the notation of the constraints file."""

import re
from decimal import Decimal

from kyopro.base.errors import KyoproError
from kyopro.formats.expressions import constant, expression_text, read_expression
from kyopro.formats.statement.layouts.fields import Field, Layout
from kyopro.formats.statement.text.formulas import BRACED, SYMBOL, NotUnderstoodError, Symbol, symbol

_TOKEN = re.compile(rf"{SYMBOL.pattern}|[0-9]+(?:\.[0-9]+)?(?:e[0-9]+)?|\^\{{|\S")
_BRACKETS = {"^{": "^(", "}": ")", "⦃": "(", "⦄": ")", "⌊": "(", "⌋": ")"}
_SUM = re.compile(rf"Σ(_{BRACED})?(?:\^{BRACED})?(?:Σ_{BRACED}(?:\^{BRACED})?)?(.+)")
_MAX_MEANINGS = 12


def size(formula: str, layout: Layout) -> str:
    """The length of a list or the number of rows. A subscript here only picks a row, as `K_1` does."""
    general = SYMBOL.sub(lambda found: found[0] if _is_single(symbol(found), layout) else found[1], formula)
    meanings = expressions(general, layout)
    if len(meanings) != 1:
        raise NotUnderstoodError
    return meanings[0]


def _is_single(name: Symbol, layout: Layout) -> bool:
    return any(it.labels == name.indices for it in layout.find(name))


def span_size(first: str, last: str, layout: Layout) -> str:
    """How many items there are from one index to another."""
    if not re.fullmatch("[0-9]", first) or not last:
        raise NotUnderstoodError
    found = re.fullmatch(r"(.+?)([-+][0-9]{1,3})?", last)
    assert found
    offset = int(found[2] or 0) + 1 - int(first)
    if found[1].isdecimal():
        return str(int(found[1][:9]) + offset)
    return size(found[1] + (f"{offset:+}" if offset else ""), layout)


def expressions(formula: str, layout: Layout, item: Field | None = None) -> list[str]:
    """One text for each meaning of the formula. `item` is the list whose index the letter `i` stands for."""
    if total := _SUM.fullmatch(formula):
        is_of_list = total[1] and any(it.is_list for it in fields_in(total[2], layout))
        function = "sum" if is_of_list or not layout.tests else "total"
        return [f"{function}({text})" for text in expressions(total[2], layout)]
    formula = re.sub(r"(\d{1,3}\.\d{1,9})\*10\^\{(\d\d?)\}", lambda it: f"{Decimal(f'{it[1]}e{it[2]}'):f}", formula)
    formula = re.sub(r"⌈\(\(([^()]+)\)/\((\d)\)\)⌉", r"((\1+\2-1)/\2)", formula)
    choices: list[list[str]] = []
    follows_operand = False
    for found in _TOKEN.finditer(formula):
        token = found[0]
        if token == "|":
            token = ")" if follows_operand else "abs("
        token = _BRACKETS.get(token, token)
        is_operand = token[0].isalnum()
        if follows_operand and (is_operand or token == "("):
            choices.append(["*"])
        is_name = bool(found[1]) and token not in ("min", "max")
        choices.append(_meanings(symbol(found), layout, item) if is_name else [token])
        follows_operand = token == ")" or (is_operand and token not in ("min", "max", "abs("))
    if sum(len(choice) > 1 for choice in choices) > 2:
        raise NotUnderstoodError
    # Two families of values go together in order: x_i+y_i means x1+y1 and x2+y2.
    count = max(map(len, choices), default=1)
    texts = ["".join(choice[number % len(choice)] for choice in choices) for number in range(min(count, _MAX_MEANINGS))]
    for name in (field.name for field in layout.fields if field.is_text):
        texts = [text.replace(f"abs({name})", f"len({name})") for text in texts]
    try:
        return [expression_text(read_expression(text)) for text in texts]
    except KyoproError:
        raise NotUnderstoodError from None


def _meanings(name: Symbol, layout: Layout, item: Field | None) -> list[str]:
    found = whole_fields(name, layout)
    # A query may have a value named `i`, which is not the index of another line's list.
    if name == Symbol("i") and item and (not found or item.count):
        return [f"(index({item.name}){item.first - 1:+})".replace("+0)", ")")]
    if found:
        return [it.name for it in found]
    if name.base in layout.lengths and not name.indices:
        return [f"len({layout.lengths[name.base].name})"]
    # Letters side by side are a product, as in HW.
    if 1 < len(name.base) < 4 and not name.indices:
        factors = [whole_fields(Symbol(letter), layout) for letter in name.base]
        if all(len(it) == 1 for it in factors):
            return ["*".join(it[0].name for it in factors)]
    raise NotUnderstoodError


def whole_fields(name: Symbol, layout: Layout) -> list[Field]:
    """The values that the symbol stands for. There are none if it picks out a single item, as `a_1` does."""
    found = layout.find(name)
    labels = {label for it in found for label in it.labels}
    running = [index for index in name.indices if index not in labels]
    known = {it.base for it in layout.fields if it.place <= layout.anchor and not it.is_list}
    is_general = all(
        it in ("i", "j") or (re.fullmatch(r"[a-z]'?|[ij]_\{[12]\}", it) and it not in known) for it in running
    )
    return found if is_general and len(set(running)) == len(running) else []


def fields_in(formula: str, layout: Layout) -> list[Field]:
    return [field for found in SYMBOL.finditer(formula) for field in layout.find(symbol(found))]


def number(formula: str) -> int | float | None:
    """The value of a formula that has no names."""
    try:
        return constant(read_expression(expressions(formula, Layout())[0]))
    except NotUnderstoodError:
        return None
