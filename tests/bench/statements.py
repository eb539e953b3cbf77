"""How well statements are read.

Usage: statements.py [FOLDER] [--misses] [--no-pastes]
       statements.py --archive FOLDER
       statements.py --fuzz COUNT

The first form scores labelled statements, by default those in statements/ under $KYOPRO_TEST_DATA: as they are saved,
and as Chromium copies them from the judge's renderer. The second gives the share of the .html and .md files under a
folder that are read with nothing left over. The third reads damaged pages, and times texts that repeat one piece.
"""

import contextlib
import io
import os
import random
import re
import statistics
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from functools import cache
from itertools import product
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.formats.statement.pages.page import read_pages
from kyopro.formats.statement.reading import read_statement
from kyopro.problem.new_helpers import new_helper
from kyopro.problem.solution import Solution
from kyopro.problem.statement import save_statement
from support.pastes import archived_page, copying
from support.statement_fuzzing import PIECES, damaged_page, outcome

SEEDS = range(1, 21)
LARGEST_SEEDS = range(1, 4)
TARGETS = {
    "valid": "Plain and shaped: valid on 20 seeds (target 90%)",
    "large": "Plain and shaped: reach half of every size bound (80%)",
    "silent": "All: invalid with no unread sentence (at most 2%)",
    "needless": "All: an unread sentence, though nothing is special (at most 25%)",
    "answers": "All: tolerance, several answers and letter case are right (96%)",
    "modulus": "All: the modulus is right",
}


def generated(generator, *arguments):
    output = io.StringIO()
    with (
        patch.object(sys, "argv", ["gen.py", *map(str, arguments)]),
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(io.StringIO()),
        contextlib.suppress(SystemExit),
    ):
        exec(generator, {"__name__": "__main__"})
    return output.getvalue()


@cache
def generator_faults(labels, folder, generator):
    """Why a small input is invalid, and why the largest inputs fall short. Each is empty if all is well."""
    try:
        for seed in SEEDS:
            labels.validate(folder, generated(generator, seed))
    except labels.Invalid as error:
        return str(error), str(error)
    short = dict(labels.load(folder).LARGEST)
    try:
        for seed in LARGEST_SEEDS:
            sizes = labels.validate(folder, generated(generator, seed, "max"))
            if not (short := {name: bound for name, bound in short.items() if 2 * sizes[name] < bound}):
                return "", ""
    except labels.Invalid as error:
        return "", str(error)
    return "", f"{sizes} is short of {short}"


def scored(labels, folder, text):
    """The outcome for each target that the problem counts for, a note on its faults, and the CPU time of reading."""
    label = labels.load(folder)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "a.py")
        source.touch()
        (home := Path(scratch, "test/a")).mkdir(parents=True)
        for path in (*folder.glob("*.in"), *folder.glob("*.out")):
            (home / f"sample-{path.name}").write_bytes(path.read_bytes())
        start = time.process_time()
        try:
            result = save_statement(Solution(source, Settings()), [text]).as_json()
        except KyoproError as error:
            result = defaultdict(bool, unread=[error.message], tolerance=None, modulus=None)
        seconds = time.process_time() - start
        generator = new_helper(Solution(source, Settings()), "gen").path.read_text("utf-8")
    invalid, short = generator_faults(labels, folder, generator)
    answers = [result[name] for name in ("tolerance", "several_answers", "ignore_case")]
    outcomes = {
        "silent": bool(invalid) and not result["unread"],
        "needless": bool(result["unread"]) and label.KIND != "special",
        "answers": answers == [label.TOLERANCE, label.SEVERAL, label.ANY_CASE],
        "modulus": result["modulus"] == label.MODULUS,
    }
    if label.KIND != "special":
        outcomes |= {"valid": not invalid, "large": not short}
    return outcomes, f"{short} {result['unread']} {answers}", seconds


def score(root, shows_misses, has_pastes):
    sys.path.insert(0, str(root))
    import reader as labels

    counts, times = defaultdict(Counter), []
    with copying() if has_pastes else contextlib.nullcontext() as copy:
        for path in sorted(root.glob("*/statement.*")):
            forms = {"saved": path.read_text("utf-8")}
            if copy:
                forms["copied HTML"], forms["copied text"] = copy(*archived_page(forms["saved"]))
            for form, text in forms.items():
                outcomes, note, seconds = scored(labels, path.parent, text)
                times.append(seconds)
                for target, holds in outcomes.items():
                    counts[target][form, holds] += 1
                misses = [it for it, holds in outcomes.items() if holds == (it in ("silent", "needless"))]
                if misses and shows_misses:
                    print(path.parent.name, form, misses, note, flush=True)
    for target, title in TARGETS.items():
        print(title)
        for form in forms:
            count, total = counts[target][form, True], counts[target][form, True] + counts[target][form, False]
            print(f"  {form:12} {count} of {total} ({count / total:.0%})")
    print(f"CPU time to read and save: median {statistics.median(times):.3f} s, longest {max(times):.3f} s (0.3 s)")


def survey(root):
    counts, times = Counter(), []
    for path in sorted(path for path in root.rglob("*") if path.suffix in (".html", ".md")):
        start = time.process_time()
        try:
            pages = read_pages(text := path.read_text("utf-8"))
            if not pages or not pages[0].samples or re.search(r"interactive (?:problem|task)|インタラクティブ", text):
                counts["left out: interactive, or with no Input section or no sample"] += 1
                continue
            known = read_statement(pages[0], pages[0].samples).constraints
        except KyoproError:
            known = None
        times.append(time.process_time() - start)
        counts["the format is read"] += bool(known and known.format)
        counts["nothing is left over"] += bool(known and known.format and not known.unread)
    print(f"{len(times)} statements; CPU time: median {statistics.median(times):.3f} s, longest {max(times):.3f} s")
    for name, count in sorted(counts.items()):
        print(f"  {name}: {count}" + ("" if name.startswith("left out") else f" ({count / len(times):.1%})"))


def fuzz(count):
    results = sum(bool(outcome(damaged_page(random.Random(seed)))) for seed in range(count))
    print(f"{count} damaged pages: {results} results, {count - results} refusals, and no crash")
    repeated = [
        *PIECES,
        "a ",
        "1\n",
        "x\nx \n",
        "$a_i$ ",
        "$1 \\le n$, ",
        "lines ",
        "sum of ",
        "`a` or ",
        "($n$",
        "n integers ",
    ]
    frames = {
        "HTML": "<p>Input</p><p>The first line contains {}</p>",
        "text": "Input\nThe first line contains {}",
        "KaTeX's text": "Constraints\n≤\n≤\n{}\nInput\nN\nN",
        "Markdown": "## Constraints\n{}\n## Input\n$N$",
    }
    # The first size is within the limit of a sentence, the second of a section, and the last of a page.
    for size in (800, 30_000, 400_000, 4_000_000):
        times = {}
        for (name, frame), piece in product(
            frames.items(), repeated if size < 100_000 else ["(", "<p>", "1\n", "$a_i$ "]
        ):
            start = time.process_time()
            outcome(frame.format(piece * (size // len(piece))))
            times[name, piece] = time.process_time() - start
        slowest = max(times, key=times.get)
        print(f"{size:9,} characters: at most {times[slowest]:.2f} s of CPU time, for {slowest!a}", flush=True)


def main():
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    for flag in ("--archive", "--misses", "--no-pastes"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--fuzz", type=int)
    arguments = parser.parse_args()
    if arguments.fuzz:
        return fuzz(arguments.fuzz)
    if not arguments.folder and (arguments.archive or "KYOPRO_TEST_DATA" not in os.environ):
        sys.exit(__doc__)
    if arguments.archive:
        survey(arguments.folder)
    else:
        root = arguments.folder or Path(os.environ["KYOPRO_TEST_DATA"], "statements")
        score(root, arguments.misses, not arguments.no_pastes)


if __name__ == "__main__":
    main()
