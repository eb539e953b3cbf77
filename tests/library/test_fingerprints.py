"""Keeps algorithms/fingerprints.txt complete. Run this file with Python to add the versions that it lacks."""

import re
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from kyopro.base.settings import Settings
from kyopro.base.text.lines import split_lines
from kyopro.languages.known import LANGUAGES
from kyopro.library.catalogue import Catalogue
from kyopro.library.document import Document
from kyopro.library.fingerprints import fingerprint_of, record_file, recorded
from kyopro.library.header import parse_header
from kyopro.library.pasted_text import copy_of

ROOT = Path(__file__).parents[2]
CATALOGUES = {name: Catalogue(Settings(), LANGUAGES[name]) for name in ("cpp", "python")}
LIFTED_DIRECTIVES = re.compile(r"(?m)^#if.*\n(?:#(?:include|el).*\n)+#endif.*\n|^#(?:include|pragma once).*\n")


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_entry_is_recorded(language):
    """Otherwise a later version would take today's copies for edited ones."""
    catalogue = CATALOGUES[language]
    missing = [
        entry.name
        for entry in catalogue.entries
        if entry.is_ours
        and fingerprint_of(Document(copy_of(entry, catalogue).lines, catalogue).code)
        not in recorded(catalogue.language, entry.name)
    ]
    assert not missing, "an entry has changed; record it with: python tests/library/test_fingerprints.py"


def fingerprint_of_file(text, catalogue):
    """An old version's dependencies may be gone, so this makes its copy from the text alone."""
    lines, sign = split_lines(text), catalogue.language.comment
    header = parse_header(lines, sign)
    contract = "".join(f"{sign} {line}\n" for line in header.contract.split("\n"))
    code = LIFTED_DIRECTIVES.sub("", "".join(lines[header.line_count :]))
    return fingerprint_of(Document(split_lines(f"{sign} origin\n{contract}{code}"), catalogue).code)


def versions_of(language):
    """The name and text of every version of every entry, in git's history and in the working tree."""

    def git(*arguments):
        return subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True, text=True, check=True).stdout

    changes = git("log", "--reverse", "--format=", "--raw", "--no-renames", "--", f"algorithms/{language}")
    for _, _, _, blob, status, path in map(str.split, filter(None, changes.splitlines())):
        if status != "D":
            yield Path(path).stem, git("cat-file", "blob", blob)
    yield from ((entry.name, entry.path.read_text()) for entry in CATALOGUES[language].entries if entry.is_ours)


def update_record():
    """Nothing is ever removed from the record, so a shallow clone loses no version."""
    record = defaultdict(set, {key: set(rest) for key, *rest in map(str.split, record_file().read_text().splitlines())})
    for language, catalogue in CATALOGUES.items():
        for name, text in set(versions_of(language)):
            record[f"{language}/{name}"].add(str(fingerprint_of_file(text, catalogue)))
    record_file().write_text("".join(f"{key} {' '.join(sorted(record[key]))}\n" for key in sorted(record)))


if __name__ == "__main__":
    update_record()
