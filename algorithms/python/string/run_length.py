# Groups equal neighbours into pairs of an item and a count, and back.
# Also: rle, run_length_encoding, groupby, compress_runs
# Complexity: O(n)
#
# run_length_encode(s): the pairs (item, count), for a string or any other iterable.
# run_length_decode(runs): the list of the items.
#
# Example:
#   assert run_length_encode("aaabc") == [("a", 3), ("b", 1), ("c", 1)]
#   assert "".join(run_length_decode([("a", 2), ("b", 1)])) == "aab"
from collections.abc import Iterable
from itertools import groupby
from typing import Any


def run_length_encode(s: Iterable[Any]) -> list[tuple[Any, int]]:
    return [(item, len(list(run))) for item, run in groupby(s)]


def run_length_decode(runs: Iterable[tuple[Any, int]]) -> list[Any]:
    return [item for item, count in runs for _ in range(count)]
