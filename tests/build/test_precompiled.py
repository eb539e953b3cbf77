import platform
from pathlib import Path

import pytest

from kyopro.base.settings import Settings
from kyopro.build import cache, precompiled
from kyopro.build.building import Builder, precompile_for
from kyopro.build.diagnostics import CompileError
from kyopro.build.prelude import preludes_of
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.process.runner import Runner
from support.builds import (
    SMALL_HEADERS,
    build_and_run,
    build_with_notes,
    header_of,
    is_code_of_plain_build,
    with_command,
)
from support.terminal import wait_until
from support.tools import require

BITS = "#include <bits/stdc++.h>\n"
PB_DS = "#include <ext/pb_ds/assoc_container.hpp>\n"
NOT_LOCAL = "#ifdef LOCAL\n#error\n#endif\n"


def preludes(text, defined=()):
    return preludes_of(SourceFile.of(text), Path("/nowhere"), defined)


@pytest.mark.parametrize(
    ("before", "prelude"),
    [
        ("", ""),
        ("// #define X\n/* int x;\n#pragma once */\n\n", ""),
        ("#include <cassert>\n#include <math.h>\n", "#include <cassert>\n#include <math.h>\n"),
        ('#pragma GCC target("avx2") // fast\r\n', '#pragma GCC target ( "avx2" )\n'),
        ("#ifdef LOCAL\n#define _GLIBCXX_DEBUG\n#endif\n", NOT_LOCAL),
        (
            '#ifdef LOCAL\n#if A\n#include "a.h"\n#else\nint x;\n#endif\n#else\n#define NDEBUG\n',
            NOT_LOCAL + "#define NDEBUG\n",
        ),
        ("#if defined(MINE)\n#elif 1\n#define private public\n#endif\n", "#ifndef MINE\n#error\n#endif\n"),
    ],
)
def test_a_harmless_start_is_precompiled(before, prelude):
    assert preludes(before + BITS + "#define int long long\n" + PB_DS, {"MINE"}) == ((prelude + BITS,), "")


@pytest.mark.parametrize(
    "before",
    [
        '_Pragma("GCC optimize(3)")',
        "#pragma pack(1)",
        "#pragma GCC push_options",
        "#define private public",
        "#include <cassert>\n#define NDEBUG",
        "#ifndef NDEBUG",
        "#if A > 1",
        '#include "mine.h"',
        "int y1;",
    ],
)
def test_any_other_start_is_named(before):
    assert preludes(f"{before}\n{BITS}") == ((), before.splitlines()[-1])


def test_a_longer_prelude_falls_back_on_a_shorter_one():
    text = f"{BITS}using namespace std;\n{PB_DS}#include <vector>\nint x;"
    assert preludes(text).texts == (f"{BITS}using namespace std ;\n{PB_DS}", BITS)
    assert not preludes("#if 0\n" + BITS).texts and not preludes("// continued \\\n" + BITS).texts


@pytest.fixture(scope="module")
def header(tmp_path_factory):
    require("g++")
    source = tmp_path_factory.mktemp("header") / "a.cpp"
    source.write_text(BITS)
    precompiled.build(header_of(source))
    wait_until(lambda: cache.find(header_of(source).key), seconds=300)  # An earlier test may have started it.


def test_opening_a_file_builds_its_headers_in_the_background(folder):
    source = folder.path / "a.cpp"
    source.write_text(SMALL_HEADERS + "int main() {}")
    assert precompile_for(source, Settings())
    wait_until(lambda: all(cache.find(header_of(source, debug=debug).key) for debug in (False, True)), seconds=300)
    assert [build_with_notes(source, debug=debug) for debug in (False, True)] == [(0, "")] * 2


@pytest.mark.slow
def test_the_precompiled_header_is_used_beside_a_debug_h(header, folder):
    folder.write({"a.cpp": BITS + "int main() { return std::gcd(12, 18); }", "lib/debug.h": "", "lib/move.h": ""})
    assert build_with_notes(folder.path / "a.cpp", include_dirs=[folder.path / "lib"]) == (6, "")
    assert not precompile_for(folder.path / "a.cpp", Settings(explain=False))


def test_a_define_before_the_include_keeps_its_meaning(folder):
    source = folder.path / "a.cpp"
    source.write_text(f"{SMALL_HEADERS}int main() {{}}")
    precompiled.build(header_of(source))
    source.write_text(f"#define NDEBUG\n{SMALL_HEADERS}int main() {{ assert(false); }}")
    assert build_and_run(source)[0] == 0


@pytest.mark.slow
def test_a_library_that_shadows_a_standard_header_keeps_its_meaning(header, folder):
    folder.write({"a.cpp": BITS + "int main() { return MINE; }", "lib/bits/stdc++.h": "#define MINE 4"})
    status, notes = build_with_notes(folder.path / "a.cpp", include_dirs=[folder.path / "lib"])
    assert status == 4 and "lib/bits/stdc++.h takes the place of a standard header" in notes


@pytest.mark.slow
def test_our_library_is_on_the_include_path(header, folder):
    folder.write({"a.cpp": BITS + '#include "string/kmp.hpp"\nint main() {}', "test/1.in": ""})
    assert folder.report("test", "a.cpp")["verdict"] == "RAN"


@pytest.mark.slow
def test_an_error_inside_a_template_is_placed_in_the_source(header, folder):
    folder.write({"a.cpp": BITS + "struct P {} p[2];\nint main() {\n  std::max(p[0], p[1]);\n}"})
    with pytest.raises(CompileError) as raised:
        build_and_run(folder.path / "a.cpp")
    errors = [it.line for it in raised.value.diagnostics if it.severity == "error" and it.file.endswith("a.cpp")]
    assert errors == [4]


def test_the_slow_way_is_explained_once(folder, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder.path / "cache"))
    said = []
    for edit in range(2):
        folder.write({"a.cpp": f"#define int int\n{BITS}int main() {{ return {edit}; }}", "lib/bits/stdc++.h": ""})
        with Runner() as runner:
            said.append(Builder(Settings()).build(folder.path / "a.cpp", [folder.path / "lib"], runner).new_notes())
    assert "`#define int int` stands above <bits/stdc++.h>" in said[0][0] and not said[1]


PRAGMA_SENSITIVE = """
float a[1024];
int main(int n, char** v) {
#if defined(__AVX2__) || defined(__POPCNT__) || defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
  n++;
#endif
  std::vector<float> sums(n);
  for (float x : a) sums.back() += x / 3;
  assert(n);
  return int(sums[0]) + __builtin_popcount(n) + std::atoi(v[1]);
}
"""
OFAST, O3 = '#pragma GCC optimize("Ofast,unroll-loops")\n', "#pragma GCC optimize(3)\r\n"
TARGET = '#pragma GCC target("avx2,popcnt")\n'


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the targets are those of x86")
@pytest.mark.parametrize(
    "start",
    [
        OFAST,
        O3 + TARGET,
        f"{O3}#ifdef LOCAL\n{TARGET}#endif\n{OFAST}{TARGET}",
        OFAST + O3 + TARGET,
        f"{OFAST}#include <bits/allocator.h>\n{TARGET}",
    ],
    ids=["one", "both", "several", "reversed", "after a header"],
)
@pytest.mark.slow
def test_precompiled_pragmas_give_the_code_of_a_plain_build(folder, start):
    source = folder.path / "a.cpp"
    source.write_text(f"{start}#include <vector>\n{SMALL_HEADERS}{PRAGMA_SENSITIVE}")
    precompiled.build(header := header_of(source))
    if cache.find(header.key):
        assert is_code_of_plain_build(source)
    else:
        assert start not in (OFAST, O3 + TARGET)
        assert "would change the code" in build_with_notes(source)[1]


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the targets are those of x86")
@pytest.mark.slow
def test_the_usual_pragmas_are_precompiled_with_the_whole_standard_library(folder):
    folder.write({"a.cpp": f"{O3}{TARGET}#include <bits/stdc++.h>\nint main() {{}}"})
    precompiled.build(header := header_of(folder.path / "a.cpp"))
    assert cache.find(header.key)


@pytest.mark.parametrize("complaint", ["", "a.cpp:1:1: internal error in mingw32_gt_pch_use_address, at host.c:190"])
def test_a_compiler_that_cannot_load_the_header_does_without(folder, complaint):
    script = f'#!/bin/sh\ncase "$*" in *-include*) echo "{complaint}" >&2; exit 1;; esac\nexec {require("g++")} "$@"'
    folder.write({"cc": script})
    (folder.path / "cc").chmod(0o755)
    source, settings = folder.path / "a.cpp", with_command("./cc")
    for edit, is_tried_again in enumerate([True, False]):
        source.write_text(f"{SMALL_HEADERS}int main() {{ return {edit}; }}")
        precompiled.build(header := header_of(source, settings))
        assert build_and_run(source, settings) == (edit, False)
        assert precompiled.is_wanted(header) == is_tried_again
    source.write_text(SMALL_HEADERS + "int main() {}")
    assert "cannot load the precompiled header" in build_with_notes(source, settings)[1]


def test_a_macro_that_only_the_compiler_knows_keeps_its_meaning(folder):
    text = f"#ifndef LOCAL\n#define NDEBUG\n#endif\n{SMALL_HEADERS}int x;\nint main() {{ assert(++x); return x; }}"
    folder.write({"cc": f'#!/bin/sh\nexec {require("g++")} -DLOCAL "$@"', "a.cpp": text})
    (folder.path / "cc").chmod(0o755)
    precompiled.build(header_of(folder.path / "a.cpp", with_command("./cc")))
    assert build_and_run(folder.path / "a.cpp", with_command("./cc"))[0] == 1
