"""VS Code and its relatives: each one's own command installs the extension."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kyopro.base.errors import KyoproError, MissingToolError
from kyopro.base.folders import state_dir
from kyopro.base.programs import find_program
from kyopro.setup.installer import Installer
from kyopro.setup.locations import plugin_dir, server_command

PROGRAMS = ("code", "code-insiders", "code-oss", "codium", "cursor", "windsurf", "code-server", "openvscode-server")
# On macOS the command is on PATH only if the user has asked the editor to put it there.
_MAC_APPS = {
    "code": "Visual Studio Code",
    "code-insiders": "Visual Studio Code - Insiders",
    "codium": "VSCodium",
    "cursor": "Cursor",
    "windsurf": "Windsurf",
}
_EXTENSION = "kyopro.kyopro"
_VSIX = "kyopro.vsix"
_SOURCES = ("package.json", "package-lock.json", "build.mjs", "tsconfig.json", "README.md", "src/**/*.*")


def install(installer: Installer) -> None:
    editors = _editors()
    if not editors:
        raise MissingToolError(f"none of {', '.join(PROGRAMS)} is on PATH; put your editor's command there")
    done = [editor for editor in _recorded_editors() if editor in editors and _has_extension(editor)]
    if len(done) == len(editors):
        return
    failures = []
    with _vsix(installer) as vsix:
        for editor in [editor for editor in editors if editor not in done]:
            try:
                installer.run([editor, "--install-extension", str(vsix), "--force"])
                done.append(editor)
            except KyoproError as error:
                failures.append(str(error))
    if done:
        installer.write(_record_file(), json.dumps({**_installation(), "editors": sorted(done)}, indent=2).encode())
        installer.note("Reload any editor window that is open.")
    if failures:
        raise KyoproError("\n".join(failures))


def is_set_up() -> bool:
    """Reads only our record, since asking an editor for its extensions takes seconds."""
    return bool(_recorded_editors())


def _editors() -> list[str]:
    found: dict[Path, str] = {}
    for name in PROGRAMS:
        apps = [Path(top, f"{_MAC_APPS[name]}.app") for top in _application_folders() if name in _MAC_APPS]
        inside_apps = (find_program(f"{app}/Contents/Resources/app/bin/{name}") for app in apps)
        if program := find_program(name) or next(filter(None, inside_apps), None):
            # One editor can have two names, but every snap is a link to the same program.
            target = Path(program).resolve()
            found.setdefault(Path(program) if target.name == "snap" else target, program)
    return list(found.values())


def _application_folders() -> list[Path]:
    return [Path("/Applications"), Path.home() / "Applications"]


def _has_extension(editor: str) -> bool:
    try:
        listing = subprocess.run(
            [editor, "--list-extensions"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return _EXTENSION.encode() in listing.stdout.lower().split()


def _record_file() -> Path:
    """The record of the last setup. The extension reads `server` from it if kyopro is not on the editor's PATH."""
    return state_dir() / "vscode.json"


def _installation() -> dict[str, object]:
    sources = b"".join(path.read_bytes() for path in _source_files())
    return {"server": server_command(), "sources": hashlib.sha256(sources).hexdigest()}


def _recorded_editors() -> list[str]:
    """The editors that were given this very extension. An older extension may have the same version number."""
    try:
        record = json.loads(_record_file().read_bytes())
        return list(record["editors"]) if _installation().items() <= record.items() else []
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return []


def _source_files() -> list[Path]:
    return [path for pattern in _SOURCES for path in sorted(plugin_dir("vscode").glob(pattern))]


@contextmanager
def _vsix(installer: Installer) -> Iterator[Path]:
    """The extension that a release wheel carries, or one that is built in a copy of the read-only sources."""
    source = plugin_dir("vscode")
    if (source / _VSIX).is_file():
        yield source / _VSIX
        return
    npm = find_program("npm")
    if not npm:
        raise MissingToolError(
            "this kyopro carries no built extension, and building one needs npm;"
            " install Node.js 20 or later, or a release wheel of kyopro"
        )
    with tempfile.TemporaryDirectory(prefix="kyopro-vscode-", ignore_cleanup_errors=True) as name:
        for path in _source_files():
            copy = Path(name, path.relative_to(source))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        if not installer.dry_run:
            installer.note("Building the extension, which takes about a minute.")
        installer.run([npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], Path(name))
        installer.run([npm, "run", "package"], Path(name))
        yield Path(name, "dist", _VSIX)
