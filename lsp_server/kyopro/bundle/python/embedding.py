"""Writes a Python bundle: the modules' sources as they are, an importer that serves them, and the solution."""

import ast
import re
from collections.abc import Callable, Sequence

from kyopro.base.text.lines import with_line_ends
from kyopro.bundle.python.modules import Module
from kyopro.library.header import parse_header

# The importer must run on the judges' oldest PyPy, and it leaves no name behind in the solution.
_IMPORTER = """\
class _BundledModules:
    # Each import below runs its module's source in a namespace of its own, as if the file were there.
    from importlib.machinery import ModuleSpec

    files = {}

    def file_of(self, name):
        stem = name.replace(".", "/")
        return next((file for file in (stem + "/__init__.py", stem + ".py") if file in self.files), None)

    def find_spec(self, name, path=None, target=None):
        file = self.file_of(name)
        return file and self.ModuleSpec(name, self, origin=file, is_package=file.endswith("/__init__.py"))

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        module.__file__ = file = module.__spec__.origin
        exec(compile(self.files[file], file, "exec", dont_inherit=True), module.__dict__)

    def get_source(self, name):
        return self.files[self.file_of(name)]

"""
_INSTALL = '__import__("sys").meta_path.insert(0, _BundledModules())\ndel _BundledModules\n'
_CODING = re.compile(r"([ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def embed(text: str, tree: ast.Module, modules: Sequence[Module], origin_of: Callable[[str], str]) -> str:
    lines = with_line_ends(text, "\n").removesuffix("\n").split("\n")
    for number, line in enumerate(lines[:2]):
        if coding := _CODING.match(line):
            lines[number] = f"{coding[1]}utf-8{line[coding.end() :]}"
        # Python looks no further once it has seen code.
        if line.strip() and not line.lstrip().startswith("#"):
            break
    if not modules:
        return "\n".join(lines) + "\n"
    head, rest = _split_after_preamble(lines, tree)
    sources = [_assignment(module, origin_of) for module in modules]
    return "\n".join((*head, _IMPORTER, *sources, _INSTALL, *rest)) + "\n"


def _split_after_preamble(lines: list[str], tree: ast.Module) -> tuple[list[str], list[str]]:
    """Splits off the lines that must stay first: `#!`, the coding line, the docstring and `__future__` imports."""
    count = 0 if ast.get_docstring(tree) is None else 1
    while count < len(tree.body) and getattr(tree.body[count], "module", "") == "__future__":
        count += 1
    if not count:
        end = max((n for n, line in enumerate(lines[:2], 1) if line.startswith("#!") or _CODING.match(line)), default=0)
        if any(line.strip() and not line.lstrip().startswith("#") for line in lines[:end]):
            end = 0
        return lines[:end], lines[end:]
    end = tree.body[count - 1].end_lineno or 0
    if count < len(tree.body) and tree.body[count].lineno == end:
        shared, column = lines[end - 1].encode("utf-8", "replace"), tree.body[count].col_offset
        return [*lines[: end - 1], shared[:column].decode()], [shared[column:].decode(), *lines[end:]]
    return lines[:end], lines[end:]


def _assignment(module: Module, origin_of: Callable[[str], str]) -> str:
    file = module.name.replace(".", "/") + ("/__init__.py" if module.folders else ".py")
    text = module.text
    if module.entry:
        lines = text.split("\n")
        text = "\n".join((origin_of(module.entry), *lines[parse_header(lines, "#").line_count :]))
    # The slice drops the first line break, so that tracebacks give the file's own line numbers.
    source = f"{_literal(text)}[1:]" if text else "''"
    return f"_BundledModules.files[{file!r}] = {source}\n"


def _literal(text: str) -> str:
    """The text on lines of its own, unescaped wherever a raw string can hold it."""
    text = "\n" + text.removesuffix("\n") + "\n"
    for quotes in ("'''", '"""'):
        if quotes not in text:
            return f"r{quotes}{text}{quotes}"
    return "'''" + text.replace("\\", "\\\\").replace("'''", "\\'\\'\\'") + "'''"
