"""PATH: links the two commands into ~/.local/bin, and puts that folder on the PATH of new shells.

The Python environment's own `bin` folder stays off the PATH, since its `python` would hide the user's.
"""

import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.setup.blocks import keep_block
from kyopro.setup.installer import Installer
from kyopro.setup.locations import config_home, folder_from, script_command
from kyopro.setup.shells import COMMANDS, login_file


def install(installer: Installer) -> None:
    folder = Path.home() / ".local" / "bin"
    for name in COMMANDS:
        script, *arguments = script_command(name)
        if arguments:
            raise KyoproError(f"this installation has no {name} command; install kyopro with pip")
        _expose(installer, Path(script), folder / Path(script).name)
    if folder not in map(Path, os.get_exec_path()):
        _add_to_path(installer, folder)
        installer.note("Open a new terminal to use kyopro and paste-lib.")


def _expose(installer: Installer, script: Path, link: Path) -> None:
    if sys.platform == "win32":  # A link needs privileges there, and a copy of pip's launcher works anywhere.
        installer.write(link, script.read_bytes())
    elif link.resolve() != script.resolve():
        if link.exists() and not link.is_symlink():
            raise KyoproError("a file is in the way; remove it and run the setup again", link)
        if not installer.dry_run:
            link.parent.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(script)
        installer.changed(f"Linked {link} to {script}", f"link {link} to {script}")


def _add_to_path(installer: Installer, folder: Path) -> None:
    if sys.platform == "win32":
        _add_to_registry(installer, folder)
        return
    home, quoted = Path.home(), shlex.quote(str(folder))
    # A desktop hands the PATH of its login shell to the editor.
    files = [login_file()]
    shell = Path(os.environ.get("SHELL", "")).name
    files += {"bash": [home / ".bashrc"], "zsh": [folder_from("ZDOTDIR", "") / ".zshenv"]}.get(shell, [])
    for path in files:
        line = f'case ":$PATH:" in *:{quoted}:*) ;; *) export PATH="$PATH":{quoted} ;; esac'
        keep_block(installer, path, "#", line, allow_crlf=False, owner="kyopro's PATH")
    if shell == "fish":
        line = f"contains {quoted} $PATH; or set -gx PATH $PATH {quoted}\n"
        installer.write(config_home() / "fish/conf.d/kyopro.fish", os.fsencode(line))


def _add_to_registry(installer: Installer, folder: Path) -> None:
    if sys.platform == "win32":
        import ctypes
        import winreg

        old = ""
        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            old = winreg.QueryValueEx(key, "Path")[0]
        if folder in (Path(os.path.expandvars(it)) for it in old.split(";")):
            return
        if not installer.dry_run:
            # No other program would see what the Microsoft Store's Python itself wrote to the registry.
            reg, new = os.path.expandvars(r"%SystemRoot%\System32\reg.exe"), f"{old};{folder}".removeprefix(";")
            command = [reg, "add", r"HKCU\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", new, "/f"]
            if subprocess.run(command, capture_output=True).returncode:
                raise KyoproError(f"cannot change PATH; add {folder} to it in the settings of Windows")
            # WM_SETTINGCHANGE goes to every window, so that Explorer hands the new value to what it starts.
            ctypes.windll.user32.SendMessageTimeoutW(0xFFFF, 0x1A, 0, "Environment", 2, 5000, None)
        installer.changed(f"Added {folder} to PATH", f"add {folder} to PATH")
