import json
import os
import subprocess

import pytest

from kyopro import __version__
from kyopro.base.settings import Settings
from kyopro.library.origin import installed_from, url_warning
from support.tools import require, run_script

PAGE = "https://github.com/me/kyopro"
ATCODER, CODEFORCES = "https://atcoder.jp/contests/abc1/tasks/abc1_a", "https://codeforces.com/contest/1/problem/A"


def url_after_install(packages, record):
    (packages / f"kyopro-{__version__}.dist-info").mkdir()
    (packages / f"kyopro-{__version__}.dist-info/direct_url.json").write_text(json.dumps(record))
    return installed_from(packages)


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.delenv("GIT_CONFIG", raising=False)

    def make(**remotes):
        folder = tmp_path / "my clone"
        subprocess.run([require("git"), "init", "-q", folder], check=True)
        for name, url in remotes.items():
            subprocess.run(["git", "-C", folder, "remote", "add", name, url], check=True)
        return folder

    return make


@pytest.mark.parametrize(
    ("remote", "url"),
    [
        ("https://me:token@github.com/me/kyopro.git", PAGE),
        ("git@github.com:me/kyopro.git", PAGE),
        ("ssh://git@GitHub.com:22/me/kyopro/", PAGE),
        ("https://gitlab.com/club/tools/kyopro", "https://gitlab.com/club/tools/kyopro"),
        ("https://git.example.com/me/kyopro", ""),
        ("https://github.com.example.com/me/kyopro", ""),
        ("https://github.com@example.com/me/kyopro", ""),
        ("https://example.com/github.com/me/kyopro", ""),
        ("https://192.168.0.1/me/kyopro", ""),
        ("/home/me/kyopro", ""),
    ],
)
@pytest.mark.parametrize("is_from_clone", [False, True])
def test_only_a_public_forge_gives_a_url(tmp_path, clone, remote, url, is_from_clone):
    record = (
        {"url": clone(origin=remote).as_uri(), "dir_info": {}} if is_from_clone else {"url": remote, "vcs_info": {}}
    )
    assert url_after_install(tmp_path, record) == url


def test_origin_comes_first_in_an_editable_install(clone):
    assert installed_from(clone(other="https://github.com/you/kyopro", origin=PAGE) / "lsp_server") == PAGE


@pytest.mark.parametrize("record", [{"url": f"{PAGE}/a.whl", "archive_info": {}}, {"url": "file:///gone"}, [], {}])
def test_other_installs_give_no_url(tmp_path, record):
    assert url_after_install(tmp_path, record) == ""


def test_a_text_for_another_judge_gets_no_warning():
    text, settings = "// kyopro 0.1.0 kmp\n", Settings(source_url=PAGE)
    assert all(f"add {PAGE}" in url_warning(text, settings, url) for url in ("", ATCODER))
    assert not url_warning(text, settings, CODEFORCES) and not url_warning(f"{text[:-1]} {PAGE}", settings, ATCODER)


@pytest.mark.parametrize(("url", "advised"), [(ATCODER, [1, 1, 1]), (CODEFORCES, [0, 0, 0]), ("", [1, 0, 1])])
def test_the_advice_after_a_paste_follows_the_judge(tmp_path, user_config, url, advised):
    (tmp_path / "test/a").mkdir(parents=True)
    (tmp_path / "test/a/problem.json").write_text(json.dumps({"url": url}))
    (tmp_path / "a.py").touch()

    def advice_count(name):
        return run_script("paste-lib", name, "--into", tmp_path / "a.py").stderr.count(b"source_url")

    today = [advice_count("kmp"), advice_count("dsu")]
    for path in (tmp_path / "state/kyopro").iterdir():
        os.utime(path, (0, 0))
    assert [*today, advice_count("fenwick")] == advised
