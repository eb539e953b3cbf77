"""Typing a file line by line, and what Enter would do at each line's end in VS Code with no other provider."""

import re

from kyopro.base.text.edits import Position
from kyopro.base.text.lines import content, split_lines
from kyopro.editing.completion import completions
from kyopro.editing.cursor import cursor_at
from kyopro.library.document import Document

TRIGGERS = "[]}"


def passes_filter(typed, filter_text):
    """VS Code keeps an item whose filter text holds the typed letters in order, whatever their case.

    Its rule that the first letter must start a word can be turned off, so it is left out: this keeps more, never less.
    """
    letters = iter(filter_text.lower())
    return all(letter in letters for letter in typed.lstrip().lower())


def accepted_at(document, number, library):
    """The list is asked for again at each letter and trigger character, since it is always incomplete.

    After any other key, the list before it stays open, filtered by all that was typed since each item's start.
    """
    line = content(document.lines[number])
    asked = re.match(rf".*[\w{re.escape(TRIGGERS)}]", line)
    if not asked:
        return None
    lines = [*document.lines[:number], asked[0] + "\n", *document.lines[number + 1 :]]
    then = Document(lines, document.catalogue, None, document) if asked[0] != line else document
    items = completions(cursor_at(then, Position(number, asked.end())), library, print, asked[0][-1] in TRIGGERS)
    return next((it for it in items if passes_filter(line[it.edit.start.column :], it.filter_text or it.label)), None)


def accepted_in(text, library, with_rest=False):
    """Each line at whose end Enter accepts an item, and the item. The lines below exist only `with_rest`."""
    lines, document = split_lines(text), None
    for number, line in enumerate(lines):
        if line.strip():
            typed = lines if with_rest else [*lines[:number], content(line) + "\n", ""]
            document = Document(typed, library.catalogue, None, document)
            document.source  # noqa: B018  Scanning now lets the next line's document start from this one.
            if item := accepted_at(document, number, library):
                yield content(line), item
