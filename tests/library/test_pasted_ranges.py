import random

import pytest

from kyopro.library.document import Document
from kyopro.library.pasted_ranges import pasted_ranges
from kyopro.library.pasted_text import copy_of
from kyopro.library.pasting import paste_by_name
from support.documents import PRELUDE, document

OWN = {
    "cpp": "#define N 5\n// mine\ntemplate <class T>\nT twice(T x) { return 2 * x; }\nint main() {}\n",
    "python": "from collections import deque\n# mine\ndef twice(x):\n    return 2 * x\n",
}


@pytest.mark.parametrize("language", OWN)
def test_every_entry_is_found_whole_and_without_the_code_below(language):
    catalogue = document("", language).catalogue
    for entry in (it for it in catalogue.entries if it.is_ours):
        lines = copy_of(entry, catalogue).lines
        pasted = Document([f"{line}\n" for line in ("", *lines, *OWN[language].split("\n"))], catalogue)
        assert pasted_ranges(pasted) == [(entry.name, 1, len(lines))]


def test_an_edited_and_shielded_copy_and_its_dependency():
    before = document(PRELUDE + "#define choose 5\nint main() {}\n")
    text = "".join(before.edited(paste_by_name(before, ["binomial"])[0].edits).lines)
    after = document(text.replace("class Binomial {", "class Binomial final {\n  int mine;"))
    *_, earlier, last = pasted_ranges(after)
    assert last.name == "binomial" and earlier.last_line + 2 == last.first_line
    assert "pop_macro" in after.lines[last.last_line] and after.lines[last.last_line + 2] == "int main() {}\n"


def test_an_origin_line_without_its_code_is_no_range():
    assert pasted_ranges(document("// kyopro 0.1.0 kmp\nint main() {}\n// kyopro 0.1.0 gone\nint a;")) == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("python", "def main():\n    pass\n"),
        ("cpp", "int main() {}\n"),
        ("cpp", PRELUDE + "#define size 5\nint main() {}\n"),
    ],
)
@pytest.mark.parametrize("seed", range(5))
def test_a_later_paste_never_splits_an_earlier_one(language, text, seed):
    current = document(text, language)
    names = [entry.name for entry in current.catalogue.entries if entry.is_ours]
    copies = set()
    for name in ("dsu", *random.Random(seed).sample(names, 4), "kmp"):
        current = current.edited(paste_by_name(current, [name])[0].edits)
        now = {(it.name, *current.lines[it.first_line : it.last_line + 1]) for it in pasted_ranges(current)}
        assert copies <= now and name in {copy[0] for copy in now}
        copies = now
