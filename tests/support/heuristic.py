"""A tiny heuristic contest. An input is `N K`, the output is one number up to 1000, and that number is the score."""

import json
import sys

GEN = """
import pathlib, sys
for line, seed in enumerate(open(sys.argv[1]).read().split()):
    pathlib.Path(f"in/{line:04}.txt").write_text(f"{int(seed) + 10} {int(seed) % 2}\\n")
"""
VIS = """
import sys
words = open(sys.argv[2]).read().split()
open("vis.html", "w").write(f"<html><body><svg><text y='20'>{' '.join(words)}</text></svg></body></html>")
if int(words[0]) > 1000:
    print("too large:", *words)
    words[0] = 0
print("Score =", words[0])
"""
TESTER = """
import subprocess, sys
solution = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
print(input(), file=solution.stdin, flush=True)
answer = solution.stdout.readline()
print(answer, end="")
if not answer or int(answer) > 1000:
    solution.kill()
    print("too large" if answer else "it ended early", file=sys.stderr)
else:
    print("Score =", int(answer), file=sys.stderr)
"""


def add_tools(folder, seeds=6, **programs):
    """Ready binaries, with seeds 0, 1, 2... and no inputs yet."""
    folder.write({"tools/seeds.txt": "".join(f"{seed}\n" for seed in range(seeds))})
    for name, text in ({"gen": GEN, "vis": VIS} | programs).items():
        folder.write({f"tools/{name}": f"#!{sys.executable} -S\n{text}"})
        (folder.path / "tools" / name).chmod(0o755)


def score(folder, body, *arguments):
    """The report on a solution that has read `n` and `k`."""
    solve(folder, body)
    return folder.report("score", "main.py", *arguments)


def solve(folder, body):
    folder.write({"main.py": f"import os, sys, time\nn, k = map(int, input().split())\n{body}\n"})


def scores(report):
    return [case["score"] for case in report["cases"]]


def look(folder, *arguments):
    status, output, messages = folder.run("score", "main.py", *arguments, "--json")
    assert status == 0, messages
    return json.loads(output)
