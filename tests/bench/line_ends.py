"""Counts the line ends of real solutions at which Enter would accept a completion. The count must be 0.

usage: line_ends.py FOLDER...    The folders hold .cpp and .py files, such as contestants' public archives.
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.files import read_source
from kyopro.editing.libraries import Library
from kyopro.languages.known import LANGUAGES
from support.typist import accepted_in


def replay(paths, language):
    library = Library(Settings(), LANGUAGES[language])
    files = lines = count = 0
    for path in paths:
        try:
            text = read_source(path).text
            found = [*accepted_in(text, library), *accepted_in(text, library, with_rest=True)]
        except KyoproError:
            continue
        for line, item in found:
            print(f"{path}: {line.strip()!r} accepts {item.label}")
        files, lines, count = files + 1, lines + sum(bool(it.strip()) for it in text.splitlines()), count + len(found)
    print(
        f"{language}: {count} accepted at {lines:,} line ends of {files:,} files, each with and without the text below"
    )
    return count


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"XDG_CONFIG_HOME": name, "XDG_STATE_HOME": name}
        counts = [
            replay(sorted(path for folder in sys.argv[1:] for path in Path(folder).rglob(pattern)), language)
            for language, pattern in (("python", "*.py"), ("cpp", "*.cpp"))
        ]
    return int(any(counts))


if __name__ == "__main__":
    sys.exit(main())
