"""Times `kyopro test` against `g++ -O2` and a run, for three templates: at first, after an edit, and with --debug.

The second baseline adds the `-std` flag that kyopro uses. The benchmark also checks that our shortcuts change no
instruction. Usage: python tests/bench/building.py [--rounds N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from judging import SAMPLES, SOLUTION, timed

from kyopro.build import cache, precompiled
from support.builds import header_of, is_code_of_plain_build, plain_command

SCRIPTS = Path(sys.executable).parent
PRAGMAS = '#pragma GCC optimize("O3,unroll-loops")\n#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")\n'
PB_DS = """#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
using namespace __gnu_pbds;
tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> seen;
"""
TEMPLATES = {
    "plain": (SOLUTION, ()),
    "pragmas": (PRAGMAS + SOLUTION, ()),
    "pb_ds, entries": (
        SOLUTION.replace("using ll", PB_DS + "using ll").replace("queue.pop();", "queue.pop(), seen.insert(v);"),
        ("dsu", "modint", "fenwick_tree"),
    ),
}
BASELINES = ("g++ -O2", "g++, same flags")


def first_run(source, command, empty_cache):
    """The run leaves a process that builds its header. That is awaited, so that it slows nothing else."""
    with patch.dict(os.environ, XDG_CACHE_HOME=str(empty_cache)):
        times = timed(source.parent, command)
        build_headers(source, debug=[False])
    return times


def build_headers(source, debug=(True, False)):
    for header in (header_of(source, debug=it) for it in debug):
        while precompiled.is_wanted(header):
            precompiled.build(header)
            time.sleep(0.2)
        assert cache.find(header.key), "it cannot be built"


def show(times):
    best = {name: [min(column) for column in zip(*runs, strict=True)] for name, runs in times.items()}
    for name, figures in best.items():
        columns = []
        for index, clock in enumerate(("wall", "CPU")):
            ratios = ", ".join(f"{best[baseline][index] / figures[index]:4.2f}x" for baseline in BASELINES)
            columns.append(f"{clock} {figures[index]:5.2f} s ({ratios})")
        print(f"  {name:16}", *columns, sep="   ")


def measure(folder, text, entries, rounds):
    source, kyopro = folder / "a.cpp", [SCRIPTS / "kyopro", "test", "a.cpp"]
    source.write_text(text.replace("EDIT", "0"))
    for entry in entries:
        subprocess.run([SCRIPTS / "paste-lib", entry, "--into", source], check=True, capture_output=True)
    text = source.read_text()
    run = ["sh", "-c", "./a.out < test/0.in"]
    times = {name: [] for name in (*BASELINES, "first run", "after an edit", "--debug")}
    build_headers(source)
    for edit in range(1, rounds + 1):
        source.write_text(text.replace("LLONG_MAX - 0", f"LLONG_MAX - {edit}"))
        times["g++ -O2"].append(timed(folder, ["g++", "-O2", "a.cpp"], run))
        times["g++, same flags"].append(timed(folder, [*plain_command(source), "a.cpp"], run))
        times["first run"].append(first_run(source, kyopro, folder / f"empty-cache-{edit}"))
        times["after an edit"].append(timed(folder, kyopro))
        times["--debug"].append(timed(folder, [*kyopro, "--debug"]))
    show(times)
    source.write_text(text + "\n")
    print(f"  the code is {'the same as' if is_code_of_plain_build(source) else 'NOT'} a plain build's", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    print(f"In brackets: how many times as fast as `{BASELINES[0]}`, and as `{BASELINES[1]}`.")
    for name, (text, entries) in TEMPLATES.items():
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            os.environ["XDG_CACHE_HOME"] = os.environ["XDG_STATE_HOME"] = str(folder / "cache")
            (folder / "test").mkdir()
            for number, (given, expected) in enumerate(SAMPLES):
                (folder / f"test/{number}.in").write_text(given)
                (folder / f"test/{number}.out").write_text(expected)
            print(name)
            measure(folder, text, entries, rounds)


if __name__ == "__main__":
    main()
