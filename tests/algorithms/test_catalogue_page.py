"""docs/catalogue.md is made from the entries' headers. Run this file as a script to write it again."""

from itertools import groupby
from pathlib import Path

from kyopro.base.settings import Settings
from kyopro.base.text.markdown import escaped
from kyopro.languages.known import LANGUAGES
from kyopro.library.catalogue import Catalogue

PAGE = Path(__file__).parents[2] / "docs/catalogue.md"
INTRODUCTION = """\
# The library

{cpp} entries in C++17 and {python} in Python. `paste-lib --list WORD` searches them, any of an entry's names pastes it,
and hover shows its contract. `python tests/algorithms/test_catalogue_page.py` writes this page from the entries'
headers.
"""


def page():
    cpp, python = (
        [it for it in Catalogue(Settings(), LANGUAGES[language]).entries if it.is_ours]
        for language in ("cpp", "python")
    )
    twins = {entry.name: entry for entry in python}
    python_only = set(twins) - {entry.name for entry in cpp}
    listed = sorted(cpp + [twins[name] for name in python_only], key=lambda entry: (entry.topic, entry.name))
    lines = [INTRODUCTION.format(cpp=len(cpp), python=len(python))]
    for topic, entries in groupby(listed, key=lambda entry: entry.topic):
        lines += [f"## {topic}", "", "| Entry | What it is | Complexity | Other names |", "|---|---|---|---|"]
        for entry in entries:
            header, twin = entry.header, twins.get(entry.name)
            if entry.name in python_only:
                links = f"[{entry.name}](../algorithms/python/{topic}/{entry.name}.py) (Python only)"
            else:
                links = f"[{entry.name}](../algorithms/cpp/{topic}/{entry.name}.hpp)"
                links += f" ([Python](../algorithms/python/{twin.topic}/{twin.name}.py))" if twin else ""
            summary = header.summary + (f" Needs {header.needs}." if header.needs else "")
            cells = map(escaped, (summary, header.complexity, ", ".join(header.other_names)))
            lines.append(f"| {links} | {' | '.join(cells)} |")
        lines.append("")
    return "\n".join(lines)


def test_page_is_fresh():
    assert PAGE.read_text() == page(), f"run python {__file__}"


if __name__ == "__main__":
    PAGE.write_text(page())
