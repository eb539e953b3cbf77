"""What was tested is what is bundled, however the folders are named."""

import json
import os
import random
import subprocess
import sys

import pytest

from kyopro.base.errors import KyoproError
from kyopro.base.settings import LanguageCommands, Settings
from support.bundles import bundled, output_alone, outputs_of, write_files, written_alone
from support.tools import require, run_script

OPTIONS = ("-I", "-iquote", "-isystem", "-idirafter")


def run_and_bundle(folder, name, variables):
    """The output of a test run, and the bundle. The commands run in the folder above the solution's."""
    write_files(folder, {"home/test/a/1.in": ""})
    options = {"cwd": folder, "env": os.environ | variables}
    tested = run_script("kyopro", "test", f"home/{name}", "--json", **options)
    bundle = run_script("kyopro", "bundle", f"home/{name}", **options)
    assert bundle.returncode == 0 and json.loads(tested.stdout)["cases"], (bundle.stderr, tested.stdout)
    return json.loads(tested.stdout)["cases"][0]["actual"].split(), bundle.stdout


@pytest.mark.parametrize(("seed", "language"), [(0, "cpp"), (1, "cpp"), (2, "cpp"), (3, "c")])
def test_headers(tmp_path, seed, language):
    require("g++")
    rng = random.Random(seed)
    variables = {"CPATH": "../cpath", "CPLUS_INCLUDE_PATH": "../cpp_path", "C_INCLUDE_PATH": "../c_path"}
    by_option = [(option, f"{option[1:]}{n}") for option in OPTIONS for n in range(2)]
    for_angles = [folder for option, folder in by_option if option != "-iquote"]
    for_angles += ["cpath", f"{language}_path", "setting", "library"]
    folders = [*for_angles, "iquote0", "iquote1", "cpp_path", "c_path", "home"]
    # A folder may be named twice, which moves it in the order.
    by_option += [(rng.choice(OPTIONS), rng.choice(for_angles)) for _ in range(2)]
    rng.shuffle(by_option)
    start = "{dir}/.." if seed == 2 else ".."
    flags = [f"{option}{rng.choice(('', ' '))}{start}/{folder}" for option, folder in by_option]
    files = {
        "home/kyopro.toml": 'include_dirs = ["../setting"]\nlibrary = ["../library"]\n'
        f'[languages.{language}]\ncompile = "{" ".join(flags)} -include forced.h"\n',
        "I1/forced.h": "enum { forced = 1 };\n",
        "iquote0/forced.h": "enum { forced = 2 };\n",
        # The compiler's own <search.h> and <glob.h> win over these two, but its <sysexits.h> loses.
        "idirafter0/search.h": "#error late\n",
        "home/glob.h": "#error beside\n",
        "setting/sysexits.h": "enum { own = 3 };\n",
    }
    lines = ["#include <stdio.h>", "#include <search.h>", "#include <glob.h>", "#include <sysexits.h>"]
    for n in range(60):
        for folder in (rng.choice(for_angles), *rng.sample(folders, 3)):
            files[f"{folder}/h{n}.h"] = f"enum {{ v{n} = {folders.index(folder)} }};\n"
        include = rng.choice((f'#include "h{n}.h"', f"#include <h{n}.h>"))
        if rng.random() < 0.3:
            files[f"{rng.choice(for_angles)}/through{n}.h"], include = include, f"#include <through{n}.h>"
        lines.append(include)
    prints = "".join(f'printf("%d ", {name});' for name in ("forced", "own", *(f"v{n}" for n in range(60))))
    write_files(tmp_path, files | {f"home/a.{language}": "\n".join((*lines, f"int main() {{ {prints} }}\n"))})
    tested, bundle = run_and_bundle(tmp_path, f"a.{language}", variables)
    assert len(tested) == 62 and output_alone(tmp_path, bundle).split() == tested


def test_modules(tmp_path):
    rng = random.Random(0)
    folders = ["home", "first", "second", "setting", "library"]
    files = {"home/kyopro.toml": 'include_dirs = ["../setting"]\nlibrary = ["../library"]\n'}
    names = [f"m{n}" for n in range(30)]
    for name in names:
        for folder in rng.sample(folders, 2):
            files[f"{folder}/{name}{rng.choice(('.py', '/__init__.py'))}"] = f"print({folder!r})\n"
    files |= {
        "library/sortedcontainers.py": "print(1)\n",
        "library/heapq.py": "print(2)\n",
        "first/this.py": "print(3)",
    }
    write_files(tmp_path, files | {"home/a.py": f"import heapq, this, {', '.join(names)}\n"})
    tested, bundle = run_and_bundle(tmp_path, "a.py", {"PYTHONPATH": f"../first{os.pathsep}{tmp_path / 'second'}"})
    assert (
        subprocess.run([sys.executable, "-I", "-"], input=bundle, capture_output=True).stdout.decode().split() == tested
    )
    assert (
        "print(1)"
        in bundled(tmp_path, {"b.py": "import sortedcontainers\n"}, Settings(library=(tmp_path / "library",))).text
    )


def test_a_header_that_takes_a_standard_name_is_inlined(tmp_path):
    assert (
        "int mine" in bundled(tmp_path, {"main.cpp": "#include <stack>\nint a = mine;", "lib/stack": "int mine;"}).text
    )


def test_include_next_of_a_users_header_is_refused(tmp_path):
    files = {"main.cpp": "#include <f.h>\n", "lib/f.h": "#include_next <f.h>\n", "more/f.h": "int f;\n"}
    with pytest.raises(KyoproError, match="#include_next"):
        bundled(tmp_path, files, Settings(include_dirs=(tmp_path / "more",)))


DEBUG = (
    '#pragma once\n#define LOCAL\n#define dbg(x) printf("debug ")\nint abs(char) { return 0; }\nint n = puts("on");\n'
)
LIBRARY = "#pragma once\nnamespace lib { int seven() { return 7; } }\n"
# name: (the lines above main, and main's body). Every program must print just 7 on the judge.
ASKING = {
    "a macro as the fallback": (
        '#if __has_include("debug.h")\n#include "debug.h"\n#else\n#define dbg(x)\n#endif',
        "dbg(1);",
    ),
    "a function as the fallback": (
        "#if !__has_include(<debug.h>)\nvoid dbg(int) {}\n#else\n#include <debug.h>\n#endif",
        "dbg(abs(0));",
    ),
    "a later fallback": (
        '#if __has_include("debug.h")\n#include "debug.h"\n#endif\n#ifndef dbg\n#define dbg(x)\n#endif',
        "dbg(abs(0));",
    ),
    "a switch": ('#if __has_include("debug.h")\n#include "debug.h"\n#endif', "\n#ifdef LOCAL\ndbg(1);\n#endif\n"),
    "a file as a sign": ('#if __has_include("debug.h")\nint m = puts("local");\n#endif', "int m = 0;"),
    "a header that nothing names": (
        '#if defined(__has_include) && \\\n __has_include("debug.h")\n#include "debug.h"\n#endif',
        "int n;",
    ),
    "a library": ('#if __has_include("lib.h")\n#include "lib.h"\n#endif', "lib::seven();"),
    "a library behind an alias": ('#if __has_include("lib.h")\n#include "lib.h"\nauto f = lib::seven;\n#endif', "f();"),
    "a library in either place": (
        '#if __has_include("lib.h")\n#include "lib.h"\n'
        '#elif __has_include("../lib/lib.h")\n#include "../lib/lib.h"\n#endif',
        "lib::seven();",
    ),
    "a library that is demanded": ('#if !__has_include("lib.h")\n#error\n#endif', ""),
    "a library that is included anyway": (
        '#include "lib.h"\n#if !__has_include("lib.h")\nint m = puts("missing");\n#endif',
        "",
    ),
    "both": (
        '#if __has_include("lib.h")\n#include "lib.h"\n#endif\n'
        '#if __has_include("debug.h")\n#include "debug.h"\n#else\n#define dbg(x)\n#endif',
        "dbg(0); lib::seven();",
    ),
}


def test_has_include_finds_a_library_but_no_debug_header(tmp_path):
    sources = {}
    for name, (head, body) in ASKING.items():
        main = f'#include <stdio.h>\n#include <stdlib.h>\n{head}\nint main() {{ {body} printf("7"); }}\n'
        bundle = bundled(tmp_path / name, {"main.cpp": main, "lib/debug.h": DEBUG, "lib/lib.h": LIBRARY})
        is_about_debug = ["the judge has no debug.h" in warning for warning in bundle.warnings]
        assert is_about_debug == ([True] if "debug.h" in head else []), name
        sources[name] = written_alone(tmp_path / name, bundle.data)
    assert outputs_of(tmp_path, sources) == dict.fromkeys(ASKING, "7")


def test_a_forced_debug_header_is_left_out(tmp_path):
    main = '#include <stdio.h>\n#ifndef dbg\n#define dbg(x)\n#endif\nint main() { dbg(1); printf("7"); }\n'
    settings = Settings(languages={"cpp": LanguageCommands(compile=("-include", "debug.h"))})
    bundle = bundled(tmp_path, {"main.cpp": main, "debug.h": DEBUG}, settings)
    assert bundle.text == main and "-include debug.h" in bundle.warnings[0]
