"""Runs each C++ entry's example and its test in cpp/<topic>/<name>.cpp.

A test file defines `void run()`, and may include other entries. The selected entries of a topic are built as one
program, each test in its own namespace. Below the contest template they are pasted, not included.
"""

import os
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kyopro.base.text.edits import apply_edits
from kyopro.library.header import parse_header
from kyopro.library.pasting import paste_by_name
from support.cpp_builds import (
    CPP_ENTRIES,
    SANITIZED,
    STRICT,
    build,
    check_syntax,
    local_includes,
    reachable_texts,
    run_captured,
)
from support.documents import document
from support.tools import require

HERE = Path(__file__).parent
ENTRIES = sorted(path.relative_to(CPP_ENTRIES).with_suffix("").as_posix() for path in CPP_ENTRIES.glob("*/*.hpp"))
MODES = {
    "gcc": ("g++", ("-std=c++17", *STRICT, *SANITIZED)),
    "clang": ("clang++", ("-std=c++20", *STRICT, *SANITIZED)),
    "template": ("g++", ("-std=c++17",)),
}


def below_template(headers):
    """The entries as the product pastes them."""
    template = document((HERE / "contest_template.hpp").read_text())
    change, _ = paste_by_name(template, [header.stem for header in headers if header.is_relative_to(CPP_ENTRIES)])
    helpers = "".join(without_includes(it) for it in dict.fromkeys(headers) if not it.is_relative_to(CPP_ENTRIES))
    return apply_edits(template.lines, change.edits) + helpers


def without_includes(test):
    lines = ("" if line.startswith("#include") else line for line in test.read_text().split("\n"))
    return f'#line 1 "{test}"\n' + "\n".join(lines)


def program_text(entries, mode):
    headers, bodies, calls = [], "", ""
    for entry in entries:
        header, test = CPP_ENTRIES / f"{entry}.hpp", HERE / "cpp" / f"{entry}.cpp"
        headers += [header, *local_includes(test.read_text(), test.parent)]
        example = parse_header(header.read_text().split("\n"), "//").example
        space = f"{header.stem}_test"
        bodies += f"namespace {space} {{\nvoid header_example() {{\n{example}\n}}\n{without_includes(test)}}}\n"
        calls += f'  if (argv[1] == std::string("{entry}")) return {space}::header_example(), {space}::run(), 0;\n'
    includes = "".join(f'#include "{header}"\n' for header in headers)
    library = below_template(headers) if mode == "template" else includes
    return (
        f'#include "{HERE}/check.hpp"\n{library}{bodies}signed main(signed, char** argv) {{\n{calls}  return 2;\n}}\n'
    )


def build_group(entries, mode):
    return build(program_text(entries, mode), *MODES[mode])


def check_alone(entry):
    """Precompiles only headers that the entry includes itself, so a missing include still shows."""
    text = f'#include "{entry}.hpp"\n'
    reached = "".join(reachable_texts(text).values())
    slow = [header for header in ("algorithm", "cmath", "string", "vector") if f"#include <{header}>" in reached]
    check_syntax(text, flags=("-std=c++17", *STRICT), precompiled=slow)


def run_entry(program, entry):
    return run_captured([program.result(), entry], timeout=120)


@pytest.fixture(scope="module")
def results(request):
    """Starts the work of all the selected tests at once, so that it uses every core."""
    require("g++"), require("clang++")
    selected = [
        item.callspec.params
        for item in request.session.items
        if "results" in item.fixturenames and item.module is request.module
    ]
    groups = defaultdict(list)
    for case in selected:
        if "mode" in case:
            groups[case["mode"], case["entry"].split("/")[0]].append(case["entry"])
    with ThreadPoolExecutor(int(os.environ.get("KYOPRO_TEST_JOBS", os.cpu_count()))) as pool:
        programs = {key: pool.submit(build_group, entries, key[0]) for key, entries in groups.items()}
        runs = {(e, key[0]): pool.submit(run_entry, programs[key], e) for key in groups for e in groups[key]}
        yield runs | {case["entry"]: pool.submit(check_alone, case["entry"]) for case in selected if "mode" not in case}
        pool.shutdown(cancel_futures=True)


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize("mode", MODES)
def test_example_and_brute_force(results, entry, mode):
    done = results[entry, mode].result()
    assert done.returncode == 0, done.stdout + done.stderr[:4000]


@pytest.mark.parametrize("entry", ENTRIES)
def test_header_compiles_alone(results, entry):
    results[entry].result()


def test_all_entries_compile_in_one_file():
    check_syntax(below_template([CPP_ENTRIES / f"{entry}.hpp" for entry in ENTRIES]), "g++")
