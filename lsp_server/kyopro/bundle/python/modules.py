"""Finds the modules that a Python solution imports and that the judge lacks."""

import ast
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError, located
from kyopro.base.settings import Settings
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.legacy_bytes import as_unicode, legacy_literal_lines
from kyopro.base.text.lines import split_lines, with_line_ends
from kyopro.bundle.error_chain import Link, chained_error, shown
from kyopro.bundle.inline.search import MISSING_ADVICE, is_left_to_judge
from kyopro.languages.known import PYTHON
from kyopro.languages.python.imports import Import, exported_names, imports_in, parse
from kyopro.languages.python.source import PythonSource
from kyopro.library.catalogue import bundled_entry_name

# Python has loaded these before it looks in the solution's folder.
_LOADED_AT_START = frozenset((*sys.builtin_module_names, "abc", "codecs", "encodings", "io", "os", "site", "stat"))
# Judges that allow these have them. An installed copy is too large to embed, or is not pure Python.
_JUDGES_PACKAGES = ("numpy", "scipy", "numba", "networkx", "sympy", "__pypy__", "pypyjit", "__main__")


class Module(NamedTuple):
    name: str
    path: Path | None
    """The module's file, or None for a package with no `__init__.py`."""
    folders: tuple[Path, ...] = ()
    """The folders of a package's submodules."""
    text: str = ""
    entry: str | None = None


class Collected(NamedTuple):
    text: str
    tree: ast.Module
    modules: list[Module]
    warnings: list[str]


def collect_modules(text: str, path: Path, folders: Sequence[Path], settings: Settings) -> Collected:
    collector = _Collector(path, folders, settings)
    text = _in_unicode(text, path)
    tree = _parse(text, (), path)
    waiting: list[tuple[Module, ast.Module, Sequence[Link], bool]] = [(Module("__main__", path), tree, (), False)]
    for module, module_tree, chain, is_optional in waiting:
        for found in imports_in(module_tree, is_main=module_tree is tree):
            found = found._replace(
                is_certain=found.is_certain and not is_optional, is_optional=found.is_optional or is_optional
            )
            links = (*chain, (module.path or path, found.line))
            for new in collector.follow(found, module, links):
                waiting.append((new, collector.trees[new.name], links[-20:], not found.is_certain))
    modules = [module for module in collector.modules.values() if module]
    return Collected(text, tree, modules, list(dict.fromkeys(collector.warnings)))


class _Collector:
    def __init__(self, source: Path, folders: Sequence[Path], settings: Settings) -> None:
        self.home = Path(os.path.realpath(source)).parent
        # A test runs in the solution's folder, so a relative item of PYTHONPATH starts there.
        named = [source.parent / folder for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]
        self.before_standard = (self.home, *(it for it in named if not os.path.isfile(it / "os.py")))
        self.folders = (self.home, *named, *folders)
        self.settings = settings
        self.modules: dict[str, Module | None] = {}
        self.trees: dict[str, ast.Module] = {}
        self.warnings: list[str] = []

    def follow(self, found: Import, importer: Module, chain: Sequence[Link]) -> Iterator[Module]:
        """The modules that an import is the first to reach."""
        name = found.absolute(importer.name.split(".")[: None if importer.folders else -1])
        if name is None:
            if found.is_certain:
                raise chained_error("this relative import has no package to start from", chain, "imported")
            return
        parts = name.split(".")
        if parts[0] in _LOADED_AT_START or self._is_judges(parts[0]):
            return
        parent = None
        for length in range(1, len(parts) + 1):
            if parent and not parent.folders:
                return
            yield from self._load(".".join(parts[:length]), parent, chain)
            if not (parent := self.modules[".".join(parts[:length])]):
                if not found.is_optional:
                    self._report_missing(".".join(parts[:length]), chain, found.is_certain)
                return
        if parent and parent.folders:
            for member in exported_names(self.trees[name]) if found.is_star else (it for it, _ in found.members):
                yield from self._load(f"{name}.{member}", parent, chain)

    def _is_judges(self, name: str) -> bool:
        return any(is_left_to_judge(spelling, self.settings.judge_headers) for spelling in (name, f"{name}/"))

    def _folders_for(self, name: str) -> Sequence[Path]:
        """The folders in which a top-level module is looked for."""
        if name in sys.stdlib_module_names:
            return self.before_standard
        return (self.home,) if name in _JUDGES_PACKAGES else self.folders

    def _load(self, name: str, parent: Module | None, chain: Sequence[Link]) -> Iterator[Module]:
        if name in self.modules:
            return
        module = _find(name, parent.folders if parent else self._folders_for(name))
        if module and not module.path and not parent and _is_everywhere(name):
            module = None
        if module and module.path:
            text = _in_unicode(PYTHON.read_text(module.path, self.settings.encoding), module.path)
            module = module._replace(text=with_line_ends(text, "\n"), entry=bundled_entry_name(module.path))
        self.modules[name] = module
        if module:
            self.trees[name] = _parse(module.text, chain, module.path or Path())
            yield module

    def _report_missing(self, name: str, chain: Sequence[Link], is_certain: bool) -> None:
        if "." in name and is_certain:
            raise chained_error(f"cannot find the module {name}", chain, "imported")
        if not _is_everywhere(name):
            message = f"the module {name} was not found and stays an import; {MISSING_ADVICE}"
            self.warnings.append(located(message, shown(chain[-1][0]), chain[-1][1]))


def _in_unicode(text: str, path: Path) -> str:
    """The text without legacy bytes, since Python reads a bundle only if all of it is UTF-8."""
    if has_legacy_bytes(text) and (lines := list(legacy_literal_lines(PythonSource(split_lines(text))))):
        message = f"Python cannot read this literal, which is not UTF-8; {ENCODING_ADVICE}"
        raise KyoproError(message, shown(path), lines[0] + 1)
    return as_unicode(text)


def _is_everywhere(name: str) -> bool:
    return name in sys.stdlib_module_names or name in (*_JUDGES_PACKAGES, "sortedcontainers")


def _find(name: str, folders: Sequence[Path]) -> Module | None:
    last = name.rpartition(".")[2]
    if not last or os.path.basename(last) != last:
        return None
    portions = []
    for folder in folders:
        if os.path.isfile(folder / last / "__init__.py"):
            return Module(name, folder / last / "__init__.py", (folder / last,))
        if os.path.isfile(folder / f"{last}.py"):
            return Module(name, folder / f"{last}.py")
        # A folder of C++ headers, such as `atcoder`, must not hide the judge's package of that name.
        if os.path.isdir(folder / last) and any((folder / last).rglob("*.py")):
            portions.append(folder / last)
    return Module(name, None, tuple(portions)) if portions else None


def _parse(text: str, chain: Sequence[Link], path: Path) -> ast.Module:
    try:
        return parse(text)
    except SyntaxError as error:
        raise chained_error(error.msg, (*chain, (path, error.lineno or 1)), "imported") from None
    except (ValueError, RecursionError, MemoryError):
        raise KyoproError("Python cannot parse this file", shown(path)) from None
