"""Makes one file of a solution and what it includes or imports."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError, LimitError, UsageError, located
from kyopro.base.text.encodings import has_legacy_bytes
from kyopro.base.text.files import MAX_SOURCE_BYTES
from kyopro.base.text.legacy_bytes import LEGACY_LITERAL, as_unicode, legacy_literal_lines
from kyopro.base.text.lines import with_line_ends
from kyopro.bundle.inline.inliner import inline
from kyopro.bundle.inline.render import render
from kyopro.bundle.inline.search import HeaderSearch
from kyopro.bundle.lines import BundleLine
from kyopro.bundle.prune.sweep import prune
from kyopro.bundle.python.embedding import embed
from kyopro.bundle.python.modules import collect_modules
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.target_pragma import EARLY_TARGET_ADVICE, early_target_line
from kyopro.languages.language import Syntax
from kyopro.library.origin import entries_without_url, is_other_judge, origin_line, url_warning
from kyopro.problem.solution import Solution


class BundleOptions(NamedTuple):
    prune: bool = True
    check: bool = False
    """Whether to compile the bundle with the settings' compiler, and give the unpruned one if that fails."""


class Bundle(NamedTuple):
    text: str
    """The text has LF line ends. A byte that is no character is a lone surrogate."""
    warnings: tuple[str, ...] = ()
    inputs: tuple[Path, ...] = ()
    """The solution and every file that was read."""
    compiles: bool | None = None
    """None means that the bundle was not checked. If it is False, a warning has the compiler's message."""
    legacy_literal: str = ""
    """An error message for the first literal that only a file can hold, if there is one."""

    def as_unicode(self) -> Bundle:
        """The bundle for an editor or the clipboard. Raises KyoproError if that would change a literal."""
        if self.legacy_literal:
            raise KyoproError(self.legacy_literal)
        return self._replace(text=as_unicode(self.text))

    @property
    def data(self) -> bytes:
        try:
            return self.text.encode("utf-8", "surrogateescape")
        except UnicodeEncodeError:
            return self.text.encode("utf-8", "replace")


def bundle_solution(solution: Solution, text: str, options: BundleOptions | None = None) -> Bundle:
    """`text` stands for the solution's file, which need not exist. Raises KyoproError if no bundle can be made."""
    path, settings, syntax = solution.source, solution.settings, solution.language.syntax
    if not solution.language.suffixes:
        raise UsageError("kyopro does not know this file's language; name it with --lang", path)
    if len(text) > MAX_SOURCE_BYTES:
        raise LimitError("the file is over the limit of 5 MB", path)
    warnings = [f"the include folder {it} does not exist" for it in settings.include_dirs if not os.path.isdir(it)]
    make = {Syntax.C: _native, Syntax.PYTHON: _python, None: _as_it_is}[syntax]
    bundle = make(solution, text.removeprefix("\ufeff"), options or BundleOptions())
    warnings += bundle.warnings
    if entries_without_url(bundle.text) and (warning := url_warning(bundle.text, settings, _problem_url(solution))):
        warnings.append(warning)
    if (size := len(bundle.data)) > settings.size_limit_kb * 1024:
        limit = f"the judge's limit of {settings.size_limit_kb} KB (size_limit_kb)"
        warnings.append(f"the bundle has {size:,} bytes, which is over {limit}")
    return bundle._replace(warnings=tuple(warnings))


def _problem_url(solution: Solution) -> str:
    with suppress(KyoproError):  # A damaged problem.json must not stop a submission.
        return solution.problem.url
    return ""


def _is_at_atcoder(solution: Solution) -> bool:
    url = _problem_url(solution)
    return bool(url) and not is_other_judge(url)


def _as_it_is(solution: Solution, text: str, _options: BundleOptions) -> Bundle:
    text, path = with_line_ends(text, "\n"), solution.source
    warnings = solution.language.check_alone(path, text, _is_at_atcoder(solution))
    return Bundle(text, tuple(warnings), (path,), legacy_literal=_legacy_text(text, path))


def _legacy_text(text: str, path: Path) -> str:
    for index in legacy_literal_lines(SourceFile.of(text)) if has_legacy_bytes(text) else ():
        return located(LEGACY_LITERAL, path, index + 1)
    return ""


def _python(solution: Solution, text: str, _options: BundleOptions) -> Bundle:
    path, language, settings = solution.source, solution.language, solution.settings
    found = collect_modules(text, path, solution.search_path.folders, settings)
    result = embed(found.text, found.tree, found.modules, lambda entry: origin_line(entry, settings, language))
    return Bundle(result, tuple(found.warnings), (path, *(module.path for module in found.modules if module.path)))


def _native(solution: Solution, text: str, options: BundleOptions) -> Bundle:
    language, settings = solution.language, solution.settings
    search = HeaderSearch(solution)
    inlined, files = inline(text, solution.source, settings.encoding, search)
    lines, warnings = inlined.lines, [*inlined.warnings]
    if options.prune and not all(line.inclusion.is_solution for line in lines):
        lines, notes = prune(inlined, is_c=not language.has_stl)
        warnings += notes

    def rendered(chosen: Sequence[BundleLine]) -> str:
        return render(chosen, lambda entry: origin_line(entry, settings, language))

    result, compiles = rendered(lines), None
    if options.check:
        from kyopro.bundle.checking import check

        whole = rendered(inlined.lines)
        verdict = check(result, whole, language, settings, search.folders if inlined.outside_words else ())
        if verdict.falls_back:
            result, lines = whole, inlined.lines
        compiles = verdict.compiles
        warnings += verdict.warnings
    index = early_target_line(SourceFile([line.text for line in lines])) if "GCC target" in result else None
    if index is not None and not _is_at_atcoder(solution):
        warnings.append(located(EARLY_TARGET_ADVICE, lines[index].inclusion.label, lines[index].number))
    literal = _legacy_literal(lines) if has_legacy_bytes(result) else ""
    return Bundle(result, tuple(warnings), tuple(file.path for file in files), compiles, literal)


def _legacy_literal(lines: Sequence[BundleLine]) -> str:
    for index in legacy_literal_lines(SourceFile([line.text for line in lines])):
        return located(LEGACY_LITERAL, lines[index].inclusion.label, lines[index].number)
    return ""
