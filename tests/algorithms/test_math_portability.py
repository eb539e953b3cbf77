"""Runs the entries that have processor-specific code in the optimised builds that the ordinary tests do not make."""

import platform
import subprocess
from pathlib import Path

import pytest

from support.cpp_builds import STRICT, build

HERE = Path(__file__).parent
ENTRIES = ("polynomial/ntt", "math/montgomery", "math/power_mod", "linear_algebra/matrix")
CPU_INFO = Path("/proc/cpuinfo")
needs_avx2 = pytest.mark.skipif(
    platform.machine() != "x86_64" or not CPU_INFO.exists() or "avx2" not in CPU_INFO.read_text(),
    reason="needs a processor that is known to have AVX2",
)

# The lines above the standard headers, and the lines between them and the entries.
FAST = '#pragma GCC optimize("O3,unroll-loops")\n#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")\n'
OLD = '#pragma GCC optimize("Ofast")\n#pragma GCC target("sse,sse2,sse3,ssse3,sse4,popcnt,abm,mmx,avx,tune=native")\n'
OTHER_PROCESSOR = "#undef __x86_64__\n#undef __i386__\n#undef __SIZEOF_INT128__\n"
BUILDS = [
    pytest.param("g++", "", "", id="gcc"),
    pytest.param("clang++", "", "", id="clang"),
    pytest.param("g++", "", OTHER_PROCESSOR, id="other-processor"),
    pytest.param("g++", FAST, "#define int long long\n", id="pragmas-first", marks=needs_avx2),
    pytest.param("g++", "", OLD, id="pragmas-below-includes", marks=needs_avx2),
]


@pytest.mark.parametrize(("compiler", "above", "below"), BUILDS)
def test_optimised_build(compiler, above, below):
    text = f'{above}#include "{HERE}/check.hpp"\n{below}'
    text += "".join(f'#include "{entry}.hpp"\n' for entry in ENTRIES)
    text += "".join(f'namespace test{i} {{\n#include "{HERE}/cpp/{entry}.cpp"\n}}\n' for i, entry in enumerate(ENTRIES))
    text += f"signed main() {{ {''.join(f'test{i}::run(); ' for i in range(len(ENTRIES)))}}}\n"
    program = build(text, compiler, ("-std=c++17", "-O2", *STRICT), precompiled=False)
    done = subprocess.run([program], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
