import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kyopro.base.folders import cache_area
from kyopro.base.settings import Settings
from kyopro.build import cache, compilers, precompiled
from kyopro.build.building import Builder, compile_error_of
from kyopro.build.diagnostics import CompileError
from kyopro.languages.known import CPP
from kyopro.process.runner import Limits, Runner
from support.builds import build_and_run, build_with_notes, header_of, with_command
from support.tools import require

BITS = "#include <bits/stdc++.h>\n"
DEFAULTS = Settings()


def test_the_cache_sees_every_change_that_matters(folder):
    source = folder.path / "a.c"
    text = '#include "x y.h"\n#if __has_include("extra.h")\n#define X 9\n#endif\nint main(void) { return X; }'
    steps = [
        ({"a.c": text, "lib/x y.h": '#include "inner.h"', "lib/inner.h": "enum { X = 1 };"}, (1, False)),
        ({"a.c": text, "lib/inner.h": "enum { X = 1 };"}, (1, True)),
        ({"lib/inner.h": "enum { X = 2 };"}, (2, False)),
        ({"x y.h": "enum { X = 3 };"}, (3, False)),
        ({"extra.h": ""}, (9, False)),
    ]
    for files, wanted in steps:
        folder.write(files)
        for name in files:
            os.utime(folder.path / name, (1, 1))
        assert build_and_run(source, include_dirs=[folder.path / "lib"]) == wanted


def test_flags_and_headers_from_the_environment_count(folder, monkeypatch):
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(folder.path / "system"))
    folder.write({"a.cpp": "#include <y.h>\nint main() { return X + Y; }", "system/y.h": "int Y = 10;"})
    assert build_and_run(folder.path / "a.cpp", with_command("-DX=1")) == (11, False)
    settings = with_command("g++ -DX=2 {source} -o {binary}")
    assert [build_and_run(folder.path / "a.cpp", settings) for _ in range(2)] == [(12, False), (12, True)]
    folder.write({"system/y.h": "int Y = 20;"})
    assert build_and_run(folder.path / "a.cpp", settings) == (22, False)


@pytest.mark.parametrize("command", ["g++ {source} grader.cpp -o {binary}", "-Wall grader.cpp -I{dir}"])
def test_a_command_with_further_sources_is_never_cached(folder, command):
    settings = with_command(command)
    folder.write({"lib/f.h": "int f();"})
    for value in (1, 2):
        folder.write(
            {"a.cpp": "#include <f.h>\nint main() { return f(); }", "grader.cpp": f"int f() {{ return {value}; }}"}
        )
        assert build_and_run(folder.path / "a.cpp", settings, [folder.path / "lib"]) == (value, False)


def test_a_new_header_counts_however_it_is_included(folder):
    source = folder.path / "a.c"
    text = '#define OWN "own.h"\n#include OWN\n#include <assert.h>\n#ifndef Y\n#define Y 0\n#endif\n'
    steps = [
        ({"a.c": text + "int main(void) { return X + Y; }", "lib/own.h": "#define X 1"}, (1, False)),
        ({"unrelated.h": ""}, (1, True)),
        ({"own.h": "#define X 2"}, (2, False)),
    ]
    if sys.platform == "linux":
        steps.append(({"lib/features.h": "#include_next <features.h>\n#define Y 10"}, (12, False)))
    for files, wanted in steps:
        folder.write(files)
        assert build_and_run(source, include_dirs=[folder.path / "lib"]) == wanted


def test_a_header_installed_among_the_systems_counts(folder):
    script = f'#!/bin/sh\nexec {require("g++")} -isystem {folder.path}/system "$@"'
    text = "#if __has_include(<new.h>)\nint main() { return 2; }\n#else\nint main() { return 1; }\n#endif"
    folder.write({"cc": script, "system/old.h": "", "a.cpp": text})
    (folder.path / "cc").chmod(0o755)
    assert build_and_run(folder.path / "a.cpp", with_command("./cc")) == (1, False)
    folder.write({"system/new.h": ""})
    assert build_and_run(folder.path / "a.cpp", with_command("./cc")) == (2, False)


def test_a_changed_static_library_counts(folder):
    folder.write({"a.cpp": "extern int x; int main() { return x; }"})
    for value in (1, 2):
        folder.write({"x.cpp": f"int x = {value};"})
        for command in (["g++", "-c", "x.cpp"], [require("ar"), "rc", "libx.a", "x.o"]):
            subprocess.run(command, cwd=folder.path, check=True)
        results = [build_and_run(folder.path / "a.cpp", with_command("-L . -lx")) for _ in range(2)]
        assert results == [(value, False), (value, True)]


def test_a_quick_linker_that_fails_is_tried_once(folder):
    require("ld.gold")
    refusal = '*-fuse-ld=gold*) echo >> "$0.tries"; echo "ld returned 1 exit status"; exit 1'
    folder.write({"cc": f'#!/bin/sh\ncase "$*" in {refusal};; esac\nexec {require("g++")} "$@"'})
    (folder.path / "cc").chmod(0o755)
    for edit in range(2):
        folder.write({"a.cpp": f"int main() {{ return {edit}; }}"})
        assert build_and_run(folder.path / "a.cpp", with_command("./cc")) == (edit, False)
    assert (folder.path / "cc.tries").read_text() == "\n"


def test_concurrent_builds_do_no_harm(folder):
    folder.write({"a.c": "int main(void) { return 5; }"})
    with ThreadPoolExecutor(3) as pool:
        assert [status for status, _ in pool.map(build_and_run, [folder.path / "a.c"] * 3)] == [5] * 3


DAMAGES = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9]),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "altered": lambda path: path.write_bytes(path.read_bytes().replace(b"in", b"on")),
    "read-only": lambda path: (path.write_bytes(b"{}"), path.chmod(0o444)),
    "a folder": lambda path: (path.unlink(), (path / "inner").mkdir(parents=True)),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_cache_entry_heals(folder, monkeypatch, damage):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.path / "cache"))
    folder.write({"a.c": "int main(void) { return 5; }"})
    build_and_run(folder.path / "a.c")
    for spoil_records in (False, True):
        for path in list(cache_area("builds").iterdir()):
            if (path.suffix == ".json") == spoil_records:
                DAMAGES[damage](path)
        assert [build_and_run(folder.path / "a.c") for _ in range(2)] == [(5, False), (5, True)]


@pytest.mark.parametrize(
    "start",
    [
        '#define NAME "x.h"\n#if __has_include(NAME)',
        '#define HAS(x) __has_include(x)\n#if HAS("x.h")',
        '#define OWN "own.h"\n#include OWN\n#if FOUND',
    ],
)
def test_a_header_that_a_macro_asks_for_counts(folder, start):
    own = '#define NAME "x.h"\n#if __has_include(NAME)\n#define FOUND 1\n#endif'
    folder.write(
        {"a.c": f"{start}\nint main() {{ return 2; }}\n#else\nint main() {{ return 1; }}\n#endif", "own.h": own}
    )
    status, notes = build_with_notes(folder.path / "a.c")
    assert status == 1 and "__has_include" in notes
    folder.write({"x.h": ""})
    assert build_and_run(folder.path / "a.c")[0] == 2


def test_asking_for_a_header_by_name_keeps_the_cache(folder):
    text = '#ifdef __has_include\n#if defined(__has_include) && __has_include(<x.h>) || __has_include ("y.h")\n'
    folder.write({"a.c": text + "#endif\n#endif\n// .incbin\nint main() {}"})
    assert [build_and_run(folder.path / "a.c")[1] for _ in range(2)] == [False, True]


@pytest.mark.parametrize(("directive", "start"), [("incbin", b""), ("include", b".byte ")])
def test_a_file_that_the_assembler_reads_counts(folder, directive, start):
    text = f'asm(".data\\ndata: .{directive} \\"data\\"\\n.text"); extern char data; int main() {{ return data; }}'
    for digit in (1, 2):
        folder.write({"a.c": text, "data": start + b"%d\n" % digit})
        assert build_and_run(folder.path / "a.c")[0] == (digit if start else ord("0") + digit)


@pytest.mark.parametrize("word", ["inline", "static inline", "extern inline"])
def test_inline_functions_of_c_under_debug(folder, word):
    folder.write(
        {"a.c": f"#include <stdlib.h>\n{word} int f(int x) {{ return x + 1; }}\nint main() {{ return f(2); }}"}
    )
    assert build_and_run(folder.path / "a.c", debug=True)[0] == 3


@pytest.mark.parametrize(
    ("fault", "named"),
    [("a[n + 3] = 1;", "out of bounds"), ("*(int*)(n - 1L) = 1;", "SEGV"), ("n += 2147483647;", "overflow")],
)
def test_a_debug_build_traces_a_fault_to_its_lines(folder, fault, named):
    text = f"#pragma GCC optimize(3)\r\nint a[4]; void f(int n) {{\n{fault}\n}}\nint main(int n) {{\nf(n);\n}}"
    folder.write({"a.c": text})
    with Runner() as runner:
        built = Builder(DEFAULTS).build(folder.path / "a.c", (), runner, debug=True)
        report = Path(runner.run(built.program, Limits(20, 1024)).stderr).read_text()
    assert named in report and re.search(r"in f \S*a\.c:3.*\n.*in main \S*a\.c:6", report), report


FREOPEN = 'freopen("in.txt", "r", stdin);'


@pytest.mark.parametrize(
    ("text", "flags", "is_defined"),
    [
        (f"void f() {{\n#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif\n}}", "-DLOCAL", True),
        (f"void f() {{\n#ifdef ONLINE_JUDGE\n#else\n#if 1\n{FREOPEN}\n#endif\n#endif\n}}", "", True),
        (f"#if !defined(ONLINE_JUDGE) && !defined(X)\n#define IO {FREOPEN}\n#endif", "", True),
        (f"void io() {{\n{FREOPEN} }}\nvoid f() {{\n#ifndef ONLINE_JUDGE\nio();\n#endif\n}}", "", True),
        (f"void f() {{\n#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif\n}}", "-UONLINE_JUDGE", False),
        (f"void f() {{\n#ifdef ONLINE_JUDGE\n{FREOPEN}\n#endif\n}}", "", False),
        (f"void io() {{ {FREOPEN} }}\n#ifndef ONLINE_JUDGE\n#define debug(x) x\n#endif", "", False),
        (f'void f() {{\n#ifndef ONLINE_JUDGE\nfreopen("log", "w", stderr); // {FREOPEN}\n#endif\n}}', "", False),
    ],
)
def test_online_judge_is_defined_where_the_streams_would_be_files(folder, text, flags, is_defined):
    ending = "#ifdef ONLINE_JUDGE\nint main() { return 1; }\n#else\nint main() {}\n#endif"
    folder.write({"a.cpp": f"#include <stdio.h>\n{text}\n{ending}"})
    status, notes = build_with_notes(folder.path / "a.cpp", with_command(flags))
    assert status == is_defined == ("ONLINE_JUDGE" in notes)


def test_the_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for age, key in enumerate("abc"):
        (tmp_path / key).write_bytes(bytes(400_000))
        cache.store(key, tmp_path / key, {}, limit_mb=1)
        for path in cache_area("builds").glob(f"{key}.*"):
            os.utime(path, (age, age))
        cache.find("a")
    assert [key for key in "abc" if cache.find(key)] == ["a", "c"]


@pytest.mark.parametrize(
    ("saved_as", "setting", "printed_as"),
    [("cp1251", "", "cp1251"), ("cp1251", "cp1251", "utf-8"), ("utf-16", "", "utf-8"), ("utf-32", "cp1251", "utf-8")],
)
def test_only_a_mark_or_the_setting_converts_a_source(folder, saved_as, setting, printed_as):
    folder.write({"a.c": '#include <stdio.h>\nint main(void) { puts("ДА"); }'.encode(saved_as)})
    with Runner() as runner:
        built = Builder(Settings(encoding=setting)).build(folder.path / "a.c", (), runner)
        assert Path(runner.run(built.program, Limits(10, 256)).stdout).read_bytes() == "ДА\n".encode(printed_as)


def test_a_python_source_in_a_legacy_encoding_needs_its_name(folder):
    source, text = folder.path / "a.py", '\nexit(ord("Д") - 1040)'.encode("cp1251")
    source.write_bytes(text)
    with pytest.raises(CompileError) as raised:
        build_and_run(source)
    assert raised.value.diagnostics[0].line == 2 and 'encoding = "' in raised.value.text
    assert build_and_run(source, Settings(encoding="cp1251"))[0] == 4
    source.write_bytes(b"# coding: cp1251" + text)
    assert build_and_run(source)[0] == 4


def test_checking_a_text_by_itself():
    require("g++")
    assert compile_error_of("int main() {}", CPP, DEFAULTS) is None
    assert "undefined" in compile_error_of("int f(); int main() { f(); }", CPP, DEFAULTS)
    assert compile_error_of("int main() { X; }", CPP, with_command("g++ -DX=1")).startswith("bundle.cpp:")


def test_a_compiler_like_apples(folder, monkeypatch):
    """It is clang under the name g++, and has no bits/stdc++.h."""
    real, clang = require("g++"), require("clang++")
    script = f'#!/bin/sh\nexec {clang} -nostdinc++ -isystem {folder.path}/std "$@"'
    folder.write(
        {
            "bin/g++": script,
            "std/vector": "#pragma once\nenum { FOUND = 8 };",
            "a.cpp": BITS + "int main() { return FOUND; }",
        }
    )
    (folder.path / "bin/g++").chmod(0o755)
    installed = {"g++": str(folder.path / "bin/g++")}
    monkeypatch.setattr(compilers, "find_program", installed.get)
    found = compilers.find_compiler(CPP.compilers)
    assert (found.family, found.has_bits) == ("clang", False)
    assert build_and_run(folder.path / "a.cpp") == (8, False)

    header = header_of(folder.path / "a.cpp")
    precompiled.build(header)
    assert cache.find(header.key)
    folder.write({"a.cpp": BITS + "int main() { return 1; }"})
    assert build_and_run(folder.path / "a.cpp") == (1, False)

    folder.write({"std/vector": "enum { UNGUARDED };"})
    precompiled.build(header)
    assert not cache.find(header.key)
    assert build_and_run(folder.path / "a.cpp") == (1, False)

    installed["g++-14"] = real
    assert Path(compilers.find_compiler(CPP.compilers).path) == Path(real)
