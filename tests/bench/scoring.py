"""Times `kyopro score` on 1,000 seeds of a trivial solution, against xargs and against pahcer's default commands.

It also measures the memory as the outputs grow, and the time to list 500 runs. Compiling is not timed.

Usage: python tests/bench/scoring.py [--rounds N] [--no-cargo-run]
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from judging import timed

from kyopro.process.runner import real_cores

SEEDS = 1000
FILES = {
    "main.cpp": '#include <cstdio>\n#include <cstdlib>\nint main() { int n; char* pad = getenv("PAD");'
    ' if (scanf("%d", &n)) printf("%d%*s\\n", n, pad ? atoi(pad) : 0, ""); }',
    "tools/Cargo.toml": '[package]\nname = "tools"\nversion = "1.0.0"\nedition = "2021"\n',
    "tools/src/bin/vis.rs": """fn main() {
    let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
    println!("Score = {}", output.trim());
    std::fs::write("vis.html", "<html></html>").unwrap();
}""",
    **{f"tools/in/{seed:04}.txt": f"{seed + 1}\n" for seed in range(SEEDS)},
}
SOLVE = "../main <in/$0 >out/$0 2>err/$0"
BASELINES = {
    "xargs -P": f"{SOLVE}; exec target/release/vis in/$0 out/$0",
    "pahcer's commands": f"{SOLVE}; exec cargo run --bin vis --release in/$0 out/$0",
}
SCORE = ["kyopro", "score", "main.cpp", "--maximize"]


def baseline(folder, script):
    """Like kyopro, it writes its outputs as new files."""
    for name in ("out", "err"):
        shutil.rmtree(folder / "tools" / name, ignore_errors=True)
        (folder / "tools" / name).mkdir()
    return timed(folder / "tools", ["sh", "-c", f"ls in | xargs -n 1 -P {real_cores()} sh -c '{script}'"])


def peak_mb(folder, *arguments):
    process = subprocess.Popen([*SCORE, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    peak = 0
    # The figure that wait4 gives would include the scorer, which reads a whole output.
    while process.poll() is None:
        peak = max(
            peak, int((Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2].split() or [0])[0])
        )
    assert process.returncode == 0
    return peak / 1024


def fill_history(scores):
    """500 runs, each with scores of its own."""
    first, *others = sorted(scores.glob("0*"))
    for folder in [first / "outputs", *others]:
        shutil.rmtree(folder)
    summary, rng = json.loads((first / "summary.json").read_text()), random.Random(1)
    for number in range(2, 501):
        copy = shutil.copytree(first, scores / f"{number:04}", copy_function=os.link)
        (copy / "summary.json").unlink()
        summary["scores"] = [rng.randrange(10**8, 10**9) for _ in range(SEEDS)]
        (copy / "summary.json").write_text(json.dumps(summary))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--no-cargo-run", action="store_true", help="leave out pahcer's commands, which are slow")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        for name, text in FILES.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        # kyopro links statically, so the baselines get the same quick start.
        timed(folder, ["g++", "-O2", "-static", "main.cpp", "-o", "main"], SCORE)
        rounds = [(timed(folder, SCORE), baseline(folder, BASELINES["xargs -P"])) for _ in range(arguments.rounds)]
        ours, direct = ([min(column) for column in zip(*times, strict=True)] for times in zip(*rounds, strict=True))
        print(f"kyopro score       {ours[0]:6.2f} s, CPU {ours[1]:6.2f} s")
        for name, script in list(BASELINES.items())[: 1 if arguments.no_cargo_run else 2]:
            wall, cpu = direct if name == "xargs -P" else baseline(folder, script)
            ratios = f"kyopro takes {ours[0] / wall:.2f}x, CPU {ours[1] / cpu:.2f}x"
            print(f"{name:18} {wall:6.2f} s, CPU {cpu:6.2f} s; {ratios}")
        for size in (10, 5_000_000):
            peak = peak_mb(folder, "--seeds", "0-49", "--set", f"PAD={size}")
            print(f"50 outputs of {size:,} bytes: at most {peak:.1f} MB")
        fill_history(folder / "test" / "main" / "scores")
        wall, cpu = min(timed(folder, [*SCORE, "--list"]) for _ in range(arguments.rounds))
        print(f"listing 500 runs of {SEEDS:,} seeds: {wall:.2f} s, CPU {cpu:.2f} s")


if __name__ == "__main__":
    main()
