"""Making a Python source ready to run."""

from __future__ import annotations

import ast
import os
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from kyopro.base.errors import MissingToolError, located
from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.base.text.files import read_source
from kyopro.build.compilers import run_compiler
from kyopro.build.diagnostics import CompileError, CompilerMessage
from kyopro.languages.python.imports import imports_in
from kyopro.process.pythons import AS_ON_A_JUDGE, behind_shim, find_python
from kyopro.process.runner import Program, Runner

_CHECK_SYNTAX = """
import sys, traceback
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[2], "exec")
except SyntaxError as error:
    print("kyopro", error.lineno or 1, error.offset or 1, error.msg)
    print("".join(traceback.format_exception_only(type(error), error)), end="")
    sys.exit(1)
"""
# Importing these does more than define names.
_NOT_AHEAD = ("this", "antigravity", "readline", "turtle", "tkinter", "idlelib", "logging")
_SITE = Path(__file__).with_name("python_site")
# On these systems, no limit that we set reaches the stack of Python's main thread.
_HAS_FIXED_STACK = sys.platform in ("darwin", "win32")


def python_environment(include_dirs: Sequence[Path]) -> dict[str, str]:
    """Any Python started with it finds the library, and leaves no `__pycache__` in the user's folders."""
    hook = [str(_SITE), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {
        "PYTHONPATH": os.pathsep.join(hook),
        "KYOPRO_PYTHON_PATH": os.pathsep.join(map(str, include_dirs)),
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONIOENCODING": "utf-8",
        **AS_ON_A_JUDGE,
    }


def python_program(
    source: Path,
    command: Sequence[str],
    include_dirs: Sequence[Path],
    pypy: bool,
    encoding: str,
    runner: Runner,
    work: Path,
) -> Program:
    """`command` is the one from the settings, with `{source}` still in it, or empty."""
    decoded = read_source(source, encoding)
    first_lines = decoded.text.splitlines()[:2]
    script = source
    declares_encoding = any(line.lstrip().startswith("#") and "coding" in line for line in first_lines)
    if has_legacy_bytes(decoded.text) and not declares_encoding:
        message = f"Python reads only UTF-8: {ENCODING_ADVICE}"
        line = next(number for number, text in enumerate(decoded.text.split("\n"), 1) if has_legacy_bytes(text))
        raise CompileError(
            source, located(message, source, line), [CompilerMessage(str(source), line, 1, "error", message)]
        )
    if decoded.encoding != "utf-8" and (decoded.mark or not declares_encoding):
        script = work / source.name
        script.write_bytes(decoded.text.encode("utf-8-sig", "replace"))
        include_dirs = [source.parent, *include_dirs]
    if pypy or not command:
        shebang = first_lines[0] if decoded.text.startswith("#!") else ""
        interpreter = find_python(pypy=pypy or ("pypy" in shebang and find_python(pypy=True) is not None))
        if not interpreter:
            raise MissingToolError("PyPy is not installed: no pypy3 on the PATH")
        command = (interpreter, "{source}")
    words = (behind_shim(command[0], str(source.parent)), *(it.replace("{source}", str(script)) for it in command[1:]))
    is_plain = words[1:] == (str(script),) and os.path.basename(words[0]).startswith(("python", "pypy"))
    modules = None
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(script.read_bytes())
            compile(tree, str(source), "exec", dont_inherit=True)
        modules = _standard_imports(tree, source.parent)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        if is_plain:  # The user's interpreter may know newer syntax than ours, so it has the last word.
            _check_syntax(words[0], script, source, runner, work)
    if is_plain and _HAS_FIXED_STACK and _needs_large_stack(decoded.text):
        words, modules = (words[0], str(_SITE / "on_large_stack.py"), words[1]), None
    return Program(words, str(source.parent), python_environment(include_dirs), source, modules if is_plain else None)


def _needs_large_stack(text: str) -> bool:
    """Only a raised limit lets a program recurse deeply. Signals and child processes need the real main thread."""
    return "setrecursionlimit" in text and "signal" not in text and "multiprocessing" not in text


def _check_syntax(interpreter: str, script: Path, source: Path, runner: Runner, work: Path) -> None:
    command = (interpreter, "-I", "-X", "utf8", "-c", _CHECK_SYNTAX, str(script), str(source))
    succeeded, output = run_compiler(command, work, runner, work)
    if not succeeded and output.startswith("kyopro "):
        summary, _, text = output.partition("\n")
        _, line, column, message = summary.rstrip().split(" ", 3)
        raise CompileError(
            source, text, [CompilerMessage(str(source), int(line), max(int(column), 1), "error", message)]
        )


def _standard_imports(tree: ast.Module, folder: Path) -> tuple[str, ...] | None:
    """The modules to import ahead. The result is None where a file in the folder shadows a standard module."""
    known = {*sys.stdlib_module_names, "numpy"}
    shared = known & {name.removesuffix(".py") for name in os.listdir(folder)}
    if any((folder / f"{name}.py").exists() or (folder / name / "__init__.py").exists() for name in shared):
        return None
    names = [it.module for it in imports_in(tree) if it.is_certain]
    return tuple(name for name in names if name.partition(".")[0] in known.difference(_NOT_AHEAD))
