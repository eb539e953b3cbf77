"""Making a precompiled `#pragma GCC optimize` or `target` give the code of a plain build.

A precompiled header holds the pragmas' effect, and the source has them again. Depending on the version and the
pragmas, GCC needs them a second time, or then stops inlining the standard library. So trials decide which to repeat.
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

OPTION_PRAGMA = re.compile(r"^#pragma GCC (?:optimize|target) .*\n", re.MULTILINE)
# GCC compares options before it inlines, and more of them where a function computes with floating numbers.
_PROBE = """
#include <vector>
struct Pair { int a, b; };
int integers(int n) {
  std::vector<Pair> pairs(n);
  pairs.push_back({1, 2});
  for (auto& pair : pairs) pair.a += __builtin_popcount(pair.b);
  return pairs[n / 2].a;
}
double reals(int n, const double* x) {
  std::vector<double> sums(n);
  for (int i = 0; i < 999; i++) sums.back() += x[i] / 3 + x[i] * x[i];
  return __builtin_sqrt(sums[0]);
}
__complex__ double product(__complex__ double a, __complex__ double b) { return a * b / (a + b); }
__attribute__((optimize("O2"))) int own_options(int n) { return std::vector<char>(n)[n / 2] + integers(n); }
"""


class Usage(NamedTuple):
    macros: str = ""
    """The lines that the compiler reads after the header."""
    held_pragmas: int = 0
    """The source is compiled without this many of its first pragmas."""


def header_flags(folder: Path, macros: str) -> list[str]:
    """The flags that make GCC load `folder`/prelude.h.gch."""
    (folder / "prelude.h").write_bytes(b"#error the precompiled header was refused\n")
    (folder / "macros.h").write_bytes(macros.encode("latin-1"))
    return ["-include", str(folder / "prelude.h"), "-include", str(folder / "macros.h")]


def faithful_usage(prelude: str, folder: Path, run_compiler: Callable[..., bool]) -> Usage | None:
    """How to use the header in `folder`. The result is None if no way gives the code of a plain build."""
    if not OPTION_PRAGMA.search(prelude):
        return Usage()

    def output_of(text: str, *flags: str) -> str:
        source, output = folder / "probe.cpp", folder / "probe.txt"
        source.write_bytes(text.encode())
        return output.read_text("latin-1") if run_compiler(*flags, str(source), "-o", str(output)) else ""

    def code_of(text: str, *flags: str) -> str:
        return re.sub(r"\.?L[A-Z]*\d+", "", output_of(text, "-S", *flags))  # Labels are numbered by what was read.

    # Before version 14, g++ reads a whole source before it acts on a pragma, which so defines no `__AVX2__` for the
    # lines below it. In a precompiled header it has acted already.
    wanted = _macros(output_of(prelude, "-E", "-dD"))
    left = _macros(output_of("", "-E", "-dM", "-fpch-preprocess", *header_flags(folder, "")))
    # The C library's headers signal to each other with `__need_` macros, which a second include changes.
    names = (name for name in wanted | left if name.startswith("__") and not name.startswith("__need_"))
    changed = sorted(name for name in names if wanted.get(name) != left.get(name))
    macros = "".join(f"#undef {name}\n{wanted.get(name, '')}\n" for name in changed)
    probe = _PROBE + "".join(f"#ifdef {name}\nint has{name};\n#endif\n" for name in (*changed, "__AVX2__"))
    plain = code_of(prelude + probe)
    for held in range(len(OPTION_PRAGMA.findall(prelude)) + 1):
        start = OPTION_PRAGMA.sub("", prelude, held) if held else prelude
        if plain and code_of(start + probe, *header_flags(folder, macros)) == plain:
            return Usage(macros, held)
    return None


def _macros(listing: str) -> dict[str, str]:
    lines = re.finditer(r"^#(?:define|undef) (\w+).*", listing, re.MULTILINE)
    return {name: line for name, line in {it[1]: it[0].rstrip() for it in lines}.items() if line.startswith("#define")}
