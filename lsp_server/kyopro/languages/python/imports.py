"""What Python code imports."""

from __future__ import annotations

import ast
import sys
import warnings
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

_CONDITIONAL = (ast.If, ast.Try, ast.TryStar, ast.With, ast.Match)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


class Import(NamedTuple):
    module: str
    """The module's name. A relative name starts with dots."""
    members: tuple[tuple[str, str], ...]
    """The names that `from` takes out of the module, each with the name that it gets."""
    alias: str | None
    line: int
    is_certain: bool
    """Whether the import runs whenever its file does."""
    is_optional: bool
    """Whether the import stands under a condition, which may be there because the module can be missing."""

    @property
    def is_star(self) -> bool:
        return self.members == (("*", "*"),)

    @property
    def is_standard(self) -> bool:
        return self.module.partition(".")[0] in sys.stdlib_module_names

    @property
    def bound_names(self) -> list[str]:
        return [name for _, name in self.members] or [self.alias or self.module.partition(".")[0]]

    def gives_same(self, name: str, other: Import) -> bool:
        """Whether both imports give this name the same meaning."""
        members = [[member for member, alias in it.members if alias == name] for it in (self, other)]
        return name in self.bound_names and self.module == other.module and members[0] == members[1]

    def absolute(self, package: Sequence[str]) -> str | None:
        """The module's whole name, for an importer in this package. None if the dots lead out of it."""
        name = self.module.lstrip(".")
        level = len(self.module) - len(name)
        if not level:
            return name
        return ".".join(filter(None, (*package[: len(package) - level + 1], name))) if level <= len(package) else None


def parse(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text.encode("utf-8", "replace").decode())


def imports_in(tree: ast.Module, is_main: bool = True) -> list[Import]:
    found = []
    waiting: list[tuple[ast.AST, bool, bool]] = [(tree, True, False)]
    for node, is_certain, is_optional in waiting:
        if isinstance(node, ast.Import):
            found += [Import(it.name, (), it.asname, node.lineno, is_certain, is_optional) for it in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            members = tuple((it.name, it.asname or it.name) for it in node.names)
            found.append(Import(module, members, None, node.lineno, is_certain, is_optional))
        elif isinstance(node, ast.Call) and (module := _imported_by_call(node)):
            found.append(Import(module, (), None, node.lineno, False, True))
        is_certain = is_certain and not isinstance(node, (*_CONDITIONAL, *_FUNCTIONS))
        is_optional = is_optional or (isinstance(node, _CONDITIONAL) and not (is_main and _is_main_guard(node)))
        waiting += [(child, is_certain, is_optional) for child in ast.iter_child_nodes(node)]
    return found


@lru_cache(maxsize=256)
def imports_in_line(tokens: tuple[str, ...]) -> list[Import]:
    """The imports of one logical line. An unfinished line has none."""
    try:
        return imports_in(parse(" ".join(token for token in tokens if token != "\\")))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _is_main_guard(node: ast.AST) -> bool:
    test = node.test if isinstance(node, ast.If) else None
    return isinstance(test, ast.Compare) and isinstance(test.left, ast.Name) and test.left.id == "__name__"


def _imported_by_call(call: ast.Call) -> str:
    function = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    first = call.args[0] if call.args and function in ("import_module", "__import__") else None
    return first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else ""


def exported_names(tree: ast.Module) -> Iterator[str]:
    """The names in `__all__`, of which `import *` loads those that are submodules."""
    for statement in tree.body:
        nodes = list(ast.walk(statement))
        if any(isinstance(node, ast.Name) and node.id == "__all__" for node in nodes):
            yield from (it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str))
