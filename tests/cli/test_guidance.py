"""What the command line tells a newcomer who has read nothing but its help."""

import pytest

from kyopro.cli.main import SUBCOMMANDS
from support.tools import require


def test_the_overview_lists_every_command(folder):
    status, _, overview = folder.run()
    assert status == 2 and all(f"\n  {name} " in overview for name in SUBCOMMANDS)
    assert "invalid choice: 'tset'" in folder.run("tset", "a.py")[2]


def test_a_count_is_a_whole_number(folder):
    assert "'1.5' is not a whole number" in folder.run("stress", "a.py", "-n", "1.5")[2]


def test_a_bare_df_gets_suggestions_and_a_forgotten_one_its_command(folder):
    folder.write({"a.py": "df\n", "test/a/constraints.txt": "input n\ninput a[n]\n"})
    assert "a.py:1: df needs the names to read: `df n,a[n]` reads the whole input" in folder.run("expand", "a.py")[2]
    folder.write({"a.py": "df n,a[n]\n"})
    folder.cases(x="1\n5\n")
    shown = folder.run("test", "a.py")[1]
    assert "still has the shorthand `df n,a[n]`" in shown and "kyopro expand a.py --in-place" in shown


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_compile_error_is_not_buried_in_notes_on_the_standard_library(folder, compiler):
    own = "int twice(int, int);\n"
    folder.write({"a.cpp": f"#include <algorithm>\n{own}int main() {{ std::min(1, 2LL);\ntwice(1); }}\n"})
    folder.write({"kyopro.toml": f'[languages.cpp]\ncompiler = "{require(compiler)}"\n'})
    folder.cases(x="")
    text = folder.report("test", "a.cpp")["compile"]["text"]
    assert text.count("error: ") == 2 and "int twice(int, int);" in text and "stl_algo" not in text
