"""The text of a generator that keeps the constraints."""

import re
from typing import NamedTuple

from kyopro.formats.checksums import with_checksum
from kyopro.formats.constraints import Constraints, Rule
from kyopro.formats.generator.demands import Demands
from kyopro.formats.generator.draws import Draws, indented
from kyopro.formats.generator.formulas import number_formula
from kyopro.formats.generator.items import literal
from kyopro.formats.generator.parts import FUNCTIONS, HEAD, MAIN, SHAPES_OF_FUNCTION, SKELETON
from kyopro.formats.rule_notation import rule_text

_FIRST_LINE = "# kyopro writes this file anew from constraints.txt, until you edit it.{}\n"


class GeneratorText(NamedTuple):
    text: str
    unkept: tuple[Rule, ...] = ()
    """The rules that the generator's inputs may break."""


def generator_text(constraints: Constraints) -> GeneratorText:
    """The generator for these constraints. It is a skeleton to fill in if the format is unknown."""
    if not constraints.format:
        return GeneratorText(with_checksum(_FIRST_LINE.format("") + SKELETON))
    demands = Demands(constraints.format.value, [rule.value for rule in constraints.rules])
    demands.limit_volume()
    draws = Draws(demands)
    test = "\n".join(["def one_test():", *indented(draws.test() or ["pass"])])
    body = ["attempt(one_test)"]
    if count := demands.format.test_count:
        body = [f"{count} = {draws.test_count()}", f"show({count})", f"for _ in range({count}):", *indented(body)]
    functions = _functions_called("\n".join([test, *body]))
    shapes = (shape for name, shapes in SHAPES_OF_FUNCTION.items() if name in functions for shape in shapes)
    unkept = tuple(dict.fromkeys([*demands.unkept, *demands.properties.values()]))
    warnings = "".join(f"# This generator does not keep: {ascii(rule_text(rule))[1:-1]}\n" for rule in unkept)
    head = HEAD.format(shapes=literal(["random", *dict.fromkeys(shapes)]))
    main = MAIN.format(bounds=_bounds_text(demands), body="\n".join(body))
    parts = [warnings + head.strip(), test, *(text for name, text in FUNCTIONS.items() if name in functions), main]
    first_line = _FIRST_LINE.format("" if constraints.is_certain else " It is partly a guess.")
    return GeneratorText(with_checksum(first_line + "\n\n\n".join(parts)), unkept)


def is_guess(text: str) -> bool:
    """Whether a generator says in its first line that it is a guess. The user may take that line out."""
    first_line = text.removeprefix("\ufeff").partition("\n")[0]
    return first_line.startswith("#") and "a guess" in first_line


def _functions_called(code: str) -> set[str]:
    """The functions that the code calls, directly or through other functions."""
    found: set[str] = set()
    waiting = [code]
    while waiting:
        names = set(re.findall(r'(?<![\w."])(\w+)(?:\(|:?$)', waiting.pop(), re.MULTILINE)) & FUNCTIONS.keys()
        waiting += [FUNCTIONS[name] for name in names - found]
        found |= names
    return found


def _bounds_text(demands: Demands) -> str:
    highs = {it: demands.ranges.interval(it).high for it in map(demands.variable, demands.format.values)}
    return ", ".join(f"{name} <= {number_formula(high)}" for name, high in highs.items() if high < float("inf"))
