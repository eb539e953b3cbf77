import json
import os
import re
import shutil
from zipfile import ZipFile

import pytest

from kyopro import __version__
from kyopro.base.settings import Settings
from support.tools import ROOT, require, run_script

EDITOR = """#!/bin/sh
if [ "$1" = --list-extensions ]; then [ -f "$0.vsix" ] && echo kyopro.kyopro; exit 0; fi
[ -f "$0.broken" ] && echo "disk full" && exit 1
/bin/cp "$2" "$0.vsix"
"""


@pytest.fixture
def programs(tmp_path):
    (tmp_path / "bin").mkdir()
    return tmp_path / "bin"


def add_program(path, script=EDITOR):
    path.write_text(script)
    path.chmod(0o755)


def setup(programs, *flags, wheel=""):
    variables = {"PATH": str(programs), "XDG_STATE_HOME": str(programs.parent / "state"), "PYTHONPATH": str(wheel)}
    result = run_script("kyopro", "setup", "vscode", *flags, env={**os.environ, **variables})
    return result.returncode, (result.stdout + result.stderr).decode()


def test_the_extension_has_the_package_version():
    assert json.loads((ROOT / "plugins/vscode/package.json").read_text())["version"] == __version__


def test_every_setting_is_offered_with_the_servers_name():
    manifest = json.loads((ROOT / "plugins/vscode/package.json").read_text())
    offered = {key.removeprefix("kyopro.").lower() for key in manifest["contributes"]["configuration"]["properties"]}
    editors_own = {"serverpath", "indentontype", "foldpasted"}
    assert offered - editors_own == {field.replace("_", "") for field in Settings._fields}


def test_windows_has_a_key_for_each_command_that_altgr_cannot_take():
    bindings = json.loads((ROOT / "plugins/vscode/package.json").read_text())["contributes"]["keybindings"]
    safe = {it["command"] for it in bindings if not re.fullmatch(r"ctrl\+alt\+.", it["key"])}
    assert safe == {it["command"] for it in bindings}


def test_a_second_setup_of_the_real_editor_changes_nothing(editor_process, set_up):
    assert set_up() == "VS Code is already set up.\n"


def test_every_editor_gets_it_and_one_that_failed_is_tried_again(programs, wheel):
    for name in ("code", "codium", "cursor"):
        add_program(programs / name)
    (programs / "codium.broken").touch()
    status, output = setup(programs, wheel=wheel)
    assert (status, "disk full" in output) == (1, True)
    assert sorted(path.stem for path in programs.glob("*.vsix")) == ["code", "cursor"]
    (programs / "codium.broken").unlink()
    status, output = setup(programs, wheel=wheel)
    assert (status, output.count("--install-extension")) == (0, 1)
    assert (programs / "codium.vsix").exists()


def test_a_changed_extension_of_the_same_version_is_installed_again(programs, wheel, tmp_path):
    add_program(programs / "code")
    copy = shutil.copytree(wheel, tmp_path / "wheel")
    setup(programs, wheel=copy)
    (copy / "kyopro/data/plugins/vscode/src/extension.ts").write_text("// newer\n")
    assert "--install-extension" in setup(programs, wheel=copy)[1]


def test_from_git_it_builds_in_a_copy(programs, wheel):
    add_program(programs / "code")
    # The packages are borrowed from the checkout, which saves downloading them again.
    borrow = f"exec /bin/ln -s '{ROOT}/plugins/vscode/node_modules' ."
    real = f"PATH='{os.environ['PATH']}' exec '{require('npm')}' \"$@\""
    add_program(programs / "npm", f'#!/bin/sh\n[ "$1" = ci ] && {borrow}\n{real}\n')
    status, output = setup(programs)
    assert status == 0, output
    assert str(ROOT / "plugins") not in output
    assert "extension/dist/extension.js" in ZipFile(programs / "code.vsix").namelist()


def test_a_dry_run_changes_nothing(programs):
    add_program(programs / "code")
    add_program(programs / "npm", "#!/bin/sh\nexit 1\n")
    status, output = setup(programs, "--dry-run")
    assert (status, output.count("Would run")) == (0, 3)
    assert sorted(path.name for path in programs.parent.rglob("*")) == ["bin", "code", "npm"]


def test_it_says_what_is_missing(programs):
    status, output = setup(programs)
    assert (status, "none of code" in output) == (2, True)
    add_program(programs / "code")
    status, output = setup(programs)
    assert (status, "needs npm" in output) == (2, True)
