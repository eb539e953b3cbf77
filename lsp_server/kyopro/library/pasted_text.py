"""An entry as it is pasted: its text, and the includes and other entries that it needs."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from kyopro.base.errors import KyoproError, LimitError
from kyopro.base.text.lines import content
from kyopro.base.text.terminal import visible
from kyopro.languages.cpp.preprocessor.conditions import CONDITIONS
from kyopro.languages.cpp.preprocessor.guards import has_code
from kyopro.languages.cpp.preprocessor.includes import MAX_INCLUDE_DEPTH, IncludeWalk, find_include
from kyopro.languages.cpp.preprocessor.system_headers import is_system_header
from kyopro.languages.cpp.shorthand_syntax import marker_length
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.language import Syntax
from kyopro.languages.python.imports import Import
from kyopro.library.catalogue import Catalogue
from kyopro.library.entry import TEMPLATE, Entry
from kyopro.library.origin import origin_line


class Copy(NamedTuple):
    entry: Entry
    lines: list[str]
    """The text of the copy, without line ends."""
    system_includes: list[str]
    """The `#include` lines that the copy needs, and whole `#if` blocks of them."""
    needs: list[Entry]

    @property
    def is_alias(self) -> bool:
        """Whether this is an entry of ours that only gives a type another name, as `mint` does."""
        return self.entry.is_ours and all(line.startswith(("//", "using ")) for line in self.lines)


@lru_cache(maxsize=64)
def copy_of(entry: Entry, catalogue: Catalogue) -> Copy:
    copy = Copy(entry, [], [], [])
    read = _read_python if entry.language.syntax is Syntax.PYTHON else _read_cpp
    replaced = dict.fromkeys(range(entry.header.line_count if entry.is_ours else 0), "") | read(copy, catalogue)
    kept = (replaced.get(number, line) for number, line in enumerate(entry.lines))
    lines = [content(line) for line in kept if line]
    if entry.name == TEMPLATE:
        from kyopro.library.template_variables import ProblemFacts, filled

        lines = filled("\n".join(lines), entry.language, ProblemFacts()).text.split("\n")
    used = [number for number, line in enumerate(lines) if line.strip()]
    if entry.is_ours:
        sign = entry.language.comment
        copy.lines.append(origin_line(entry.name, catalogue.settings, entry.language))
        copy.lines.extend(f"{sign} {line}" for line in entry.header.contract.split("\n") if line)
    copy.lines.extend(lines[used[0] : used[-1] + 1] if used else [])
    return copy


def in_dependency_order(entries: Iterable[Entry], catalogue: Catalogue, has: Callable[[Entry], bool]) -> list[Copy]:
    """Copies each entry once, after those that it needs. An entry that the text `has` is left out with its needs."""
    copies: dict[str, Copy] = {}
    is_open: dict[str, bool] = {}  # Whether each file that was met is still waiting for its needs.
    walk = IncludeWalk[Copy | None, Entry]()
    walk.enter(None, entries)
    for user, entry in walk:
        if not entry:
            if user:
                copies[user.entry.file], is_open[user.entry.file] = user, False
        elif is_open.get(entry.file):
            chain = [it.entry.name for it in walk.open_files if it]
            cycle = " -> ".join([*chain[chain.index(entry.name) :], entry.name])
            raise KyoproError(f"entries need each other in a cycle: {cycle}")
        elif entry.file not in is_open:
            is_open[entry.file] = not has(entry)
            if walk.is_too_deep:
                raise LimitError(f"entries need each other more than {MAX_INCLUDE_DEPTH} deep", entry.path)
            if is_open[entry.file]:
                copy = copy_of(entry, catalogue)
                walk.enter(copy, copy.needs)
    return list(copies.values())


def _read_cpp(copy: Copy, catalogue: Catalogue) -> dict[int, str]:
    """Fills in what the copy needs. Returns the new text of some lines, by number; empty text drops a line."""
    # Our entries need a scan only from their header comment to their last directive.
    last = max((n for n, line in enumerate(copy.entry.lines) if line.lstrip().startswith("#")), default=0)
    start = copy.entry.header.line_count
    source = CppSource([*[""] * start, *copy.entry.lines[start : last + 1]]) if copy.entry.is_ours else copy.entry.cpp
    replaced: dict[int, str] = {}
    for block in source.outer_blocks:
        first = block[0]
        lines = range(first.first_line, block[-1].last_line + 1)
        includes = [it.include for it in block if it.include]
        paths = [find_include(it, copy.entry.path.parent, catalogue.search_path_of(None)) for it in includes]
        needed = [entry for path in paths if path and (entry := catalogue.at_path(path))]
        is_only_includes = all(it.include or it.name in CONDITIONS for it in block)
        is_only_includes = is_only_includes and not has_code(source.lexed[lines.start : lines.stop])
        if len(block) == 1 and needed:
            copy.needs.extend(needed)
        elif len(block) == 1 and includes and includes[0].is_quoted and not is_system_header(includes[0].name):
            where = "is outside the library folders" if paths[0] else "was not found"
            raise KyoproError(f"{visible(includes[0].name)} {where}", copy.entry.path, first.first_line + 1)
        elif len(block) == 1 and includes:
            copy.system_includes.append(f"#include <{includes[0].name}>")
        elif includes and is_only_includes and not any(it.is_quoted for it in includes):
            copy.system_includes.append("\n".join(content(source.lines[line]) for line in lines))
        elif not first.is_pragma_once:
            continue
        replaced |= dict.fromkeys(lines, "")
        # A comment that starts on the directive's line may go on below it.
        if len(block) == 1 and source.lexed[lines[0]].entry.closer == "*/":
            replaced[lines[0]] = source.lines[lines[0]][: source.lexed[lines[0]].columns[0]]
    if not copy.entry.is_bundled:
        for number, line in enumerate(source.lexed):
            is_marker = line.tokens and marker_length(line.tokens, 0) == len(line.tokens) and not line.in_directive
            if is_marker and source.step_at(number).entry.is_at_file_scope and line.tokens[1:-1] != ("rand",):
                copy.needs.append(_required(catalogue, "".join(line.tokens[1:-1]), copy.entry, number))
                replaced[number] = ""
    return replaced


def _read_python(copy: Copy, catalogue: Catalogue) -> dict[int, str]:
    """Does for a Python entry what `_read_cpp` does for a C++ one."""
    replaced: dict[int, str] = {}
    for statement in copy.entry.python.top_level:
        tokens, lines = statement.tokens, range(statement.first_line, statement.last_line + 1)
        imported = statement.imports[0] if tokens[0] == "from" and len(statement.imports) == 1 else None
        if imported and imported.module == "__future__":
            copy.system_includes.append(content(copy.entry.lines[statement.first_line]))
            replaced[statement.first_line] = ""
        elif imported and (needed := _imported_entry(imported, copy.entry, catalogue)):
            copy.needs.append(needed)
            renames = [f"{name} = {member}" for member, name in imported.members if name != member]
            replaced |= dict.fromkeys(lines, "") | {lines[0]: "; ".join(renames)}
        elif len(tokens) > 2 and marker_length(tokens, 0) == len(tokens):
            copy.needs.append(_required(catalogue, "".join(tokens[1:-1]), copy.entry, statement.first_line))
            replaced[statement.first_line] = ""
        elif tokens[:3] == ("if", "__name__", "=="):
            # A module's self-test would run as part of the solution.
            after = next((it for it in copy.entry.python.top_level if it.first_line > statement.first_line), None)
            replaced |= dict.fromkeys(
                range(statement.first_line, after.first_line if after else len(copy.entry.lines)), ""
            )
            if after and after.tokens[0] in ("elif", "else"):
                replaced[statement.first_line] = "if False: pass"
    return replaced


def _imported_entry(imported: Import, importer: Entry, catalogue: Catalogue) -> Entry | None:
    if imported.is_standard:
        return None
    if importer.is_bundled:
        return catalogue.our_entry(imported.module)
    return catalogue.find(imported.module.lstrip(".").replace(".", "/"), by_other_names=False)


def _required(catalogue: Catalogue, name: str, user: Entry, line: int) -> Entry:
    entry = catalogue.find(name)
    if not entry:
        raise KyoproError(catalogue.unknown_name_message(name), user.path, line + 1)
    return entry


def as_text(copies: list[Copy]) -> str:
    """The copies as `paste-lib` prints them, with the system includes first."""
    includes = list(dict.fromkeys(include for copy in copies for include in copy.system_includes))
    blocks = [includes, *(copy.lines for copy in copies)]
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)
