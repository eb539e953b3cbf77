"""Copies that an earlier kyopro pasted, or that the user edited: which to replace, and which cannot serve a paste."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.library.catalogue import Catalogue
from kyopro.library.code import Code, Feature
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.fingerprints import end_of_match, fingerprint_of, recorded
from kyopro.library.pasted_ranges import Origin, origins_in, range_at
from kyopro.library.pasted_text import Copy, copy_of, in_dependency_order
from kyopro.library.scanning import code_of


class FoundCopy:
    """The copy of one of our entries in a document."""

    def __init__(self, document: Document, origin: Origin) -> None:
        self.document = document
        self.entry = origin.entry
        self.first_line = origin.line
        self.successors = [origin.entry]
        """The entries that replace the copy: its own, and those to which names that the file uses have moved."""
        self._origin = origin

    @cached_property
    def _end_if_current(self) -> int | None:
        current = fingerprint_of(_current_code(self.entry, self.document.catalogue))
        return end_of_match(self.document.code, self._origin.below, [current], with_comments=False)

    @cached_property
    def _end_if_unedited(self) -> int | None:
        versions = recorded(self.document.language, self.entry.name)
        return end_of_match(self.document.code, self._origin.below, versions)

    @property
    def is_current(self) -> bool:
        return self._end_if_current is not None

    @property
    def is_outdated(self) -> bool:
        """Whether the copy is an earlier version that the user has not edited."""
        return not self.is_current and self._end_if_unedited is not None

    @property
    def is_edited(self) -> bool:
        return not self.is_current and not self.is_outdated

    @cached_property
    def lines(self) -> range:
        found = range_at(self.document, self._origin)
        return range(self.first_line, (self._end_if_current or (found.last_line if found else self.first_line)) + 1)

    @cached_property
    def code(self) -> Code:
        """The copy by itself. The end of an edited copy is uncertain, so that one reaches down to the next copy."""
        lines = self._origin.below if self.is_edited else self.lines
        return code_of(self.document.language, self.document.lines[lines.start : lines.stop] or [""])

    @cached_property
    def offers(self) -> set[Feature]:
        return self.code.offered()

    @cached_property
    def names(self) -> set[Feature]:
        """What the copy declares at file scope."""
        return {it for it in self.offers if not it.is_member and it.arguments is None}

    @cached_property
    def uses(self) -> set[Feature]:
        return self.document.code.used_on(self.lines)


class OlderCopies:
    def __init__(
        self, document: Document, declaration_line: Callable[[str], int | None], pasted_at: dict[Entry, int]
    ) -> None:
        """`pasted_at` holds the line of each entry that the same edit has pasted or replaced so far."""
        self.document = document
        self.catalogue = document.catalogue
        self._declaration_line = declaration_line
        self._pasted_at = pasted_at
        self._all: dict[Entry, FoundCopy] = {}
        for origin in origins_in(document):
            # A second copy may have been commented out or switched off.
            declared = (declaration_line(name) for name in origin.entry.declared)
            if origin.entry not in self._all or any(line in origin.below for line in declared if line):
                self._all[origin.entry] = FoundCopy(document, origin)

    @property
    def _found(self) -> dict[Entry, FoundCopy]:
        """The copies that this edit has not replaced yet."""
        return {entry: copy for entry, copy in self._all.items() if entry not in self._pasted_at}

    def to_replace(self, entry: Entry, copies: Sequence[Copy], had: Sequence[Entry]) -> list[FoundCopy]:
        """The outdated copies to replace for a paste of `entry`, which adds `copies` and needs the entries in `had`.

        Raises KyoproError where a copy has to stay as it is, and lacks something that the new code uses.
        """
        found = self._found
        self._follow_moved_names()
        needed = [found[it] for it in self._with_needs(had) if it in found]
        group: list[FoundCopy] = []
        obstacles = {}
        for copy in needed:
            if copy.is_outdated and copy not in group:
                larger = self._with_relatives([*group, copy])
                obstacles[copy] = self._obstacle(larger, copies)
                if not obstacles[copy]:
                    group = larger
        users = [*(copy.entry for copy in copies), *(it for copy in group for it in copy.successors)]
        for copy in needed:
            if not copy.is_current and copy not in group and (lacking := self._lacking(copy, users, group)):
                where = f"the copy of {copy.entry.name} on line {copy.first_line + 1}"
                reason = obstacles.get(copy) or "it has been edited"
                raise KyoproError(
                    f"cannot paste {entry.name}: it needs {min(map(str, lacking))}, which {where} lacks. That copy "
                    f"was not brought up to date, because {reason}. Delete the copy, and paste again"
                )
        return sorted(group, key=lambda copy: copy.first_line)

    def _follow_moved_names(self) -> None:
        """Adds to a copy's successors the entries that now hold those of its names that the file uses."""
        outdated = [copy for copy in self._found.values() if copy.is_outdated]
        used = self._used_outside(outdated) if outdated else set()
        for copy in outdated:
            if moved := {it.name for it in (used & copy.names) - self._offers([copy.entry])}:
                copy.successors += [it for it in self.catalogue.entries if it.is_ours and moved & it.declared.keys()]

    def _used_outside(self, copies: Iterable[FoundCopy]) -> set[Feature]:
        inside = {line for copy in copies for line in copy.lines}
        return self.document.code.used_on(line for line in range(len(self.document.lines)) if line not in inside)

    def _with_needs(self, entries: Iterable[Entry]) -> list[Entry]:
        return [copy.entry for copy in in_dependency_order(entries, self.catalogue, lambda _: False)]

    def _offers(self, entries: Iterable[Entry]) -> set[Feature]:
        """What the current versions of these entries and their dependencies offer."""
        return {it for entry in self._with_needs(entries) for it in _current_offers(entry, self.catalogue)}

    def _with_relatives(self, group: list[FoundCopy]) -> list[FoundCopy]:
        """Adds the outdated copies that the group needs or is needed by, since versions cannot be mixed."""
        outdated = [copy for copy in self._found.values() if copy.is_outdated]
        for member in group:
            needs, offers = self._with_needs(member.successors), self._offers(member.successors)
            for copy in outdated:
                # A name may also have moved from this copy to one of the entries that arrive.
                if copy not in group and (copy.entry in needs or copy.uses & member.names or copy.names & offers):
                    group.append(copy)
        return group

    def _obstacle(self, group: list[FoundCopy], copies: Sequence[Copy]) -> str | None:
        """Why replacing these copies could break the file, or None where it cannot."""
        found = self._found
        replaced = {line for copy in group for line in copy.lines}
        used = self._used_outside(copy for copy in self._all.values() if not copy.is_edited)
        arriving = self._offers([*(it for copy in group for it in copy.successors), *(it.entry for it in copies)])
        for copy in group:
            if lost := used & self._lost_with(copy, arriving, bool(used & copy.names)):
                return f"your code uses {min(map(str, lost))}, which only the older {copy.entry.name} has"
            for other in found.values():
                is_edited = other.is_edited and not other.entry.is_plain
                if is_edited and other.uses & copy.names and not copy_of(other.entry, self.catalogue).is_alias:
                    return f"your edited copy of {other.entry.name} is built on the older {copy.entry.name}"
            for need in self._with_needs(copy.successors):
                stays = found.get(need) if found.get(need) not in group else None
                if (stays.first_line if stays else self._pasted_at.get(need, 0)) > copy.first_line:
                    return f"the new {copy.entry.name} needs {need.name}, which stands further down"
                if stays or need in self._pasted_at:
                    continue
                for name in need.declared:
                    if (line := self._declaration_line(name)) is not None and line not in replaced:
                        return f"the new {need.name} would clash with {name} on line {line + 1}"
        return None

    def _lost_with(self, copy: FoundCopy, arriving: set[Feature], is_named: bool) -> set[Feature]:
        """The features that are lost if the copy is replaced.

        Members count only if the file names the copy's type (`is_named`), since other types have a `size` too.
        """
        lost = {it for it in copy.offers - arriving if not it.is_member}
        # A constructor may be inherited, so a class that stays is not judged by its calls.
        lost = {it for it in lost if it.arguments is None or any(_is_call_of(it.name, new) for new in arriving)}
        if not is_named:
            return lost
        bases = {Feature(name, False) for name in copy.code.base_classes()}
        inherited = [other.offers for other in self._all.values() if other.names & bases]
        return lost | {it for it in copy.offers.union(*inherited) - self._offers([copy.entry]) if it.is_member}

    def _lacking(self, copy: FoundCopy, users: Sequence[Entry], group: Sequence[FoundCopy]) -> set[Feature]:
        """What the new code uses of the copy's entry, and will not find in the file."""
        found = self._found
        present: set[Feature] = set()
        for need in self._with_needs([copy.entry]):
            if need in found and found[need] not in group:
                present |= found[need].offers
            elif need in users or need in self._pasted_at or need in found or self._is_declared(need):
                present |= _current_offers(need, self.catalogue)
        codes = [_current_code(it, self.catalogue) for it in users if copy.entry in self._with_needs([it])]
        used = {it for code in codes for it in code.used_on(range(len(code.source.lines)))}
        if any(name in copy.entry.symbols for code in codes for name in code.base_classes()):
            # A class that inherits from the copy promises all of its members, and calls them with no object.
            used |= {it for it in _current_offers(copy.entry, self.catalogue) if it.is_member and it.arguments is None}
        missing = self._offers([copy.entry]) - present
        if __version__ not in self.document.lines[copy.first_line].split():
            # Where a later release changed a default, such as `root = -1`, new code may pass a value of a new meaning.
            names, with_default = {it.name for it in used}, {it[:3] for it in copy.offers if it.default}
            used |= {it for it in missing if it.default and it.name in names and it[:3] in with_default}
        return used & missing

    def _is_declared(self, entry: Entry) -> bool:
        return all(self._declaration_line(name) is not None for name in entry.declared)


def _is_call_of(name: str, feature: Feature) -> bool:
    return feature.name == name and feature.arguments is not None


@lru_cache(maxsize=64)
def _current_code(entry: Entry, catalogue: Catalogue) -> Code:
    return code_of(entry.language, [f"{line}\n" for line in copy_of(entry, catalogue).lines] or [""])


@lru_cache(maxsize=64)
def _current_offers(entry: Entry, catalogue: Catalogue) -> set[Feature]:
    return _current_code(entry, catalogue).offered()
