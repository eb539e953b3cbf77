"""Compares the pace of `kyopro stress` with that of the usual bash loop on the same generator. Compiling is not timed.

Usage: python tests/bench/stress.py [--rounds N] [SETTING...]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from judging import timed

HEAD = "#include <bits/stdc++.h>\nusing namespace std;\n"
READ = "int n; cin >> n; vector<long long> a(n); for (auto& x : a) cin >> x; long long best = 0, sum = 0;"
SOLVE = f"{READ} for (auto x : a) best = max(best, sum = max(sum + x, 0LL)); cout << best << endl;"
BRUTE = (
    f"{READ} for (int i = 0; i < n; i++) {{ sum = 0; for (int j = i; j < n; j++) best = max(best, sum += a[j]); }}"
    " cout << best << endl;"
)
ONE_TEST = {
    "a.cpp": f"{HEAD}int main() {{ {SOLVE} }}",
    "test/a/brute.cpp": f"{HEAD}int main() {{ {BRUTE} }}",
    "test/a/sample-1.in": "5\n3 -1 4 -1 -50\n",
    "test/a/sample-1.out": "6\n",
}
MANY_TESTS = {
    "a.cpp": f"{HEAD}int main() {{ int t; cin >> t; while (t--) {{ {SOLVE} }} }}",
    "test/a/brute.cpp": f"{HEAD}int main() {{ int t; cin >> t; while (t--) {{ {BRUTE} }} }}",
    "test/a/sample-1.in": "3\n5\n3 -1 4 -1 -50\n1\n-7\n2\n20 9\n",
    "test/a/sample-1.out": "6\n0\n29\n",
}
CPP_GENERATOR = {
    "test/a/gen.cpp": f"{HEAD}int main(int, char** v) {{ mt19937 r(atoi(v[1])); int n = r() % 10 + 1;"
    ' cout << n << endl; while (n--) cout << int(r() % 21) - 10 << " "; }'
}
PYTHON_GENERATOR = {
    "test/a/gen.py": "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(1, 10)\nprint(n)\n"
    "print(*[random.randint(-10, 10) for _ in range(n)])\n"
}
# Each setting has its files, and how many seeds the loop and kyopro try. With no generator, kyopro writes one.
SETTINGS = {
    "written": (ONE_TEST, 80, 8000),
    "written-many-tests": (MANY_TESTS, 80, 40000),
    "own-python": (ONE_TEST | PYTHON_GENERATOR, 80, 1600),
    "own-cpp": (ONE_TEST | CPP_GENERATOR, 400, 4000),
}
LOOP = """for ((i = 1; i <= $1; i++)); do
  "${@:2}" $i > in; ./a < in > out; ./brute < in > answer
  diff -w out answer || exit 1
done"""


def measure(folder, name, rounds):
    """Both sides try the same inputs, so the ratio is the same for inputs and for tests."""
    files, loop_seeds, seeds = SETTINGS[name]
    # With so small a cache, no header is precompiled during the timing.
    for path, text in (files | {"kyopro.toml": "cache_limit_mb = 32\n"}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
        if path.endswith(".cpp"):
            subprocess.run(["g++", "-O2", path, "-o", Path(path).stem], cwd=folder, check=True)
    stress = ["kyopro", "stress", "a.cpp", "--json", "-n"]
    report = json.loads(subprocess.run([*stress, "1000"], cwd=folder, check=True, capture_output=True).stdout)
    unit, each = ("tests", report["tests"] / 1000) if "tests" in report else ("inputs", 1)
    generator = ["./gen"] if (folder / "gen").exists() else ["python3", "test/a/gen.py"]
    loop, ours = [], []
    for _ in range(rounds):
        loop.append([it / loop_seeds for it in timed(folder, ["bash", "-c", LOOP, "-", str(loop_seeds), *generator])])
        ours.append([it / seeds for it in timed(folder, [*stress, str(seeds)])])
    (loop_wall, loop_cpu), (wall, cpu) = (map(min, zip(*it, strict=True)) for it in (loop, ours))
    print(
        f"{name:18} {unit} a second: bash {each / loop_wall:4.0f}, kyopro {each / wall:5.0f} ({loop_wall / wall:.1f}x);"
        f" CPU a seed {loop_cpu * 1000:.2f} ms and {cpu * 1000:.3f} ms ({loop_cpu / cpu:.1f}x)",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("settings", nargs="*", metavar="SETTING", help=", ".join(SETTINGS))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["XDG_CACHE_HOME"] = str(Path(temporary, "cache"))
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
        os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        for name in arguments.settings or SETTINGS:
            measure(Path(temporary, name), name, arguments.rounds)


if __name__ == "__main__":
    main()
