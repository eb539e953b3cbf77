"""Putting entries into a document: dependencies first, nothing twice, and no name that clashes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Change, Diagnostic, Edit, Position, insertion
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.legacy_bytes import as_unicode
from kyopro.base.text.lines import content, in_unit, leading_space
from kyopro.library.cpp_insertion import CppInsertion
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.pasted_ranges import copy_split_by, origins_in
from kyopro.library.pasted_text import Copy, copy_of, in_dependency_order
from kyopro.library.scanning import code_of

if TYPE_CHECKING:
    from kyopro.library.older_copies import FoundCopy
    from kyopro.library.python_insertion import PythonInsertion


def paste_by_name(document: Document, names: Sequence[str], line: int | None = None) -> tuple[Change, list[Entry]]:
    """Returns the change and the entries that it pastes. A name that ends in `;` goes at the cursor's line."""
    if not document.language.syntax:
        raise KyoproError("entries are pasted into C++, C and Python files; name the language with --lang")
    document.check_limits()
    paster = Paster(document)
    entries = [(name, document.catalogue.require(name.removesuffix(";"))) for name in names]
    # A user's entries may use the user's macro entries without including them.
    for name, entry in sorted(entries, key=lambda pair: pair[1].topic != "macro"):
        if not name.endswith(";"):
            paster.at_file_scope(entry)
        elif line is None:
            raise KyoproError(f"{name} pastes at the cursor, and no line was given")
        else:
            paster.at_cursor(entry, min(line, len(document.lines) - 1))
    return Change(tuple(paster.edits()), None, tuple(paster.notes)), paster.pasted


def insertion_into(document: Document) -> CppInsertion | PythonInsertion:
    if document.is_c_family:
        return CppInsertion(document)
    from kyopro.library.python_insertion import PythonInsertion

    return PythonInsertion(document)


class Paster:
    """Collects several pastes into one set of edits. A paste that raises KyoproError adds nothing."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.insertion = insertion_into(document)
        self.pasted: list[Entry] = []
        """The entries that were asked for and pasted, without their dependencies."""
        self.notes: list[Diagnostic] = []
        self._lines_of: dict[Entry, int] = {}
        self._includes: list[str] = []
        self._blocks: dict[int, list[list[str]]] = {}
        self._replacements: list[Edit] = []
        self._outdated_lines: set[int] = set()

    def at_file_scope(self, entry: Entry, above: int | None = None) -> None:
        self._add_blocks(*self._plan(entry, above or 0), above)

    def at_cursor(self, entry: Entry, line: int) -> None:
        text = content(self.document.lines[line])
        end = Position(line, len(text))
        if entry.is_ours and not self.insertion.may_define_below(line):
            self.at_file_scope(entry, line)
        else:
            self._in_place(entry, end, end, f"\n{leading_space(text)}" if text.strip() else "", "")
        if line in self._outdated_lines:
            raise KyoproError(f"cannot paste {entry.name} inside an older copy that it replaces; move the cursor")

    def at_marker(self, entry: Entry, start: Position, end: Position) -> None:
        """An entry that cannot stand where its marker is goes to file scope."""
        text = content(self.document.lines[start.line])
        rest = text[end.column :].strip()
        if not self.insertion.is_file_scope(start.line) and self.insertion.needs_file_scope(entry):
            self.at_file_scope(entry, start.line)
        elif self._in_place(entry, start, end, "", f"\n{leading_space(text)}" if rest else "", may_move=True):
            return
        if start.column and self.insertion.empty_statement:
            self._replacements.append(Edit(start, end, self.insertion.empty_statement))
        elif rest or start.line + 1 == len(self.document.lines):
            self._replacements.append(Edit(start, end, ""))
        else:
            self._replacements.append(Edit(Position(start.line, 0), Position(start.line + 1, 0), ""))

    def edits(self) -> list[Edit]:
        lines, gap = self.document.lines, self.insertion.gap
        texts: dict[int, list[str]] = {}
        if includes := self.insertion.lacking_includes(self._includes):
            split = copy_split_by(self.document, self.insertion.include_line)
            texts[split.first_line if split else self.insertion.include_line] = includes
        for line, blocks in self._blocks.items():
            text = texts.setdefault(line, [])
            needs_gaps = len(blocks) > 1 or not blocks[0][0].startswith("#define")
            for block in blocks:
                if needs_gaps and (text or (line and lines[line - 1].strip())):
                    text += gap
                text += block
            if needs_gaps and line < len(lines) and lines[line].strip():
                text += gap
        return [lines_inserted(self.document, line, text) for line, text in texts.items() if text] + self._replacements

    def has(self, entry: Entry) -> bool:
        """Whether the document has the entry, or will have it after the pastes so far."""
        if entry in self._lines_of or self.insertion.includes_file_of(entry):
            return True
        names = [name for name, kind in entry.declared.items() if kind != "namespace" or entry.is_ours]
        declared = [self._declaration_line(name) is not None for name in names]
        if names and not any(declared):
            return False
        if entry.is_ours and any(it.entry.name == entry.name for it in origins_in(self.document)):
            return True
        # The user's own entries carry no origin line, and may have been changed since they were pasted.
        return (not entry.is_ours and bool(names) and all(declared)) or self._has_tokens_of(entry)

    def _in_place(
        self, entry: Entry, start: Position, end: Position, lead: str, trail: str, may_move: bool = False
    ) -> bool:
        """Puts the entry between `lead` and `trail` in place of the text from `start` to `end`, and says if it did.

        With `may_move`, an entry that needs something further down goes below that instead.
        """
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
        blocks = ["\n".join(self._accept(copy, start.line, indent)) for copy in here]
        text = lead + "\n\n".join(blocks).removeprefix(indent) + trail
        self._replacements.append(Edit(start, end, text.replace("\n", self.document.line_end)))
        return True

    def _add_blocks(self, copies: list[Copy], had: list[Entry], above: int | None) -> None:
        """Puts the copies at file scope: below the entries in `had`, and above the line `above` if there is one."""
        if not copies:
            return
        line = self.insertion.entry_line(copies, had, len(self.document.lines) if above is None else above)
        if split := copy_split_by(self.document, line):
            must_precede = above is not None and line <= above <= split.last_line
            line = split.first_line if must_precede else split.last_line + 1
        for earlier in (self._lines_of[it] for it in had if it in self._lines_of):
            line = max(line, earlier if earlier in self._blocks else earlier + 1)
        blocks = [self._accept(copy, line, "") for copy in copies]
        if any(blocks):
            self._blocks.setdefault(line, []).extend(filter(None, blocks))

    def _accept(self, copy: Copy, line: int, indent: str) -> list[str]:
        """Records that the copy goes at this line, and returns its lines as they suit the document."""
        self._lines_of[copy.entry] = line
        self._includes += copy.system_includes
        for doubt in self.insertion.doubts_about(copy):
            self._note(line, doubt)
        lines = self.insertion.fitted(copy, line)
        if copy.entry.is_ours:
            lines = in_unit(lines, self.document.indent_unit)
        elif not self.document.keeps_bytes:
            lines = list(map(as_unicode, lines))
        return _indented(lines, indent, self.document) if indent else lines

    def _note(self, line: int, message: str) -> None:
        start = Position(min(line, len(self.document.lines) - 1), 0)
        self.notes.append(Diagnostic(start, start, message, False))

    def _plan(self, entry: Entry, line: int, always: bool = False) -> tuple[list[Copy], list[Entry]]:
        """Returns what `_missing` does, after checking for clashes and bringing older copies up to date."""
        copies, had = self._missing(entry, always)
        outdated = self._outdated(entry, copies, had)
        outdated_lines = {number for copy in outdated for number in copy.lines}
        for copy in copies:
            if not copy.entry.is_bundled:
                self._refuse_mixed_encodings(copy.entry)
        for index, copy in enumerate(copies[:-1] if always else copies):
            earlier = [*self._lines_of, *(it.entry for it in copies[:index])]
            self._refuse_clash(copy.entry, earlier, outdated_lines)
        if outdated:
            self._outdated_lines |= outdated_lines
            self._replace(outdated)
            copies, had = self._missing(entry, always)
        # An earlier entry of this same paste may have added this one as a dependency.
        if copies or (entry in self._lines_of and entry not in self.pasted):
            self.pasted.append(entry)
        else:
            self._note(line, f"{entry.name} is already in the file")
        return copies, had

    def _missing(self, entry: Entry, always: bool = False) -> tuple[list[Copy], list[Entry]]:
        """The copies to paste for the entry, and the entries in the file that they need.

        With `always`, the entry itself is copied even if the file has it.
        """
        had: list[Entry] = []

        def has(candidate: Entry) -> bool:
            if (always and candidate is entry) or not self.has(candidate):
                return False
            had.append(candidate)
            return True

        copies = in_dependency_order([entry], self.document.catalogue, has)
        # A file with its own `using mint = ...` keeps it, and gets only what our `mint` needs.
        return [it for it in copies if not (it.is_alias and self._declares_all(it.entry))], had

    def _outdated(self, entry: Entry, copies: list[Copy], had: list[Entry]) -> list[FoundCopy]:
        """The older copies to replace. One that is asked for again stays if it has all of today's names."""
        if not had or not origins_in(self.document) or (had == [entry] and self._declares_all(entry)):
            return []
        from kyopro.library.older_copies import OlderCopies

        return OlderCopies(self.document, self._declaration_line, self._lines_of).to_replace(entry, copies, had)

    def _replace(self, outdated: list[FoundCopy]) -> None:
        """Each copy is replaced where it stands. What it needs goes just above it, even from further down."""
        for old in outdated:
            first, last = old.lines[0], old.lines[-1]
            indent = leading_space(self.document.lines[first])
            lines = self.insertion.kept_from(old.lines)
            for entry in old.successors:
                for copy in self._missing(entry)[0]:
                    if lines:
                        lines += self.insertion.gap
                    lines += self._accept(copy, last, indent)
            end = Position(last, len(content(self.document.lines[last])))
            self._replacements.append(Edit(Position(first, 0), end, self.document.line_end.join(lines)))
            self._note(first, f"the older copy of {old.entry.name} was brought up to date")

    def _declaration_line(self, name: str) -> int | None:
        line = self.insertion.declaration_line(name)
        return None if line in self._outdated_lines else line

    def _declares_all(self, entry: Entry) -> bool:
        return all(self._declaration_line(name) is not None for name in entry.symbols)

    def _has_tokens_of(self, entry: Entry) -> bool:
        catalogue = self.document.catalogue
        wanted = " ".join(insertion_into(Document(copy_of(entry, catalogue).lines or [""], catalogue)).live_tokens())
        return bool(wanted) and f" {wanted} " in f" {' '.join(self.insertion.live_tokens())} "

    def _refuse_mixed_encodings(self, entry: Entry) -> None:
        if not self.document.keeps_bytes:
            entry.refuse_legacy_literals()
        elif entry.has_unicode_literals and any(map(has_legacy_bytes, self.document.lines)):
            raise KyoproError(f"cannot paste {entry.name}: it is UTF-8, and this file is not; {ENCODING_ADVICE}")

    def _refuse_clash(self, entry: Entry, others: list[Entry], outdated_lines: set[int]) -> None:
        for name, kind in entry.declared.items():
            if not entry.is_ours and kind not in self.insertion.kinds_that_clash:
                continue
            line = self._declaration_line(name)
            if line is not None and line not in outdated_lines:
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
    source = code_of(document.language, lines or [""]).source
    return [line if not line or source.is_quiet_at(number, 0) else indent + line for number, line in enumerate(lines)]
