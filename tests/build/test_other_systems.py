"""The compilers and limits of other systems, as far as Linux can show them."""

import sys
from pathlib import Path

import pytest

from kyopro.base.settings import LanguageCommands
from kyopro.build import interpreted
from kyopro.build.compile_flags import recipe_for
from kyopro.languages.known import CPP
from kyopro.process.runner import Limits, Runner
from support.bundles import bundled
from support.tools import require

FAULTS = """#include <bits/stdc++.h>
int main() {
  std::vector<int> a(1);
  int fault = getchar();
  if (fault == 'i') return a[3];
  if (fault == 'a') return a.at(3);
}
"""
TARGET = '#pragma GCC target("avx2")\n'


def wrapper(folder, script):
    folder.write({"bin/g++": f"#!/bin/sh\n{script}\n"})
    (folder.path / "bin/g++").chmod(0o755)
    return folder.path / "bin/g++"


@pytest.mark.slow
def test_libcxx_gets_a_stand_in_and_its_crashes_are_read(folder):
    require("clang++")
    folder.write({"a.cpp": FAULTS, "kyopro.toml": '[languages.cpp]\ncompile = "clang++ -stdlib=libc++ -std=c++17"'})
    folder.cases(index="i", at="a")
    findings = {name: it["finding"] for name, it in folder.results("a.cpp", "--debug").items()}
    assert {name: (it["line"], it["message"]) for name, it in findings.items()} == {
        "index": (5, "vector[] index out of bounds"),
        "at": (6, "uncaught 'std::out_of_range': vector"),
    }


def test_a_compiler_with_no_sanitizers_still_debugs_and_says_so(folder):
    compiler = wrapper(folder, f'case "$*" in *-fsanitize*) exit 1;; esac\nexec {require("g++")} "$@"')
    text = FAULTS.replace("<bits/stdc++.h>", "<cstdio>\n#include <vector>")
    folder.write({"a.cpp": text, "kyopro.toml": f'[languages.cpp]\ncompile = "{compiler}"'})
    folder.cases(index="i")
    report = folder.report("test", "a.cpp", "--debug")
    assert "g++ has no sanitizers" in report["note"] and "out-of-bounds" in report["cases"][0]["finding"]["message"]


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        ("x86_64-pc-windows-msvc", ("-Wl,/STACK:536870912",)),
        ("x86_64-w64-mingw32", ("-Wl,--stack,536870912",)),
        ("arm64-apple-darwin", ("-Wl,-stack_size,0x20000000",)),
    ],
)
def test_the_linkers_flags_follow_the_compilers_target(folder, target, flags):
    compiler = wrapper(folder, f'exec {require("clang++")} --target={target} -nostdinc "$@"')
    assert recipe_for(CPP, LanguageCommands(compile=(str(compiler),)), folder.path, False).link_flags == flags


def test_a_mingw_with_print_links_its_console_library(folder):
    folder.write({"include/print": "", "include/bits/stdc++.h": ""})
    compiler = wrapper(folder, f'exec {require("clang++")} --target=x86_64-w64-mingw32 -I{folder.path}/include "$@"')
    assert "-lstdc++exp" in recipe_for(CPP, LanguageCommands(compile=(str(compiler),)), folder.path, False).link_flags


@pytest.mark.parametrize(
    ("head", "url", "is_warned"),
    [
        (f"{TARGET}#include <bits/stdc++.h>\n", "https://codeforces.com/contest/1", True),
        (f"{TARGET}#include <bits/stdc++.h>\n", "https://atcoder.jp/contests/a", False),
        (f"#include <bits/allocator.h>\n{TARGET}#include <bits/stdc++.h>\n", "", False),
        (f"#include <bits/stdc++.h>\n{TARGET}#include <vector>\n", "", False),
        (f"// {TARGET}#include <bits/stdc++.h>\n", "", False),
    ],
)
def test_bundle_warns_of_a_target_above_the_headers(tmp_path, head, url, is_warned):
    bundle = bundled(tmp_path, {"main.cpp": head, "test/main/problem.json": f'{{"url": "{url}"}}'})
    assert ["main.cpp:1: GCC 13 and 14" in it for it in bundle.warnings] == ([True] if is_warned else [])


def test_python_gets_a_large_stack_where_the_main_thread_cannot(folder, monkeypatch):
    monkeypatch.setattr(interpreted, "_HAS_FIXED_STACK", True)
    # Each call passes through C code, and so takes room on the real stack.
    deep = "import functools, sys, beside\nsys.setrecursionlimit(10**6)\n"
    deep += "@functools.cache\ndef f(n): return n and 1 + f(n - 1)\n"
    folder.write({"a.py": f"{deep}print(__name__, sys.argv[1:], f(50000))\nsys.exit(7)\n", "beside.py": ""})
    with Runner() as runner:
        source, command = folder.path / "a.py", (require("pypy3"), "{source}")
        if sys.version_info < (3, 12):  # Later versions limit recursion through C code by themselves.
            command = (sys.executable, "{source}")
        program = interpreted.python_program(source, command, (), False, "", runner, runner.folder)
        run = runner.run(program.with_arguments("x"), Limits(30, 1024, stack_mb=8))
        assert (run.status, Path(run.stdout).read_text()) == (7, "__main__ ['x'] 50000\n")
