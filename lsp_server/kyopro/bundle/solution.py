"""Makes one file of a solution and what it includes or imports."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError, LimitError, UsageError, located
from kyopro.base.settings import Settings
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.files import MAX_SOURCE_BYTES
from kyopro.base.text.legacy_bytes import as_unicode, legacy_literal_lines
from kyopro.base.text.lines import with_line_ends
from kyopro.bundle.inline.inliner import inline
from kyopro.bundle.inline.render import render
from kyopro.bundle.inline.search import HeaderSearch
from kyopro.bundle.lines import BundleLine
from kyopro.bundle.prune.sweep import pruned
from kyopro.bundle.python.embedding import embed
from kyopro.bundle.python.modules import collect_modules
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.target_pragma import EARLY_TARGET_ADVICE, early_target_line
from kyopro.languages.known import configured_commands
from kyopro.languages.language import Syntax
from kyopro.languages.python.source import PythonSource
from kyopro.library.origin import entries_without_url, origin_line, source_url, url_warning
from kyopro.problem.judges import Judge, judge_of
from kyopro.problem.solution import Solution

_ASSUMED_LIMIT_KB = 64


class Bundle(NamedTuple):
    text: str
    """The text has LF line ends. A byte that is no character is a lone surrogate."""
    warnings: tuple[str, ...] = ()
    inputs: tuple[Path, ...] = ()
    """The solution and every file that was read."""
    fails_check: bool = False
    """Whether the compiler refused even the unpruned bundle. A warning then has the compiler's message."""
    legacy_literal: str = ""
    """An error message for the first literal that only a file can hold, if there is one."""
    objections: tuple[str, ...] = ()
    """Those of the warnings that name a rule of the judge's which the bundle breaks."""

    def as_unicode(self) -> Bundle:
        """The bundle for an editor or the clipboard. Raises KyoproError if that would change a literal."""
        if self.legacy_literal:
            raise KyoproError(self.legacy_literal)
        return self._replace(text=as_unicode(self.text))

    @property
    def data(self) -> bytes:
        return self.text.encode("utf-8", "surrogateescape")


def bundle_solution(solution: Solution, text: str, *, prune: bool = True, check: bool = False) -> Bundle:
    """Bundles `text` as the solution's file, which need not exist. Raises KyoproError if no bundle can be made.

    With `check`, a C or C++ bundle is compiled, and the unpruned one is given if that fails.
    """
    path, settings, language = solution.source, solution.settings, solution.language
    if not language.suffixes and not any(configured_commands(path, settings)):
        raise UsageError("kyopro does not know this file's language; name it with --lang", path)
    if len(text) > MAX_SOURCE_BYTES:
        raise LimitError("the file is over the limit of 5 MB", path)
    try:
        url = solution.problem.url
    except KyoproError:  # A damaged problem.json must not keep the user from getting a bundle.
        url = ""
    judge, text = judge_of(url), text.removeprefix("\ufeff")
    if language.syntax is Syntax.C:
        bundle = _inlined(solution, text, judge, prune, check)
    elif language.syntax is Syntax.PYTHON:
        bundle = _embedded(solution, text)
    else:
        bundle = _as_it_is(solution, text, judge)
    bundle = bundle._replace(text=_with_origin_urls(bundle.text, solution))
    missing = [f"the include folder {it} does not exist" for it in settings.include_dirs if not os.path.isdir(it)]
    no_url, too_large = url_warning(bundle.text, settings, url), _size_warning(bundle.text, settings, judge)
    return bundle._replace(
        warnings=tuple(filter(None, (*missing, *bundle.warnings, no_url, too_large))),
        objections=tuple(filter(None, (too_large, no_url if judge.is_atcoder else None))),
    )


def _with_origin_urls(text: str, solution: Solution) -> str:
    """The text with `source_url` on each origin line that was pasted before that setting had a value."""
    if not entries_without_url(text) or not (url := source_url(solution.settings)):
        return text
    lines = text.split("\n")
    source = PythonSource(lines) if solution.language.is_python else SourceFile(lines)
    for number, line in enumerate(lines):
        if entries_without_url(line) and not source.is_quiet_at(number, 0):
            lines[number] = f"{line.rstrip()} {url}"
    return "\n".join(lines)


def _size_warning(text: str, settings: Settings, judge: Judge) -> str | None:
    # A browser sends a form's line ends as CRLF.
    size = len(text.encode("utf-8", "replace")) + text.count("\n")
    if settings.size_limit_kb:
        limit_kb, rule = settings.size_limit_kb, f"size_limit_kb allows {settings.size_limit_kb} KB"
    elif judge.size_limit_kb:
        limit_kb, rule = judge.size_limit_kb, f"{judge.name} takes {judge.size_limit_kb} KB"
    else:
        limit_kb, rule = (
            _ASSUMED_LIMIT_KB,
            f"kyopro assumes a limit of {_ASSUMED_LIMIT_KB} KB; size_limit_kb changes it",
        )
    return f"the bundle has {size:,} bytes with CRLF line ends, and {rule}" if size > limit_kb * 1024 else None


def _as_it_is(solution: Solution, text: str, judge: Judge) -> Bundle:
    text, path = with_line_ends(text, "\n"), solution.source
    warnings = solution.language.check_alone(path, text, judge.is_atcoder)
    literal = _legacy_literal(text.split("\n"), lambda message, index: located(message, path, index + 1))
    return Bundle(text, tuple(warnings), (path,), legacy_literal=literal)


def _embedded(solution: Solution, text: str) -> Bundle:
    path, language, settings = solution.source, solution.language, solution.settings
    found = collect_modules(text, path, solution.search_path.folders, settings)
    result = embed(found.text, found.tree, found.modules, lambda entry: origin_line(entry, settings, language))
    return Bundle(result, tuple(found.warnings), (path, *(module.path for module in found.modules if module.path)))


def _inlined(solution: Solution, text: str, judge: Judge, prune: bool, check: bool) -> Bundle:
    language, settings = solution.language, solution.settings
    search = HeaderSearch(solution)
    inlined, files = inline(text, solution.source, settings.encoding, search)
    lines, warnings = inlined.lines, [*inlined.warnings]
    if prune and not all(line.inclusion.is_solution for line in lines):
        lines, notes = pruned(inlined, is_c=not language.has_stl)
        warnings += notes

    def rendered(chosen: Sequence[BundleLine]) -> str:
        return render(chosen, lambda entry: origin_line(entry, settings, language))

    result, fails_check = rendered(lines), False
    if check:
        from kyopro.bundle.checking import check_bundle

        whole = rendered(inlined.lines)
        verdict = check_bundle(result, whole, solution, search.folders if inlined.outside_words else ())
        if verdict.needs_whole:
            result, lines = whole, inlined.lines
        fails_check = verdict.fails
        warnings += verdict.warnings
    texts = [line.text for line in lines]
    if "GCC target" in result and not judge.is_atcoder and (index := early_target_line(SourceFile(texts))) is not None:
        warnings.append(lines[index].located(EARLY_TARGET_ADVICE))
    literal = _legacy_literal(texts, lambda message, index: lines[index].located(message))
    return Bundle(result, tuple(warnings), tuple(file.path for file in files), fails_check, literal)


def _legacy_literal(lines: Sequence[str], locate: Callable[[str, int], str]) -> str:
    """The value of `Bundle.legacy_literal`. `locate` puts the place of a line, given by its index, before a message."""
    index = next(legacy_literal_lines(SourceFile(lines)), None) if has_legacy_bytes("".join(lines)) else None
    message = f"this literal is not UTF-8, and only a file can hold its bytes; {ENCODING_ADVICE}"
    return "" if index is None else locate(message, index)
