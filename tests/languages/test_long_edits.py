"""What a long file keeps over edits must be what reading it anew gives."""

import random

import pytest

from kyopro.languages.cpp.relevant_lines import focused
from kyopro.languages.cpp.source import CppSource

PIECES = [
    *["int f() {\n", "ll g(int x) {\n", "}\n", "};\n", "struct S {\n", "rep(i,n) {\n", "rep(i,n)\n", "f();\n", "\n"],
    *["ll x;\n", "scn a[\n", "x\n", "/*\n", "*/\n", "// #\n", "#if 0\n", "#endif\n", "#define x for(;;)\n"],
    "#define y \\\n",
]


def function(number):
    return [f"int f{number}() {{\n", f"  int v{number};\n", f"  return v{number};\n", "}\n", "\n"]


def versions(dice):
    """Most edits are undone, since a few of these pieces would soon leave no whole function."""
    lines = [line for number in range(dice.choice([0, 3, 40])) for line in function(number)]
    for number in range(40):
        start = dice.choice([0, len(lines), 64, *(dice.randint(0, len(lines)) for _ in range(5))])
        removed = dice.choice([0, 0, 1, 1, 2, 70])
        added = dice.choice([dice.choices(PIECES, k=dice.randint(0, 2)), function(number) * dice.choice([1, 15])])
        edited = [*lines[:start], *added, *lines[start + removed :]]
        yield [*edited, ""]
        if dice.random() < 0.3:
            lines = edited
        if dice.random() < 0.5:
            yield [*lines, ""]


def described(functions):
    return functions.names, functions.starts, functions.stops, functions.other_lines


@pytest.mark.parametrize("seed", range(12))
def test_tokens_steps_and_functions_follow_the_edits(seed):
    dice, source = random.Random(seed), None
    for lines in versions(dice):
        source, fresh = CppSource(lines, previous=source), CppSource(lines)
        # What is not asked for stays stale, and a later version must still get it right.
        if dice.random() < 0.6:
            for token in ("#", "}", "x", "v7", "absent"):
                wanted = [number for number, line in enumerate(fresh.lexed) if token in line.tokens]
                assert list(source.lines_with(token)) == wanted
            assert source.words == {token for line in fresh.lexed for token in line.tokens}
        for line in (dice.randrange(len(lines)) for _ in range(dice.randint(0, 2))):
            assert source.step_at(line) == fresh.step_at(line)
        if dice.random() < 0.4:
            assert source.steps == fresh.steps
            assert described(source.functions) == described(fresh.functions)


def test_a_focus_keeps_the_function_at_the_line_and_those_that_are_named():
    lines = [*function(0), *function(1), *function(2), *function(3), "int g = f3();\n", *function(4), ""]
    lines[22] = "  return f1();\n"
    view = focused(CppSource(lines), [22], ["v2"])
    assert [symbol.declared.name for symbol in view.symbols.at_file_scope] == ["f1", "f2", "f3", "g", "f4"]


def test_a_focus_follows_the_calls_of_auto_functions():
    text = "int f0() {\n}\nlong f1() {\n  f0();\n}\nauto f2() {\n  return f1();\n}\nint main() {\n  f2();\n}\n"
    view = focused(CppSource.of(text), [9], [])
    assert [symbol.declared.name for symbol in view.symbols.at_file_scope] == ["f1", "f2", "main"]
