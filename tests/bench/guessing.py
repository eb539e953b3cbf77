"""How often and how fast input formats are guessed, on samples/atcoder.json under $KYOPRO_TEST_DATA.

Usage: guessing.py [--misses]. A third of the problems, chosen by a hash of the name, is held out: its misses are never
listed, so that nothing is tuned on it.
"""

import json
import os
import statistics
import sys
import time
import zlib
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from kyopro.formats.format_notation import fields_text
from kyopro.formats.guessing import guess_format
from support.atcoder_samples import guessed_shape, true_shape


def main():
    if "KYOPRO_TEST_DATA" not in os.environ:
        sys.exit(__doc__)
    problems = json.loads(Path(os.environ["KYOPRO_TEST_DATA"], "samples/atcoder.json").read_text("utf-8"))
    for label, kept in (("all samples", None), ("first sample only", 1)):
        results, times = {"tuned on": [], "held out": []}, []
        for problem in problems:
            start = time.process_time()
            format_ = guess_format(problem["samples"][:kept])
            times.append(1000 * (time.process_time() - start))
            is_right = guessed_shape(format_) == true_shape(problem)
            is_held_out = zlib.crc32(problem["name"].encode()) % 3 == 0
            results["held out" if is_held_out else "tuned on"].append(is_right)
            if "--misses" in sys.argv and not (is_right or is_held_out or kept):
                guessed = format_ and "; ".join(map(fields_text, format_.blocks))
                print(problem["name"], guessed, problem["shape"], problem["samples"])
        results["all"] = results["tuned on"] + results["held out"]
        print(label)
        for name, rights in results.items():
            print(f"  {name:9} {sum(rights)} of {len(rights)} ({statistics.mean(rights):.1%})")
        print(f"  CPU time: median {statistics.median(times):.1f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
