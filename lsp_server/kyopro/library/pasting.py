"""Putting entries into a document: dependencies first, nothing twice, and no name that clashes."""

from collections.abc import Sequence
from functools import cached_property

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Change, Diagnostic, Edit, Position, insertion
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.legacy_bytes import as_unicode
from kyopro.base.text.lines import content, in_unit, leading_space
from kyopro.library.cpp_insertion import CppInsertion
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.origin import entry_named_by
from kyopro.library.pasted_ranges import pasted_ranges
from kyopro.library.pasted_text import Copy, copy_of, in_dependency_order
from kyopro.library.python_insertion import PythonInsertion


def paste_by_name(document: Document, names: Sequence[str], line: int | None = None) -> tuple[Change, list[Entry]]:
    """The change and the entries that it pastes. A name that ends in `;` goes at the cursor's line."""
    if not document.language.syntax:
        raise KyoproError("entries are pasted into C++, C and Python files; name the language with --lang")
    document.check_limits()
    paster = Paster(document)
    entries = [(name, document.catalogue.require(name.removesuffix(";"))) for name in names]
    # A user's entries lean on their macro entries without saying so.
    for name, entry in sorted(entries, key=lambda pair: pair[1].topic != "macro"):
        if not name.endswith(";"):
            paster.at_file_scope(entry)
        elif line is None:
            raise KyoproError(f"{name} pastes at the cursor, and no line was given")
        else:
            paster.at_cursor(entry, min(line, len(document.lines) - 1))
    return Change(tuple(paster.edits()), None, tuple(paster.notes)), paster.pasted


class Paster:
    """Collects several pastes into one set of edits. A paste that raises KyoproError adds nothing."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.insertion = PythonInsertion(document.python) if document.is_python else CppInsertion(document.cpp)
        self.pasted: list[Entry] = []
        """The entries that were asked for and pasted, without their dependencies."""
        self.notes: list[Diagnostic] = []
        self._lines_of: dict[Entry, int] = {}
        self._includes: list[str] = []
        self._blocks: dict[int, list[list[str]]] = {}
        self._replacements: list[Edit] = []

    def at_file_scope(self, entry: Entry, above: int | None = None) -> None:
        self._add_blocks(*self._plan(entry, above or 0), above)

    def at_cursor(self, entry: Entry, line: int) -> None:
        text = content(self.document.lines[line])
        end = Position(line, len(text))
        if text.strip():
            self._in_place(entry, end, end, f"\n{leading_space(text)}", "")
        else:
            self._in_place(entry, end, end, "", "")

    def at_marker(self, entry: Entry, start: Position, end: Position) -> None:
        """An entry that cannot stand where its marker is goes to file scope."""
        text = content(self.document.lines[start.line])
        rest = text[end.column :].strip()
        if self.document.is_python:
            must_move = entry.is_ours and not self.insertion.is_file_scope(start.line)
        else:
            is_global = entry.is_ours or not {"function", "namespace"}.isdisjoint(entry.declared.values())
            must_move = not self.insertion.is_file_scope(start.line) and (is_global or "template" in entry.cpp.words)
        if must_move:
            self.at_file_scope(entry, start.line)
        elif self._in_place(entry, start, end, "", f"\n{leading_space(text)}" if rest else "", may_move=True):
            return
        is_last = start.line + 1 == len(self.document.lines)
        if self.document.is_python and start.column:
            self._replacements.append(Edit(start, end, "pass"))
        elif rest or is_last:
            self._replacements.append(Edit(start, end, ""))
        else:
            self._replacements.append(Edit(Position(start.line, 0), Position(start.line + 1, 0), ""))

    def edits(self) -> list[Edit]:
        lines = self.document.lines
        gap = [""] * (2 if self.document.is_python else 1)
        texts: dict[int, list[str]] = {}
        if includes := self.insertion.lacking_includes(self._includes):
            line = self.insertion.include_line
            texts[next((split.first_line for split in pasted_ranges(self.document, line)), line)] = includes
        for line, blocks in self._blocks.items():
            text = texts.setdefault(line, [])
            is_snug = blocks[0][0].startswith("#define") and len(blocks) == 1
            for block in blocks:
                text += block if is_snug or not (text or (line and lines[line - 1].strip())) else [*gap, *block]
            if not is_snug and line < len(lines) and lines[line].strip():
                text += gap
        return [lines_inserted(self.document, line, text) for line, text in texts.items() if text] + self._replacements

    def _in_place(
        self, entry: Entry, start: Position, end: Position, lead: str, trail: str, may_move: bool = False
    ) -> bool:
        """Returns whether the text between `start` and `end` was replaced."""
        is_file_scope = self.insertion.is_file_scope(start.line)
        is_snippet = not is_file_scope and not entry.is_ours
        copies, had = self._plan(entry, start.line, always=is_snippet)
        if not copies:
            return False
        needs_end = max([self.insertion.end_of_needs(copies, had), *(self._lines_of.get(it, 0) for it in had)])
        if may_move and needs_end > start.line:
            self._add_blocks(copies, had, None)
            return False
        here = copies if is_file_scope else copies[-1:]
        self._add_blocks(copies[: len(copies) - len(here)], had, start.line)
        indent = leading_space(self.document.lines[start.line])
        lines = [line for copy in here for line in ("", *self._accept(copy, start.line, indent))][1:]
        text = lead + "\n".join(lines).removeprefix(indent) + trail
        self._replacements.append(Edit(start, end, text.replace("\n", self.document.line_end)))
        return True

    def _add_blocks(self, copies: list[Copy], had: list[Entry], above: int | None) -> None:
        if copies:
            line = self.insertion.entry_line(copies, had, len(self.document.lines) if above is None else above)
            for split in pasted_ranges(self.document, line):
                line = (
                    split.first_line if above is not None and line <= above <= split.last_line else split.last_line + 1
                )
            for earlier in (self._lines_of[it] for it in had if it in self._lines_of):
                line = max(line, earlier if earlier in self._blocks else earlier + 1)
            blocks = [self._accept(copy, line, "") for copy in copies]
            if any(blocks):
                self._blocks.setdefault(line, []).extend(filter(None, blocks))

    def _accept(self, copy: Copy, line: int, indent: str) -> list[str]:
        self._lines_of[copy.entry] = line
        self._includes += copy.system_includes
        start = Position(min(line, len(self.document.lines) - 1), 0)
        self.notes += [Diagnostic(start, start, doubt, False) for doubt in self.insertion.doubts_about(copy.entry)]
        lines = self.insertion.shielded(copy)
        if copy.entry.is_ours:
            lines = in_unit(lines, self.document.indent_unit)
        elif not self.document.keeps_bytes:
            lines = list(map(as_unicode, lines))
        return _indented(lines, indent, self.document) if indent else lines

    def _plan(self, entry: Entry, line: int, always: bool = False) -> tuple[list[Copy], list[Entry]]:
        """The copies to paste, and the needed entries that the file has already."""
        had: list[Entry] = []

        def has(candidate: Entry) -> bool:
            is_there = not (always and candidate is entry) and self.has(candidate)
            had.extend([candidate] * is_there)
            return is_there

        copies = in_dependency_order([entry], self.document.catalogue, has)
        copies = [copy for copy in copies if not self._has_own_alias(copy)]
        for copy in copies:
            if not copy.entry.is_bundled:
                self._refuse_mixed_encodings(copy.entry)
        for index, copy in enumerate(copies[: len(copies) - always]):
            self._refuse_clash(copy.entry, [*self._lines_of, *(earlier.entry for earlier in copies[:index])])
        # An earlier entry of this same paste may have brought it along.
        if copies or (entry in self._lines_of and entry not in self.pasted):
            self.pasted.append(entry)
        else:
            self.notes.append(
                Diagnostic(Position(line, 0), Position(line, 0), f"{entry.name} is already in the file", False)
            )
        return copies, had

    def _refuse_mixed_encodings(self, entry: Entry) -> None:
        if not self.document.keeps_bytes:
            entry.refuse_legacy_literals()
        elif entry.has_unicode_literals and any(map(has_legacy_bytes, self.document.lines)):
            raise KyoproError(f"cannot paste {entry.name}: it is UTF-8, and this file is not; {ENCODING_ADVICE}")

    def _has_own_alias(self, copy: Copy) -> bool:
        """A file with its own `using mint = ...` needs only what our entry of that one line stands on."""
        is_alias = copy.entry.is_ours and all(line.startswith(("//", "using ")) for line in copy.lines)
        return is_alias and all(self.insertion.declaration_line(name) is not None for name in copy.entry.declared)

    def has(self, entry: Entry) -> bool:
        if entry in self._lines_of or self.insertion.includes_file_of(entry):
            return True
        names = [name for name, kind in entry.declared.items() if kind != "namespace" or entry.is_ours]
        declared = [self.insertion.declaration_line(name) is not None for name in names]
        if names and not any(declared):
            return False
        if entry.is_ours and entry.name in self._origins:
            return True
        # The user's own entries carry no origin line, and may have been changed since they were pasted.
        return (not entry.is_ours and bool(names) and all(declared)) or self._has_tokens_of(entry)

    @cached_property
    def _origins(self) -> set[str | None]:
        return {entry_named_by(line) for line in self.document.lines if "kyopro" in line}

    def _has_tokens_of(self, entry: Entry) -> bool:
        def tokens(document: Document) -> str:
            lines = document.source.lexed
            live = (
                n for n in range(len(lines)) if not (document.is_c_family and document.cpp.step_at(n).entry.is_dead)
            )
            return " " + " ".join(token for number in live for token in lines[number].tokens) + " "

        catalogue = self.document.catalogue
        wanted = tokens(Document(copy_of(entry, catalogue).lines or [""], catalogue))
        return not wanted.isspace() and wanted in tokens(self.document)

    def _refuse_clash(self, entry: Entry, others: list[Entry]) -> None:
        # A user's entries repeat aliases and macros, and overload functions, on purpose.
        strict = entry.is_ours or self.document.is_python
        for name, kind in entry.declared.items():
            if not (kind == "type" or (strict and (entry.is_ours or kind == "function"))):
                continue
            line = self.insertion.declaration_line(name)
            if line is not None:
                where = f"on line {line + 1}" if name in self.document.lines[line] else "in an included file"
                raise KyoproError(f"cannot paste {entry.name}: its {name} clashes with the one {where}")
            for other in others:
                if name in other.declared:
                    raise KyoproError(f"cannot paste {entry.name}: its {name} clashes with the one in {other.name}")


def lines_inserted(document: Document, line: int, lines: list[str]) -> Edit:
    text = "\n".join([*lines, ""]).replace("\n", document.line_end)
    if line < len(document.lines):
        return insertion(Position(line, 0), text)
    last = document.lines[-1]
    return insertion(Position(len(document.lines) - 1, len(last)), (document.line_end if last else "") + text)


def _indented(lines: list[str], indent: str, document: Document) -> list[str]:
    source = Document(lines or [""], document.catalogue).source
    return [line if not line or source.is_quiet_at(number, 0) else indent + line for number, line in enumerate(lines)]
