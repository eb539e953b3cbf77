"""Leaving out the rare parts of <bits/stdc++.h> must change nothing that a program can notice."""

import re
import subprocess

import pytest

from kyopro.build.diagnostics import CompileError
from support.builds import build_and_run, header_of, plain_command, with_command

BITS = "#include <bits/stdc++.h>\nusing namespace std;\n"


def omitting_flags(folder, text, files=(), command=""):
    folder.write({"a.cpp": text, **dict(files)})
    flags = header_of(folder.path / "a.cpp", with_command(command)).flags
    return [f"-isystem{flag}" for flag in flags if flag.endswith("empty_headers")]


@pytest.mark.parametrize(
    "text",
    [
        "#define int long long\nsigned main() { int path, match, alpha; }  // in the future, a regex",
        "template <> struct Mine<int> { std::vector<int> values; };",
        "template <class T> ostream& operator<<(ostream&, vector<T>);",
        '#include <ext/pb_ds/assoc_container.hpp>\n#ifdef LOCAL\n#include "absent.h"\n#endif',
    ],
)
def test_a_usual_solution_does_without_them(folder, text):
    assert omitting_flags(folder, BITS + text)


@pytest.mark.parametrize(
    "text",
    [
        "smatch found;",
        "int launch;",
        "#include <future>",
        "#ifdef __cpp_lib_filesystem\n#endif",
        "namespace std{ bool operator<(complex<int>, complex<int>); }",
        "template <class T> struct std::hash<vector<T>> {};",
        "template<> void std::swap(int&, int&) noexcept {}",
        "#include <tr1/cmath>",
        "#define NAME <vector>\n#include NAME",
    ],
)
def test_a_program_that_could_notice_has_them(folder, text):
    assert not omitting_flags(folder, BITS + text)
    assert not omitting_flags(folder, BITS + '#include "mine.h"', {"mine.h": text})


def test_a_macro_among_the_flags_counts_as_source(folder):
    assert not omitting_flags(folder, BITS, command="-DPATTERN=regex")
    assert not omitting_flags(folder, BITS, command="-D PATTERN=regex")


def test_the_parts_bring_in_no_other_header(folder):
    flags, source = omitting_flags(folder, BITS), folder.path / "a.cpp"
    whole, rest = (
        set(subprocess.check_output([*plain_command(source), *it, "-M", source]).split()) for it in ([], flags)
    )
    own = rb"/(bits/(fs_|regex|atomic_futex)|(filesystem|future|regex)$)"
    assert whole - rest and not [path for path in whole - rest if not re.search(own, path)]


@pytest.mark.slow
def test_a_name_that_clashes_on_the_judge_clashes_here(folder):
    folder.write({"a.cpp": BITS + "int future;\nint main() { return future; }"})
    with pytest.raises(CompileError) as raised:
        build_and_run(folder.path / "a.cpp")
    assert "ambiguous" in raised.value.text
