from support.tools import SCRIPTS
from support.vscode import wait_until

READS = "#include <bits/stdc++.h>\nint main() {\n  int n;\n  scn n¦\n}\n"
STREAMS = {"kyopro.toml": 'io = "cin"\n'}


def expanded(window, beside):
    window.open(READS, beside=beside)
    window.keys.press("Control+Alt+x")
    return wait_until(window.text, lambda text: "scn" not in text)


def test_only_settings_that_the_user_set_override_the_files(window):
    assert "cin" in expanded(window, STREAMS)
    window.configure("kyopro.io", "auto")
    assert "scanf" in expanded(window, STREAMS)
    window.configure("kyopro.io", None)
    assert "cin" in expanded(window, STREAMS)


def test_a_missing_server_is_explained_and_found_once_the_setting_is_right(window):
    window.configure("kyopro.serverPath", str(window.folder / "nowhere"))
    assert "pipx install" in window.notification("not a program").inner_text()
    window.configure("kyopro.serverPath", None)
    assert "scanf" in expanded(window, {})


def test_the_server_starts_again_after_a_crash_and_on_request_after_five(window):
    window.command("kyopro.restartServer")
    for count in range(1, 6):
        (crashed,) = window.servers()
        crashed.kill()
        if count < 5:
            wait_until(window.servers, lambda now, crashed=crashed: now and crashed not in now)
            assert "scanf" in expanded(window, {})
    window.command("kyopro.cases.focus")
    window.status("the server is not running")
    window.notification("kyopro: Restart Server").get_by_role("button", name="Restart Server").click()
    wait_until(window.servers)
    assert "scanf" in expanded(window, {})


def test_typing_while_the_server_crashes_does_not_keep_it_from_starting_again(window, home):
    """A wrapper outlives the server, so the editor's write fails before it notices the crash."""
    script, release = home / "lingering", home / "release"
    lines = [
        "#!/bin/sh",
        f"[ -e '{release}' ] && exec '{SCRIPTS}/kyopro' lsp",
        "exec 3<&0",
        f"'{SCRIPTS}/kyopro' lsp <&3 &",
        f"exec sh -c \"until [ -e '{release}' ]; do sleep 0.1; done\" </dev/null 3<&-",
    ]
    script.write_text("\n".join(lines))
    script.chmod(0o755)
    before = window.servers()
    window.configure("kyopro.serverPath", str(script))
    wait_until(window.servers, lambda now: now and not set(now) & set(before))
    assert "scanf" in expanded(window, {})
    (crashed,) = window.servers()
    crashed.kill()
    wait_until(window.servers, lambda now: not now)
    window.open(READS)
    release.touch()
    wait_until(window.servers, lambda now: now and crashed not in now)
    assert "scanf" in expanded(window, {})
    window.configure("kyopro.serverPath", None)


def test_an_untrusted_workspace_can_be_edited_but_runs_nothing(new_window, home):
    folder, mark = home / "stranger", home / "was-run"
    (folder / ".vscode").mkdir(parents=True)
    (folder / "server").write_text(f"#!/bin/sh\ntouch '{mark}'\nexec '{SCRIPTS}/kyopro' lsp\n")
    (folder / "server").chmod(0o755)
    (folder / ".vscode/settings.json").write_text('{"kyopro.serverPath": "./server"}')
    window = new_window("stranger")
    window.configure("kyopro.testOnSave", True)
    assert "scanf" in expanded(window, STREAMS)
    window.open(f"open({str(mark)!r}, 'w')\n", "a.py", {"test/a/1.in": ""})
    window.keys.type("\n")
    window.keys.press("Control+s")
    window.palette("Run Tests")
    window.palette("Submit")
    window.notification("untrusted workspace")
    assert not mark.exists() and not window.servers()[0].children()
    window.configure("kyopro.testOnSave", None)

    window.trust()
    wait_until(mark.exists)
    assert "cin" in expanded(window, STREAMS)
    window.page.context.close()
