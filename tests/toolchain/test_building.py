import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kyopro.settings import LanguageCommands, Settings, load_settings
from kyopro.toolchain import cache, compilers, precompiled
from kyopro.toolchain.building import Builder, compile_error_of, precompile_for
from kyopro.toolchain.compile_flags import recipe_for
from kyopro.toolchain.diagnostics import CompileError
from kyopro.toolchain.includes import prelude_of
from kyopro.toolchain.native import Compilation
from kyopro.toolchain.runner import Limits, Runner
from support.contest_folder import ContestFolder
from support.terminal import wait_until
from support.tools import require

BITS = "#include <bits/stdc++.h>\n"
DEFAULTS = Settings()


@pytest.fixture
def folder(tmp_path):
    require("g++")
    return ContestFolder(tmp_path)


def build_and_run(source, settings=DEFAULTS, include_dirs=()):
    """The exit status, and whether the build came from the cache."""
    with Runner() as runner:
        built = Builder(settings, lambda _: include_dirs).build(source, runner)
        return runner.run(built.program, Limits(10, 256)).status, built.was_cached


def with_command(command):
    return Settings(languages={"cpp": LanguageCommands(compile=tuple(shlex.split(command)))})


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


def test_a_damaged_cache_and_concurrent_builds_do_no_harm(folder, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.path / "cache"))
    folder.write({"a.c": "int main(void) { return 5; }"})
    with ThreadPoolExecutor(3) as pool:
        assert [status for status, _ in pool.map(build_and_run, [folder.path / "a.c"] * 3)] == [5] * 3
    for spoil_records in (False, True):
        for path in cache.area("builds").iterdir():
            if (path.suffix == ".json") == spoil_records:
                path.write_text("{")
        assert build_and_run(folder.path / "a.c") == (5, False)


def test_the_cache_drops_what_was_used_longest_ago(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for age, key in enumerate("abc"):
        (tmp_path / key).write_bytes(bytes(400_000))
        cache.store(key, tmp_path / key, {}, limit_mb=1)
        for path in cache.area("builds").glob(f"{key}.*"):
            os.utime(path, (age, age))
        cache.find("a")
    assert [key for key in "abc" if cache.find(key)] == ["a", "c"]


@pytest.mark.parametrize(
    ("before", "prelude"),
    [
        ("", ""),
        ("// #define X\n/* int x;\n#pragma once */\n\n", ""),
        ("#include <cassert>\n", "#include <cassert>\n"),
        ("#ifdef LOCAL\n#define _GLIBCXX_DEBUG\n#endif\n", "#ifdef LOCAL\n#define _GLIBCXX_DEBUG\n#endif\n"),
        ('#pragma GCC target("avx2")\n', None),
        ('_Pragma("GCC optimize(3)")\n', None),
        ("#define private public\n", None),
        ("#include <cassert>\n#define NDEBUG\n", None),
        ('#include "mine.h"\n', None),
        ("#if 0\n", None),
        ("#ifdef LOCAL\n", None),
        ("int y1;\n", None),
        ("// continued \\\n", None),
    ],
)
def test_only_a_harmless_start_is_precompiled(before, prelude, tmp_path):
    assert prelude_of(before + BITS + "#define int long long\n", tmp_path) == (
        None if prelude is None else prelude + BITS
    )


@pytest.fixture(scope="module")
def header(tmp_path_factory):
    require("g++")
    source = tmp_path_factory.mktemp("header") / "a.cpp"
    source.write_text(BITS)
    recipe = recipe_for("cpp", LanguageCommands(), source.parent, debug=False)
    header = Compilation(source, recipe, (), 1024).header(BITS)
    precompile_for(source, DEFAULTS)
    wait_until(lambda: cache.find(header.key), seconds=300)
    return header


def test_the_precompiled_header_is_used(header, tmp_path):
    flags, _ = precompiled.flags_to_use(header, [], tmp_path)
    (tmp_path / "prelude.h").write_text("#error the text was read instead")
    (tmp_path / "a.cpp").write_text(BITS + "int main() { return std::gcd(12, 18); }")
    assert build_and_run(tmp_path / "a.cpp", with_command(shlex.join(flags))) == (6, False)
    assert not precompile_for(tmp_path / "a.cpp", DEFAULTS)


def test_a_define_before_the_include_keeps_its_meaning(header, folder):
    folder.write({"a.cpp": f"#define _GLIBCXX_DEBUG\n{BITS}int main() {{ return sizeof(std::vector<int>) > 24; }}"})
    assert build_and_run(folder.path / "a.cpp")[0] == 1


def test_a_library_that_shadows_a_standard_header_keeps_its_meaning(header, folder):
    folder.write({"a.cpp": BITS + "int main() { return MINE; }", "lib/bits/stdc++.h": "#define MINE 4"})
    assert build_and_run(folder.path / "a.cpp", include_dirs=[folder.path / "lib"])[0] == 4


def test_our_library_is_on_the_include_path(header, folder):
    folder.write({"a.cpp": BITS + '#include "string/kmp.hpp"\nint main() {}', "test/1.in": ""})
    assert folder.report("test", "a.cpp")["verdict"] == "RAN"


def test_an_error_inside_a_template_is_placed_in_the_source(header, folder):
    folder.write({"a.cpp": BITS + "struct P {} p[2];\nint main() {\n  std::max(p[0], p[1]);\n}"})
    with pytest.raises(CompileError) as raised:
        build_and_run(folder.path / "a.cpp")
    errors = [it.line for it in raised.value.diagnostics if it.severity == "error" and it.file.endswith("a.cpp")]
    assert errors == [4]


@pytest.mark.parametrize(
    ("saved_as", "setting", "printed_as"),
    [("cp1251", "", "cp1251"), ("cp1251", "cp1251", "utf-8"), ("utf-16", "", "utf-8"), ("utf-32", "cp1251", "utf-8")],
)
def test_only_a_mark_or_the_setting_converts_a_source(folder, saved_as, setting, printed_as):
    folder.write({"a.c": '#include <stdio.h>\nint main(void) { puts("ДА"); }'.encode(saved_as)})
    with Runner() as runner:
        built = Builder(Settings(encoding=setting)).build(folder.path / "a.c", runner)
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
    assert compile_error_of("int main() {}", DEFAULTS) is None
    assert "undefined" in compile_error_of("int f(); int main() { f(); }", DEFAULTS)
    assert compile_error_of("int main() { X; }", with_command("g++ -DX=1"), "b.cpp").startswith("b.cpp:")


def test_opening_a_file_runs_no_command_of_its_folder(folder):
    folder.write({"a.cpp": BITS, "kyopro.toml": 'languages.cpp.compile = "./cc"', "cc": '#!/bin/sh\n: > "$0.ran"'})
    (folder.path / "cc").chmod(0o755)
    assert not precompile_for(folder.path / "a.cpp", load_settings(folder.path).settings)
    assert "cc.ran" not in folder.files()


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
    assert compilers.find_compiler()[1::3] == ("clang", False)
    assert build_and_run(folder.path / "a.cpp") == (8, False)

    recipe = recipe_for("cpp", LanguageCommands(), folder.path, debug=False)
    header = Compilation(folder.path / "a.cpp", recipe, (), 1024).header(BITS)
    precompiled.build(header)
    assert cache.find(header.key)
    folder.write({"a.cpp": BITS + "int main() { return 1; }"})
    assert build_and_run(folder.path / "a.cpp") == (1, False)

    folder.write({"std/vector": "enum { UNGUARDED };"})
    precompiled.build(header)
    assert not cache.find(header.key)
    assert build_and_run(folder.path / "a.cpp") == (1, False)

    installed["g++-14"] = real
    assert Path(compilers.find_compiler().path) == Path(real)
