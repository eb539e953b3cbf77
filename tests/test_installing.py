"""The package works when it is installed outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

from support.tools import ROOT

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in ("algorithms", "snippets", "plugins", "lsp_server"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("node_modules", "__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    for words in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "test"],
    ):
        run("git", *words, cwd=copy)
    return copy


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_install(repository, tmp_path, way):
    package = f"git+{repository.as_uri()}"
    if way == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
        (package,) = tmp_path.glob("*.whl")
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        tmp_path / "site",
        package,
    )

    def script(name, *arguments, **options):
        # -S hides the checkout's own install.
        path = os.pathsep.join([str(tmp_path / "site"), str(Path(platformdirs.__file__).parents[1])])
        command = [sys.executable, "-S", tmp_path / "site/bin" / name, *arguments]
        return run(*command, cwd=tmp_path, env={"PYTHONPATH": path, "HOME": tmp_path}, **options)

    assert "kmp_periods" in script("paste-lib", "kmp")
    assert "def kmp_periods" in script("paste-lib", "kmp", "--lang", "python")
    assert "int main" in script("kyopro", "expand", input="")
    assert (tmp_path / "site/kyopro/data/plugins/nvim").is_dir() and (tmp_path / "site/kyopro_pylsp").is_dir()
