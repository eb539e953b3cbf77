"""Times the comparison of real numbers that all differ a little, against that of as many integers.

The integers are laid out otherwise than the expected ones, so that each is compared. The best of five rounds counts.
Usage: python tests/bench/comparing.py [--count N]
"""

import argparse
import random
import time
import tracemalloc

from kyopro.runs.answers import ComparisonRule
from kyopro.runs.compare import compare


def seconds_for(actual, expected, rule):
    started = time.process_time()
    assert not compare(actual, expected, rule).difference
    return time.process_time() - started


def measure(name, actual, expected, rule):
    seconds = min(seconds_for(actual, expected, rule) for _ in range(5))
    # Tracing is slow, so memory is measured on a tenth of the output.
    tracemalloc.start()
    compare(actual[: len(actual) // 10], expected[: len(expected) // 10], rule)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{name:9} {seconds:5.2f} s of CPU; {peak / 2**20:.1f} MB beyond the outputs for a tenth of them")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=5_000_000)
    dice = random.Random(1)
    values = [dice.random() * 1e6 for _ in range(parser.parse_args().count)]
    whole = [b"%d" % (value * 1000) for value in values]
    base = measure("integers", b" ".join(whole), b"\n".join(whole), ComparisonRule())
    printed, wanted = (b"\n".join(form % value for value in values) for form in (b"%.9f", b"%.12f"))
    print(f"{measure('reals', printed, wanted, ComparisonRule(1e-6)) / base:.1f} times as long")


if __name__ == "__main__":
    main()
