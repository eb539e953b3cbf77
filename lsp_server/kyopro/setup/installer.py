"""The changes that a setup can make. Each is reported, skipped if already made, and only described in a dry run."""

import os
import re
import shlex
import subprocess
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path

from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.base.folders import as_others_see
from kyopro.base.text.files import read_source, write_atomically
from kyopro.setup.locations import plugin_dir

# Lists what we put in a plugin's folder, so that an upgrade removes our old files and nothing else.
MANIFEST = ".kyopro-files"
_BUILD_PRODUCTS = {"__pycache__", "node_modules", ".mypy_cache", ".ruff_cache"}


class Installer:
    def __init__(self, *, dry_run: bool, report: Callable[[str], None]) -> None:
        self.dry_run = dry_run
        self.changes = 0
        self._report = report

    def note(self, message: str) -> None:
        """Tell the user something that is not a change."""
        self._report(message)

    def changed(self, done: str, planned: str) -> None:
        """Count and report a change, as in `changed("Wrote a", "write a")`."""
        self.changes += 1
        self._report(f"Would {planned}" if self.dry_run else done)

    def write(self, path: Path, data: bytes) -> None:
        """Write a file that is wholly ours."""
        if not _holds(path, data):
            self._store(path, data)
            self.changed(f"Wrote {path}", f"write {path}")

    def edit(self, path: Path, change: Callable[[str], str], allow_crlf: bool = True) -> None:
        """Change or create a user's file. `change` sees LF line ends; each line that it leaves keeps its bytes."""
        if not path.exists():
            self.write(path, change("").encode("utf-8", "surrogateescape"))
            return
        old = read_source(path)
        text = old.text.replace("\r\n", "\n")
        line_end = "\r\n" if allow_crlf and 2 * old.text.count("\r\n") > text.count("\n") else "\n"
        if (new_text := change(text)) != text:
            self._store(path, old.mark + old.encode(_with_own_line_ends(old.text, new_text, line_end)))
            self.changed(f"Updated {path}", f"update {path}")

    def copy_plugin(self, name: str, destination: Path, generated: Mapping[str, bytes] | None = None) -> None:
        """Make `destination` a copy of plugins/NAME, plus the `generated` files, keyed by relative path."""
        source = plugin_dir(name)
        if destination.resolve() == source.resolve():
            self.note(f"{destination} is a link to the plugin's source, so it is left alone.")
            return
        files = {**_files_under(source), **(generated or {})}
        if not files:
            raise KyoproError("the plugin is missing from this installation; install kyopro again", source)
        manifest = destination / MANIFEST
        earlier = set(read_source(manifest).text.splitlines()) if manifest.is_file() else set()
        stale = [relative for relative in _files_under(destination) if relative in earlier and relative not in files]
        files[MANIFEST] = "".join(f"{relative}\n" for relative in sorted(files)).encode()
        outdated = {relative: data for relative, data in files.items() if not _holds(destination / relative, data)}
        if not outdated and not stale:
            return
        if not self.dry_run:
            for relative in stale:
                (destination / relative).unlink()
        for relative, data in outdated.items():
            self._store(destination / relative, data)
        self.changed(f"Installed the plugin in {destination}", f"install the plugin in {destination}")

    def run(self, command: Sequence[str], folder: Path | None = None) -> None:
        """Run a program that changes something. Its output is shown only if it fails."""
        shown = shlex.join(command)
        if not self.dry_run:
            try:
                result = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
            except FileNotFoundError:
                raise MissingToolError(f"{command[0]} is not installed") from None
            if result.returncode:
                output = (result.stdout + result.stderr).decode(errors="replace").strip()
                raise KyoproError(f"{shown} failed with status {result.returncode}\n{output}".strip())
        self.changed(f"Ran {shown}", f"run {shown}")

    def _store(self, path: Path, data: bytes) -> None:
        if not self.dry_run:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
            if (real := as_others_see(path)) != path:
                # Windows does not redirect robocopy's writes as it does ours, so the editor will find its copy.
                move = ["robocopy", str(real.parent), str(path.parent), path.name, "/MOV", "/IS", "/R:0"]
                subprocess.run(move, stdin=subprocess.DEVNULL, capture_output=True)
                if real.exists():
                    raise KyoproError(f"the Microsoft Store's Python wrote this file to {real}; move it here", path)


def _with_own_line_ends(old_text: str, new_text: str, line_end: str) -> str:
    """The new text, in which each unchanged line keeps its own end. New lines get `line_end`."""
    old, plain, new = (re.findall(r".*\n|.+", it) for it in (old_text, old_text.replace("\r\n", "\n"), new_text))
    lines = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, plain, new, autojunk=False).get_opcodes():
        lines += old[start:end] if kind == "equal" else [it.replace("\n", line_end) for it in new[new_start:new_end]]
    return "".join(lines)


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data


def _files_under(top: Path) -> dict[str, bytes]:
    files = {}
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = set(subfolders) - _BUILD_PRODUCTS
        for path in (Path(folder, name) for name in names):
            if path.is_file():
                files[path.relative_to(top).as_posix()] = path.read_bytes()
    return files
