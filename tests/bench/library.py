"""Times the solutions in tests/library_checker against baseline programs, on the largest tests of each problem.

BASELINES holds built programs named by problem, or with --python, scripts named PROBLEM.py. TESTS holds
PROBLEM/in/NAME.in and PROBLEM/out/NAME.out. Tests whose names differ only in a last number are one kind, and only the
largest of a kind is used. A time is the least CPU time of the runs, which take turns; a problem's times are summed over
its tests. Every answer is checked. Needs a POSIX system.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.cpp_builds import build
from support.judge_cases import SOLUTIONS, check_answer, python_entries_environment


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("baselines", type=Path, metavar="BASELINES")
    parser.add_argument("tests", type=Path, metavar="TESTS")
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help="by default, all that both sides solve")
    parser.add_argument("--python", metavar="INTERPRETER", help="compare Python solutions; PYTHONPATH is passed on")
    parser.add_argument("--largest", type=int, default=3, metavar="N", help="tests for each problem (default 3)")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="runs of each test (default 5)")
    arguments = parser.parse_intermixed_args()
    if min(arguments.largest, arguments.runs) < 1:
        parser.error("--largest and --runs must be at least 1")
    if not arguments.problems:
        names = sorted({path.stem for path in arguments.baselines.glob("*")})
        arguments.problems = [name for name in names if all(path.is_file() for path in sides(name, arguments))]
    if not arguments.problems:
        parser.error(f"{arguments.baselines} has no baseline for any solution in {SOLUTIONS}")
    for problem in arguments.problems:
        for path in sides(problem, arguments):
            if not path.is_file():
                parser.error(f"{path} is missing")
        if not largest_tests(arguments.tests / problem, 1):
            parser.error(f"{arguments.tests / problem / 'in'} has no tests")
    return arguments


def sides(problem, arguments):
    """Our source file, and the baseline."""
    if arguments.python:
        return SOLUTIONS / "python" / f"{problem}.py", arguments.baselines / f"{problem}.py"
    return SOLUTIONS / f"{problem}.cpp", arguments.baselines.absolute() / problem


def commands(problem, arguments):
    ours, baseline = sides(problem, arguments)
    if arguments.python:
        return [arguments.python, ours], [arguments.python, baseline]
    return [build(ours.read_text(), flags=("-std=c++17", "-O2"), precompiled=False)], [baseline]


def largest_tests(folder, count):
    kinds = {}
    for path in sorted(folder.glob("in/*.in"), key=lambda path: (-path.stat().st_size, path.name)):
        kinds.setdefault(path.stem.rstrip("0123456789"), path)
    return list(kinds.values())[:count]


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed_run(command, test):
    """The CPU seconds and the output. Both streams are files, as on a judge."""
    with test.open() as given, tempfile.TemporaryFile("w+") as output:
        before = children_seconds()
        subprocess.run(command, stdin=given, stdout=output, env=python_entries_environment(), check=True)
        seconds = children_seconds() - before
        output.seek(0)
        return seconds, output.read()


def best_times(problem, pair, test, runs):
    expected = (test.parents[1] / "out" / f"{test.stem}.out").read_text()
    times, accepted = ([], []), {expected}
    for _ in range(runs):
        for side, command, seconds in zip(("our solution", "the baseline"), pair, times, strict=True):
            try:
                elapsed, output = timed_run(command, test)
                if output not in accepted:
                    check_answer(problem, test.read_text(), output, expected)
            except (AssertionError, OSError, subprocess.CalledProcessError) as error:
                sys.exit(f"{test}: {side} failed: {error}")
            accepted.add(output)
            seconds.append(elapsed)
    return min(times[0]), min(times[1])


def print_row(name, ours, baseline):
    print(f"{name:40}{ours * 1000:10.1f}{baseline * 1000:13.1f}{ours / baseline:8.2f}", flush=True)


def main():
    arguments = parse_arguments()
    print(f"{'':40}{'ours, ms':>10}{'baseline, ms':>13}{'ratio':>8}")
    ratios = {}
    for problem in arguments.problems:
        pair = commands(problem, arguments)
        tests = largest_tests(arguments.tests / problem, arguments.largest)
        times = [best_times(problem, pair, test, arguments.runs) for test in tests]
        ours, baseline = map(sum, zip(*times, strict=True))
        ratios[problem] = ours / baseline
        print_row(problem, ours, baseline)
        for test, both in zip(tests, times, strict=True):
            print_row(f"  {test.stem}", *both)
    worst = max(ratios, key=ratios.get)
    print(f"geometric mean {statistics.geometric_mean(ratios.values()):.2f}; worst {ratios[worst]:.2f} ({worst})")


if __name__ == "__main__":
    main()
