# The fewest insertions, deletions and replacements that turn one sequence into another.
# Also: levenshtein, sequence_alignment, edit_script
# Complexity: O(n m) time; O(m) memory for the distance, n m bytes for the steps
#
# edit_distance(a, b): that number, for strings or lists.
# edit_steps(a, b): one best way from a to b, left to right: "=" keeps an item, "R" replaces it, "D" deletes it,
#   and "I" inserts the next item of b.
#
# Example:
#   assert edit_distance("kitten", "sitting") == 3 and edit_steps("kitten", "sitting") == "R===R=I"
from collections.abc import Sequence


def _edit_distance_next_row(above: list[int], item: object, b: Sequence[object]) -> list[int]:
    row = [above[0] + 1] * len(above)
    for j in range(len(b)):
        row[j + 1] = above[j] if item == b[j] else min(above[j], min(above[j + 1], row[j])) + 1
    return row


def edit_distance(a: Sequence[object], b: Sequence[object]) -> int:
    row = list(range(len(b) + 1))
    for item in a:
        row = _edit_distance_next_row(row, item, b)
    return row[-1]


def edit_steps(a: Sequence[object], b: Sequence[object]) -> str:
    row, last = list(range(len(b) + 1)), ["I" * (len(b) + 1)]  # last[i][j] ends a best way from a[:i] to b[:j].
    for item in a:
        above, row = row, _edit_distance_next_row(row, item, b)
        ends = ["D"]
        for j in range(len(b)):
            before = row[j + 1] - 1
            ends.append("=" if item == b[j] else "R" if above[j] == before else "I" if row[j] == before else "D")
        last.append("".join(ends))
    steps = []
    i, j = len(a), len(b)
    while i or j:
        steps.append(last[i][j])
        i -= steps[-1] != "I"
        j -= steps[-1] != "D"
    return "".join(reversed(steps))
