"""The types of a format's values, as their words in the samples show them."""

from collections.abc import Sequence
from dataclasses import replace

from kyopro.formats.expressions import leaves
from kyopro.formats.model import Block, Expression, Value, size_names, walk, with_values
from kyopro.formats.parsing import Scope, all_words
from kyopro.formats.sizes import FORMS, natural, value_of
from kyopro.formats.words import suffix_of

_MANY_WORDS = 6
_LENGTH_FORMS = [form for form, (cost, _) in FORMS.items() if cost < 4 and "{1}" not in form]


def typed(blocks: Sequence[Block], scopes: Sequence[Scope]) -> tuple[Block, ...]:
    sizes = size_names(blocks)
    scalars: list[str] = []
    changed: dict[str, Value] = {}
    for value, dimensions in walk(blocks):
        words = all_words(value.name, scopes)
        suffix, length = suffix_of(words), None
        if value.name not in sizes and suffix != "f":
            # Where two names fit a grid's width, the one that is not its height comes first.
            names = sorted(scalars, key=lambda name: name in sizes)
            length = _stated_length(value.name, names, scopes) if words and suffix != "c" else None
            # Numbers of a few digits often have the length of some count by chance.
            is_chance = bool(length and length.names[0] in sizes and len(scopes) == 1)
            if _are_digit_strings(words, length, is_chance):
                suffix = "s"
        changed[value.name] = replace(value, suffix=suffix, length=length if suffix == "s" else None)
        if not dimensions and not suffix and all(natural(word) is not None for word in words):
            scalars.append(value.name)
    return with_values(blocks, lambda value: changed[value.name])


def _stated_length(name: str, scalars: Sequence[str], scopes: Sequence[Scope]) -> Expression | None:
    lengths = [{len(word) for word in leaves(scope[name])} for scope in scopes]
    if any(len(found) > 1 for found in lengths):
        return None
    for size in (Expression(form, (scalar,)) for form in _LENGTH_FORMS for scalar in scalars):
        if all(found <= {value_of(size, scope)} for found, scope in zip(lengths, scopes, strict=True)):
            # If all strings have one length, some formula fits it by chance, so only a plain name counts.
            return size if size.name or len(set().union(*lengths)) > 1 else None
    return None


def _are_digit_strings(words: Sequence[str], length: Expression | None, is_chance: bool) -> bool:
    """Whether these numbers are really strings, as `1101` is below a line that holds `4`."""
    if not all(word.isdigit() for word in words):
        return False
    longest = max(map(len, words), default=0)
    are_bits = all(set(word) <= {"0", "1"} for word in words) and any(word.count("1") > 1 for word in words)
    # A round number such as 100 has as many digits as some count only by chance.
    if all(len(word.rstrip("0")) <= 1 and not word.startswith("0") for word in words) and len(words) < _MANY_WORDS:
        return False
    if length:
        return longest >= 3 and (are_bits or longest >= 6 or (not is_chance and (longest >= 4 or len(words) >= 3)))
    return are_bits and longest >= 5 and len(set(words)) > 1
