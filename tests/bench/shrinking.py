"""Stress-tests each planted bug, and compares the size of the input that is reported with the least one.

Usage: python tests/bench/shrinking.py [--seed N] [WORD...]. With words, only the bugs whose names hold one.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from planted_bugs import BUGS, files_of


def shrunk(bug, seed):
    """The first failing input, the last, and the seconds between them."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files_of(bug).items():
            Path(folder, name).write_text(text)
        answers = {
            subprocess.check_output([sys.executable, it], cwd=folder, input=bug.least.encode())
            for it in ("a.py", "brute.py")
        }
        assert len(answers) == 2, "the least input does not fail"
        command = [
            sys.executable,
            "-m",
            "kyopro",
            "stress",
            "a.py",
            "--progress",
            "--seed",
            str(seed),
            "--seconds",
            "60",
        ]
        environment = os.environ | {
            "KYOPRO_EDITOR_OPTIONS": json.dumps({"languages": {"python": {"run": [sys.executable]}}})
        }
        first = None
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as stress:
            for told in map(json.loads, stress.stdout):
                first = first or (told.get("case") and (told["case"]["input"], time.monotonic()))
        assert told["verdict"] == "WA", told
        return first[0], told["cases"][0]["input"], time.monotonic() - first[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    ratios = []
    for name, bug in BUGS.items():
        if not arguments.words or any(word in name for word in arguments.words):
            first, last, seconds = shrunk(bug, arguments.seed)
            sizes = [len(text.split()) for text in (first, last, bug.least)]
            ratios.append(sizes[1] / sizes[2])
            shown = " / ".join(last.splitlines())[:60]
            print(f"{name:32}{sizes[0]:5} to {sizes[1]:3}, least {sizes[2]:2} {seconds:4.1f} s  {shown}", flush=True)
    within, least = (sum(ratio <= most for ratio in ratios) for most in (2, 1))
    print(f"{within} of {len(ratios)} end within twice the least number of tokens, {least} at the least")


if __name__ == "__main__":
    main()
