"""What `kyopro setup` can set up."""

from collections.abc import Callable
from typing import NamedTuple

from kyopro.setup import clangd, emacs, helix, nvim, path, shells, sublime, vscode
from kyopro.setup.installer import Installer


class Target(NamedTuple):
    title: str
    install: Callable[[Installer], None]
    """The function makes every change through the `Installer`."""
    programs: tuple[str, ...] = ()
    """The commands whose presence shows that the target is on this machine."""
    quick_check: Callable[[], bool] | None = None
    """Tells whether the target is set up, where a dry run would be slow."""

    def is_set_up(self) -> bool:
        if self.quick_check:
            return self.quick_check()
        installer = Installer(dry_run=True, report=lambda _: None)
        self.install(installer)
        return not installer.changes


SHELLS = {
    "bash": Target("bash", shells.install_bash, ("bash",)),
    "zsh": Target("zsh", shells.install_zsh, ("zsh",)),
    "fish": Target("fish", shells.install_fish, ("fish",)),
}
TARGETS = {
    "nvim": Target("Neovim", nvim.install, ("nvim",)),
    "vscode": Target("VS Code", vscode.install, vscode.PROGRAMS, vscode.is_set_up),
    "sublime": Target("Sublime Text", sublime.install, ("subl", "sublime_text")),
    "helix": Target("Helix", helix.install, ("hx", "helix")),
    "emacs": Target("Emacs", emacs.install, ("emacs",)),
    "clangd": Target("clangd", clangd.install, ("clangd",)),
    **SHELLS,
    "path": Target("PATH", path.install),
}
