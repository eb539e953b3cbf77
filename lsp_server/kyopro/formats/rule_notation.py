"""The rules of a constraints file: comparisons such as `1 <= l <= r <= n`, and properties such as `distinct(a)`."""

import ast
import json
import re
import string
from collections.abc import Iterator

from kyopro.base.errors import KyoproError
from kyopro.formats.constraints import OF_ENDS, OF_WORDS, Comparison, Kind, Property, Rule
from kyopro.formats.expressions import NAME, expression_text, read_expression, tree_of
from kyopro.formats.model import Expression, InputFormat, Value

QUOTED = r'"(?:[^"\\]|\\.)*"'
_OPERATOR = re.compile(r"(<=|>=|!=|==?|(?<!<)<(?!<)|>)")
_RUNS = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
# Each kind has a pattern for its arguments, in which n is a name, w a word and r a range, and an example of them.
_ARGUMENTS = {
    Kind.LETTERS: ("n+w", 's, "a-z"'),
    Kind.ONE_OF: ("nw+", "x, 1, 5, 10"),
    Kind.ONCE: ("nw+", 's, "S", "G"'),
    Kind.SOME: ("nw+", "op, 3"),
    Kind.NO_LEADING_ZERO: ("n", "s"),
    Kind.DECIMALS: ("n+w", "x, 3"),
    Kind.PRIME: ("n+", "p"),
    Kind.PALINDROME: ("n+", "s"),
    Kind.BALANCED: ("n+", "s"),
    Kind.FIRST: ("nw", "a, 0"),
    Kind.LAST: ("nw", "a, n"),
    Kind.NEIGHBOURS_DIFFER: ("n", "a"),
    Kind.COVERS: ("nr", "c, 1..m"),
    Kind.DISTINCT: ("n+", "a"),
    Kind.ALL_DISTINCT: ("n+", "a"),
    Kind.ASCENDING: ("n", "a"),
    Kind.DESCENDING: ("n", "a"),
    Kind.PERMUTATION: ("nr", "p, 1..n"),
    Kind.SYMMETRIC: ("n", "a"),
    Kind.TREE: ("nnr", "u, v, 1..n"),
    Kind.PARENTS: ("nr", "p, 1..n"),
    Kind.SIMPLE: ("nn", "u, v"),
    Kind.CONNECTED: ("nnr", "u, v, 1..n"),
    Kind.ACYCLIC: ("nn", "u, v"),
}
_OF_TEXT = (Kind.LETTERS, Kind.NO_LEADING_ZERO, Kind.PALINDROME, Kind.BALANCED)
_OF_SINGLE_VALUES = (*OF_WORDS, Kind.ONCE, Kind.SOME)


def read_rule(text: str, format_: InputFormat) -> Rule:
    """Raises KyoproError if the text is no rule, or does not suit the format's values."""
    call = re.fullmatch(r"(\w+)\s*\((.*)\)", text.strip())
    if call and call[1] in {kind.value for kind in Kind}:
        return _property(Kind(call[1]), _split(call[2]), format_)
    chain, *condition = re.split(r"\sif\s", text, maxsplit=1)
    parts = _OPERATOR.split(chain)
    if len(parts) == 1 and call:
        raise KyoproError(f"`{call[1]}` is none of the properties: {', '.join(kind.value for kind in Kind)}")
    if len(parts) == 1:
        raise KyoproError("expected a comparison such as `1 <= n <= 2e5`, or a property such as `distinct(a)`")
    terms = tuple(tuple(map(read_expression, _split(part))) for part in parts[::2])
    only_if = _condition(condition[0], format_) if condition else None
    comparison = Comparison(terms, tuple(part.replace("==", "=") for part in parts[1::2]), only_if)
    for left, operator, right in comparison.relations():
        are_words = bool(left.name and right.name) and _value(left.name, format_).is_text
        if not (are_words and operator in ("=", "!=") and _value(right.name, format_).is_text):
            check_numeric(left, format_)
            check_numeric(right, format_)
        _check_in_step([*_itemwise_names(tree_of(left)), *_itemwise_names(tree_of(right))], format_)
    return comparison


def _split(text: str) -> list[str]:
    """Splits at the commas that are outside parentheses and quotes."""
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf'{QUOTED}|".*|[(),]', text):
        depth += (found[0] == "(") - (found[0] == ")")
        if found[0] == "," and not depth:
            parts.append(text[start : found.start()].strip())
            start = found.end()
    return [*parts, text[start:].strip()]


def _value(name: str, format_: InputFormat) -> Value:
    if name not in format_.values:
        raise KyoproError(f"no `input` line has the name `{name}`")
    return format_.values[name]


def check_numeric(expression: Expression, format_: InputFormat) -> None:
    """Checks that each name is known, and that it is a string exactly where its length is taken."""
    for place, name in enumerate(expression.names):
        is_text, blank = _value(name, format_).is_text, f"{{{place}}}"
        form = expression.form.replace(f"index({blank})", "")
        if is_text and blank in form.replace(f"len({blank})", ""):
            raise KyoproError(f"`{name}` is a string; write len({name}) for its length")
        if not is_text and f"len({blank})" in form:
            raise KyoproError(f"`{name}` is a number, so it has no length; write `{name}:s` for a string")


def _itemwise_names(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Name(id=name):
            yield name
        case ast.Call(func=ast.Name(id="sum" | "total")):
            pass
        case _:
            for child in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
                yield from _itemwise_names(child)


def _check_in_step(names: list[str], format_: InputFormat) -> None:
    """Checks that the lists among these values can be compared item by item."""
    deepest = max(names, key=lambda name: len(format_.dimensions[name]), default="")
    for name in names:
        if format_.dimensions[name] != format_.dimensions[deepest][: len(format_.dimensions[name])]:
            raise KyoproError(f"`{name}` and `{deepest}` differ in length, so their items do not go together")


def _condition(text: str, format_: InputFormat) -> tuple[str, str]:
    found = re.fullmatch(rf"({NAME})\s*==?\s*(\S+)", text.strip())
    if not found:
        raise KyoproError("expected a type of query after `if`, as in `l < r if op = 2`")
    return _value(found[1], format_).name, _word(found[2])


def _word(text: str) -> str:
    try:
        return str(json.loads(text)) if text.startswith('"') else text
    except ValueError:
        raise KyoproError(f"the quotes of {text} do not match") from None


def _property(kind: Kind, arguments: list[str], format_: InputFormat) -> Property:
    if kind in OF_ENDS and len(arguments) == 2 and not _value(arguments[0], format_).is_text:
        return _end(kind, arguments[0], read_expression(arguments[1]), format_)
    roles = "".join(map(_role, arguments))
    pattern, example = _ARGUMENTS[kind]
    words = tuple(_word(it) for it, role in zip(arguments, roles, strict=True) if role == "w")
    if (
        not re.fullmatch(pattern, roles)
        or "" in words
        or (kind is Kind.DECIMALS and not re.fullmatch(r"\d\d?", words[0]))
    ):
        raise KyoproError(f"expected arguments as in `{kind.value}({example})`")
    names = tuple(arguments[: roles.count("n")])
    for name in names:
        value, dimensions = _value(name, format_), format_.dimensions[name]
        if kind in _OF_TEXT and not value.is_text:
            raise KyoproError(f"`{name}` is a number; write `{name}:s` for a string")
        if ("r" in roles or kind is Kind.PRIME) and not value.is_integer:
            raise KyoproError(f"`{name}` is not an integer")
        if kind in OF_ENDS and len(words[0]) > 1:
            raise KyoproError(f'expected one letter, as in `{kind.value}({name}, "#")`')
        is_of_letters = value.suffix == "s" and kind in (*OF_ENDS, Kind.NEIGHBOURS_DIFFER)
        if kind not in _OF_SINGLE_VALUES and not dimensions and not is_of_letters:
            raise KyoproError(f"`{name}` is not a list")
        if kind not in _OF_SINGLE_VALUES and dimensions != format_.dimensions[names[0]]:
            raise KyoproError(f"`{name}` and `{names[0]}` differ in length, so their items do not go together")
    span = None
    if "r" in roles:
        first, last = map(read_expression, arguments[-1].split("..", 1))
        for end in (first, last):
            check_numeric(end, format_)
            if any(len(format_.dimensions[it]) >= len(format_.dimensions[names[0]]) for it in end.names):
                raise KyoproError(f"the range `{arguments[-1]}` must not depend on a list")
        span = first, last
    return Property(kind, names, (_spelled_out(words[0]),) if kind is Kind.LETTERS else words, span)


def _end(kind: Kind, name: str, item: Expression, format_: InputFormat) -> Property:
    check_numeric(item, format_)
    if not format_.dimensions[name]:
        raise KyoproError(f"`{name}` is not a list")
    if any(format_.dimensions[it] for it in item.names):
        raise KyoproError(f"`{expression_text(item)}` must not depend on a list")
    return Property(kind, (name,), item=item)


def _role(argument: str) -> str:
    if re.fullmatch(NAME, argument):
        return "n"
    if re.fullmatch(rf"{QUOTED}|-?[0-9]+(\.[0-9]+)?", argument):
        return "w"
    return "r" if ".." in argument else "?"


def _spelled_out(alphabet: str) -> str:
    """Writes out the ranges in an alphabet, so that `a-c` becomes `abc`."""

    def run(found: re.Match[str]) -> str:
        return "".join(map(chr, range(ord(found[0][0]), ord(found[0][2]) + 1))) or found[0]

    letters = dict.fromkeys(re.sub("[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]", run, alphabet))
    return "".join(sorted(letters, key=lambda letter: letter == "-"))


def _abridged(alphabet: str) -> str:
    # A hyphen goes last, where it cannot be taken for a range.
    text = alphabet.replace("-", "") + ("-" if "-" in alphabet else "")
    for run in (*_RUNS, string.digits[1:]):
        text = text.replace(run, f"{run[0]}-{run[-1]}")
    return text


def rule_text(rule: Rule) -> str:
    if isinstance(rule, Comparison):
        first, *rest = (", ".join(map(expression_text, term)) for term in rule.terms)
        chain = first + "".join(f" {operator} {term}" for operator, term in zip(rule.operators, rest, strict=True))
        return f"{chain} if {rule.only_if[0]} = {_word_text(rule.only_if[1])}" if rule.only_if else chain
    words = [_quoted(_abridged(rule.words[0]))] if rule.kind is Kind.LETTERS else map(_word_text, rule.words)
    span = ["..".join(map(expression_text, rule.span))] if rule.span else []
    item = [expression_text(rule.item)] if rule.item else []
    return f"{rule.kind.value}({', '.join([*rule.names, *words, *span, *item])})"


def _word_text(word: str) -> str:
    return word if re.fullmatch("-?[0-9]+", word) else _quoted(word)


def _quoted(word: str) -> str:
    return json.dumps(word, ensure_ascii=False)
