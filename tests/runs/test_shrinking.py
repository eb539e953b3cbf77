import json
import subprocess
import sys
from pathlib import Path

import pytest

from bench.planted_bugs import BUGS, files_of
from kyopro.runs import shrinking
from support.judge_cases import python_entries_environment
from support.tools import ROOT, require

RECORDER = Path(shrinking.__file__).with_name("recorder") / "record.py"
EVERY_DRAW = """
import random, sys
from random import Random, randint
from random_gen import RandomGen
seed = int(sys.argv[1])
random.seed(seed)
own, ours, items = Random(seed + 1), RandomGen(seed), list(range(9))
random.shuffle(items)
print(items, randint(-5, 5), own.randrange(40, 3, -3), random.random(), own.uniform(1, 2), random.getrandbits(70))
print(random.choice("abc"), own.choices("abc", k=4), random.choices("abc", [1, 0, 2], k=9), own.gauss(0, 1))
print(random.sample(range(10**9), 3), own.sample("ab", 3, counts=[2, 2]))
print(ours.tree(6), ours.distinct(3, 2, 9), ours.real())
"""


def run(folder, python, *words):
    return subprocess.check_output([python, *words], cwd=folder.path, env=python_entries_environment(), text=True)


@pytest.mark.parametrize("interpreter", ["cpython", "pypy3"])
def test_recording_changes_no_output_and_the_tape_alone_repeats_it(folder, interpreter):
    python = sys.executable if interpreter == "cpython" else require(interpreter)
    folder.write({"gen.py": EVERY_DRAW, "given": "null"})
    plain = run(folder, python, "gen.py", "7")
    assert run(folder, python, RECORDER, "gen.py", "7", "given", "tape") == plain
    tape = json.loads((folder.path / "tape").read_text())
    assert all(low <= value <= high for _, value, low, high in tape)
    folder.write({"given": json.dumps([choice[:2] for choice in tape])})
    assert run(folder, python, RECORDER, "gen.py", "8", "given", "tape") == plain


def in_c(body):
    return f'#include <stdio.h>\nint n, a[99];\nint main(void) {{ scanf("%d", &n); {body} }}'


READ = 'for (int i = 0; i < n; i++) scanf("%d", a + i);'


@pytest.mark.parametrize("name", ["last item forgotten, n >= 20", "diameter from the root"])
@pytest.mark.slow
def test_every_input_tried_is_one_that_the_generator_could_print(folder, name):
    files = files_of(BUGS[name])
    checks = "assert len(a) >= 20 and min(a) >= 1" if "20" in name else "assert all(g[1:]) and far(1) > 0"
    files["brute.py"] += f"try: {checks}\nexcept BaseException: open('invalid', 'w')\n"
    folder.write(files)
    start, *_, report = map(json.loads, folder.run("stress", "a.py", "--progress", "-j", 1)[1].splitlines())
    assert start["helpers"].keys() == {"gen", "brute"}
    assert report["verdict"] == "WA" and "shrunk from" in report["summary"]
    assert not (folder.path / "invalid").exists()


@pytest.mark.parametrize(
    "head",
    [
        "import random, sys\nrandom.seed(int(sys.argv[1]))\ndraw = random.randint",
        "import random\ndraw = random.SystemRandom().randint",
        (ROOT / "algorithms/python/misc/random_gen.py").read_text()
        + "\nimport sys\ndraw = RandomGen(int(sys.argv[1])).range",
    ],
    ids=["seeded", "unseeded", "pasted random_gen"],
)
@pytest.mark.slow
def test_the_failure_keeps_its_verdict_while_it_shrinks(folder, head):
    folder.write({"gen.py": f"{head}\nn = draw(1, 50)\nprint(n)\nprint(*[draw(1, 10**9) for _ in range(n)])"})
    # The smallest inputs crash, but are too rare to be met first.
    folder.write({"a.c": in_c(f'{READ} if (n == 1 && a[0] < 5) return 9; printf("%d", n > 2);')})
    folder.write({"brute.c": in_c('puts("0");')})
    *events, report = map(json.loads, folder.run("stress", "a.c", "--progress")[1].splitlines())
    first = next(event["case"] for event in events if event.get("shrinking"))
    assert first["verdict"] == report["verdict"] == "WA"
    assert report["cases"][0]["input"] == "3\n1 1 1\n" == (folder.path / "test/a/stress-1.in").read_text()


def test_a_generator_in_c_gets_the_smallest_among_more_seeds(folder):
    generator = (
        '#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char** v) { printf("%d", 7000 >> atoi(v[1])); }'
    )
    folder.write({"gen.c": generator, "a.c": in_c("return n > 5;")})
    report = folder.report("stress", "a.c", "-j", 1)
    assert (report["verdict"], report["seed"], report["cases"][0]["input"]) == ("RE", 10, "6\n")
