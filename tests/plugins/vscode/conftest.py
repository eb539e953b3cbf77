"""One code-server on loopback, with the extension installed by `kyopro setup`, and one browser for all tests."""

import contextlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from support.tools import ROOT, SCRIPTS, require
from support.vscode import Window, wait_until

PLUGIN = ROOT / "plugins/vscode"
# The text editor keeps its defaults, as a new user has them. Auto-save is off, as it is on the desktop.
SETTINGS = {
    "chat.disableAIFeatures": True,
    "explorer.autoReveal": False,
    "extensions.autoCheckUpdates": False,
    "extensions.autoUpdate": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "git.enabled": False,
    "remote.autoForwardPorts": False,
    "security.workspace.trust.startupPrompt": "never",
    "telemetry.telemetryLevel": "off",
    "terminal.integrated.gpuAcceleration": "off",
    "workbench.reduceMotion": "on",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}


def succeed(*command, **options):
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=600, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="package")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("vscode")


@pytest.fixture(scope="package")
def wheel(home):
    """The release wheel, unpacked."""
    succeed(require("npm"), "run", "package", cwd=PLUGIN)
    variables = {**os.environ, "KYOPRO_VSIX": str(PLUGIN / "dist/kyopro.vsix")}
    succeed(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home, cwd=ROOT, env=variables)
    shutil.unpack_archive(next(home.glob("*.whl")), home / "wheel", "zip")
    return home / "wheel"


@pytest.fixture(scope="package")
def code_server(home):
    """The editor's command, with folders of its own."""
    program = Path(require("code-server")).resolve()
    # conda's wrapper joins its arguments and picks any node on PATH.
    entry = program.parents[1] / "share/code-server/out/node/entry.js"
    command = [program.with_name("node"), entry] if entry.exists() else [program]
    command += ["--user-data-dir", home / "data", "--extensions-dir", home / "extensions"]
    script = home / "bin/code-server"
    script.parent.mkdir()
    script.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
    script.chmod(0o755)
    (home / "data/User").mkdir(parents=True)
    (home / "data/User/settings.json").write_text(json.dumps(SETTINGS))
    return script


@pytest.fixture(scope="package")
def variables(home):
    """kyopro is not on this PATH, as when an editor is started from the desktop."""
    path = [folder for folder in os.get_exec_path() if not shutil.which("kyopro", path=folder)]
    folders = {f"XDG_{kind}_HOME": str(home / "user" / kind.lower()) for kind in ("CONFIG", "STATE", "DATA")}
    return {**os.environ, **folders, "PATH": os.pathsep.join(path), "EXTENSIONS_GALLERY": "{}"}


@pytest.fixture(scope="package")
def set_up(wheel, code_server, variables):
    """Runs the wheel's `kyopro setup vscode` where the only editor is ours, and there is no npm."""
    alone = {**variables, "PATH": str(code_server.parent), "PYTHONPATH": str(wheel)}
    return lambda: succeed(SCRIPTS / "kyopro", "setup", "vscode", env=alone)


@pytest.fixture(scope="package")
def editor_process(home, set_up, code_server, variables):
    require("clangd")
    source, helper = Path(__file__).with_name("helper_extension"), home / "extensions/tests.helper-0.0.0"
    shutil.copytree(source, helper)
    bundling = ["--bundle", "--platform=node", "--external:vscode", f"--outfile={helper / 'extension.js'}"]
    modules = PLUGIN / "node_modules"
    succeed(modules / ".bin/esbuild", source / "extension.js", *bundling, env={**os.environ, "NODE_PATH": str(modules)})
    set_up()
    flags = ["--disable-telemetry", "--disable-update-check", "--disable-getting-started-override", "--disable-proxy"]
    with (home / "log").open("w") as log:
        command = [code_server, "--bind-addr", "127.0.0.1:0", "--auth", "none", *flags]
        process = psutil.Popen(command, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    yield process
    family = [process, *process.children(recursive=True)]
    for member in family:
        with contextlib.suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


@pytest.fixture(scope="package")
def new_window(home, editor_process):
    from playwright.sync_api import sync_playwright

    address = wait_until(lambda: re.search(r"http://127\.0\.0\.1:\d+", (home / "log").read_text()))[0]
    flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=require("chromium"), args=flags)
        yield lambda name: Window(browser, address, home / name)
        browser.close()


@pytest.fixture(scope="package")
def shared_window(new_window):
    window = new_window("contest")
    window.trust()
    window.open("")
    window.wait_for_server()
    # Last, so that clangd is the one that VS Code would ask to format on Enter.
    window.call("await clangd.start()")
    return window


@pytest.fixture
def window(shared_window, home, request):
    yield shared_window
    shared_window.page.screenshot(path=home / f"{request.node.originalname}.png")
    shared_window.tidy()
