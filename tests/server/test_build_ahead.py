import json
import shutil
import time

import pytest

from support.lsp_client import Client
from support.terminal import wait_until
from support.tools import require

SOURCE = '#include <stdio.h>\nint main(void) { puts("%s"); }\n'


def edit(client, uri, text):
    client.versions[uri] += 1
    change = {"textDocument": {"uri": uri, "version": client.versions[uri]}, "contentChanges": [{"text": text}]}
    client.notify("textDocument/didChange", change)


def logging_compiler(tmp_path):
    """A gcc that notes each build that it finishes. The trials of a compiler have no -MD."""
    compiler, log = tmp_path / "bin/gcc", tmp_path / "log"
    compiler.parent.mkdir()
    compiler.write_text(f'#!/bin/sh\n"{shutil.which(require("gcc"))}" "$@" || exit\necho "$@" >> "{log}"\n')
    compiler.chmod(0o755)
    return str(compiler), lambda: log.read_text().count(" -MD ") if log.exists() else 0


def run_once(client):
    (client.folder / "a.c").write_text(SOURCE % "first")
    uri = client.open("a.c", SOURCE % "first")
    client.execute("kyopro.addCase", uri, "")
    assert client.execute("kyopro.test", uri)["cases"][0]["actual"] == "first\n"
    return uri


def saved_and_tested(client, uri, word):
    (client.folder / "a.c").write_text(SOURCE % word)
    report = client.execute("kyopro.test", uri)
    return report["cases"][0]["actual"].strip(), report["compile"]["cached"]


def test_a_pause_builds_the_buffer_and_only_the_saved_text_runs(tmp_path, user_config):
    compiler, builds = logging_compiler(tmp_path)
    (user_config / "config.toml").write_text(f"[languages.c]\ncompile = [{json.dumps(compiler)}]")
    with Client(tmp_path) as client:
        uri = run_once(client)
        for word, saved, is_cached in (("second", "second", True), ("never saved", "third", False)):
            before = builds()
            edit(client, uri, SOURCE % word)
            wait_until(lambda before=before: builds() > before)
            if saved != word:
                edit(client, uri, SOURCE % saved)
            assert saved_and_tested(client, uri, saved) == (saved, is_cached)


@pytest.mark.parametrize("why_not", ["the setting", "a folder's command"])
def test_nothing_is_built_unasked(tmp_path, user_config, why_not):
    compiler, builds = logging_compiler(tmp_path)
    table = f"[languages.c]\ncompile = [{json.dumps(compiler)}]"
    if why_not == "the setting":
        (user_config / "config.toml").write_text(f"build_ahead = false\n{table}")
    else:
        (tmp_path / "kyopro.toml").write_text(table)
    with Client(tmp_path) as client:
        uri = run_once(client)
        before = builds()
        edit(client, uri, SOURCE % "second")
        time.sleep(2)
        assert builds() == before
        assert saved_and_tested(client, uri, "second") == ("second", False)


def test_a_save_leaves_the_build_to_the_solution_being_written(tmp_path, user_config):
    compiler, builds = logging_compiler(tmp_path)
    (user_config / "config.toml").write_text(f"[languages.c]\ncompile = [{json.dumps(compiler)}]")
    with Client(tmp_path) as client:
        uri = run_once(client)
        (tmp_path / "b.c").write_text(SOURCE % "other")
        client.execute("kyopro.run", client.open("b.c", SOURCE % "other"), "")
        before = builds()
        edit(client, uri, SOURCE % "second")
        client.notify("textDocument/didSave", {"textDocument": {"uri": uri}})
        wait_until(lambda: builds() > before)
        assert saved_and_tested(client, uri, "second") == ("second", True)
