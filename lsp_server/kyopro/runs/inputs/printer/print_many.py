"""Runs a generator that kyopro wrote for many seeds, in one process.

Usage: python print_many.py GENERATOR FIRST_SEED COUNT. Each input is followed by a NUL, and the input of a seed that
fails is empty. The script runs without kyopro under the user's Python, from 3.9 or PyPy.
"""

import sys
import time
from contextlib import suppress

_MOST_SECONDS = 0.5


def main() -> None:
    generator, first, count = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    with open(generator, "rb") as stream:
        code = compile(stream.read(), generator, "exec")
    deadline = time.monotonic() + _MOST_SECONDS
    for seed in range(first, first + count):
        sys.argv = [generator, str(seed)]
        with suppress(Exception, SystemExit):
            exec(code, {"__name__": "__main__"})
        sys.stdout.write("\0")
        if time.monotonic() > deadline:
            return


if __name__ == "__main__":
    main()
