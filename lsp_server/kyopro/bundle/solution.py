"""Makes one file of a solution and what it includes or imports."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import LimitError, UsageError, located
from kyopro.base.text.encodings import has_legacy_bytes
from kyopro.base.text.files import MAX_SOURCE_BYTES
from kyopro.base.text.legacy_bytes import LEGACY_LITERAL, as_unicode, legacy_literal_lines
from kyopro.bundle.error_chain import shown
from kyopro.bundle.inline.inliner import inline
from kyopro.bundle.inline.render import render
from kyopro.bundle.inline.search import HeaderSearch
from kyopro.bundle.lines import BundleLine
from kyopro.bundle.prune.sweep import prune
from kyopro.bundle.python.embedding import embed
from kyopro.bundle.python.modules import collect_modules
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.language import Syntax
from kyopro.library.origin import entries_without_url, origin_line, source_url, url_advice
from kyopro.problem.solution import Solution


class BundleOptions(NamedTuple):
    prune: bool = True
    check: bool = False
    """Compile the result, and fall back to the unpruned bundle if it fails. This runs the settings' compiler."""


class Bundle(NamedTuple):
    text: str
    """With LF line ends. A byte that is no character is a lone surrogate."""
    warnings: tuple[str, ...] = ()
    inputs: tuple[Path, ...] = ()
    """The solution and every file that was read."""
    compiles: bool | None = None
    """None if it was not checked. If False, a warning has the compiler's message."""
    legacy_literals: tuple[str, ...] = ()
    """The warnings that apply if the text is not written as bytes."""

    def as_unicode(self) -> Bundle:
        """For an editor or the clipboard."""
        return self._replace(text=as_unicode(self.text), warnings=(*self.warnings, *self.legacy_literals))

    @property
    def data(self) -> bytes:
        try:
            return self.text.encode("utf-8", "surrogateescape")
        except UnicodeEncodeError:
            return self.text.encode("utf-8", "replace")


class _Draft(NamedTuple):
    bundle: Bundle
    has_entries: bool


def bundle_solution(solution: Solution, text: str, options: BundleOptions | None = None) -> Bundle:
    """`text` stands for the solution's file, which need not exist. Raises KyoproError where no bundle can be made."""
    path, settings, syntax = solution.source, solution.settings, solution.language.syntax
    options = options or BundleOptions()
    if not syntax:
        raise UsageError("only C++, C and Python can be bundled; name the language with --lang", path)
    if len(text) > MAX_SOURCE_BYTES:
        raise LimitError("the file is over the limit of 5 MB", path)
    warnings = [f"the include folder {it} does not exist" for it in settings.include_dirs if not os.path.isdir(it)]
    make = {Syntax.C: _native, Syntax.PYTHON: _python}[syntax]
    bundle, has_entries = make(solution, text.removeprefix("\ufeff"), options)
    warnings += bundle.warnings
    if has_entries and (advice := url_advice(settings)):
        warnings.append(advice)
    elif unsourced := entries_without_url(text):
        remedy = url_advice(settings) or f"add {source_url(settings)} to the end of each such line"
        warnings.append(f"the origin line of {', '.join(unsourced)} has no URL. {remedy}")
    if (size := len(bundle.data)) > settings.size_limit_kb * 1024:
        limit = f"the judge's limit of {settings.size_limit_kb} KB (size_limit_kb)"
        warnings.append(f"the bundle has {size:,} bytes, which is over {limit}")
    return bundle._replace(warnings=tuple(warnings))


def _python(solution: Solution, text: str, _options: BundleOptions) -> _Draft:
    path, language, settings = solution.source, solution.language, solution.settings
    found = collect_modules(text, path, solution.search_path.folders, settings)
    result = embed(found.text, found.tree, found.modules, lambda entry: origin_line(entry, settings, language))
    inputs = (path, *(module.path for module in found.modules if module.path))
    return _Draft(Bundle(result, tuple(found.warnings), inputs), any(module.entry for module in found.modules))


def _native(solution: Solution, text: str, options: BundleOptions) -> _Draft:
    path, language, settings = solution.source, solution.language, solution.settings
    search = HeaderSearch(path, solution.search_path, settings.judge_headers)
    inlined, files = inline(text, path, settings.encoding, search)
    lines, warnings = inlined.lines, [*inlined.warnings]
    if options.prune and not all(line.inclusion.is_solution for line in lines):
        lines, notes = prune(inlined, not language.has_stl)
        warnings += notes

    def rendered(chosen: Sequence[BundleLine]) -> tuple[str, bool]:
        return render(chosen, lambda entry: origin_line(entry, settings, language))

    result, has_entries = rendered(lines)
    compiles = None
    if options.check:
        from kyopro.bundle.checking import check

        whole, whole_has_entries = rendered(inlined.lines)
        verdict = check(result, whole, language, settings, search.folders if inlined.outside_words else ())
        if verdict.falls_back:
            result, has_entries = whole, whole_has_entries
        compiles = verdict.compiles
        warnings += verdict.warnings
    # A file whose only such literals were pruned away is no cause for a warning.
    has_literals = has_legacy_bytes(result) and list(legacy_literal_lines(SourceFile.of(result)))
    firsts = ((file, next(legacy_literal_lines(file), None)) for file in files if has_literals)
    literals = tuple(located(LEGACY_LITERAL, shown(file.path), line + 1) for file, line in firsts if line is not None)
    return _Draft(Bundle(result, tuple(warnings), tuple(file.path for file in files), compiles, literals), has_entries)
